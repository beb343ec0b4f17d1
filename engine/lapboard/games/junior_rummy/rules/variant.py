"""The rules in force."""

from dataclasses import dataclass

from lapboard.errors import Refusal
from lapboard.melds import JOKER, MeldRules
from lapboard.options import BaseVariant, for_seats, option, seat_option

from .pieces import COLOURS, COPIES, FACES, HIGHEST, JOKERS, Cards

_STRAIGHT = MeldRules(COLOURS, HIGHEST)
_WRAPPING = MeldRules(COLOURS, HIGHEST, wrap=True)


@dataclass(frozen=True)
class Variant(BaseVariant):
    jokers: bool = True
    knocking: bool = False
    minus_points: bool = False
    wrap: bool = False
    together: bool = False
    head_start: str | tuple[str, ...] = seat_option("none", ("none", "star", "joker"))
    stars_to_win: int = option(3, (1, 2, 3))

    seat_counts = range(2, 5)

    def __post_init__(self) -> None:
        given = for_seats(self.head_start, 1)
        if "joker" in given and not self.jokers:
            raise Refusal("head-start-joker", "a joker as a head start needs the option 'jokers'")
        if "star" in given and self.stars_to_win == 1:
            raise Refusal("head-start-star", "a star as a head start would win a game of one star")

    def team(self, seat: int, seats: int) -> range:
        """Together, all seats but the last are one team. Its first seat keeps its crown."""
        return range(seats - 1) if self.together and seat < seats - 1 else range(seat, seat + 1)

    def favoured(self, head_start: str, seats: int) -> list[int]:
        """The seats that have this head start."""
        given = for_seats(self.head_start, seats)
        return [seat for seat in range(seats) if given[seat] == head_start]

    @property
    def melds(self) -> MeldRules:
        return _WRAPPING if self.wrap else _STRAIGHT

    @property
    def deck(self) -> Cards:
        return FACES * COPIES + (JOKER,) * (JOKERS if self.jokers else 0)
