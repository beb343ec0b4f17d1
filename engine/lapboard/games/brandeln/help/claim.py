"""A contract that can't fail any more, on what its declarer can see.

The defenders count as one opponent who may hold any unseen card wherever it hurts most, and who
gives up as few cards as the rules allow. What beats that opponent beats every real deal.
"""

from functools import cache, reduce

from lapboard.move import Move

from ..players.heuristics import sound_card
from ..rules import moves
from ..rules.pieces import DECK, HAND_SIZE, SEATS, Cards, beats, height, of_suit
from ..rules.state import Deal, State, Trick
from ..rules.tricks import duty
from ..rules.view import View, view_of


def sure_card(view: View) -> str | None:
    """The declarer's next card on a way that makes the contract against any hidden cards."""
    deal = view.deal
    if deal.phase != "play" or deal.contract is None or not view.seat == deal.turn == deal.bidder:
        return None
    if deal.size < HAND_SIZE:
        return None  # A set position has left cards out, so an unseen card may be nobody's.
    known = {*view.hand, *deal.played}
    unseen = tuple(card for card in DECK if card not in known)
    if deal.is_bettel:
        safe = (it for it in duty(deal, view.hand).cards if _ducks(it, deal, view.hand, unseen))
        return next(safe, None)
    needed = deal.target(deal.contract) - deal.won[view.me]
    return _SureTricks(deal.trump).card_for(deal.trick.cards, view.hand, unseen, needed)


def played_out(state: State, seat: int) -> list[Move]:
    """The rest of the deal, with sensible cards for the defenders. Empty if it could still fail."""
    played: list[Move] = []
    if sure_card(view_of(state, seat)) is None:
        return played
    while (turn := state.deal.turn) is not None:
        view = view_of(state, turn)
        played.append(Move(turn, "play", (sure_card(view) or sound_card(view),)))
        state = moves.apply(state, played[-1])
    return played


def _ducks(card: str, deal: Deal, hand: Cards, unseen: Cards) -> bool:
    """The card loses this trick, and every other card is lower than all that can be led."""
    trick = deal.trick
    if trick.cards:
        loses = not beats(card, trick.best, None)
    else:
        # Whoever holds a higher card must play it.
        loses = any(beats(other, card, None) for other in unseen)
    rest = _without(hand, card)
    return loses and not any(beats(own, other, None) for own in rest for other in unseen)


class _SureTricks:
    def __init__(self, trump: str | None) -> None:
        self._trump = trump
        self._makes = cache(self._makes_from)

    def card_for(self, trick: Cards, hand: Cards, unseen: Cards, needed: int) -> str | None:
        """`trick` has the cards that lie before the declarer's."""
        deal = Deal(0, 0, trump=self._trump, trick=Trick(0, 0, trick))
        allowed = sorted(duty(deal, hand).cards, key=self._strength, reverse=True)
        sure = (card for card in allowed if self._holds(trick, card, hand, unseen, needed))
        return next(sure, None)

    def _holds(self, trick: Cards, card: str, hand: Cards, unseen: Cards, needed: int) -> bool:
        rest = _without(hand, card)
        best = reduce(self._better, (*trick, card))
        if best != card:
            return self._makes(rest, unseen, needed, False)
        if len(trick) == SEATS - 1:
            return self._makes(rest, unseen, needed - 1, True)
        for suit in {card[0], self._trump}:
            higher = [it for it in of_suit(unseen, suit) if beats(it, card, self._trump)]
            if higher and not self._makes(rest, self._less_lowest(unseen, higher), needed, False):
                return False
        # Only after the declarer's own lead is every defender still to play.
        following = [] if trick else list(of_suit(unseen, card[0]))
        return self._makes(rest, self._less_lowest(unseen, following), needed - 1, True)

    def _makes_from(self, hand: Cards, unseen: Cards, needed: int, has_lead: bool) -> bool:
        if needed <= 0 or needed > len(hand):
            return needed <= 0
        if has_lead:
            return self.card_for((), hand, unseen, needed) is not None
        return all(
            self.card_for((led,), hand, _without(unseen, led), needed)
            for led in self._leads(hand, unseen)
        )

    def _leads(self, hand: Cards, unseen: Cards) -> Cards:
        """Of the cards that beat the same ones of the hand, the lowest. Trumps come first."""
        lowest: dict[tuple[str, int], str] = {}
        for card in sorted(unseen, key=self._strength, reverse=True):
            beaten = sum(beats(card, own, self._trump) for own in of_suit(hand, card[0]))
            lowest[card[0], beaten] = card
        return tuple(lowest.values())

    def _better(self, best: str, card: str) -> str:
        return card if beats(card, best, self._trump) else best

    def _less_lowest(self, unseen: Cards, among: list[str]) -> Cards:
        return _without(unseen, min(among, key=self._strength)) if among else unseen

    def _strength(self, card: str) -> tuple[bool, int]:
        return card[0] == self._trump, height(card, self._trump)


def _without(cards: Cards, card: str) -> Cards:
    return tuple([other for other in cards if other != card])
