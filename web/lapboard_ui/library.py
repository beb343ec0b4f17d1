"""The saved games."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.games import GAME_IDS
from lapboard.match import Match
from lapboard.reading import parse_json
from lapboard.save import Save
from lapboard_ui.store import Store

KEY = "save:"
FINISHED_GAMES_KEPT = 12


class Unreadable(NamedTuple):
    """A save that is damaged or too new. It stays in storage exactly as it is."""

    id: str
    refusal: Refusal


class Library:
    def __init__(self, store: Store, new_id: Callable[[], str]) -> None:
        self._store = store
        self._new_id = new_id
        self._parsed: dict[str, tuple[str | None, Save | Refusal]] = {}

    def text_of(self, save_id: str) -> str | None:
        self._rescue()
        return self._store.read(KEY + save_id)

    def read(self, save_id: str) -> Save:
        found = self._look_up(save_id)
        if isinstance(found, Refusal):
            raise found
        return found

    def contents(self) -> tuple[list[Save], list[Unreadable]]:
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

    def playable(self) -> list[Save]:
        """The saves whose moves hold. One that doesn't would spoil a whole backup."""
        for save in self.contents()[0]:
            try:
                Match(save.record)
            except Refusal as refusal:
                self.set_aside(save.id, refusal)
        return self.contents()[0]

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
        if save.finished:
            for old in self._finished(sparing=save.id)[FINISHED_GAMES_KEPT - 1 :]:
                self.delete(old)
        self._make_room(sparing=save.id)
        return True

    def add(self, save: Save) -> None:
        """Write a save without pruning any other."""
        self._store.guard(KEY + save.id)
        self._store.write(KEY + save.id, save.to_json())

    def delete(self, save_id: str) -> None:
        self._store.remove(KEY + save_id)
        self._parsed.pop(save_id, None)

    def _look_up(self, save_id: str) -> Save | Refusal:
        text = self.text_of(save_id)
        if save_id not in self._parsed or self._parsed[save_id][0] != text:
            self._parsed[save_id] = (text, _parse(save_id, text or ""))
        return self._parsed[save_id][1]

    def _finished(self, sparing: str) -> list[str]:
        return [save.id for save in self.contents()[0] if save.finished and save.id != sparing]

    def _make_room(self, sparing: str) -> None:
        # A passing fault should cost no game.
        self._store.retry()
        if not self._store.failing:
            return
        for old in reversed(self._finished(sparing)):
            if self._store.failing and self._store.read_stored(KEY + old):
                self.delete(old)

    def _rescue(self) -> None:
        """Moves that storage refused, in a game that another tab went on with, become a copy."""
        for text in self._store.take_overtaken():
            self.add(replace(Save.from_json(parse_json(text)), id=self._new_id()))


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
