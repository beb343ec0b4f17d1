"""A game's rule options, and the variant that their chosen values make."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from lapboard.errors import Refusal
from lapboard.files.fields import entry_per_seat

Single = bool | int | str
Value = Single | tuple[Single, ...]
Options = Mapping[str, Value]

T = TypeVar("T", bound=Single)


class Option(NamedTuple):
    """`choices` are what the app offers. Records may also use any number in `span`.

    An option that is `per_seat` takes one value for all, or a list with an entry per seat. If it
    `is_shared`, it is a rule for the whole table, to which such a list makes exceptions.
    """

    name: str
    default: Single
    choices: tuple[Single, ...] = (False, True)
    span: range = range(0)
    per_seat: bool = False
    is_shared: bool = False

    def read(self, value: object) -> Value:
        if not (self.per_seat and isinstance(value, list | tuple)):
            return self._read_single(value)
        return tuple(map(self._read_single, value))

    def is_changed(self, value: Value) -> bool:
        return any(entry != self.default for entry in for_seats(value, 1))

    def usual(self, value: Value) -> Single:
        """What a newcomer to the table gets."""
        if not isinstance(value, tuple):
            return value
        changed = [entry for entry in value if entry != self.default and self.is_shared]
        return max(changed, key=changed.count, default=self.default)

    def _read_single(self, value: object) -> Single:
        if isinstance(value, str):
            value = value.strip().lower()
        # The types are compared because True == 1.
        for choice in self.choices:
            if type(value) is type(choice) and value == choice:
                return choice
        if type(value) is int and value in self.span:
            return value
        raise Refusal(
            "bad-option",
            "the option '{option}' must be {allowed}",
            option=self.name,
            allowed=self._allowed(),
        )

    def _allowed(self) -> str:
        if self.span:
            return f"a whole number from {self.span[0]} to {self.span[-1]}"
        return " or ".join(json.dumps(choice) for choice in self.choices)


@dataclass(frozen=True, kw_only=True)
class BaseVariant(ABC):
    """The rules in force. A game's `Variant` adds a field for each of its options.

    It refuses an impossible combination of them in `__post_init__`.
    """

    version: int = 1
    """A game that changes a rule raises this default, and keeps the old rule for old records."""

    @property
    @abstractmethod
    def seat_counts(self) -> range: ...


def option(default: T, choices: tuple[T, ...], span: range = range(0)) -> T:
    """A variant's field that is more than a switch."""
    return field(default=default, metadata={"choices": choices, "span": span})


def seat_option(
    default: T, choices: tuple[T, ...], span: range = range(0), is_shared: bool = False
) -> T | tuple[T, ...]:
    """A variant's field that may differ from seat to seat. `for_seats` reads it."""
    traits = {"choices": choices, "span": span, "per_seat": True, "is_shared": is_shared}
    return field(default=default, metadata=traits)


def for_seats(value: T | tuple[T, ...], seats: int) -> tuple[T, ...]:
    return value if isinstance(value, tuple) else (value,) * seats


def check_entries(options: Options, seats: int) -> None:
    for name, value in options.items():
        if isinstance(value, tuple) and len(value) != seats:
            raise entry_per_seat(name, seats)


def read_options(known: Sequence[Option], chosen: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value, with defaults for those left out or null."""
    by_name = {option.name: option for option in known}
    values: dict[str, Value] = {option.name: option.default for option in known}
    for name, value in chosen.items():
        if name not in by_name:
            raise Refusal(
                "unknown-option",
                "unknown option '{option}'; this game has {known}",
                option=name,
                known=", ".join(by_name),
            )
        if value is not None:
            values[name] = by_name[name].read(value)
    return values
