"""Puzzles got ready ahead of the tap that asks for them."""

from lapboard.files.record import Record
from lapboard.options import Options
from lapboard.practice.puzzles import make_puzzle
from lapboard.slices import Thinking

_Which = tuple[int, int]


class PuzzleStock:
    """Work that was broken off is taken up where it stopped."""

    def __init__(self, game_id: str, options: Options) -> None:
        self._game_id = game_id
        self._options = options
        self._under_way: dict[_Which, Thinking[None]] = {}
        self._made: dict[_Which, Record] = {}

    def get(self, level: int, seed: int) -> Thinking[Record]:
        # Not `yield from`, which would end the work along with whoever waits for it.
        for _ in self._under_way.setdefault((level, seed), self._make(level, seed)):
            yield
        return self._made[level, seed]

    def _make(self, level: int, seed: int) -> Thinking[None]:
        puzzle = yield from make_puzzle(self._game_id, level, seed, self._options)
        self._made[level, seed] = puzzle.record
