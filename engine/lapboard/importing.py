"""Reading the app's own files, of any format, and checking the games in them."""

from dataclasses import replace

from lapboard.errors import Refusal
from lapboard.files.backup import (
    RECORD_LISTS,
    Backup,
    FinishedGame,
    is_backup,
    records_in,
    repeated_id,
    values_of,
)
from lapboard.files.fields import Json, as_list, as_object
from lapboard.files.long_json import FileBytes, Progress, read_long
from lapboard.files.migrations.backups import OldAlbum, album_in, upgraded_backup
from lapboard.files.migrations.notes import upgraded_notes
from lapboard.files.reading import located
from lapboard.files.save import Save, format_of
from lapboard.match import Match
from lapboard.practice.standings import result_of
from lapboard.replay import lean, replayed
from lapboard.slices import Thinking

_SHARE_OF_PARSING = 0.6


def read_save(value: object) -> Save:
    """Its moves are not checked."""
    save = Save.from_json(value)
    if format_of(as_object(value, "save")) > 1:
        return save
    notes = upgraded_notes(save.notes, lambda: len(Match(save.record).view().log))
    return replace(save, notes=notes)


def checked(save: Save) -> Thinking[Save]:
    """In the notation's own spelling, and finished only if its game is."""
    match = yield from replayed(save.record)
    save = replace(save, record=lean(match.record), finished=bool(match.winners))
    return replace(save, result=result_of(save, match) if match.winners else None)


def parse_backup(data: FileBytes, progress: Progress = lambda share: None) -> Thinking[Json]:
    value = yield from read_long(data, ("saves", "album", *RECORD_LISTS), progress)
    return as_backup(value)


def as_backup(value: object) -> Json:
    """A single save is a backup with nothing else in it."""
    if not is_backup(value):
        raise Refusal("not-a-backup", "this is neither a Lapboard backup nor a saved game")
    data = as_object(value, "backup")
    version = format_of(data)
    return data if "saves" in data else {"format": version, "saves": [data]}


def read_backup(data: FileBytes, progress: Progress = lambda share: None) -> Thinking[Backup]:
    """Every game is played again, but for those that come with their result."""
    parsed = yield from parse_backup(data, lambda share: progress(share * _SHARE_OF_PARSING))
    album = yield from album_in(parsed)
    count = len(as_list(parsed["saves"], "saves"))
    games: dict[str, Save | FinishedGame] = {}
    for number, value in enumerate(values_of(parsed, "saves"), 1):
        with located(f"game {number}"):
            game = yield from _game(value, album)
            if game.id in games:
                raise repeated_id(game.id)
        games[game.id] = game
        progress(_SHARE_OF_PARSING + (1 - _SHARE_OF_PARSING) * number / count)
        yield
    if format_of(parsed) == 1:
        return (yield from upgraded_backup(parsed, album, games.values()))
    return (yield from records_in(parsed)).with_games(games.values())


def with_result(value: object, album: OldAlbum) -> Thinking[Save]:
    """A stored save, with a result if it is finished."""
    save = read_save(value)
    if save.result:
        return save
    if format_of(as_object(value, "save")) == 1:
        return (yield from album.upgraded(save, value, checked))
    return (yield from checked(save))


def _game(value: object, album: OldAlbum) -> Thinking[Save | FinishedGame]:
    save = yield from with_result(value, album)
    return FinishedGame.of(save) if save.result else save
