"""The saves in localStorage: unfinished games, and finished ones on their way to the database."""

from dataclasses import replace
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files.edited import GAME
from lapboard.files.reading import parse_json
from lapboard.files.record import Record
from lapboard.files.save import Save
from lapboard.games import GAME_IDS
from lapboard.importing import read_save
from lapboard.match import Match
from lapboard.practice.standings import standing_of
from lapboard.replay import lean, replayed
from lapboard.slices import Thinking
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.removals import Removals
from lapboard_ui.storage.store import Store

KEY = "save:"
LESSON = "lesson:"
PUZZLE = "puzzle:"


class Unreadable(NamedTuple):
    """A save that is damaged or too new. It stays in storage exactly as it is."""

    id: str
    refusal: Refusal


class Library:
    def __init__(self, store: Store, family: Family, removals: Removals) -> None:
        self._store = store
        self._family = family
        self._removals = removals
        self._parsed: dict[str, tuple[str | None, Save | Refusal]] = {}

    def text_of(self, save_id: str) -> str | None:
        self._rescue()
        return self._store.read(KEY + save_id)

    def read(self, save_id: str) -> Save:
        found = self._look_up(save_id)
        if isinstance(found, Refusal):
            raise found
        return self.reseated(found)

    def contents(self) -> tuple[list[Save], list[Unreadable]]:
        saves, unreadable = self.as_stored()
        return [self.reseated(save) for save in saves], unreadable

    def as_stored(self) -> tuple[list[Save], list[Unreadable]]:
        """Newest first. Moves are checked only when a game is opened."""
        self._rescue()
        saves, unreadable = [], []
        for save_id in self._store.names(KEY):
            found = self._look_up(save_id)
            if isinstance(found, Refusal):
                unreadable.append(Unreadable(save_id, found))
            else:
                saves.append(found)
        return sorted(saves, key=lambda save: -save.updated), unreadable

    def finished(self) -> list[Save]:
        """Newest first."""
        return [save for save in self.as_stored()[0] if save.result]

    def holds(self, save: Save) -> Thinking[bool]:
        """Whether a save's moves can be played. If not, it is set aside."""
        try:
            yield from replayed(save.record)
        except Refusal as refusal:
            self.set_aside(save.id, refusal)
            return False
        return True

    def read_as(self, save: Save) -> None:
        """What is stored under its id stands for this save, until that changes."""
        self._parsed[save.id] = (self.text_of(save.id), save)

    def set_aside(self, save_id: str, refusal: Refusal) -> None:
        self._parsed[save_id] = (self.text_of(save_id), refusal)

    def take_over(self, save_id: str) -> None:
        """From now on, a write that is not ours means that another tab has the game."""
        self._rescue()
        self._store.guard(KEY + save_id)

    def changed_elsewhere(self, save_id: str) -> bool:
        self._rescue()
        return self._store.changed_elsewhere(KEY + save_id)

    def keep(self, save: Save) -> None:
        self.add(save)
        # A passing fault should raise no alarm.
        self._store.retry()
        # It was deleted in another tab, but is still being played here.
        self._removals.undo(GAME, save.id)

    def begin(self, record: Record, lineup: Lineup, marks: tuple[str, ...] = ()) -> str:
        """Store a new game, and return its id."""
        save_id, match = self._store.new_id(), Match(record)
        seats, now = tuple(lineup.seats), self._store.now()
        save = Save(save_id, lean(match.record), seats, now, standing=standing_of(match))
        self.keep(replace(save, open_hands=lineup.open_hands, notes=lineup.notes, marks=marks))
        return save_id

    def add(self, save: Save) -> None:
        self._store.guard(KEY + save.id)
        self._store.write(KEY + save.id, save.to_json())

    def forget(self, save_id: str) -> None:
        self._store.remove(KEY + save_id)
        self._parsed.pop(save_id, None)

    def _look_up(self, save_id: str) -> Save | Refusal:
        text = self.text_of(save_id)
        if save_id not in self._parsed or self._parsed[save_id][0] != text:
            self._parsed[save_id] = (text, parse_save(save_id, text or ""))
        return self._parsed[save_id][1]

    def reseated(self, save: Save) -> Save:
        """With its people's present names, pictures and help."""
        return replace(save, seats=self._family.seated(save.seats))

    def _rescue(self) -> None:
        """Moves that storage refused, in a game that another tab went on with, become a copy."""
        for text in self._store.take_overtaken():
            self.add(replace(Save.from_json(parse_json(text)), id=self._store.new_id()))


def parse_save(save_id: str, text: str) -> Save | Refusal:
    try:
        save = read_save(parse_json(text))
    except Refusal as refusal:
        return refusal
    if save.record.game not in GAME_IDS:
        return Refusal("unknown-game", "unknown game '{game}'", game=save.record.game)
    if save.id != save_id:
        return Refusal("wrong-id", "the save's id is not the one it is stored under")
    return save
