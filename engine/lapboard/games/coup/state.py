"""A game of Coup with all cards known, and what one seat may see of it."""

from typing import Literal, NamedTuple

from lapboard.games.coup.cards import ACTIONS, Cards
from lapboard.log import Log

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


class View(NamedTuple):
    """`hidden` counts each seat's face-down cards. The last two fields fill in at the end."""

    seat: int | None
    hand: Cards
    drawn: Cards
    hidden: tuple[int, ...]
    lost: tuple[Cards, ...]
    coins: tuple[int, ...]
    court: int
    turn: Turn
    log: Log
    bluffs: tuple[Bluff, ...]
    winning_hand: Cards

    @property
    def me(self) -> int:
        """The seat of a view that is not the whole table's."""
        assert self.seat is not None
        return self.seat

    @property
    def rivals(self) -> tuple[int, ...]:
        """The other seats that are still in."""
        return tuple(seat for seat, count in enumerate(self.hidden) if count and seat != self.seat)


def view_of(state: State, seat: int | None) -> View:
    over = state.turn.phase == "over"
    return View(
        seat=seat,
        hand=() if seat is None else state.hands[seat],
        drawn=state.drawn if seat == state.turn.seat else (),
        hidden=tuple(map(len, state.hands)),
        lost=state.lost,
        coins=state.coins,
        court=len(state.court),
        turn=state.turn,
        log=state.log,
        bluffs=state.bluffs if over else (),
        winning_hand=state.hands[state.turn.seat] if over else (),
    )
