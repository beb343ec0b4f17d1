"""The rules in force."""

from dataclasses import dataclass

from lapboard.options import BaseVariant, option, seat_option


@dataclass(frozen=True)
class Variant(BaseVariant):
    jokers: int = option(2, (1, 2, 4))
    joker_rule: str = option("rack", ("rack", "table", "free"))
    opening: int = option(30, (0, 25, 30, 40, 50))
    opening_table: bool = False
    timer: int | tuple[int, ...] = seat_option(0, (0, 30, 60, 120), range(3601), is_shared=True)
    penalty: int = option(1, (1, 3))
    joker_points: int = option(30, (30, 50))
    rounds: int = option(1, (1, 2, 3, 4), range(1, 101))
    winner: str = option("points", ("points", "rounds"))

    seat_counts = range(2, 7)

    @property
    def binds_jokers(self) -> bool:
        return self.joker_rule != "free"

    @property
    def is_timed(self) -> bool:
        """Whether any seat plays against the clock."""
        return any(self.timer) if isinstance(self.timer, tuple) else self.timer > 0

    def seconds_for(self, seat: int) -> int:
        """The length of this seat's turns; 0 if it has all the time it wants."""
        return self.timer[seat] if isinstance(self.timer, tuple) else self.timer
