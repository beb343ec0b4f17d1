"""The games in a file of records, a save or a backup."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lapboard import Match, Record, Refusal, finish
from lapboard.files import limits
from lapboard.files.backup import is_backup, values_of
from lapboard.files.reading import check_parts, decode, located
from lapboard.files.save import Save
from lapboard.importing import as_backup, parse_backup
from lapboard_cli.inputs import entries_in, read_file

_A_BACKUPS_KEY = re.compile(rb'"(saves|family|earlier|album)"\s*:')
_HEAD_BYTES = 4096


class FiledGame(NamedTuple):
    """A bare record has no save."""

    record: Record
    save: Save | None = None


def read_games(path: str) -> list[FiledGame]:
    """The cheapest checks come first, so that a bad file is refused soon and prints nothing."""
    games = list(_games(path))
    for place, game in games:
        with located(place):
            Match(replace(game.record, moves=()))
    return [game for _place, game in games]


def played_until_refused(record: Record) -> tuple[Match, str | None]:
    match = Match(replace(record, moves=()))
    try:
        for move in record.moves:
            match.play(move)
    except Refusal as refusal:
        return match, str(refusal)
    return match, None


def _games(path: str) -> Iterator[tuple[str, FiledGame]]:
    for place, value in _values(read_file(path, limits.BACKUP_BYTES)):
        with located(place):
            found = (
                list(_saved(value)) if is_backup(value) else [FiledGame(Record.from_json(value))]
            )
        for number, game in enumerate(found, 1):
            yield f"{place}, game {number}" if len(found) > 1 else place, game


def _values(data: bytes) -> Iterator[tuple[str, object]]:
    """A backup of many years is past the limits of other files, and has its own."""
    # The zeros are those of UTF-16 and UTF-32.
    if _A_BACKUPS_KEY.search(data[:_HEAD_BYTES].replace(b"\0", b"")):
        try:
            check_parts(decode(data))
        except Refusal:
            return iter([("line 1", finish(parse_backup(data)))])
    return entries_in(data)


def _saved(backup: object) -> Iterator[FiledGame]:
    for number, value in enumerate(values_of(as_backup(backup), "saves"), 1):
        with located(f"entry {number} of 'saves'"):
            save = Save.from_json(value)
        yield FiledGame(save.record, save)
