"""The notes of a save in format 1."""

from collections.abc import Callable, Mapping

# These begin with the length that the game's log had when they were written.
_STAMPED = ("draft", "clock", "early-answer")
_WAYS_TO_SORT = ("runs", "groups")


def upgraded_notes(notes: Mapping[str, str], count_events: Callable[[], int]) -> dict[str, str]:
    upgraded = {name: text for name, text in notes.items() if name not in _STAMPED}
    if len(upgraded) < len(notes):
        upgraded |= _unstamped(notes, count_events())
    for name, text in list(upgraded.items()):
        if name == "table":
            upgraded[name] = _one_grid(text)
        elif name == "turn:draft" and "|" in text:
            rows, _bar, grids = text.partition("|")
            upgraded[name] = f"{rows}|{_one_grid(grids)}"
        elif name.startswith("rack-") and text.partition(":")[2] in _WAYS_TO_SORT:
            del upgraded[name]
            upgraded.setdefault(name.replace("rack-", "sort-"), text.partition(":")[2])
    return upgraded


def _unstamped(notes: Mapping[str, str], events: int) -> dict[str, str]:
    """Less those that are out of date."""
    current = {}
    for name, old_name, stamp in (
        ("turn:draft", "draft", f"{events},"),
        ("turn:clock", "clock", f"{events} "),
        # An answer is stamped with the event that it waits for, which may have come.
        ("answer", "early-answer", f"{events} "),
        ("answer", "early-answer", f"{events + 1} "),
    ):
        if notes.get(old_name, "").startswith(stamp):
            current[name] = notes[old_name].removeprefix(stamp)
    return current


def _one_grid(note: str) -> str:
    """Rummikub's table had a grid for each of four shapes. The third is a tablet's."""
    grids = note.split(";")
    return f"255:{grids[2]}" if len(grids) == 4 else note
