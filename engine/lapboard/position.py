"""Reading a position: a record's `setup`, or a solver's input."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from lapboard.errors import Refusal
from lapboard.files import limits
from lapboard.files.fields import as_flag, as_list, as_number, as_text, entry_per_seat
from lapboard.move import words

Cards = tuple[str, ...]


class Position:
    """Typed access to a position's fields. What is left out or null gets its default."""

    def __init__(self, fields: Mapping[str, object], spell: Callable[[str], str]) -> None:
        self._fields = {name: value for name, value in fields.items() if value is not None}
        self._spell = spell

    def __contains__(self, field: str) -> bool:
        return field in self._fields

    def word(self, field: str) -> str | None:
        if field not in self:
            return None
        return self._spell(" ".join(words(as_text(self._fields[field], field))))

    def pile(self, field: str) -> Cards:
        return self._cards(self._fields.get(field, ""), field)

    def piles(self, field: str, seats: int | None = None) -> tuple[Cards, ...]:
        """A list of hands or melds; one per seat if `seats` is given."""
        return tuple(self._cards(pile, f"{field}[]") for pile in self._list(field, seats, ""))

    def flag(self, field: str, default: bool = False) -> bool:
        return as_flag(self._fields.get(field, default), field)

    def flags(self, field: str, seats: int) -> tuple[bool, ...]:
        return tuple(as_flag(flag, f"{field}[]") for flag in self._list(field, seats, False))

    def seat(self, field: str, seats: int, default: int | None = 0) -> int:
        return as_number(self._fields.get(field, default), field, 0, seats - 1)

    def number(self, field: str, allowed: range, default: int) -> int:
        return as_number(self._fields.get(field, default), field, allowed[0], allowed[-1])

    def counts(
        self, field: str, seats: int, default: int = 0, low: int = 0, high: int = 1_000_000
    ) -> tuple[int, ...]:
        counts = self._list(field, seats, default)
        return tuple(as_number(count, f"{field}[]", low, high) for count in counts)

    def _cards(self, value: object, field: str) -> Cards:
        return tuple(self._spell(word) for word in words(as_text(value, field)))

    def _list(self, field: str, seats: int | None, default: object) -> list[object]:
        if field not in self:
            return [default] * (seats or 0)
        entries = as_list(self._fields[field], field)
        if len(entries) > limits.PILES:
            raise Refusal(
                "too-many-entries",
                "'{field}' may have at most {limit} entries",
                field=field,
                limit=limits.PILES,
            )
        if seats is not None and len(entries) != seats:
            raise entry_per_seat(field, seats)
        return entries


def unnamed_cards(deck: Iterable[str], named: Iterable[str]) -> Cards:
    """The deck less the named cards. Refuses an unknown card, or too many copies of one."""
    copies = Counter(deck)
    left = copies.copy()
    for card in named:
        if card not in copies:
            raise Refusal("unknown-card", "this game has no '{card}'", card=card)
        if not left[card]:
            raise Refusal(
                "too-many-copies",
                "too many copies of '{card}': the game has {copies}",
                card=card,
                copies=copies[card],
            )
        left[card] -= 1
    return tuple(left.elements())
