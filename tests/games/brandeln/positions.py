"""Set positions for the Brandeln tests."""

import pytest

from lapboard import Match, Record
from lapboard.errors import Refusal

HANDS = [
    "CJ C7 CA CK SA HA D9",
    "CQ SK SQ HK H9 DA DK",
    "CT SJ ST HQ HJ DQ DJ",
    "C9 S9 S7 HT H7 DT D7",
]
ALL_PASS = "0 pass; 1 pass; 2 pass; 3 pass"


def start(moves="", hands=HANDS, dealer=3, **options):
    setup = {"hands": hands, "dealer": dealer}
    played = tuple(move for move in moves.split(";") if move.strip())
    return Match(Record("brandeln", options=options, setup=setup, moves=played))


def declared(contract, trump=None, cards="", hands=HANDS, **options):
    """Seat 0 has won the auction, and these cards are played in turn."""
    match = start(f"0 bid {contract}; 1 pass; 2 pass; 3 pass", hands, **options)
    if trump:
        match.play(f"0 trump {trump}")
    for card in cards.split():
        match.play(f"{match.to_act[0]} play {card}")
    return match


def refusal(match, move):
    with pytest.raises(Refusal) as caught:
        match.play(move)
    return caught.value.code
