"""Who may see. A pure state machine: each input gives the next state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lapboard.files.save import Seat


@dataclass(frozen=True)
class Sight:
    has_secrets: bool
    """Several people share the device, and their hands are not open."""
    holder: int | None = None
    """Whose hand lies open for their turn."""
    awaited: int | None = None
    """For whom the curtain is down."""
    pressed: int | None = None
    """The seat that is being held for a look at its cards."""
    warned: bool = False
    """The table has been told whose cards the hold will show, so now they do."""

    @classmethod
    def at_start(cls, seats: Sequence[Seat], open_hands: bool) -> "Sight":
        """Also the state after a reload."""
        people = [number for number, seat in enumerate(seats) if seat.level is None]
        if len(people) > 1 and not open_hands:
            return cls(has_secrets=True)
        return cls(has_secrets=False, holder=next(iter(people), None))

    @property
    def viewer(self) -> int | None:
        return self.pressed if self.warned else self.holder

    def may_show(self, owner: int | None) -> bool:
        """Whether something of this seat's may be on the screen. None owns what is public."""
        return owner is None or owner == self.viewer

    def may_say(self, owner: int | None) -> bool:
        """Everybody hears the device, whoever holds it."""
        return owner is None or (self.may_show(owner) and not self.has_secrets)

    def handed_to(self, seat: int | None) -> "Sight":
        """The game has come to a person who needs their cards, or with None to nobody."""
        if not self.has_secrets:
            return self if seat is None else replace(self, holder=seat)
        if seat is not None and seat == self.holder:
            return self
        return replace(self, holder=None, awaited=seat)

    def lifted_by(self, seat: int) -> "Sight":
        if seat != self.awaited or self.pressed is not None:
            return self
        return replace(self, holder=seat, awaited=None)

    def held_at(self, seat: int) -> "Sight":
        """Whatever is on the screen when a hold ends is public, so it starts with the curtain."""
        return replace(self.concealed(), pressed=seat) if self.has_secrets else self

    def after_warning(self) -> "Sight":
        return replace(self, warned=self.pressed is not None)

    def released(self) -> "Sight":
        return replace(self, pressed=None, warned=False)

    def concealed(self) -> "Sight":
        """The game is paused, or the app has gone to the background."""
        if not self.has_secrets or self.holder is None:
            return self.released()
        return replace(self.released(), holder=None, awaited=self.holder)


class Public(str):
    """Words that would be the same with any hand, so that everybody may hear them."""

    __slots__ = ()
