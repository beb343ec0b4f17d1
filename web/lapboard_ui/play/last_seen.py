"""When each person last saw their cards. It is saved, so that a reload reopens no undo."""

from collections.abc import Iterable

from lapboard_ui.play.tabletop.notes import Notes


class LastSeen:
    """A time is the number of moves that had been played."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def note(self, seats: Iterable[int], played: int) -> None:
        self._notes.keep({_note_name(seat): str(played) for seat in seats})

    def since(self, played: int, seats: Iterable[int]) -> list[int]:
        """Those of the seats that have seen their cards since so many moves were played."""
        times = {seat: self._notes.number(_note_name(seat)) for seat in seats}
        return [seat for seat, time in times.items() if time is not None and time >= played]


def _note_name(seat: int) -> str:
    return f"seen-{seat}"
