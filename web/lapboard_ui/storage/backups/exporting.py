"""Writing a backup, piece by piece."""

from collections.abc import Callable, Sequence

from lapboard.files.backup import OPENING, Backup, FinishedGame, SetAside, closing
from lapboard.files.edited import PERSON
from lapboard.files.fields import as_json, checksum
from lapboard.files.history import Entry, volumes_of
from lapboard.files.long_json import Progress
from lapboard.files.save import Save
from lapboard_ui.kit.timers import Work
from lapboard_ui.storage import library
from lapboard_ui.storage.backups.preferences import preferences_in
from lapboard_ui.storage.history.archive import in_groups, save_in
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.records import DAMAGED


class Export:
    """`unreached` counts the games whose moves the database did not give back."""

    def __init__(self, home: Household, write: Callable[[str], None]) -> None:
        self._home = home
        self._write = write
        self._damaged: dict[str, str] = {}
        self._has_saves = False
        self._database_answers = True
        self.unreached = 0

    def everything(self, progress: Progress) -> Work[None]:
        home = self._home
        self._write(OPENING)
        saves = [save for save in home.library.as_stored()[0] if not save.finished]
        # Import plays these again, and one damaged move would spoil the backup.
        for save in saves:
            if (yield from home.library.holds(save)):
                self._write_saves([as_json(save.to_json())])
        at_hand = {game.id: game.text for game in map(FinishedGame.of, home.library.finished())}
        self._write_saves(list(at_hand.values()))
        entries = yield from home.history.all_entries()
        filed = sorted({entry.id for entry in entries if entry.save} - at_hand.keys())
        for keys in in_groups(filed, progress):
            yield from self._write_filed(keys)
        records = {}
        for field, kind in home.records.items():
            records[field] = tuple(kind.all())
            self._damaged |= kind.damaged()
            yield None
        rest = Backup(set_aside=self._set_aside(), preferences=preferences_in(home.store))
        for piece in closing(rest._replace(**records)):  # type: ignore[arg-type]
            self._write(piece)
            yield None

    def _write_filed(self, keys: Sequence[str]) -> Work[None]:
        texts = (yield from self._home.archive.read(keys)) if self._database_answers else None
        self._database_answers = texts is not None
        sound = []
        for key, text in (texts or {}).items():
            if save_in(text, key):
                sound.append(text)
            else:
                self._damaged[f"{DAMAGED}:game:{checksum(text)}"] = text
            yield None
        self.unreached += len(keys) - len(sound)
        self._write_saves(sound)

    def _write_saves(self, texts: list[str]) -> None:
        if texts:
            self._write(("," if self._has_saves else "") + "\n" + ",\n".join(texts))
            self._has_saves = True

    def _set_aside(self) -> tuple[SetAside, ...]:
        store = self._home.store
        keys = [key for key in store.names("") if not key.startswith(library.KEY)]
        keys += [library.KEY + each.id for each in self._home.library.as_stored()[1]]
        texts = {key: store.read(key) or "" for key in keys if SetAside.may_have(key)}
        return tuple(SetAside(key, text) for key, text in (texts | self._damaged).items())


def one_game(home: Household, save: Save) -> Backup:
    """With its people, who stay removed if they are."""
    ids = {seat.person for seat in save.seats}
    removals = [it for it in home.removals.in_force(PERSON) if it.target in ids and not it.into]
    entry = save.result and home.history.find(Entry.of(save))
    return Backup(
        family=tuple(person for person in home.family.records.all() if person.id in ids),
        removals=tuple(removals),
        history=tuple(volumes_of([entry] if entry else [])),
    ).with_games([FinishedGame.of(save) if save.result else save])
