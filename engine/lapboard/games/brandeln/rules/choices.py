"""The moves that a seat has."""

from lapboard.move import Move

from . import auction, tricks
from .pieces import SUITS
from .view import View


def legal_moves(view: View) -> list[Move]:
    seat, deal = view.seat, view.deal
    if seat is None or view.is_over or deal.turn not in (seat, None):
        return []
    if deal.phase == "auction":
        return [auction.move_of(call) for call in auction.legal_calls(deal, seat)]
    if deal.phase == "trump":
        return [Move(seat, "trump", (suit,)) for suit in SUITS]
    if deal.phase == "play":
        return [Move(seat, "play", (card,)) for card in tricks.duty(deal, view.hand).cards]
    return [Move(seat, "next")]
