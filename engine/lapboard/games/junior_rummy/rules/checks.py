"""Conditions that both a move and a gesture on the table must meet."""

from collections.abc import Sequence

from lapboard.errors import Refusal
from lapboard.melds import JOKER, Meld
from lapboard.move import not_your_turn

from .melds import Table
from .pieces import FACES, Cards
from .state import Phase


def check_turn(seat: int, turn: int | None, phase: Phase, needed: Phase) -> None:
    if turn is None:
        raise Refusal("round-over", "the round is over")
    if seat != turn:
        raise not_your_turn(seat)
    if phase == needed:
        return
    if phase == "draw":
        raise Refusal("draw-first", "a turn starts with a draw")
    raise Refusal("already-drawn", "only one card is drawn in a turn")


def check_held(hand: Cards, cards: Sequence[str]) -> None:
    for card in cards:
        if card != JOKER and card not in FACES:
            raise Refusal("unknown-card", "this game has no '{card}'", card=card)
        if cards.count(card) > hand.count(card):
            raise Refusal("not-in-hand", "'{card}' is not in the hand", card=card)


def check_keeps_a_card(hand: Cards, laid: int) -> None:
    if laid >= len(hand):
        raise Refusal("keep-a-card", "a card must be left to discard")


def meld_in_reach(table: Table, target: int, opened: bool) -> Meld:
    if not 0 <= target < len(table):
        raise Refusal("no-such-meld", "there is no meld {meld}", meld=target)
    if not opened:
        raise Refusal("not-opened", "lay down a run or set of your own first")
    return table[target]
