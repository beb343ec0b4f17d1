"""All that a table may draw from."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from lapboard.save import Seat
from lapboard.thinking import Hint
from lapboard_ui.art import name_of

V = TypeVar("V")


@dataclass(frozen=True)
class Scene(Generic[V]):
    view: V
    """The viewer's view, or the public one while there is no viewer."""
    viewer: int | None
    seats: tuple[Seat, ...]
    to_act: tuple[int, ...]
    winners: tuple[int, ...]
    open_views: tuple[V, ...]
    """Every seat's view, with open hands and in a look back; otherwise empty."""
    waiting_for: int | None
    """The person for whom the curtain is down."""
    busy: bool
    """A move is still being shown."""
    hint: Hint | None
    hint_step: int
    """From 1 to the table's `hint_steps` while a hint is shown; otherwise 0."""
    mode: str
    """`play`, `lesson` or `review`. A review's table is a picture that takes no taps."""

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.level is None)

    @property
    def help(self) -> str:
        """The viewer's help: `none`, `some` or `full`."""
        return "none" if self.viewer is None else self.seats[self.viewer].help

    def name(self, seat: int | None) -> str:
        return "" if seat is None else name_of(self.seats[seat])
