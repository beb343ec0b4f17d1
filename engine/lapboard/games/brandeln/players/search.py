"""The open-hand search: can the declarer score so many of the remaining tricks?

Positions are packed as `bitsets` describes, so seat 0 is the declarer and a card is its place.
Each answer comes with the cards whose ranks decided it: in each suit, all from some rank up.
When a card below those fails, the player's other small cards of that suit must fail too.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from lapboard.slices import Thinking

from .bitsets import HAND, HAND_WIDTH, IN_EVERY_HAND, SUIT, SUIT_WIDTH, Hands

SLICE = 400
"""The work between two pauses. One unit is one card tried."""

_SETUP_WORK = 3

_START = tuple(card - card % SUIT_WIDTH for card in range(HAND_WIDTH))
_SUIT_OF = tuple(SUIT << start for start in _START)
_FROM = tuple(suit >> card << card for card, suit in enumerate(_SUIT_OF))
_ABOVE = tuple(IN_EVERY_HAND * (cards ^ 1 << card) for card, cards in enumerate(_FROM))
_UNMOVED = tuple(IN_EVERY_HAND * (HAND ^ cards) for cards in _FROM)

Finding = tuple[bool, int]
"""Whether the declarer gets there, and the deciding cards."""

Bounds = tuple[int, int, int, int]
"""The least that the declarer scores and its deciding cards, then the most and its."""

TrickStart = tuple[int, Hands, int, int, int]
"""The position, its four hands, the leader, the tricks needed and the tricks left."""


class _Pause(Exception):
    """Unwinds a long search. The table keeps what was found, so the next try gets further."""


class Search(ABC):
    """Null-window alpha-beta, with a transposition table of bounds at the start of each trick."""

    first_trump: int
    is_bettel: bool

    def __init__(self) -> None:
        self.work = 0
        self._pause_at = 0
        self._rested_at = 0
        self._table: dict[int, Bounds] = {}

    @abstractmethod
    def bounds(self, position: int, leader: int, left: int) -> Bounds:
        """What a glance at the position proves."""

    @abstractmethod
    def leads(self, hands: Hands, leader: int) -> Sequence[int]:
        """The distinct cards to lead, the most promising first."""

    @abstractmethod
    def replies(
        self, hands: Hands, seat: int, leader: int, led: int, best: int, winner: int
    ) -> Sequence[int]:
        """The distinct legal cards for a trick whose suit starts at `led`, likewise."""

    def reaches(
        self, position: int, leader: int, need: int, played: Sequence[int] = ()
    ) -> Thinking[bool]:
        """Whether the declarer scores `need` tricks. The `played` cards are still in the hands."""
        self.work += _SETUP_WORK
        while True:
            if self.work - self._rested_at > SLICE // 2:
                yield
                self._rested_at = self.work
            self._pause_at = self.work + SLICE
            try:
                return self._resume(position, leader, need, tuple(played))[0]
            except _Pause:
                continue

    def _resume(self, position: int, leader: int, need: int, played: tuple[int, ...]) -> Finding:
        hands = _split(position)
        left = hands[0].bit_count()
        if not played:
            return self._lead(position, leader, need, left)
        best, winner = played[0], leader
        for step, card in enumerate(played):
            if card > best and (card >= self.first_trump or _START[card] <= best):
                best, winner = card, (leader + step) & 3
        start = (position, hands, leader, need, left)
        if len(played) == len(hands):
            return self._gather(start, played, best, winner)
        return self._choose(start, played, best, winner)

    def _lead(self, position: int, leader: int, need: int, left: int) -> Finding:
        key = position << 2 | leader
        known = self._table.get(key) or self.bounds(position, leader, left)
        least, why_least, most, why_most = known
        if least >= need:
            return True, why_least
        if most < need:
            return False, why_most
        self.work += _SETUP_WORK
        start = (position, _split(position), leader, need, left)
        reached, why = self._choose(start, (), -1, leader)
        if reached:
            self._table[key] = (need, why, most, why_most)
        else:
            self._table[key] = (least, why_least, need - 1, why)
        if self.work > self._pause_at:
            raise _Pause
        return reached, why

    def _choose(
        self, start: TrickStart, played: tuple[int, ...], best: int, winner: int
    ) -> Finding:
        self.work += 1
        _, hands, leader, _, _ = start
        seat = (leader + len(played)) & 3
        if played:
            cards = self.replies(hands, seat, leader, _START[played[0]], best, winner)
        else:
            cards = self.leads(hands, seat)
        go_on = self._gather if len(played) == 3 else self._choose
        wanted = seat == 0
        deciding = no_better = 0
        for card in cards:
            if no_better >> card & 1:
                continue
            if card > best and (not played or card >= self.first_trump or _START[card] <= best):
                finding = go_on(start, (*played, card), card, seat)
            else:
                finding = go_on(start, (*played, card), best, winner)
            reached, why = finding
            if reached == wanted:
                return finding
            deciding |= why
            if why >> card & 1:
                # The card stood for the whole run below it, which only holds while it is a run.
                run_start = (_SUIT_OF[card] & ~_FROM[card] & ~hands[seat]).bit_length()
                deciding |= _FROM[run_start or _START[card]]
            else:
                no_better |= _SUIT_OF[card] & ~why
        return not wanted, deciding

    def _gather(
        self, start: TrickStart, played: tuple[int, ...], best: int, winner: int
    ) -> Finding:
        self.work += 1
        position, _, _, need, left = start
        if (winner == 0) != self.is_bettel:
            need -= 1
        rising = sorted(played)
        reached, why = need <= 0, 0
        if 0 < need < left:
            for card in reversed(rising):
                position = position & _UNMOVED[card] | (position & _ABOVE[card]) >> 1
            reached, why = self._lead(position, winner, need, left - 1)
        if self.is_bettel:
            # Having to go higher makes every rank count.
            return reached, HAND
        for card in rising:
            why = why & ~_FROM[card] | (why & _SUIT_OF[card]) << 1 & _FROM[card]
        # The winner's rank counts only if it had a rival in its own suit.
        place = rising.index(best)
        if place and rising[place - 1] >= _START[best]:
            why |= _FROM[best]
        return reached, why


def _split(position: int) -> Hands:
    return (
        position & HAND,
        position >> HAND_WIDTH & HAND,
        position >> 2 * HAND_WIDTH & HAND,
        position >> 3 * HAND_WIDTH,
    )
