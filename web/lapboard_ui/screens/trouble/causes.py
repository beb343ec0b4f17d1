"""Why a save or a backup can't be read, in the family's language."""

from lapboard.errors import Refusal
from lapboard_ui.kit.html import Child, tag
from lapboard_ui.kit.i18n import N_, _

_NEWER = N_("It comes from a newer Lapboard. Update this one, and it will open.")
_BROKEN = N_("Its text is broken or cut short, or it is not from Lapboard.")
_TOO_MUCH = N_("It holds more than Lapboard can read. The limit is {limit}.")
_BAD_OPTION = N_("The house rule “{option}” is unknown, or has a value that it can't have.")
_CAUSES = {
    "newer-version": _NEWER,
    "unknown-game": _NEWER,
    "no-room": N_("This device has no room for it, or does not let Lapboard save."),
    "empty-file": N_("The file is empty."),
    "file-too-large": N_("It is larger than {limit} MiB."),
    "not-a-backup": N_("It is neither a backup nor a saved game from Lapboard."),
    "bad-encoding": _BROKEN,
    "bad-json": _BROKEN,
    "too-deep": _TOO_MUCH,
    "too-many-values": _TOO_MUCH,
    "too-many-entries": _TOO_MUCH,
    "too-many-moves": _TOO_MUCH,
    "number-too-long": _TOO_MUCH,
    "text-too-long": _TOO_MUCH,
    "name-too-long": N_("A name is longer than {limit} characters."),
    "wrong-type": N_("The value of “{field}” is missing or wrong."),
    "repeated-key": N_("“{key}” is given twice."),
    "repeated-id": N_("“{id}” is given twice."),
    "wrong-id": N_("It is stored under another game's name."),
    "unknown-option": _BAD_OPTION,
    "bad-option": _BAD_OPTION,
    "seat-count": N_("The number of players does not fit the game."),
}
_PLACES = {
    "line": N_("Line {number}"),
    "entry": N_("Entry {number}"),
    "game": N_("Game {number}"),
    "move": N_("Move {number}"),
}


def file_trouble(refusal: Refusal) -> Child:
    places = dict(place.split()[:2] for place in refusal.places)
    if refusal.code in _CAUSES:
        cause = _(_CAUSES[refusal.code], **refusal.params)
    elif "move" in places:
        cause = _("It holds a move that the rules do not allow.")
    else:
        cause = _("It starts from a position that can't exist.")
    where = " · ".join(_(_PLACES[kind], number=number) for kind, number in places.items())
    return tag("p", cause, id="cause"), where and tag("p", where, cls="note")
