"""What a game's table does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from lapboard.errors import Refusal
from lapboard.log import Event
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking
from lapboard.thinking import Hint
from lapboard_ui.kit.html import NOTHING, Child, Html
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.screen import Drop
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.storage.settings import Settings

V = TypeVar("V")

Pauses = Iterator[int]
"""A staged sequence. Each yield paints, then waits that many milliseconds at the usual pace."""


class Prompt(NamedTuple):
    """What to do now."""

    text: str
    seat: int | None = None
    pictures: Child = None
    aloud: str = ""
    """Public words that only the voice adds."""


class GameInPlay(Protocol):
    @property
    def scene(self) -> Scene[Any]: ...

    def play(self, move: Move) -> bool:
        """Play and save a person's move, or explain its refusal."""

    def unseen_view(self, seat: int) -> Any:
        """For making a move with a face-down card. Nothing may be drawn or said from it."""

    def ask_hint(self) -> None:
        """What the hint button does."""

    def ask_computers(self) -> object:
        """Let computer players make their optional moves now, without their pause."""


class Table(ABC, Generic[V]):
    """Draws a scene and turns gestures into moves. A tap on `act="x"` calls `on_x(arg)`."""

    hint_steps = 1
    lies_between_players = False
    """The device stays on the table, so a hand is hidden the moment that its move is made."""
    feelings: Mapping[str, str] = MappingProxyType({})
    """Whether a computer player is `glad` or `sad` at an event of its own, by the event's kind."""

    def __init__(self, game: GameInPlay, host: Host) -> None:
        self.game = game
        self.host = host

    @property
    def scene(self) -> Scene[V]:
        return self.game.scene

    def refuse(self, refusal: Refusal, near: str | None = None) -> None:
        is_early = refusal.code == "not-your-turn"
        general = self.scene.why_wait() if is_early else _("That can't be done right now.")
        self.host.refuse(self.explain_refusal(refusal) or general, near)

    @abstractmethod
    def render(self, curtain: Html) -> Html:
        """The table. `curtain` is empty, or fills the positioned element that it is put into."""

    @abstractmethod
    def prompt(self) -> Prompt: ...

    def spoken_prompt(self, public: Scene[V]) -> str:
        """What the voice says while a secret hand is open. It draws on the public scene alone."""
        return _("It is {name}'s turn.", name=public.name(self.scene.viewer))

    def curtain_prompt(self) -> Prompt | None:
        """What the table asks before the device is passed on."""
        return None

    def news(self) -> str:
        """The latest events, if the table itself shows them. The bar then leaves them out."""
        return ""

    @abstractmethod
    def narrate(self, event: Event) -> str | None:
        """A public event as a sentence in the present tense, naming its player."""

    def explain_refusal(self, refusal: Refusal) -> str | None:
        """In a child's words, naming no hidden card. None gives a general sentence."""
        return None

    @abstractmethod
    def explain_hint(self, hint: Hint | None, step: int) -> str: ...

    def hint_pictures(self) -> Child:
        """The hint that is shown, for someone who can't read it."""
        return None

    @abstractmethod
    def guide(self, move: Move) -> str | None:
        """The id of the element to tap next on the way to `move`, for the pointing hand."""

    def guide_unseen(self, seat: int, has_peeked: bool) -> str | None:
        """The same for a child who may move while no hand is open, from public facts alone."""
        return None

    def think_of_hint(self, usual: Thinking[Hint | None]) -> Thinking[Hint | None]:
        """For a table whose hints start from a half-made move."""
        return usual

    def hint_holds(self, hint: Hint) -> bool:
        """Asked after each gesture. A hint that the player has gone past is dropped."""
        return True

    def study(self, best: Thinking[Hint | None]) -> Thinking[None]:
        """Work out, in slices, what full help points out. Each position and viewer starts anew."""
        yield from ()

    def peek_shows(self, view: V) -> str:
        """A hold has brought a seat's cards into sight. Returns them in words."""
        return ""

    def can_lie_flat(self) -> bool:
        """Whether each person would have a seat of their own on the screen, to peek at."""
        return False

    def shared_question(self) -> str:
        """Names what several people are asked at once, so that one answer cancels no other."""
        return ""

    def follow_move(self, move: Move, before: V, rng: Rng) -> None:
        """Keep notes in step with a move that was just played. `before` is its player's view."""
        return

    def holds_back_the_end(self) -> bool:
        """Whether a last result lies on the table, which the end screen must not cover yet."""
        return False

    def no_hint_reason(self) -> str | None:
        """What a tap on the bulb says when nobody who is looking can move."""
        return None

    def results(self) -> Html:
        """How the game's end is shown, beside the winners and a kind line for each person."""
        return NOTHING

    def last_words(self) -> str:
        """What the voice adds to the winners' names."""
        return ""

    def private_seat(self) -> int | None:
        """The person who must see their cards now. The curtain falls when this changes."""
        scene = self.scene
        alone = len(scene.to_act) == 1
        return scene.to_act[0] if alone and scene.to_act[0] in scene.people else None

    def next_computer(self, ready: Sequence[int]) -> int | None:
        """Which of the computer players that may move goes next. People have the first word."""
        scene = self.scene
        return None if set(scene.to_act) & set(scene.people) else ready[0]

    def queued_move(self) -> Move | None:
        """A person's move that needs no asking: chosen earlier, or the only one there is."""
        return None

    def computer_pause(self, seat: int) -> int:
        """Milliseconds before a computer player's move, its thinking included."""
        return 700

    def stage(self, move: Move) -> Pauses:
        """Act out a move that no finger makes, before it is played. Clean up in `finally`."""
        return iter(())

    def show(self, events: Sequence[Event]) -> Pauses:
        """Show what just happened. Computers, the curtain and the end screen wait for it.

        A person's next move cuts it short, so clean up in a `finally`.
        """
        return iter(())

    def show_hint(self, hint: Hint) -> Pauses:
        """Act out a hint whose last step a person has asked for."""
        return iter(())

    def reset(self) -> None:
        """Forget the selection: a hand was opened or hidden, or a move was taken back."""
        return

    def on_drop(self, drop: Drop) -> None:
        """The end of a drag. Its start calls `on_lift(source)`, if there is one."""
        return

    def on_next(self, arg: str) -> None:
        """Start the next round or deal, which any seat may do."""
        self.game.play(Move(self.scene.to_act[0], "next"))

    def can_undo(self) -> bool:
        """Whether there is a step to take back that is not yet a move."""
        return False

    def undo(self) -> None:
        return

    def clock_runs(self) -> bool:
        """While true, `tick` is called each second, unless the game is paused or hidden."""
        return False

    def go_on(self) -> None:
        """The table is in sight again, after a sheet or a sleep."""
        return

    def tick(self) -> None:
        return


class Venue(NamedTuple):
    """Where a game is played."""

    page: Page
    settings: Settings
    table_type: type[Table[Any]]
