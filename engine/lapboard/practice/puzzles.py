"""Puzzles from a seed, and from the wins that a person missed."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any

from lapboard.errors import Refusal
from lapboard.files.fields import as_number
from lapboard.files.puzzle_path import PUZZLE_LEVELS
from lapboard.files.record import Record
from lapboard.files.save import Save
from lapboard.games import find_game
from lapboard.help.puzzle import SOLVER, Puzzle, PuzzleMaker, Request
from lapboard.match import Match
from lapboard.move import Move
from lapboard.options import read_options
from lapboard.practice.review import decisions
from lapboard.replay import Timeline
from lapboard.rng import Rng, derive_seed
from lapboard.slices import Thinking
from lapboard.thinking import Hint

_STANDARD: Mapping[str, object] = MappingProxyType({})


def maker_for(game_id: str) -> PuzzleMaker[Any]:
    game = find_game(game_id)
    if maker := game.puzzles():
        return maker
    raise Refusal("no-puzzles", "{game} has no puzzles", game=game.id)


class PuzzleMatch(Match):
    """Its hints lead to the goal, and its computer players defend perfectly."""

    def __init__(self, record: Record) -> None:
        self.maker = maker_for(record.game)
        self._has_gambled = False
        super().__init__(record)

    def play(self, move: Move | str) -> None:
        before = self.view(SOLVER)
        super().play(move)
        if self.last_move and self.last_move.seat == SOLVER:
            self._has_gambled |= self.maker.needs_luck(before, self.last_move)

    @property
    def outcome(self) -> bool | None:
        """Whether the goal was reached, or None while the try goes on."""
        outcome = self.maker.outcome(self.view(SOLVER))
        if not self._has_gambled:
            return outcome
        # The rival first shows what was wrong with it.
        return None if outcome is None and not self.legal_moves(SOLVER) else False

    @property
    def is_stuck(self) -> bool:
        return self.outcome is None and self.maker.is_stuck(self.view(SOLVER))

    @property
    def to_act(self) -> tuple[int, ...]:
        is_over = self.maker.outcome(self.view(SOLVER)) is not None
        return () if is_over else super().to_act

    def hint(self, seat: int) -> Thinking[Hint | None]:
        return None if self._has_gambled else (yield from self.maker.hint(self._views()))

    simple_hint = hint

    def think(self, seat: int, player: str = "") -> Thinking[Move | None]:
        return self.maker.answer(self._views(), seat)

    def _views(self) -> list[Any]:
        return [self.view(seat) for seat in range(self.players)]


def themes_of(game_id: str, level: int, options: Mapping[str, object] = _STANDARD) -> Sequence[str]:
    as_number(level, "level", PUZZLE_LEVELS[0], PUZZLE_LEVELS[-1])
    return maker_for(game_id).themes(level, find_game(game_id).variant(options))


def request_for(
    game_id: str, level: int, seed: int, options: Mapping[str, object] = _STANDARD
) -> Request:
    game, themes = find_game(game_id), themes_of(game_id, level, options)
    chosen = read_options(game.options, options)
    bearing = [it for it in game.options if it.name in maker_for(game_id).house_rules]
    changed = {it.name: chosen[it.name] for it in bearing if it.is_changed(chosen[it.name])}
    return Request(level, themes[seed % len(themes)], changed, game.variant(changed))


def make_puzzle(
    game_id: str, level: int, seed: int, options: Mapping[str, object] = _STANDARD
) -> Thinking[Puzzle]:
    """The same on every device."""
    maker, request = maker_for(game_id), request_for(game_id, level, seed, options)
    rng = Rng(derive_seed(seed, level))
    while True:
        yield
        if puzzle := (yield from maker.attempt(request, rng)):
            return puzzle
        request = request._replace(misses=request.misses + 1)


def missed_win(timeline: Timeline, seat: int, save: Save | None = None) -> Thinking[Record | None]:
    """The seat's first in the game."""
    maker = maker_for(timeline.record.game)
    for decision in decisions(timeline, seat, save):
        yield
        views = [timeline.view_at(decision.number, each) for each in range(timeline.players)]
        if record := (yield from maker.missed_win(decision, views)):
            return record
    return None
