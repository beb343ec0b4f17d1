"""Typed reading of JSON values, with a refusal that names the field."""

import json
import re
from collections.abc import Mapping
from zlib import crc32

from lapboard.errors import Refusal
from lapboard.files import limits

Json = Mapping[str, object]

_KEY = re.compile(r"[a-z0-9-]{1,64}")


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


def as_scores(value: object) -> tuple[int, ...]:
    lowest = -limits.LARGEST_NUMBER
    return tuple(as_number(score, "scores[]", lowest) for score in as_list(value, "scores"))


def as_name(value: object) -> str:
    name = as_text(value, "name")
    if len(name) > limits.NAME_LENGTH:
        raise Refusal(
            "name-too-long", "a name may have at most {limit} characters", limit=limits.NAME_LENGTH
        )
    # JSON can spell half of a surrogate pair, which no page or file can hold.
    return name.encode(errors="replace").decode()


def as_key(value: object, field_name: str) -> str:
    key = as_text(value, field_name)
    if not _KEY.fullmatch(key):
        raise wrong_type(field_name, "up to 64 lower-case letters, digits and dashes")
    return key


def as_keys(value: object, field_name: str) -> tuple[str, ...]:
    return tuple(as_key(entry, field_name) for entry in as_list(value, field_name))


def as_one_of(value: object, field_name: str, allowed: tuple[str, ...]) -> str:
    word = value.strip().lower() if isinstance(value, str) else None
    if word is None or word not in allowed:
        raise wrong_type(field_name, " or ".join(allowed))
    return word


def as_line(value: object, field: str, length: int) -> list[object]:
    line = as_list(value, field)
    if len(line) != length:
        raise wrong_type(field, f"a list of {length} entries")
    return line


def as_places(value: object, field: str, count: int) -> tuple[int, ...]:
    """Indexes into a list of `count` things."""
    return tuple(as_number(place, field, 0, count - 1) for place in as_list(value, field))


def as_counts(value: object, field: str) -> dict[str, int]:
    counts = as_object(value, field)
    return {as_key(key, field): as_number(count, field) for key, count in counts.items()}


def as_json(value: object) -> str:
    """As the app writes it: in ASCII, with no spaces."""
    return json.dumps(value, separators=(",", ":"))


def checksum(value: object) -> str:
    return f"{crc32(str(value).encode(errors='replace')):08x}"
