"""Reads a save's notes in their stamped form, which begins with the length of the log."""

from collections.abc import Mapping

_STAMPED = ("draft", "clock", "early-answer")


def upgraded_notes(notes: Mapping[str, str], events: int) -> dict[str, str]:
    """Without their stamps, less those that are out of date in a game with so many events."""
    upgraded = {name: text for name, text in notes.items() if name not in _STAMPED}
    for name, old_name, stamp in (
        ("turn:draft", "draft", f"{events},"),
        ("turn:clock", "clock", f"{events} "),
        # An answer is stamped with the event that it waits for, which may have come.
        ("answer", "early-answer", f"{events} "),
        ("answer", "early-answer", f"{events + 1} "),
    ):
        if notes.get(old_name, "").startswith(stamp):
            upgraded[name] = notes[old_name].removeprefix(stamp)
    return upgraded
