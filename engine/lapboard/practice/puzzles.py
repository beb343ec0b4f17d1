"""Puzzles from a seed, and from the wins that a person missed."""

from typing import Any

from lapboard.errors import Refusal
from lapboard.files.fields import as_number
from lapboard.files.puzzle_path import PUZZLE_LEVELS
from lapboard.files.record import Record
from lapboard.games import find_game
from lapboard.help.puzzle import SOLVER, Puzzle, PuzzleMaker
from lapboard.match import Match
from lapboard.move import Move
from lapboard.practice.review import decisions
from lapboard.replay import Timeline
from lapboard.rng import Rng, derive_seed
from lapboard.slices import Thinking
from lapboard.thinking import Hint


def maker_for(game_id: str) -> PuzzleMaker[Any]:
    game = find_game(game_id)
    if maker := game.puzzles():
        return maker
    raise Refusal("no-puzzles", "{game} has no puzzles", game=game.id)


class PuzzleMatch(Match):
    """Its hints lead to the goal, and its computer players defend perfectly."""

    def __init__(self, record: Record) -> None:
        super().__init__(record)
        self.maker = maker_for(record.game)

    @property
    def outcome(self) -> bool | None:
        """Whether the goal was reached, or None while the try goes on."""
        return self.maker.outcome(self.view(SOLVER))

    @property
    def to_act(self) -> tuple[int, ...]:
        return super().to_act if self.outcome is None else ()

    def hint(self, seat: int) -> Thinking[Hint | None]:
        return self.maker.hint(self._views())

    simple_hint = hint

    def think(self, seat: int, player: str = "") -> Thinking[Move | None]:
        return self.maker.answer(self._views(), seat)

    def _views(self) -> list[Any]:
        return [self.view(seat) for seat in range(self.players)]


def make_puzzle(game_id: str, level: int, seed: int) -> Thinking[Puzzle]:
    """The same on every device."""
    maker = maker_for(game_id)
    as_number(level, "level", PUZZLE_LEVELS[0], PUZZLE_LEVELS[-1])
    rng = Rng(derive_seed(seed, level))
    while True:
        yield
        if puzzle := (yield from maker.attempt(level, rng)):
            return puzzle


def missed_win(timeline: Timeline, seat: int) -> Thinking[Record | None]:
    """The seat's first in the game."""
    maker = maker_for(timeline.record.game)
    for decision in decisions(timeline, seat):
        yield
        views = [timeline.view_at(decision.number, each) for each in range(timeline.players)]
        if record := (yield from maker.missed_win(decision, views)):
            return record
    return None
