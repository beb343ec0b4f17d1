"""What the parts of a table have in common."""

from collections.abc import Sequence
from typing import Any, Generic, Protocol, TypeVar

from lapboard.move import Move
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

V = TypeVar("V")
U = TypeVar("U")


class GameInPlay(Protocol):
    @property
    def scene(self) -> Scene[Any]: ...

    def play(self, move: Move, then: Sequence[Move] = (), is_final: bool = False) -> bool:
        """Play and save a person's move, or explain its refusal. Those under `then` follow it.

        A move that `is_final` also answers what its seat would be asked next.
        """

    def claim(self) -> None:
        """Play the round out for everybody, if the viewer can't fail any more."""

    def put_hand_away(self) -> None:
        """Its owner is about to pass the device on, whoever moves next."""

    def unseen_view(self, seat: int) -> Any:
        """For making a move with a face-down card. Nothing may be drawn or said from it."""

    def ask_hint(self) -> None:
        """What the hint button does."""

    def show_hint(self) -> None:
        """For a reason that lies in the hand, so that nobody else may hear of it."""

    def skip_showing(self) -> None:
        """Cut the pause after a move short."""


class _Table(Protocol[V, U]):
    game: GameInPlay
    host: Host
    ui: U

    @property
    def scene(self) -> Scene[V]: ...


class Part(Generic[V, U]):
    """`V` is the game's view, and `U` the table's own state, such as the cards that are picked."""

    def __init__(self, table: _Table[V, U]) -> None:
        self._table = table
        self.game = table.game
        self.host = table.host

    @property
    def scene(self) -> Scene[V]:
        return self._table.scene

    @property
    def ui(self) -> U:
        return self._table.ui
