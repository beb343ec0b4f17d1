"""A game's rule options, and the variant that their chosen values make."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from lapboard.errors import Refusal

Value = bool | int | str
Options = Mapping[str, Value]

T = TypeVar("T", bool, int, str)


class Option(NamedTuple):
    """`choices` are what the app offers. Records may also use any number in `span`."""

    name: str
    default: Value
    choices: tuple[Value, ...] = (False, True)
    span: range = range(0)

    def read(self, value: object) -> Value:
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
    """The rules in force. A game's `Variant` adds a field for each of its options."""

    version: int = 1
    """A game that changes a rule raises this default, and keeps the old rule for old records."""

    @property
    @abstractmethod
    def seat_counts(self) -> range: ...


def option(default: T, choices: tuple[T, ...], span: range = range(0)) -> T:
    """A variant's field that is more than a switch."""
    return field(default=default, metadata={"choices": choices, "span": span})


def read_options(known: Sequence[Option], chosen: Mapping[str, object]) -> dict[str, Value]:
    """Every option's value, with defaults for those left out or null."""
    by_name = {option.name: option for option in known}
    values = {option.name: option.default for option in known}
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
