"""The rules in force."""

from dataclasses import dataclass

from lapboard.options import BaseVariant, option


@dataclass(frozen=True)
class Variant(BaseVariant):
    jokers: int = option(2, (1, 2, 4))
    joker_rule: str = option("rack", ("rack", "free"))
    opening: int = option(30, (30, 0))
    timer: int = option(0, (0, 30, 60, 120), range(3601))
    rounds: int = option(1, (1, 2, 3, 4), range(1, 101))

    seat_counts = range(2, 5)

    @property
    def strict_jokers(self) -> bool:
        return self.joker_rule == "rack"
