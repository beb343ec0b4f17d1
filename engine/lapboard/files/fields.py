"""Typed reading of JSON values, with a refusal that names the field."""

from collections.abc import Mapping

from lapboard.errors import Refusal
from lapboard.files import limits


def wrong_type(field: str, wanted: str) -> Refusal:
    return Refusal("wrong-type", "'{field}' must be {wanted}", field=field, wanted=wanted)


def entry_per_seat(field: str, seats: int) -> Refusal:
    template = "'{field}' needs one entry for each of the {seats} seats"
    return Refusal("entry-per-seat", template, field=field, seats=seats)


def as_object(value: object, field: str) -> Mapping[str, object]:
    if not isinstance(value, Mapping):
        raise wrong_type(field, "an object")
    return value


def as_list(value: object, field: str) -> list[object]:
    if not isinstance(value, list | tuple):
        raise wrong_type(field, "a list")
    return list(value)


def as_text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise wrong_type(field, "a string")
    return value


def as_flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise wrong_type(field, "true or false")
    return value


def as_number(value: object, field: str, low: int = 0, high: int = limits.LARGEST_NUMBER) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise wrong_type(field, f"a whole number from {low} to {high}")
    return value
