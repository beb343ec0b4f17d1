"""A plain alpha-beta with a transposition table: the Brandeln solver's yardstick and its check.

It shares no code with the solver but the ranking of cards.
"""

from collections.abc import Sequence

from lapboard.games.brandeln.rules.pieces import DECK, height

Card = tuple[str, int]
Hands = tuple[tuple[Card, ...], ...]


class PlainSearch:
    """The value is the declarer's tricks; in a Bettel, 1 if it is made and otherwise 0."""

    def __init__(self, declarer: int, trump: str | None) -> None:
        self.declarer = declarer
        self.trump = trump
        self.table: dict[tuple[Hands, int], tuple[int, int]] = {}

    def lead(self, hands: Hands, leader: int, alpha: int, beta: int) -> int:
        if not hands[leader]:
            return 0 if self.trump else 1
        low, high = self.table.get((hands, leader), (0, len(hands[leader]) if self.trump else 1))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        alpha, beta = max(alpha, low), min(beta, high)
        value = self.play(hands, leader, (), alpha, beta)
        if value > alpha:
            low = value
        if value < beta:
            high = value
        self.table[hands, leader] = low, high
        return value

    def play(self, hands: Hands, seat: int, trick: tuple[Card, ...], alpha: int, beta: int) -> int:
        if len(trick) == 4:
            winner = (seat + trick.index(self.best_of(trick))) % 4
            won = int(winner == self.declarer)
            if won and not self.trump:
                return 0
            return won + self.lead(hands, winner, alpha - won, beta - won)
        maximising = seat == self.declarer
        best = -1 if maximising else 8
        for card in self.legal(hands[seat], trick):
            rest = tuple([other for other in hands[seat] if other != card])
            after = (*hands[:seat], rest, *hands[seat + 1 :])
            value = self.play(after, (seat + 1) % 4, (*trick, card), alpha, beta)
            if maximising:
                best = max(best, value)
                alpha = max(alpha, best)
            else:
                best = min(best, value)
                beta = min(beta, best)
            if alpha >= beta:
                break
        return best

    def best_of(self, trick: tuple[Card, ...]) -> Card:
        best = trick[0]
        for card in trick[1:]:
            if card[1] > best[1] if card[0] == best[0] else card[0] == self.trump:
                best = card
        return best

    def legal(self, hand: tuple[Card, ...], trick: tuple[Card, ...]) -> Sequence[Card]:
        if not trick:
            return hand
        following = [card for card in hand if card[0] == trick[0][0]]
        if self.trump is None:
            best = self.best_of(trick)
            return [card for card in following if card > best] or following or hand
        return following or [card for card in hand if card[0] == self.trump] or hand


def solve_plainly(
    hands: Sequence[Sequence[str]], declarer: int, trump: str | None
) -> dict[str, object]:
    ranked = {card: (card[0], height(card, trump)) for card in DECK}
    start = tuple(tuple(sorted((ranked[card] for card in hand), reverse=True)) for hand in hands)
    value = PlainSearch(declarer, trump).lead(start, declarer, -1, 8)
    return {"tricks": value} if trump else {"made": bool(value)}
