"""The rules in force."""

from dataclasses import dataclass

from lapboard.options import BaseVariant, option

from .pieces import SEATS


@dataclass(frozen=True)
class Variant(BaseVariant):
    deals: int = option(4, (4, 8, 12, 16))
    single_award: bool = False

    seat_counts = range(SEATS, SEATS + 1)
