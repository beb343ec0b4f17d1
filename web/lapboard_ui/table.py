"""What a game's table does, and what it may ask of the app."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from lapboard.errors import Refusal
from lapboard.log import Event
from lapboard.move import Move
from lapboard.thinking import Hint, Thinking
from lapboard_ui.html import NOTHING, Child, Html
from lapboard_ui.i18n import _
from lapboard_ui.scene import Scene

V = TypeVar("V")

Pauses = Iterator[int]
"""A staged sequence. Each yield paints, then waits that many milliseconds at the usual pace."""


class Prompt(NamedTuple):
    """What to do now."""

    text: str
    seat: int | None = None
    pictures: Child = None


class Drop(NamedTuple):
    """`target` is empty for a drop on nothing. `x` and `y` run from 0 to 1 across the target."""

    source: str
    target: str
    x: float = 0.5
    y: float = 0.5


class Host(Protocol):
    @property
    def scene(self) -> Scene[object]: ...

    def play(self, move: Move) -> bool:
        """Play and save a person's move, or explain its refusal."""

    def play_only_move(self, seat: int) -> None:
        """For a person who has no choice, and so need not see their cards to make it."""

    def refuse(self, why: str | Refusal, near: str | None = None) -> None:
        """Say why not, beside the element `near` or else the one just touched.

        Among several people, only `Public` words are read aloud or outlast the viewer.
        """

    def nudge(self, text: str, near: str | None = None) -> None:
        """Like `refuse`, for a move that is allowed but that the player may want to rethink."""

    def insists(self, deed: str, warning: str) -> bool:
        """Warn of a deed. True instead if the tap before this one was just warned of it."""

    @property
    def warned_of(self) -> str:
        """The deed that a second tap would confirm."""

    def whisper(self, text: str) -> None:
        """Private words for a screen reader alone. An empty text clears them."""

    def ask_hint(self) -> None:
        """What the hint button does."""

    def ask_computers(self) -> object:
        """Let computer players make their optional moves now, without their pause."""

    def note(self, name: str) -> str:
        """A note kept in the save, or an empty string. An imported one can hold anything."""

    def keep_notes(self, notes: Mapping[str, str]) -> None:
        """An empty text removes a note."""

    def prefers(self, name: str) -> bool:
        """Whether one of the box's preferences is on."""

    def fly(self, markup: Html, start: str, end: str, delay: int = 0) -> None:
        """Send a picture from one element to another, at the size of the smaller."""

    def sound(self, name: str) -> None:
        """`card`, `tile`, `coin`, `star`, `knock`, `deal`, `reveal`, `good`, `nope` or `win`."""

    def open_sheet(self, title: str, body: Callable[[], Html]) -> None:
        """Show something over the table. The game waits meanwhile. Mark the title with `N_`."""


class Table(ABC, Generic[V]):
    """Draws a scene and turns gestures into moves. A tap on `act="x"` calls `on_x(arg)`."""

    hint_steps = 1
    lies_between_players = False
    """The device stays on the table, so a hand is hidden the moment that its move is made."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @property
    def scene(self) -> Scene[V]:
        return self.host.scene  # type: ignore[return-value]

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

    @abstractmethod
    def narrate(self, event: Event) -> str | None:
        """A public event as a sentence in the present tense, naming its player."""

    @abstractmethod
    def explain_refusal(self, refusal: Refusal) -> str | None:
        """In a child's words, naming no hidden card. None gives a general sentence."""

    @abstractmethod
    def explain_hint(self, hint: Hint | None, step: int) -> str: ...

    @abstractmethod
    def guide(self, move: Move) -> str | None:
        """The id of the element to tap next on the way to `move`, for the pointing hand."""

    def think_of_hint(self, usual: Thinking[Hint | None]) -> Thinking[Hint | None]:
        """For a table whose hints start from a half-made move."""
        return usual

    def hint_holds(self, hint: Hint) -> bool:
        """Asked after each gesture. A hint that the player has gone past is dropped."""
        return True

    def study(self, best: Thinking[Hint | None]) -> Thinking[None]:
        """Work out, in slices, what full help points out. Each position and viewer starts anew."""
        yield from ()

    def look_begins(self) -> None:
        """A hold has made its seat the viewer."""
        return

    def holds_back_the_end(self) -> bool:
        """Whether a last result lies on the table, which the end screen must not cover yet."""
        return False

    def no_hint_reason(self) -> str | None:
        """What a tap on the bulb says when nobody who is looking can move."""
        return None

    def results(self) -> Html:
        """Shown under the winners when the game is over."""
        return NOTHING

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
        """Act out another seat's move before it is played. Clean up in a `finally`."""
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
        self.host.play(Move(self.scene.to_act[0], "next"))

    def can_undo(self) -> bool:
        """Whether there is a step to take back that is not yet a move."""
        return False

    def undo(self) -> None:
        return

    def clock_runs(self) -> bool:
        """While true, `tick` is called each second, unless the game is paused or hidden."""
        return False

    def tick(self) -> None:
        return

    def same_move(self, made: Move, wanted: Move) -> bool:
        """Whether a learner's move is the one that the lesson asked for."""
        return made[:2] == wanted[:2] and sorted(made.args) == sorted(wanted.args)
