"""A screen fills the page, and answers what is done to it."""

from collections.abc import Sequence
from typing import NamedTuple

from lapboard.files.save import Seat
from lapboard_ui.kit.html import NOTHING, Html


class Drop(NamedTuple):
    """`target` is empty for a drop on nothing. `x` and `y` run from 0 to 1 across the target."""

    source: str
    target: str
    x: float = 0.5
    y: float = 0.5


class Screen:
    """A tap on `act="some-thing"` calls `on_some_thing(arg)`."""

    open_save: str | None = None
    """The game or lesson to come back to after a reload."""
    anytime_acts: tuple[str, ...] = ()
    """These count even if the situation has changed under the finger."""
    way_back: str | None = None
    """The control that the hand shows a child who has strayed here, if none is suggested."""
    is_home = False
    """Back leaves the app."""
    is_for_grown_ups = False
    """With the child lock on, only someone who has passed the gate gets here."""

    outlasts_the_timer = False
    """Any other gives way to the rest as soon as a grown-up's timer has run out."""

    def settle(self) -> None:
        """After each message and before its frame: the place for what drawing must not do."""
        return

    def render(self) -> Html:
        return NOTHING

    def handle(self, act: str, arg: str) -> None:
        call_handler(self, act, arg)

    def situation(self) -> str:
        """A gesture is dropped if this changes between its start and its end."""
        return ""

    def pointer(self) -> str | None:
        """The id of the element that the pointing hand shows."""
        return None

    def has_child(self) -> bool:
        """Whether someone who can't read may be looking at this screen, or at a sheet over it."""
        return True

    def only_goes_on(self) -> bool:
        """Whether a child has nothing to decide, so that the hand shows the suggested control."""
        return False

    def spoken(self) -> str:
        """What the voice tells a child to do here."""
        return ""

    def seats(self) -> Sequence[Seat]:
        """Those whom the voice may name here, besides the family."""
        return ()

    def dropped(self, drop: Drop) -> None:
        return

    def enter(self) -> None:
        return

    def leave(self) -> None:
        return

    def conceal(self) -> None:
        """The app has gone to the background."""
        return

    def resized(self) -> None:
        """A zone has a new size."""
        return

    def storage_changed(self) -> None:
        """Another tab has written something."""
        return

    def go_on(self) -> None:
        """The screen is in sight again, with no sheet over it."""
        return

    def on_escape(self, arg: str) -> None:
        return

    def on_back(self, arg: str) -> None:
        """The device's Back button or swipe."""
        self.on_escape(arg)


def call_handler(owner: object, act: str, arg: str) -> bool:
    handler = getattr(owner, "on_" + act.replace("-", "_"), None)
    if handler:
        handler(arg)
    return handler is not None
