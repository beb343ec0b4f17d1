"""The exact result of a deal with all cards open and best play on both sides."""

from collections.abc import Sequence

from lapboard.errors import Refusal
from lapboard.position import Position
from lapboard.slices import Thinking, finish

from ..rules.dealing import read_hands
from ..rules.pieces import HAND_SIZE, SEATS, SUITS, Cards
from ..rules.state import Deal
from .bitsets import Hands, bits_of, pack
from .tactics import BettelSearch, TrumpSearch

_ANY_NUMBER = range(1, HAND_SIZE + 1)


class Solver:
    """Answers for many deals share their transposition tables. The declarer leads first."""

    def __init__(self) -> None:
        self._with_trumps = TrumpSearch()
        self._bettel = BettelSearch()

    @property
    def work(self) -> int:
        return self._with_trumps.work + self._bettel.work

    def most_tricks(
        self, hands: Hands, declarer: int, trump: str, span: range = _ANY_NUMBER, guess: int = 3
    ) -> Thinking[int]:
        """The declarer's tricks, exact within `span`. A good `guess` saves work."""
        position, _ = pack(hands, declarer, trump)
        least, most = span[0] - 1, min(span[-1], hands[declarer].bit_count())
        while least < most:
            need = min(max(guess, least + 1), most)
            if (yield from self._with_trumps.reaches(position, 0, need)):
                least = need
            else:
                most = need - 1
        return least

    def makes_bettel(self, hands: Hands, declarer: int) -> Thinking[bool]:
        position, _ = pack(hands, declarer, None)
        return self._bettel.reaches(position, 0, hands[declarer].bit_count())

    def makes_after(self, hands: Hands, deal: Deal, cards: Cards) -> Thinking[list[bool]]:
        """For each card that the seat on turn might play, whether the contract is then made."""
        declarer, trick = deal.bidder, deal.trick
        assert declarer is not None and deal.contract is not None
        before_trick = list(hands)
        for seat, card in trick.plays:
            before_trick[seat] |= bits_of([card])
        position, places = pack(before_trick, declarer, deal.trump)
        search = self._bettel if deal.is_bettel else self._with_trumps
        missing = deal.target(deal.contract) - deal.won[declarer]
        need = deal.tricks_left if deal.is_bettel else missing
        leader = (trick.leader - declarer) % SEATS
        made = []
        for card in cards:
            played = [places[each] for each in (*trick.cards, card)]
            made.append((yield from search.reaches(position, leader, need, played)))
        return made


def solve_hands(hands: Sequence[Cards], declarer: int, trump: str | None) -> dict[str, object]:
    """`tricks` for a contract with trumps; `made` for a Bettel, which has none."""
    bits = tuple(map(bits_of, hands))
    if trump is None:
        return {"made": finish(Solver().makes_bettel(bits, declarer))}
    return {"tricks": finish(Solver().most_tricks(bits, declarer, trump))}


def solve(position: Position) -> dict[str, object]:
    hands, _ = read_hands(position)
    trump = position.word("trump")
    if trump is not None and trump not in SUITS:
        raise Refusal(
            "unknown-suit",
            "'trump' must be C, S, H or D, or null for a Bettel, not '{suit}'",
            suit=trump,
        )
    return solve_hands(hands, position.seat("declarer", SEATS), trump)
