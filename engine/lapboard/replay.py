"""Playing records again: in slices, and to look back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from lapboard.files.reading import located
from lapboard.files.record import Record
from lapboard.games import find_game
from lapboard.match import Match
from lapboard.move import Move
from lapboard.slices import Thinking, finish

_MOVES_PER_SLICE = 20


def replayed(record: Record) -> Thinking[Match]:
    """`Match(record)`, in slices."""
    yield
    match = Match(replace(record, moves=()))
    yield from _play_in_slices(record.moves, match.play)
    return match


def _play_in_slices(moves: Sequence[str], play: Callable[[str], object]) -> Thinking[None]:
    for number, move in enumerate(moves, 1):
        with located(f"move {number}"):
            play(move)
        if number % _MOVES_PER_SLICE == 0:
            yield


def lean(record: Record) -> Record:
    """As a save holds it: without the options that have their default values."""
    defaults = {option.name: option.default for option in find_game(record.game).options}
    changed = {}
    for name, value in record.options.items():
        entries = value if isinstance(value, tuple) else (value,)
        if any(entry != defaults.get(name) for entry in entries):
            changed[name] = value
    return replace(record, options=changed)


class Timeline(Match):
    """A game that remembers each of its states, so that any is as near as the next."""

    def __init__(self, record: Record) -> None:
        super().__init__(replace(record, moves=()))
        self._states = [self._state]
        self.moves: tuple[str, ...] = ()
        finish(self._extend(record.moves))

    def _extend(self, moves: Sequence[str]) -> Thinking[None]:
        yield from _play_in_slices(moves, self._play_and_remember)
        self.moves = tuple(self._moves)

    def _play_and_remember(self, move: str) -> None:
        self.play(move)
        self._states.append(self._state)

    @classmethod
    def in_slices(cls, record: Record) -> Thinking["Timeline"]:
        timeline = cls(replace(record, moves=()))
        yield from timeline._extend(record.moves)
        return timeline

    def go_to(self, played: int) -> None:
        """Or to the nearer end."""
        played = max(0, min(played, len(self.moves)))
        self._state, self._moves = self._states[played], list(self.moves[:played])
        self._undo_states.clear()

    def view_at(self, played: int, seat: int | None = None) -> Any:
        return self._game.view(self._states[played], seat)

    def was_hinted(self, move: Move, played: int) -> Thinking[bool]:
        """Whether the bulb gave this very move there, with Hints or with full help."""
        for advise in (self._game.hint, self._game.simple_hint):
            hint = yield from advise(self.view_at(played, move.seat), self._rng(move.seat, played))
            if hint and hint.move == move:
                return True
        return False

    def move_at(self, number: int) -> Move:
        return self._game.read_move(self.moves[number])

    def round_starts(self) -> list[int]:
        """The number of moves that had been played when each round or deal began."""
        verbs = (move.split(" ")[1] for move in self.moves)
        return [0, *(number for number, it in enumerate(verbs, 1) if it == self._game.next_round)]

    def record_to(self, played: int) -> Record:
        return replace(self.record, moves=self.moves[:played])
