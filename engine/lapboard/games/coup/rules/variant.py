"""The rules in force."""

from dataclasses import dataclass

from lapboard.options import BaseVariant


@dataclass(frozen=True)
class Variant(BaseVariant):
    duel: bool = False

    seat_counts = range(2, 7)
