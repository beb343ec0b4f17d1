"""The files that the commands read."""

import sys
from collections.abc import Iterator

from lapboard import Refusal
from lapboard.files import limits
from lapboard.files.reading import decode, documents

STANDARD_INPUT = "-"


def read_entries(path: str) -> Iterator[tuple[str, object]]:
    """Each JSON value of a file, with where it stands. A list counts as its entries."""
    return entries_in(read_file(path, limits.FILE_BYTES))


def entries_in(data: bytes) -> Iterator[tuple[str, object]]:
    for count, (place, value) in enumerate(_entries(decode(data)), 1):
        if count > limits.RECORDS:
            template = "a file may hold at most {limit} records"
            raise Refusal("too-many-records", template, limit=limits.RECORDS).at(place)
        yield place, value


def _entries(text: str) -> Iterator[tuple[str, object]]:
    for line, value in documents(text):
        if isinstance(value, list) and value and isinstance(value[0], dict):
            for number, entry in enumerate(value, 1):
                yield f"line {line}, entry {number}", entry
        else:
            yield f"line {line}", value


def read_file(path: str, limit: int) -> bytes:
    # One byte past the limit shows that a file is too large, even an endless one.
    most = limit + 1
    if path == STANDARD_INPUT:
        if sys.stdin is None:
            raise Refusal("closed-input", "standard input is closed")
        return sys.stdin.buffer.read(most)
    with open(path, "rb") as file:
        return file.read(most)
