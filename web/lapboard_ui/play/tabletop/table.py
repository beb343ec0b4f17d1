"""What a game's table does: it draws a scene, and turns gestures into moves."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Generic, NamedTuple

from lapboard.move import Move
from lapboard.rng import Rng
from lapboard_ui.kit.html import NOTHING, Html
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.screen import Drop
from lapboard_ui.play.tabletop.guide import Guide
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.pacing import Countdown, Pacing
from lapboard_ui.play.tabletop.part import GameInPlay, U, V
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Speech
from lapboard_ui.storage.settings import Settings


class Table(ABC, Generic[V, U]):
    """A tap on `act="x"` calls `on_x(arg)`. Only those, and the `follow_` methods, change `ui`."""

    speech_type: type[Speech[V, U]]
    guide_type: type[Guide[V, U]]
    pacing_type: type[Pacing[V, U]] = Pacing
    countdown_type: type[Countdown[V, U]] = Countdown
    hides_a_hand_at_once = False
    """The moment that its move is made, because the device stays between the players."""
    feelings: Mapping[str, str] = MappingProxyType({})
    """Whether a computer player is `glad` or `sad` at an event of its own, by the event's kind."""
    ending_sound = "win"
    """For a game that a person has won."""
    ui: U

    def __init__(self, game: GameInPlay, host: Host) -> None:
        self.game = game
        self.host = host
        self.speech = self.speech_type(self)
        self.guide = self.guide_type(self)
        self.pacing = self.pacing_type(self)
        self.countdown = self.countdown_type(self)

    @property
    def scene(self) -> Scene[V]:
        return self.game.scene

    @abstractmethod
    def render(self, curtain: Html) -> Html:
        """The table. `curtain` is empty, or fills the positioned element that it is put into."""

    def results(self) -> Html:
        """How the game's end is shown, beside the winners and a kind line for each person."""
        return NOTHING

    def holds_back_the_end(self) -> bool:
        """Whether a last result lies on the table, which the end screen must not cover yet."""
        return False

    def lingering_seat(self) -> int | None:
        """The person who has something to look at before the game goes on."""
        return None

    def can_lie_flat(self) -> bool:
        """Whether each person would have a seat of their own on the screen, to peek at."""
        return False

    def shared_question(self) -> str:
        """Names what several people are asked at once, so that one answer cancels no other."""
        return ""

    def follow_move(self, move: Move, before: V, rng: Rng) -> None:
        """A move was just played. `before` is its player's view."""
        return

    def follow_scene(self) -> None:
        """The position has changed, or who has the device."""
        return

    def follow_peek(self, view: V) -> None:
        """A hold has brought a seat's cards into sight."""
        return

    def reset(self) -> None:
        """Forget the selection: a hand was opened or hidden, or a move was taken back."""
        return

    def can_undo(self) -> bool:
        """Whether there is a step to take back that is not yet a move."""
        return False

    def undo(self) -> None:
        return

    def on_drop(self, drop: Drop) -> None:
        """The end of a drag. Its start calls `on_lift(source)`, if there is one."""
        return


AnyTable = Table[Any, Any]


class Venue(NamedTuple):
    """Where a game is played."""

    page: Page
    settings: Settings
    table_type: type[AnyTable]
