"""A device's own choices. A backup holds them, and only a fresh device takes them."""

from collections.abc import Mapping

from lapboard.files.backup import is_preference
from lapboard.files.fields import Json
from lapboard_ui.storage import settings
from lapboard_ui.storage.lock_code import CODE, FORGOTTEN_AT, MISSED_AT, MISSES
from lapboard_ui.storage.settings import ASKED_TO_PERSIST, BACKED_UP, HIDDEN, LOCK, WARNED_OF_TAB
from lapboard_ui.storage.store import Store

# A backup gets sent around, and people use the same code for other things.
_SECRET = (CODE, FORGOTTEN_AT, MISSES, MISSED_AT)
_ABOUT_THIS_DEVICE = (ASKED_TO_PERSIST, WARNED_OF_TAB, BACKED_UP, *_SECRET)


def preferences_in(store: Store) -> dict[str, Json]:
    found = {key: store.read_object(key) for key in store.names("") if is_preference(key)}
    if settings.KEY in found:
        found[settings.KEY] = _portable(found[settings.KEY])
    return {key: value for key, value in found.items() if value}


def taken_over(offered: Mapping[str, Json], store: Store) -> dict[str, Json]:
    """What was chosen here already stays, such as the language in which the import was found."""
    taken = {key: value for key, value in offered.items() if not store.read_object(key)}
    own, theirs = store.read_object(settings.KEY), _portable(offered.get(settings.KEY, {}))
    if own.get(LOCK) is True:
        theirs = {name: value for name, value in theirs.items() if not _is_of_the_lock(name)}
    lock = {name: value for name, value in theirs.items() if _is_of_the_lock(name)}
    both = {**theirs, **own, **(lock if lock.get(LOCK) is True else {})}
    taken.pop(settings.KEY, None)
    return taken if both == own else {settings.KEY: both, **taken}


def _portable(values: Json) -> Json:
    return {name: value for name, value in values.items() if name not in _ABOUT_THIS_DEVICE}


def _is_of_the_lock(name: str) -> bool:
    return name == LOCK or name.startswith(HIDDEN)
