"""The files that the commands read."""

import sys
from collections.abc import Iterator

from lapboard import Refusal
from lapboard.files import limits
from lapboard.files.reading import decode, documents

STANDARD_INPUT = "-"


def read_entries(path: str) -> Iterator[tuple[str, object]]:
    """Each JSON value of a file, with where it stands. A list counts as its entries."""
    for count, (place, value) in enumerate(_entries(decode(_read(path))), 1):
        if count > limits.RECORDS:
            raise too_many_records().at(place)
        yield place, value


def too_many_records() -> Refusal:
    return Refusal(
        "too-many-records", "a file may hold at most {limit} records", limit=limits.RECORDS
    )


def _entries(text: str) -> Iterator[tuple[str, object]]:
    for line, value in documents(text):
        if isinstance(value, list) and value and isinstance(value[0], dict):
            for number, entry in enumerate(value, 1):
                yield f"line {line}, entry {number}", entry
        else:
            yield f"line {line}", value


def _read(path: str) -> bytes:
    # One byte past the limit shows that a file is too large, even an endless one.
    most = limits.FILE_BYTES + 1
    if path == STANDARD_INPUT:
        return sys.stdin.buffer.read(most)
    with open(path, "rb") as file:
        return file.read(most)
