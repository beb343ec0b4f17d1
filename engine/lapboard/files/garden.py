"""A child's garden."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from lapboard.files.fields import as_counts, as_key, as_list, as_number, as_object

COLUMNS, ROWS = 7, 6
PLOTS = range(COLUMNS * ROWS)
FULL_GROWN = 4
_DAYS_REMEMBERED = 60


class Planted(NamedTuple):
    """The `revision` is that of its place."""

    revision: int
    plot: int
    size: int = 1

    @classmethod
    def from_json(cls, value: object) -> "Planted":
        data = as_object(value, "things[]")
        return cls(
            as_number(data.get("revision", 0), "revision"),
            as_number(data.get("plot"), "plot", PLOTS[0], PLOTS[-1]),
            as_number(data.get("size", 1), "size", 1, FULL_GROWN),
        )

    def joined(self, other: "Planted") -> "Planted":
        return max(self, other)._replace(size=max(self.size, other.size))


class Garden(NamedTuple):
    """`rounds` counts those played to their end, by save. `days` are the first with any."""

    id: str
    rounds: Mapping[str, int] = MappingProxyType({})
    days: tuple[int, ...] = ()
    things: Mapping[str, Planted] = MappingProxyType({})

    @classmethod
    def from_json(cls, value: object) -> "Garden":
        data = as_object(value, "garden")
        things = as_object(data.get("things", {}), "things")
        days = {as_number(day, "days[]") for day in as_list(data.get("days", []), "days")}
        return cls(
            as_key(data.get("id"), "id"),
            as_counts(data.get("rounds", {}), "rounds"),
            tuple(sorted(days)[:_DAYS_REMEMBERED]),
            {as_key(key, "things"): Planted.from_json(it) for key, it in things.items()},
        )

    def to_json(self) -> dict[str, object]:
        things = {key: planted._asdict() for key, planted in self.things.items()}
        return {
            "id": self.id,
            "rounds": dict(self.rounds),
            "days": list(self.days),
            "things": things,
        }

    @property
    def gifts(self) -> int:
        """Each round brings a new thing, or makes one grow."""
        return max(0, sum(self.rounds.values()) - sum(it.size for it in self.things.values()))

    def plots(self) -> dict[int, str]:
        """Of two things that different devices put on one plot, the later takes the next free."""
        taken: dict[int, str] = {}
        for key, planted in sorted(self.things.items(), key=lambda it: (it[1], it[0])):
            free = (plot for plot in (*PLOTS[planted.plot :], *PLOTS) if plot not in taken)
            taken.setdefault(next(free, planted.plot), key)
        return taken

    def joined(self, other: "Garden") -> "Garden":
        rounds = dict(sorted((*self.rounds.items(), *other.rounds.items())))
        things = {
            key: planted.joined(other.things.get(key, planted))
            for key, planted in sorted({**other.things, **self.things}.items())
        }
        days = sorted({*self.days, *other.days})[:_DAYS_REMEMBERED]
        return Garden(self.id, rounds, tuple(days), things)
