"""The games in a file of records, a save or a backup."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lapboard import Match, Record, Refusal
from lapboard.files import limits
from lapboard.files.backup import Backup, is_backup
from lapboard.files.reading import located
from lapboard.files.save import Seat
from lapboard_cli.inputs import read_entries, too_many_records


class FiledGame(NamedTuple):
    """A bare record has no seats."""

    record: Record
    seats: tuple[Seat, ...] = ()


def read_games(path: str) -> list[FiledGame]:
    """The cheapest checks come first, so that a bad file is refused soon and prints nothing."""
    games: list[tuple[str, FiledGame]] = []
    for place, game in _games(path):
        if len(games) == limits.RECORDS:
            raise too_many_records().at(place)
        games.append((place, game))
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
    for place, value in read_entries(path):
        with located(place):
            if is_backup(value):
                saves = Backup.from_json(value).saves
                found = [FiledGame(save.record, save.seats) for save in saves]
            else:
                found = [FiledGame(Record.from_json(value))]
        for number, game in enumerate(found, 1):
            yield f"{place}, game {number}" if len(found) > 1 else place, game
