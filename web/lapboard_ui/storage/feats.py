"""Stickers that follow from a person's whole record. Most take weeks."""

from collections.abc import Collection
from typing import NamedTuple

from lapboard.files.edited import Person
from lapboard.games import GAME_IDS
from lapboard.seats import LEVELS
from lapboard_ui.storage.family import FIRST_GAME, FIRST_WIN, beaten
from lapboard_ui.storage.household import Household

_MANY = 50


class Progress(NamedTuple):
    done: int
    needed: int

    @property
    def is_complete(self) -> bool:
        return self.done >= self.needed


def levels_beaten(person: Person, games: Collection[str] = GAME_IDS) -> set[str]:
    return {level for level in LEVELS for game in games if beaten(game, level) in person.stickers}


def progress_of(person: Person, home: Household) -> dict[str, Progress]:
    """By sticker."""
    played, wins = home.figures().tally(person.id)
    paths = [home.family.puzzles.of(person.id, game) for game in GAME_IDS]
    ladders = [levels_beaten(person, [game]) for game in GAME_IDS]
    return {
        FIRST_GAME: Progress(sum(played.values()), 1),
        FIRST_WIN: Progress(sum(wins.values()), 1),
        "all-rounder": Progress(sum(game in wins for game in GAME_IDS), len(GAME_IDS)),
        "giant-slayer": Progress(sum(LEVELS[-1] in levels for levels in ladders), 1),
        "fifty-games": Progress(sum(played.values()), _MANY),
        "puzzler": Progress(sum(sum(path.solved) + len(path.days) for path in paths), _MANY),
        "top-of-the-ladders": Progress(sum(map(len, ladders)), len(GAME_IDS) * len(LEVELS)),
    }
