"""The rules in force."""

from dataclasses import dataclass

from lapboard.melds import JOKER, MeldRules
from lapboard.options import BaseVariant

from .pieces import COLOURS, COPIES, FACES, HIGHEST, JOKERS, Cards

_STRAIGHT = MeldRules(COLOURS, HIGHEST)
_WRAPPING = MeldRules(COLOURS, HIGHEST, wrap=True)


@dataclass(frozen=True)
class Variant(BaseVariant):
    jokers: bool = True
    knocking: bool = False
    minus_points: bool = False
    wrap: bool = False

    seat_counts = range(2, 5)

    @property
    def melds(self) -> MeldRules:
        return _WRAPPING if self.wrap else _STRAIGHT

    @property
    def deck(self) -> Cards:
        return FACES * COPIES + (JOKER,) * (JOKERS if self.jokers else 0)
