"""Who may see. A pure state machine: each input gives the next state."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lapboard.files.save import Seat


@dataclass(frozen=True)
class Sight:
    has_secrets: bool
    """Several people play, and their hands are not open."""
    has_curtain: bool = False
    """Also for the last person playing, because those who have left may come back."""
    lies_flat: bool = False
    """Everybody watches all the time. No hand is ever open, and several seats may be held."""
    holder: int | None = None
    """Whose hand lies open for their turn."""
    awaited: int | None = None
    """For whom the curtain is down."""
    pressed: frozenset[int] = frozenset()
    """The seats that are being held for a peek."""
    peeking: frozenset[int] = frozenset()
    """Those of them of which the table has been warned, so that their cards show."""

    @classmethod
    def at_start(cls, seats: Sequence[Seat], has_curtain: bool) -> "Sight":
        """Also the state after a reload."""
        people = [number for number, seat in enumerate(seats) if seat.level is None]
        if has_curtain and len(people) > 1:
            return cls(has_secrets=True, has_curtain=True)
        alone = cls(has_secrets=False, has_curtain=has_curtain, holder=next(iter(people), None))
        return alone.concealed()

    @property
    def viewer(self) -> int | None:
        """The seat for which the whole screen is drawn."""
        return None if self.lies_flat else next(iter(self.peeking), self.holder)

    @property
    def seeing(self) -> frozenset[int]:
        """The seats whose cards show."""
        return self.peeking if self.viewer is None else frozenset({self.viewer})

    @property
    def pressed_alone(self) -> int | None:
        """On a device that is passed, a peek takes the whole screen and the game waits."""
        return None if self.lies_flat else next(iter(self.pressed), None)

    def may_show(self, owner: int | None) -> bool:
        """Whether something of this seat's may be on the screen. None owns what is public."""
        return owner is None or owner in self.seeing

    def may_say(self, owner: int | None) -> bool:
        """Everybody hears the device, whoever holds it."""
        return owner is None or (self.may_show(owner) and not self.has_secrets)

    def laid(self, flat: bool) -> "Sight":
        """The device is put between the players, or taken up again."""
        if flat == self.lies_flat or not self.has_secrets:
            return self
        return Sight(has_secrets=True, has_curtain=True, lies_flat=flat)

    def handed_to(self, seat: int | None) -> "Sight":
        """The game has come to a person who needs their cards, or with None to nobody."""
        if not self.has_secrets:
            return self if seat is None or self.awaited is not None else replace(self, holder=seat)
        if self.lies_flat or (seat is not None and seat == self.holder):
            return self
        return replace(self, holder=None, awaited=seat)

    def lifted_by(self, seat: int) -> "Sight":
        if seat != self.awaited or self.pressed:
            return self
        return replace(self, holder=seat, awaited=None)

    def held_at(self, seat: int) -> "Sight":
        """Whatever is on the screen when a hold ends is public, so it starts with the curtain."""
        if not self.has_secrets:
            return self
        before = self if self.lies_flat else self.concealed()
        return replace(before, pressed=before.pressed | {seat})

    def after_warning(self, seat: int) -> "Sight":
        return replace(self, peeking=(self.peeking | {seat}) & self.pressed)

    def released(self, seat: int) -> "Sight":
        return replace(self, pressed=self.pressed - {seat}, peeking=self.peeking - {seat})

    def concealed(self) -> "Sight":
        """The game is paused, or the app has gone to the background."""
        unpressed = replace(self, pressed=frozenset(), peeking=frozenset())
        if not self.has_curtain or self.holder is None:
            return unpressed
        return replace(unpressed, holder=None, awaited=self.holder)


class Public(str):
    """Words that would be the same with any hand, so that everybody may hear them."""

    __slots__ = ()
