"""The protocol that every game implements."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import fields
from functools import cached_property
from typing import Any, Generic, Protocol, TypeVar

from lapboard.errors import Refusal
from lapboard.help.coach import Coach
from lapboard.help.puzzle import PuzzleMaker
from lapboard.log import Log
from lapboard.move import EVERYONE, Move, malformed, small_number, words
from lapboard.options import BaseVariant, Option, read_options
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.seats import LEVELS
from lapboard.slices import Thinking
from lapboard.thinking import Hint, Player, Rated, best_of, in_one_slice
from lapboard.turn_order import TurnOrder


class View(Protocol):
    """What one seat, or the whole table, may know. Each game adds its own fields."""

    @property
    def seat(self) -> int | None:
        """Whose view this is; None for the whole table's."""

    @property
    def log(self) -> Log:
        """The public events of the whole game."""


S = TypeVar("S")
V = TypeVar("V", bound=View)
R = TypeVar("R", bound=BaseVariant)


class Game(ABC, Generic[S, V, R]):
    """The rules of one game, over immutable states `S`, views `V` and variants `R`."""

    id: str
    variant_type: type[R]
    turn_order: TurnOrder[V] = TurnOrder()
    next_round = "next"
    """The verb of the move that deals another round, in a game that has several."""
    ends_with_scores = True
    """Whether the album shows the last `tally`."""

    @abstractmethod
    def deal(self, seats: int, variant: R, seed: int, first: int | None) -> S:
        """A shuffled game. Without `first`, the rules say who starts."""

    @abstractmethod
    def arrange(self, setup: Position, seats: int, variant: R, seed: int) -> S:
        """A game from a given position, or a refusal if that is impossible."""

    @abstractmethod
    def apply(self, state: S, move: Move) -> S:
        """The next state, or a refusal. The game takes moves, and the seat exists or is `*`."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """What `seat` may know; with None, what everyone may."""

    @abstractmethod
    def to_act(self, state: S) -> tuple[int, ...]:
        """The seats that may move, those that may decline first. Empty only at the end."""

    @abstractmethod
    def turn(self, view: V) -> int | None:
        """Whose turn it is. None between two rounds and at the end."""

    @abstractmethod
    def legal_moves(self, view: V) -> Sequence[Move]:
        """The view's seat's moves; a useful sample of them where there are too many."""

    @abstractmethod
    def winners(self, state: S) -> tuple[int, ...]:
        """Empty until the game is over."""

    @abstractmethod
    def summary(self, state: S) -> dict[str, object]:
        """The state with all cards open, as `lapboard replay` prints it."""

    @abstractmethod
    def hands(self, state: S) -> Sequence[Sequence[str]]:
        """Each seat's cards, which the secrecy checks look for in the log."""

    @abstractmethod
    def cards(self, state: S) -> Sequence[str]:
        """Every card of the game, wherever it lies."""

    @abstractmethod
    def redeal(self, state: S, seat: int | None, rng: Rng) -> S:
        """The state with all that `seat` can't see shuffled, the seed included.

        Where `rng.shuffled` keeps the order, every card stays where it is.
        """

    @abstractmethod
    def rank(self, view: V, rng: Rng) -> Thinking[list[Rated]]:
        """The moves worth weighing for a seat that may act, best first. Empty to decline."""

    def players(self) -> Mapping[str, Player[V]]:
        """The levels and any baselines, by name."""
        return dict.fromkeys(LEVELS, best_of(self.rank))

    def hint(self, view: V, rng: Rng) -> Thinking[Hint | None]:
        """A good move for the view's seat, with its reason."""
        move = yield from best_of(self.rank)(view, rng)
        return move and Hint(move, "best")

    def simple_hint(self, view: V, rng: Rng) -> Thinking[Hint | None]:
        """For a child. It never holds back what the table shows to fit."""
        return self.hint(view, rng)

    def coach(self) -> Coach[V]:
        return Coach()

    def puzzles(self) -> PuzzleMaker[V] | None:
        return None

    def claim(self, state: S, seat: int) -> Sequence[Move]:
        """Everybody's moves to the round's end, if the seat can see that it can't fail."""
        return ()

    def can_take_back(self, before: S, move: Move, after: S) -> bool:
        """Whether the move revealed nothing hidden, so that it may be undone."""
        return False

    def may_follow_the_end(self, state: S, move: Move) -> bool:
        """Whether the move changes no result, and is still allowed once the game is over."""
        return False

    def hands_seen(self, view: V) -> Sequence[int]:
        """The seats whose hands the view always shows."""
        return () if view.seat is None else (view.seat,)

    def same_move(self, one: Move, other: Move) -> bool:
        """Whether two legal moves differ in nothing that matters to the game."""
        return one[:2] == other[:2] and sorted(one.args) == sorted(other.args)

    def points(self, state: S) -> tuple[int, ...] | None:
        """Each seat's score, in a game that keeps one."""
        return None

    def tally(self, view: V) -> tuple[str, tuple[int, ...]]:
        """What each seat has that shows best how the game stands, in a unit that its box names."""
        return "points", ()

    def merits(self, view: V) -> tuple[int, ...]:
        """At the end, higher for a seat that has done better. The winners come first anyway."""
        return self.tally(view)[1]

    def solve(self, position: Position, variant: R) -> dict[str, object]:
        """The answer that `lapboard solve` prints."""
        raise Refusal("no-solver", "{game} has no solver", game=self.id)

    def spell(self, word: str) -> str:
        """A lower-case word of a move or position, in the notation's own letter case."""
        return word

    @cached_property
    def options(self) -> tuple[Option, ...]:
        settings: Sequence[Any] = fields(self.variant_type)[len(fields(BaseVariant)) :]
        return tuple(Option(each.name, each.default, **each.metadata) for each in settings)

    def variant(self, chosen: Mapping[str, object], version: int | None = None) -> R:
        """Without a `version`, the latest rules apply."""
        latest = self.variant_type.version
        if version is not None and version > latest:
            template = "this game was saved by a newer Lapboard (rules version {version})"
            raise Refusal("newer-version", template, version=version)
        values = read_options(self.options, chosen)
        return self.variant_type(version=latest if version is None else version, **values)

    def seat_counts(self, chosen: Mapping[str, object] | None = None) -> range:
        return self.variant(chosen or {}).seat_counts

    def read_move(self, text: str) -> Move:
        parts = words(text)
        if len(parts) < 2:
            raise malformed(text)
        seat = EVERYONE if parts[0] == "*" else small_number(parts[0])
        if seat is None:
            raise malformed(text)
        return Move(seat, parts[1], tuple(map(self.spell, parts[2:])))

    def player(self, name: str) -> Player[V]:
        players = {"random": in_one_slice(self._random_move), **self.players()}
        if name not in players:
            raise Refusal(
                "unknown-player",
                "unknown player '{name}'; choose from " + ", ".join(players),
                name=name,
            )
        return players[name]

    def _random_move(self, view: V, rng: Rng) -> Move | None:
        moves = self.legal_moves(view)
        return rng.choice(moves) if moves else None


AnyGame = Game[Any, Any, Any]
