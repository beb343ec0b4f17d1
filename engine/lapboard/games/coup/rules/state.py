"""A game with all cards known."""

from typing import Literal, NamedTuple

from lapboard.log import Log

from .pieces import Cards
from .variant import Variant

Phase = Literal[
    "action", "challenge", "block", "counter", "reveal", "lose", "keep", "show", "decide", "over"
]
"""`challenge` is the window for the action's claim, and `counter` the one for the block's.

In an examination the target must `show` a card, and the examiner then `decide` on it.
"""

WINDOWS = ("challenge", "block", "counter")


class Claim(NamedTuple):
    seat: int
    card: str


class Bluff(NamedTuple):
    """A false claim that nobody challenged, made to take `action` or to block it."""

    seat: int
    card: str
    action: str
    is_block: bool


class Sighting(NamedTuple):
    """A card that `examiner` was shown, and can be sure that `holder` still has."""

    examiner: int
    holder: int
    card: str


class Turn(NamedTuple):
    """How far the turn has got. All of it is public.

    `waiting` holds the seats that may move, and `claimed` is the action's character. `cause` says
    why a card must be lost: `challenge`, `assassinate` or `coup`.
    """

    seat: int
    phase: Phase
    waiting: tuple[int, ...]
    action: str = ""
    claimed: str | None = None
    target: int | None = None
    block: Claim | None = None
    challenger: int | None = None
    cause: str = ""
    target_has_lost: bool = False

    @property
    def claim(self) -> Claim:
        """The turn's latest claim. Only for a turn that has one."""
        if self.block:
            return self.block
        assert self.claimed is not None
        return Claim(self.seat, self.claimed)


class State(NamedTuple):
    """The card that is `shown` to an examiner stays in its owner's hand meanwhile."""

    variant: Variant
    hands: tuple[Cards, ...]
    lost: tuple[Cards, ...]
    coins: tuple[int, ...]
    court: Cards
    turn: Turn
    seed: int
    drawn: Cards = ()
    shown: str | None = None
    sightings: tuple[Sighting, ...] = ()
    bluffs: tuple[Bluff, ...] = ()
    log: Log = Log()

    @property
    def living(self) -> tuple[int, ...]:
        return tuple(seat for seat, hand in enumerate(self.hands) if hand)
