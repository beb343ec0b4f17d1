"""A puzzle, and what a game must know to set one and to watch it being solved."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from lapboard.files.record import Record
from lapboard.help.coach import Decision
from lapboard.move import Move
from lapboard.options import Options
from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Hint

V = TypeVar("V")

SOLVER = 0
"""The seat of whoever solves a puzzle."""


class Puzzle(NamedTuple):
    """The record's moves lead to the puzzle, and `solution` from there to its goal."""

    record: Record
    solution: tuple[Move, ...]


class Request(NamedTuple):
    """`options` are those that the record must carry, and `variant` the rules that they make.

    After many `misses`, a maker settles for an easier puzzle, so that nobody waits long.
    """

    level: int
    theme: str
    options: Options
    variant: Any
    misses: int = 0


class PuzzleMaker(ABC, Generic[V]):
    """`views` has every seat's view, since a puzzle may be played with all cards open."""

    house_rules: tuple[str, ...] = ()
    """The options that bear on a puzzle."""
    shows_all_hands = False

    @abstractmethod
    def themes(self, level: int, variant: Any) -> Sequence[str]:
        """At least two. The seeds take them in turn."""

    @abstractmethod
    def goal(self, theme: str) -> str: ...

    @abstractmethod
    def attempt(self, request: Request, rng: Rng) -> Thinking[Puzzle | None]:
        """A puzzle, or None if this try missed the level or the theme.

        Nothing here may depend on a float or on a set's order, which differ between Pythons.
        """

    @abstractmethod
    def missed_win(self, decision: Decision[V], views: Sequence[V]) -> Thinking[Record | None]:
        """The position before a move as a puzzle, if a win was there and was not taken."""

    @abstractmethod
    def outcome(self, view: V) -> bool | None:
        """Whether the goal was reached, or None while the solver's try goes on."""

    @abstractmethod
    def hint(self, views: Sequence[V]) -> Thinking[Hint | None]:
        """The solver's next move toward the goal, or None if that is out of reach."""

    def options_in(self, variant: Any) -> Options:
        return {name: getattr(variant, name) for name in self.house_rules}

    def is_stuck(self, view: V) -> bool:
        """Whether every move that is left would end the try unsolved."""
        return False

    def needs_luck(self, view: V, move: Move) -> bool:
        """Such a move fails the try, even if the hidden cards happen to let it through."""
        return False

    def answer(self, views: Sequence[V], seat: int) -> Thinking[Move | None]:
        """Another seat's best move, in a puzzle where others move."""
        yield
        return None
