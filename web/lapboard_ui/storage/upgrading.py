"""Taking over what format 1 has stored, also while a tab with that version is still open.

Nothing of it is removed before its successor is stored, and each step can be repeated.
"""

from lapboard.errors import Refusal
from lapboard.files.fields import checksum
from lapboard.files.history import MONTH
from lapboard.files.migrations import storage as old
from lapboard.files.migrations.backups import OldAlbum
from lapboard.files.reading import parse_json
from lapboard.files.save import Save, as_notes
from lapboard.importing import with_result
from lapboard.slices import finish
from lapboard_ui.storage import settings
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.removals import DAY, DAYS_KEPT

_KEY = "format-1"
# In characters: about a thousand games. A larger album has no room beside its copy.
_LARGEST_ALBUM_KEPT = 200_000


def upgrade(home: Household) -> None:
    store = home.store
    noted = store.read_object(_KEY)
    seen, texts = as_notes(noted.get("seen")), _old_texts(home)
    saves = [save for save in home.library.as_stored()[0] if save.finished and not save.result]
    if saves or old.has_changed(texts, seen):
        _take_over(home, texts, seen, saves)
    elif isinstance(at := noted.get("at"), int) and store.now() - at > DAYS_KEPT * DAY:
        # No tab lasts that long. The note goes first, or their going would look like removals.
        for key in (_KEY, *texts) if not store.failing else ():
            store.remove(key)


def _old_texts(home: Household) -> dict[str, str]:
    keys = [key for key in home.store.names("") if old.is_old_key(key)]
    return {key: home.store.read(key) or "" for key in keys}


def _take_over(home: Household, texts: dict[str, str], seen: old.Seen, saves: list[Save]) -> None:
    store = home.store
    months = {key: store.read(old.ALBUM + key) or "" for key in store.names(old.ALBUM)}
    pages = {month: old.pages_in(text) for month, text in months.items()}
    lost = [month for month in months if pages[month] is None]
    lost += [key.partition(":")[0] for key in store.names(old.DAMAGED_ALBUM)]
    known = [entry for entry in finish(home.history.all_entries()) if entry.result.is_migrated]
    found = [entry for entries in pages.values() for entry in entries or ()]
    album = OldAlbum([*found, *known], filter(MONTH.fullmatch, lost))
    finished = [upgraded for save in saves if (upgraded := _with_result(home, save, album))]
    backup, now_seen = old.upgraded_storage(
        texts, seen, album, store.read_object(settings.KEY), store.now()
    )
    home.history.drop_cache()
    # The totals come first. Until the entries are stored, the saves still prove what was lost.
    home.add_records(backup._replace(history=()))
    if night_id := old.finished_night(seen, now_seen):
        home.nights.put_away(night_id)
    is_large = sum(map(len, months.values())) > _LARGEST_ALBUM_KEPT
    for volume in backup.history:
        home.history.volumes.add(volume)
        for month, entries in pages.items() if is_large or store.failing else ():
            its_volumes = {entry.month for entry in entries or ()}
            is_copied = its_volumes and max(its_volumes) <= volume.id
            if is_copied and all(map(home.history.volumes.is_stored, its_volumes)):
                _remove_month(home, month, months[month])
    for month in (month for month in months if pages[month] is None):
        if store.try_write(f"{old.DAMAGED_ALBUM}{month}:{checksum(months[month])}", months[month]):
            _remove_month(home, month, months[month])
    for save in finished:
        if save.result:
            # Left as it is stored, because the other tab may still be showing its ending.
            home.library.read_as(save)
            home.filing.enter(save)
        else:
            home.library.add(save)
    if (texts or seen) and not store.failing:
        still_there = {key: state for key, state in now_seen.items() if store.read(key) is not None}
        store.write(_KEY, {"at": store.now(), "seen": still_there})


def _remove_month(home: Household, month: str, text: str) -> None:
    if home.store.read(old.ALBUM + month) == text:
        home.store.remove(old.ALBUM + month)


def _with_result(home: Household, save: Save, album: OldAlbum) -> Save | None:
    try:
        return finish(with_result(parse_json(home.library.text_of(save.id) or ""), album))
    except Refusal as refusal:
        home.library.set_aside(save.id, refusal)
        return None
