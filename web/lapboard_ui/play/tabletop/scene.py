"""All that a table may draw from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from lapboard.files.save import Seat
from lapboard.thinking import Hint
from lapboard_ui.kit.art import name_of
from lapboard_ui.kit.i18n import _
from lapboard_ui.play.secrets.sight import Public

V = TypeVar("V")


@dataclass(frozen=True)
class Peek(Generic[V]):
    """What may be drawn at one seat of a flat tablet. It is empty while the table is warned."""

    view: V | None
    hint: Hint | None


class Shows(NamedTuple):
    """What there is on the table besides the position."""

    controls: bool = True
    scores: bool = True
    ways_to_pass: bool = True
    """A draw or a discard that gives the turn away."""
    round_results: bool = True
    prizes: bool = True
    """A star to choose, and a fanfare."""
    hints: bool = True
    cues: bool = True
    """Whatever glows, rises or turns to show what comes next."""
    unasked_help: bool = True
    """Full help points out melds and moves, and a hint builds on a half-made move."""
    warnings: bool = True
    shortcuts: bool = True
    """One tap may stand for several moves."""
    commentary: bool = True


@dataclass(frozen=True, eq=False)
class Scene(Generic[V]):
    view: V
    """The viewer's view, or the public one while there is no viewer."""
    viewer: int | None
    seats: tuple[Seat, ...]
    people: tuple[int, ...]
    to_act: tuple[int, ...]
    winners: tuple[int, ...]
    open_views: tuple[V, ...]
    """Every seat's view, with open hands and in a replay; otherwise empty."""
    waiting_for: int | None
    """The person for whom the curtain is down."""
    has_secrets: bool
    """Several people share the screen, so a hand may show only to its owner."""
    pressed: int | None
    """The seat that is held on a passed device. After a warning it becomes the viewer."""
    lies_flat: bool
    """Everybody watches the screen, so there is no viewer and no curtain."""
    peeks: Mapping[int, Peek[V]]
    """The seats that are held on a flat tablet."""
    busy: bool
    """A move is still being shown."""
    hint: Hint | None
    hint_step: int
    """From 1 to the guide's `steps` while a hint is shown; otherwise 0."""
    played: int
    """The number of moves so far."""
    shows: Shows
    more_to_come: bool
    """One tap has made several moves, and not all of them are played yet."""
    seconds_left: int | None
    """Of a person's turn that has a time limit."""
    has_just_ended: bool
    """The game was won since it was opened."""
    is_last_round: bool
    """A grown-up's timer has run out."""
    gifts: tuple[int, ...]
    """The children for whom the round that has just ended holds something for their garden."""
    garden: tuple[str, ...]
    """What the children at the table have in their gardens, the newest first."""
    moods: tuple[str, ...]
    """Each seat's face."""

    @property
    def people_have_won(self) -> bool:
        return not set(self.winners).isdisjoint(self.people)

    @property
    def is_guided(self) -> bool:
        """The viewer is shown the way without asking."""
        return self.help == "full" and self.shows.cues and self.shows.unasked_help

    @property
    def is_against_the_clock(self) -> bool:
        return self.seconds_left is not None and self.viewer in self.to_act and not self.busy

    @property
    def holder(self) -> int | None:
        """Who has the device, or is being handed it."""
        return self.waiting_for if self.viewer is None else self.viewer

    @property
    def help(self) -> str:
        """The viewer's help: `none`, `some` or `full`."""
        return "none" if self.viewer is None else self.seats[self.viewer].help

    @property
    def offers_hints(self) -> bool:
        return self.viewer is not None and self.may_be_hinted(self.viewer)

    def may_be_hinted(self, seat: int) -> bool:
        return seat in self.to_act and self.seats[seat].help != "none" and self.shows.hints

    def is_child(self, seat: int | None) -> bool:
        """A person with full help, who may not be able to read."""
        return seat is not None and seat in self.people and self.seats[seat].help == "full"

    def name(self, seat: int | None) -> str:
        return "" if seat is None else name_of(self.seats[seat])

    def why_wait(self) -> Public:
        """For a touch that only a viewer on turn may make."""
        if self.waiting_for is not None and self.pressed is None:
            return Public(_("Lift the curtain first."))
        return Public(_("Wait for your turn."))
