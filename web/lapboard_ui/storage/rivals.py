"""The characters who sit in for computer players."""

from collections.abc import Sequence

from lapboard.files.save import Seat
from lapboard_ui.kit.art import COMPUTER_AVATARS, PEOPLE_AVATARS

_CHARACTERS = {"easy": "robot", "fair": "octopus", "medium": "ghost", "strong": "dragon"}


def computer_seat(others: Sequence[Seat], level: str) -> Seat:
    """The level's own character, or one of its cousins if that one is seated already."""
    taken = {seat.avatar for seat in others}
    kin = _kin_of(level)
    return Seat("", next((key for key in kin if key not in taken), kin[0]), level)


def with_rivals(seats: Sequence[Seat], level: str) -> tuple[Seat, ...]:
    """Every computer player gives way to one of this level."""
    seated: list[Seat] = []
    for seat in seats:
        seated.append(computer_seat(seated, level) if seat.level else seat)
    return tuple(seated)


def in_character(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """For a new game: every computer player is a character of its own level."""
    settled = list(seats)
    for number, seat in enumerate(seats):
        if seat.level and seat.avatar not in _kin_of(seat.level):
            settled[number] = computer_seat(settled, seat.level)
    return tuple(settled)


def is_stand_in(seat: Seat) -> bool:
    return seat.level is not None and seat.avatar in PEOPLE_AVATARS


def motif_of(seat: Seat) -> str:
    """The name of a computer player's own few notes."""
    return f"rival-{seat.level}"


def _kin_of(level: str) -> list[str]:
    return [key for key in COMPUTER_AVATARS if key.startswith(_CHARACTERS[level])]
