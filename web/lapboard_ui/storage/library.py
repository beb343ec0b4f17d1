"""The saved games."""

from dataclasses import replace
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files.reading import parse_json
from lapboard.files.record import Record
from lapboard.files.save import Save
from lapboard.games import GAME_IDS
from lapboard.match import Match
from lapboard.practice.standings import standing_of
from lapboard.replay import Timeline, lean
from lapboard.thinking import Thinking
from lapboard_ui.storage.album import Album
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.store import Store

KEY = "save:"
LESSON = "lesson:"
PUZZLE = "puzzle:"
FINISHED_GAMES_KEPT = 12


class Unreadable(NamedTuple):
    """A save that is damaged or too new. It stays in storage exactly as it is."""

    id: str
    refusal: Refusal


class Library:
    def __init__(self, store: Store, family: Family) -> None:
        self._store = store
        self.family = family
        self.album = Album(store)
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

    def holds(self, save: Save) -> Thinking[bool]:
        """Whether a save's moves can be played. If not, it is set aside."""
        return (yield from self.timeline(save)) is not None

    def timeline(self, save: Save) -> Thinking[Timeline | None]:
        try:
            return (yield from Timeline.in_slices(save.record))
        except Refusal as refusal:
            self.set_aside(save.id, refusal)
            return None

    def set_aside(self, save_id: str, refusal: Refusal) -> None:
        self._parsed[save_id] = (self.text_of(save_id), refusal)

    def take_over(self, save_id: str) -> None:
        """From now on, a write that is not ours means that another tab has the game."""
        self._rescue()
        self._store.guard(KEY + save_id)

    def changed_elsewhere(self, save_id: str) -> bool:
        self._rescue()
        return self._store.changed_elsewhere(KEY + save_id)

    def keep(self, save: Save) -> bool:
        """Write a save, unless another tab has changed it."""
        if self.changed_elsewhere(save.id):
            return False
        self.add(save)
        # A passing fault should raise no alarm.
        self._store.retry()
        if save.finished and not self._store.failing:
            for old in self._finished(sparing=save.id)[FINISHED_GAMES_KEPT - 1 :]:
                self.album.make_sure_of(self.read(old))
                self.delete(old)
        return True

    def begin(self, record: Record, lineup: Lineup, marks: tuple[str, ...] = ()) -> str:
        """Store a new game, and return its id."""
        save_id, match = self._store.new_id(), Match(record)
        seats, now = tuple(lineup.seats), self._store.now()
        save = Save(save_id, lean(match.record), seats, now, standing=standing_of(match))
        self.keep(replace(save, open_hands=lineup.open_hands, notes=lineup.notes, marks=marks))
        return save_id

    def add(self, save: Save) -> None:
        """Write a save without pruning any other."""
        self._store.guard(KEY + save.id)
        self._store.write(KEY + save.id, save.to_json())

    def set_kept(self, save: Save, kept: bool) -> None:
        self.add(replace(save, kept=kept))

    def can_make_room(self, sparing: str | None) -> bool:
        return any(self._store.can_rewrite(KEY + old) for old in self._finished(sparing))

    def make_room(self, sparing: str | None) -> None:
        """Delete finished games, oldest first, until all that is unsaved fits."""
        for old in reversed(self._finished(sparing)):
            if self._store.failing and self._store.can_rewrite(KEY + old):
                self.delete(old)

    def delete(self, save_id: str) -> None:
        self._store.remove(KEY + save_id)
        self._parsed.pop(save_id, None)

    def _look_up(self, save_id: str) -> Save | Refusal:
        text = self.text_of(save_id)
        if save_id not in self._parsed or self._parsed[save_id][0] != text:
            self._parsed[save_id] = (text, _parse(save_id, text or ""))
        return self._parsed[save_id][1]

    def reseated(self, save: Save) -> Save:
        """With its people's present names, pictures and help."""
        return replace(save, seats=self.family.seated(save.seats))

    def _finished(self, sparing: str | None) -> list[str]:
        """Those that may go."""
        saves = self.as_stored()[0]
        return [save.id for save in saves if save.finished and not save.kept and save.id != sparing]

    def _rescue(self) -> None:
        """Moves that storage refused, in a game that another tab went on with, become a copy."""
        for text in self._store.take_overtaken():
            self.add(replace(Save.from_json(parse_json(text)), id=self._store.new_id()))


def _parse(save_id: str, text: str) -> Save | Refusal:
    try:
        save = Save.from_json(parse_json(text))
    except Refusal as refusal:
        return refusal
    if save.record.game not in GAME_IDS:
        return Refusal("unknown-game", "unknown game '{game}'", game=save.record.game)
    if save.id != save_id:
        return Refusal("wrong-id", "the save's id is not the one it is stored under")
    return save
