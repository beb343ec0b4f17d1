"""The characters who sit in for computer players."""

from collections.abc import Sequence

from lapboard.files.save import Seat
from lapboard_ui.kit.art import COMPUTER_AVATARS, PEOPLE_AVATARS

_CHARACTERS = {"easy": "robot", "fair": "octopus", "medium": "ghost", "strong": "dragon"}


def computer_seat(others: Sequence[Seat], level: str) -> Seat:
    """The level's own character, or another if that one is seated already."""
    taken = {seat.avatar for seat in others}
    own = _CHARACTERS[level]
    free = (key for key in (own, *reversed(COMPUTER_AVATARS)) if key not in taken)
    return Seat("", next(free, own), level)


def with_rivals(seats: Sequence[Seat], level: str) -> tuple[Seat, ...]:
    """Every computer player gives way to one of this level."""
    seated: list[Seat] = []
    for seat in seats:
        seated.append(computer_seat(seated, level) if seat.level else seat)
    return tuple(seated)


def without_stand_ins(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """For a new game, each becomes a computer player in its own right."""
    settled = list(seats)
    for number, seat in enumerate(seats):
        if seat.level and is_stand_in(seat):
            settled[number] = computer_seat(settled, seat.level)
    return tuple(settled)


def is_stand_in(seat: Seat) -> bool:
    return seat.level is not None and seat.avatar in PEOPLE_AVATARS


def motif_of(seat: Seat) -> str:
    """The name of a computer player's own few notes."""
    return f"rival-{seat.level}"
