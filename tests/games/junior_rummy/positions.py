"""Short ways to write a Junior Rummy position."""

import pytest

from lapboard import Match, Record, Refusal
from lapboard.games.junior_rummy.rules.variant import Variant
from lapboard.melds import card_of
from lapboard.position import unnamed_cards

OTHER = "g1 g2 y4 b6"


def at(*hands, moves=(), options=None, **setup):
    """A match with these hands, and one more if only one is given."""
    hands = [*hands, OTHER] if len(hands) == 1 else list(hands)
    setup = {"hands": hands, "stock": "y6 g6 y1", "discard": "b1", **setup}
    return Match(Record("junior-rummy", options=options or {}, setup=setup, moves=tuple(moves)))


def in_play(hand, *table, opened=True, **options):
    """Seat 0 has just drawn the last card of `hand`."""
    *held, drawn = hand.split()
    setup = {"table": list(table), "opened": [opened, True], "stock": drawn, "discard": ""}
    return at(" ".join(held), "y1", moves=["0 draw stock"], options=options, **setup)


def all_but(*piles):
    """The rest of the deck, with jokers."""
    named = map(card_of, " ".join(piles).split())
    return " ".join(unnamed_cards(Variant().deck, named))


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def refusal(call, *arguments):
    """The code with which a call is refused."""
    with pytest.raises(Refusal) as refused:
        call(*arguments)
    return refused.value.code


def table(match):
    return match.summary()["table"]


def kinds(match):
    return [event.kind for event in match.view().log]
