"""Trick play: which cards may be played, who wins, and when the contract is decided."""

from typing import Literal, NamedTuple

from lapboard.errors import Refusal
from lapboard.seats import with_entry

from .pieces import SEATS, Cards, beats, of_suit
from .state import Deal, Trick

Rule = Literal["any-card", "follow-suit", "must-trump", "must-go-higher"]


class Duty(NamedTuple):
    """The cards that may be played, and the rule that picks them."""

    rule: Rule
    cards: Cards


def duty(deal: Deal, hand: Cards) -> Duty:
    trick = deal.trick
    if not trick.cards:
        return Duty("any-card", hand)
    following = of_suit(hand, trick.cards[0][0])
    if following and deal.is_bettel:
        higher = tuple(card for card in following if beats(card, trick.best, None))
        if higher:
            return Duty("must-go-higher", higher)
    if following:
        return Duty("follow-suit", following)
    trumps = of_suit(hand, deal.trump)
    return Duty("must-trump", trumps) if trumps else Duty("any-card", hand)


def check_card(deal: Deal, hand: Cards, card: str) -> None:
    """Refuse a card that may not be played, naming the first rule that it breaks."""
    if card not in hand:
        raise Refusal("not-in-hand", "'{card}' is not in this hand", card=card)
    rule, allowed = duty(deal, hand)
    if card in allowed:
        return
    led = deal.trick.cards[0][0]
    if rule == "must-trump":
        raise Refusal(
            rule, "without a card of suit {suit}, a trump must be played", suit=led, card=card
        )
    if card[0] != led:
        raise Refusal("follow-suit", "suit {suit} must be followed", suit=led, card=card)
    raise Refusal(rule, "in a Bettel, '{best}' must be beaten", best=deal.trick.best, card=card)


def after_card(deal: Deal, seat: int, card: str) -> Deal:
    trick = deal.trick
    takes = not trick.cards or beats(card, trick.best, deal.trump)
    trick = Trick(trick.leader, seat if takes else trick.winner, (*trick.cards, card))
    if len(trick.cards) < SEATS:
        return deal._replace(trick=trick, turn=(seat + 1) % SEATS)
    winner = trick.winner
    return deal._replace(
        turn=winner,
        trick=Trick(winner, winner),
        finished=(*deal.finished, trick),
        won=with_entry(deal.won, winner, deal.won[winner] + 1),
    )


def outcome(deal: Deal) -> bool | None:
    """After a trick: whether the contract is made, or None while it could go either way."""
    assert deal.bidder is not None and deal.contract is not None
    taken = deal.won[deal.bidder]
    if deal.is_bettel:
        return None if deal.tricks_left and not taken else not taken
    missing = deal.target(deal.contract) - taken
    return None if 0 < missing <= deal.tricks_left else missing <= 0
