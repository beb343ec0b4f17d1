"""A game with all cards known."""

from typing import Literal, NamedTuple

from lapboard.log import Log

from .contracts import MORD, Contract
from .pieces import HAND_SIZE, SEATS, Cards
from .variant import Variant

Phase = Literal["auction", "trump", "play", "scored", "passed"]


class Call(NamedTuple):
    """A `pass`, or a `bid` or `hold` with its contract."""

    seat: int
    verb: str
    contract: Contract | None = None


class Trick(NamedTuple):
    """`winner` is the seat whose card is the best so far."""

    leader: int
    winner: int
    cards: Cards = ()

    @property
    def best(self) -> str:
        return self.cards[(self.winner - self.leader) % SEATS]

    @property
    def plays(self) -> tuple[tuple[int, str], ...]:
        """Each card with its seat, in the order of play."""
        return tuple(((self.leader + step) % SEATS, card) for step, card in enumerate(self.cards))


class Deal(NamedTuple):
    """All that is public in one deal. During the auction, `bidder` is the high bidder."""

    dealer: int
    turn: int | None
    size: int = HAND_SIZE
    phase: Phase = "auction"
    calls: tuple[Call, ...] = ()
    bidder: int | None = None
    contract: Contract | None = None
    trump: str | None = None
    trick: Trick = Trick(0, 0)
    finished: tuple[Trick, ...] = ()
    won: tuple[int, ...] = (0,) * SEATS

    @property
    def forehand(self) -> int:
        return (self.dealer + 1) % SEATS

    @property
    def declarer(self) -> int | None:
        return None if self.phase == "auction" else self.bidder

    @property
    def is_bettel(self) -> bool:
        return self.contract is not None and not self.contract.has_trumps

    @property
    def tricks_left(self) -> int:
        return self.size - len(self.finished)

    def target(self, contract: Contract) -> int:
        """The tricks that a contract promises. A set position may have fewer than seven."""
        return self.size if contract == MORD else contract.tricks

    def tricks_to_defeat(self, contract: Contract) -> int:
        """How many tricks the defenders need between them against a contract with trumps."""
        return max(self.size - self.target(contract) + 1, 1)

    def played_by(self, seat: int) -> Cards:
        tricks = (*self.finished, self.trick)
        return tuple(card for trick in tricks for who, card in trick.plays if who == seat)

    @property
    def played(self) -> Cards:
        return tuple(card for trick in (*self.finished, self.trick) for card in trick.cards)


class Result(NamedTuple):
    """One line of the score sheet."""

    declarer: int
    contract: Contract
    trump: str | None
    made: bool
    payments: tuple[int, ...]


class State(NamedTuple):
    """`aside` holds the cards that a set position with short hands leaves out."""

    variant: Variant
    seed: int
    hands: tuple[Cards, ...]
    deal: Deal
    log: Log
    aside: Cards = ()
    scores: tuple[int, ...] = (0,) * SEATS
    sheet: tuple[Result, ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.sheet) >= self.variant.deals
