"""Reading JSON from anywhere: in any Unicode encoding, within the limits, or refused."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from json.scanner import py_make_scanner  # type: ignore[attr-defined]
from typing import NamedTuple, NoReturn

from lapboard.errors import Refusal
from lapboard.files import limits

# Files that were joined have a byte-order mark at each seam.
_GAP = re.compile(r"[\s\ufeff]*")


class Document(NamedTuple):
    """One JSON value of a file, and the line on which it starts."""

    line: int
    value: object


def parse_json(text: str) -> object:
    """The one JSON value that the text holds."""
    first, *more = islice(documents(text), 2)
    if more:
        raise bad_json("more follows after the end").at(f"line {more[0].line}")
    return first.value


def documents(text: str) -> Iterator[Document]:
    """Each JSON value of the text, whether it takes one line or many."""
    check_size(len(text), limits.FILE_BYTES)
    check_parts(text)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    start = skip_gap(text, 0)
    if start == len(text):
        raise Refusal("empty-file", "the file is empty")
    line = 1 + text.count("\n", 0, start)
    while start < len(text):
        try:
            with located(f"line {line}"):
                value, end = value_at(text, start)
        except json.JSONDecodeError as error:
            raise syntax_refusal(error, start) from None
        yield Document(line, value)
        end = skip_gap(text, end)
        line += text.count("\n", start, end)
        start = end


def value_at(text: str, start: int, depth: int = 1) -> tuple[object, int]:
    """With where it ends. Bad JSON raises `json.JSONDecodeError`."""
    try:
        value, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise _too_deep() from None
    _check_depth(value, depth)
    return value, end


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32, with or without a byte-order mark."""
    check_size(len(data), limits.FILE_BYTES)
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise encoding_refusal(error) from None


def encoding_refusal(error: UnicodeDecodeError, lines_before: int = 0) -> Refusal:
    line = 1 + lines_before + error.object[: error.start].decode(error.encoding).count("\n")
    refusal = Refusal("bad-encoding", "this is not UTF-8 or UTF-16 text, or it is cut short")
    return refusal.at(f"line {line}")


@contextmanager
def located(place: str) -> Iterator[None]:
    """Make a refusal say where it happened."""
    try:
        yield
    except Refusal as refusal:
        raise refusal.at(place) from None


def check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal("file-too-large", "a file may be at most {limit} MiB", limit=limit // 2**20)


def check_parts(text: str) -> None:
    """By their punctuation, before any is built."""
    if text.count(",") >= limits.VALUES:
        raise _too_many("values", limits.VALUES)
    if sum(map(text.count, ":[{")) > limits.KEYS_AND_BRACKETS:
        raise _too_many("keys, lists and objects", limits.KEYS_AND_BRACKETS)


def _check_depth(value: object, depth: int) -> None:
    if isinstance(value, list | dict):
        if depth > limits.NESTING:
            raise _too_deep()
        for inner in value.values() if isinstance(value, dict) else value:
            if isinstance(inner, (list, dict)):
                _check_depth(inner, depth + 1)


def _too_deep() -> Refusal:
    return Refusal("too-deep", "JSON may nest at most {limit} deep", limit=limits.NESTING)


def _too_many(parts: str, limit: int) -> Refusal:
    return Refusal("too-many-values", "a file may hold at most {limit} " + parts, limit=limit)


def skip_gap(text: str, start: int) -> int:
    gap = _GAP.match(text, start)
    return gap.end() if gap else start


def syntax_refusal(error: json.JSONDecodeError, start: int, lines_before: int = 0) -> Refusal:
    """`start` is where the value began."""
    text, cause, place = error.doc, "it is cut short", error.pos
    ran_into_next_record = text.find("\n{", start, error.pos + 1) >= 0
    if ran_into_next_record and text[start] == "{":
        place = start
    elif skip_gap(text, error.pos) == len(text) or error.msg.startswith("Unterminated"):
        place = len(text.rstrip())
    else:
        said = error.msg.removesuffix(" at")
        cause = f"{said[0].lower()}{said[1:]} at column {error.colno}"
    line = 1 + lines_before + text.count("\n", 0, place)
    return bad_json(cause).at(f"line {line}")


def bad_json(cause: str) -> Refusal:
    return Refusal("bad-json", "bad JSON: " + cause.replace("{", "{{").replace("}", "}}"))


def parse_number(digits: str) -> int | float:
    if len(digits) > limits.NUMBER_LENGTH:
        raise Refusal(
            "number-too-long",
            "a number may have at most {limit} digits",
            limit=limits.NUMBER_LENGTH,
        )
    if digits.lstrip("-").isdigit():
        return int(digits)
    # Some tools write every number with a point.
    number = float(digits)
    return int(number) if number.is_integer() else number


def _constant(name: str) -> NoReturn:
    raise bad_json(f"{name} is not a number")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        if key in fields:
            raise repeated_key(key)
        fields[key] = value
    return fields


def repeated_key(key: str) -> Refusal:
    return Refusal("repeated-key", "the key '{key}' is given twice", key=key)


_DECODER = json.JSONDecoder(
    parse_int=parse_number,
    parse_float=parse_number,
    parse_constant=_constant,
    object_pairs_hook=_object,
)
# Deep nesting makes the scanner in C overflow the browser's stack, which no handler survives.
_DECODER.scan_once = py_make_scanner(_DECODER)  # type: ignore[attr-defined]
