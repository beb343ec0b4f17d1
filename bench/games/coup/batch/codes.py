"""Coup's pieces as numbers.

A card is its place among the characters, a hand its place in `HANDS`, and a set of cards or seats
has a bit for each. Tables by action have a last entry for `NONE`.
"""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from lapboard.games.coup.players.candidates import HANDS, VERBS
from lapboard.games.coup.players.examining import standard_card
from lapboard.games.coup.players.features import PHASES
from lapboard.games.coup.rules.pieces import CHARACTERS, INQUISITOR_ACTIONS, Action

# Imported by name so that the type check gives the same result with and without NumPy.
np = import_module("numpy")
Array = Any

NONE = -1
ACTING, DOUBTING, BLOCKING, COUNTERING, REVEALING, LOSING, KEEPING, OVER = range(len(PHASES) + 1)
INCOME, AID, COUP, TAX, ASSASSINATE, STEAL, EXCHANGE, EXAMINE = range(len(VERBS))
DUKE, ASSASSIN, CAPTAIN, AMBASSADOR, CONTESSA = CARDS = range(len(CHARACTERS))


def small(values: object) -> Array:
    return np.array(values, dtype=np.int16)


def card_code(card: str) -> int:
    return CHARACTERS.index(standard_card(card))


def card_set(cards: Iterable[str]) -> int:
    return sum({1 << card_code(card) for card in cards})


def hand_code(cards: Iterable[int]) -> int:
    """`NONE` for too many cards."""
    hand = tuple(sorted(cards))
    return HANDS.index(hand) if hand in HANDS else NONE


def bits(sets: Array, width: int = len(CARDS)) -> Array:
    """A row for each member, that says which of the sets have it."""
    return (sets >> np.arange(width, dtype=np.int16)[:, None]) & 1 > 0


_ACTIONS = (*INQUISITOR_ACTIONS.values(), Action())
CLAIM = small([card_code(action.claim) if action.claim else NONE for action in _ACTIONS])
COST = small([action.cost for action in _ACTIONS])
GAIN = small([action.gain for action in _ACTIONS])
BLOCKERS = small([card_set(action.blockers) for action in _ACTIONS])
IS_AIMED = np.array([action.targeted for action in _ACTIONS])

BIT = small([*(1 << card for card in CARDS), 0])
MEMBERS = small([members.bit_count() for members in range(64)])
SIZE = small([len(hand) for hand in HANDS])
HELD = small([sum({1 << card for card in hand}) for hand in HANDS])
COUNTS = small([[hand.count(card) for hand in HANDS] for card in CARDS])
WITH = small([[hand_code((*hand, card)) for card in CARDS] for hand in HANDS])
WITHOUT = np.full_like(WITH, NONE)
for _hand, _card in np.argwhere(WITH != NONE):
    WITHOUT[WITH[_hand, _card], _card] = _hand

# By hand, and then by the hand that is left.
GIVEN_UP = (COUNTS[:, :, None] - COUNTS[:, None, :]).argmax(0)
MAY_LEAVE = (WITHOUT[:, :, None] == np.arange(len(HANDS))).any(1)
# By hand, cards drawn, and hand kept.
_AT_HAND = COUNTS[:, :, None, None] + COUNTS[:, None, :, None]
MAY_KEEP = (COUNTS[:, None, None, :] <= _AT_HAND).all(0) & (SIZE[:, None, None] == SIZE)
