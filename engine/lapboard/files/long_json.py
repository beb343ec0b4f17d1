"""Reading one large JSON object in slices, with no more than an entry of it parsed at a time."""

import codecs
import io
import json
from collections.abc import Callable, Collection
from typing import NamedTuple, Protocol

from lapboard.errors import Refusal
from lapboard.files import limits, reading
from lapboard.slices import Thinking

_CHUNK = 256 * 1024
# A word or an escape that is cut off fails at its beginning, just before the end of the text.
_LONGEST_TOKEN = 12

Progress = Callable[[float], None]
"""Is told the share of the work that is done."""


class FileBytes(Protocol):
    """`bytes`, or a file that hands them over as they are asked for."""

    def __len__(self) -> int: ...
    def __getitem__(self, part: slice, /) -> bytes: ...


class JsonText(NamedTuple):
    """A value that is known to be within the limits. As text it takes a tenth of the memory."""

    text: str

    @property
    def value(self) -> object:
        return json.loads(self.text, parse_float=reading.parse_number)


def read_long(data: FileBytes, lists: Collection[str], progress: Progress) -> Thinking[object]:
    """The file's value. Under the keys in `lists`, each entry is left as a `JsonText`."""
    reading.check_size(len(data), limits.BACKUP_BYTES)
    reader = _Reader(data, progress)
    first = yield from reader.peek()
    if not first:
        raise Refusal("empty-file", "the file is empty")
    value = (yield from reader.fields(lists)) if first == "{" else (yield from reader.value(1))[0]
    if (yield from reader.peek()):
        raise reading.bad_json("more follows after the end").at(reader.line)
    return value


class _Reader:
    def __init__(self, data: FileBytes, progress: Progress) -> None:
        self._data = data
        self._progress = progress
        decoder = codecs.getincrementaldecoder(json.detect_encoding(data[:4]))()
        self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        self._bytes_read = 0
        self._text = ""
        self._at = 0
        self._lines_before = 0
        self._columns_before = 0

    @property
    def line(self) -> str:
        number = 1 + self._lines_before + self._text.count("\n", 0, self._at)
        return f"line {number}"

    def peek(self) -> Thinking[str]:
        """The next character that is no gap, or none at the end."""
        while True:
            self._at = reading.skip_gap(self._text, self._at)
            if self._at < len(self._text) or self._has_ended:
                return self._text[self._at : self._at + 1]
            yield from self._read_ahead(1)

    def fields(self, lists: Collection[str]) -> Thinking[dict[str, object]]:
        fields: dict[str, object] = {}
        # All that is in none of the lists has the limits of one entry.
        rest = ""
        is_open = yield from self._open("}")
        while is_open:
            key = yield from self._key()
            if key in fields:
                raise reading.repeated_key(key).at(self.line)
            if len(fields) == limits.BACKUP_KEYS:
                raise too_many_entries("backup", limits.BACKUP_KEYS)
            if key in lists and (yield from self.peek()) == "[":
                fields[key] = yield from self._texts(key)
            else:
                fields[key], text = yield from self.value(2)
                rest += text
                reading.check_size(len(rest), limits.FILE_BYTES)
                reading.check_parts(rest)
            is_open = (yield from self._take(",}")) == ","
        return fields

    def value(self, depth: int) -> Thinking[tuple[object, str]]:
        """With its text."""
        yield from self.peek()
        yield from self._read_ahead(_CHUNK)
        while True:
            start = self._at
            try:
                value, self._at = reading.value_at(self._text, start, depth)
            except json.JSONDecodeError as error:
                if self._has_ended or not _ran_out(error):
                    raise self._refusal(error) from None
            except Refusal as refusal:
                raise refusal.at(self.line) from None
            else:
                return value, self._text[start : self._at]
            tried = len(self._text) - start
            reading.check_size(tried, limits.FILE_BYTES)
            yield from self._read_ahead(min(4 * tried, limits.FILE_BYTES + 1))
            reading.check_parts(self._text[self._at :])

    @property
    def _has_ended(self) -> bool:
        return self._bytes_read >= len(self._data)

    def _key(self) -> Thinking[str]:
        if (yield from self.peek()) != '"':
            raise self._expecting("property name enclosed in double quotes")
        key, _text = yield from self.value(2)
        yield from self._take(":")
        return str(key)

    def _texts(self, key: str) -> Thinking[list[JsonText]]:
        texts: list[JsonText] = []
        is_open = yield from self._open("]")
        while is_open:
            if len(texts) == limits.BACKUP_ENTRIES:
                raise too_many_entries(key, limits.BACKUP_ENTRIES)
            _value, text = yield from self.value(3)
            texts.append(JsonText(text))
            is_open = (yield from self._take(",]")) == ","
            yield
        return texts

    def _open(self, closing: str) -> Thinking[bool]:
        """Steps into a list or an object. False if it is empty, and so is over."""
        self._at += 1
        is_empty = (yield from self.peek()) == closing
        self._at += is_empty
        return not is_empty

    def _take(self, allowed: str) -> Thinking[str]:
        found = yield from self.peek()
        if not found or found not in allowed:
            raise self._expecting(f"'{allowed[0]}' delimiter")
        self._at += 1
        return found

    def _read_ahead(self, characters: int) -> Thinking[None]:
        while len(self._text) - self._at < characters and not self._has_ended:
            self._forget_what_is_read()
            chunk = self._data[self._bytes_read : self._bytes_read + _CHUNK]
            self._bytes_read += _CHUNK
            try:
                self._text += self._decoder.decode(chunk, final=self._has_ended)
            except UnicodeDecodeError as error:
                lines = self._lines_before + self._text.count("\n")
                raise reading.encoding_refusal(error, lines) from None
            self._progress(min(1, self._bytes_read / len(self._data)))
            yield

    def _forget_what_is_read(self) -> None:
        lines = self._text.count("\n", 0, self._at)
        last_line = self._at - 1 - self._text.rfind("\n", 0, self._at)
        self._columns_before = last_line + (0 if lines else self._columns_before)
        self._lines_before += lines
        self._text, self._at = self._text[self._at :], 0

    def _expecting(self, what: str) -> Refusal:
        return self._refusal(json.JSONDecodeError(f"Expecting {what}", self._text, self._at))

    def _refusal(self, error: json.JSONDecodeError) -> Refusal:
        if error.lineno == 1:
            error.colno += self._columns_before
        return reading.syntax_refusal(error, self._at, self._lines_before)


def too_many_entries(field: str, limit: int) -> Refusal:
    template = "'{field}' may have at most {limit} entries"
    return Refusal("too-many-entries", template, field=field, limit=limit)


def _ran_out(error: json.JSONDecodeError) -> bool:
    return error.msg.startswith("Unterminated") or error.pos > len(error.doc) - _LONGEST_TOKEN
