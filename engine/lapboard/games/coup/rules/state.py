"""A game with all cards known."""

from typing import Literal, NamedTuple

from lapboard.log import Log

from .pieces import ACTIONS, Cards

Phase = Literal["action", "challenge", "block", "counter", "reveal", "lose", "keep", "over"]
"""`challenge` is the window for the action's claim, and `counter` the one for the block's."""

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


class Turn(NamedTuple):
    """How far the turn has got. All of it is public.

    `waiting` holds the seats that may move. `cause` says why a card must be lost: `challenge`,
    `assassinate` or `coup`.
    """

    seat: int
    phase: Phase
    waiting: tuple[int, ...]
    action: str = ""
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
        card = ACTIONS[self.action].claim
        assert card is not None
        return Claim(self.seat, card)


class State(NamedTuple):
    hands: tuple[Cards, ...]
    lost: tuple[Cards, ...]
    coins: tuple[int, ...]
    court: Cards
    turn: Turn
    seed: int
    drawn: Cards = ()
    bluffs: tuple[Bluff, ...] = ()
    log: Log = Log()

    @property
    def living(self) -> tuple[int, ...]:
        return tuple(seat for seat, hand in enumerate(self.hands) if hand)
