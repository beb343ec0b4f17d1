"""Help for a small child: cards that belong together, and discards that would be a pity."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from typing import Literal, NamedTuple

from lapboard.errors import Refusal
from lapboard.melds import JOKER, SHORTEST, MeldRules, card_of
from lapboard.move import Move
from lapboard.seats import without
from lapboard.slices import Thinking

from ..players.going_out import fullest_plan
from ..players.planning import BLANK, whole_steps
from ..rules.choices import card_moves
from ..rules.pieces import Cards, by_colour
from ..rules.steps import Step, completions
from ..rules.view import View

_LAID = ("meld", "fits")


class Group(NamedTuple):
    kind: Literal["meld", "fits", "pair", "rest"]
    cards: Cards


class Aid(NamedTuple):
    groups: tuple[Group, ...] = ()
    """The whole hand: complete melds, the cards that fit the table, pairs, and the rest."""
    moves: tuple[Move, ...] = ()
    """They lay all the gathered cards, if the seat may lay now."""

    @property
    def gathered(self) -> Cards:
        return tuple(card for kind, cards in self.groups if kind in _LAID for card in cards)

    @property
    def as_laid(self) -> list[Cards]:
        """Each new meld as it will lie, with a freed joker. Then each card that fits, by itself."""
        melds = [tuple(map(card_of, move.args)) for move in self.moves if move.verb == "meld"]
        return melds + [(card,) for kind, cards in self.groups if kind == "fits" for card in cards]

    def meld_around(self, picked: Sequence[str]) -> Cards:
        """The gathered meld that a card or two belong to, if they do."""
        if not 0 < len(picked) < SHORTEST:
            return ()
        melds = (cards for kind, cards in self.groups if kind == "meld" and len(cards) >= SHORTEST)
        return next((meld for meld in melds if Counter(picked) <= Counter(meld)), ())


def study(view: View) -> Thinking[Aid]:
    may_lay = view.phase == "play" and view.turn == view.seat
    # Before the draw, the card still to come can be the discard.
    spare = () if may_lay else (BLANK,)
    plan = yield from fullest_plan(view, (*view.hand, *spare))
    steps = whole_steps(view, plan)
    groups, left = _gathered(view.hand, steps)
    # A pair is of use only to a hand that can lay three cards and still discard.
    can_meld_again = len(plan.hand) > SHORTEST
    while can_meld_again and (pair := _best_pair(left, view.variant.melds)):
        groups.append(Group("pair", pair))
        left = without(left, *pair)
    moves = tuple(step.move(view.seat or 0) for step in steps) if may_lay else ()
    return Aid(tuple(group for group in (*groups, Group("rest", left)) if group.cards), moves)


def is_precious(view: View, aid: Aid, card: str) -> bool:
    """Whether a discard would be a pity: a joker or a card that fits, where another could go."""
    if len(set(view.hand)) == 1:
        return False
    has_a_spare = view.hand.count(card) > aid.gathered.count(card)
    return card == JOKER or (card in aid.gathered and not has_a_spare)


def one_that_fits(view: View, cards: Sequence[str], meld: int) -> str | None:
    for card in cards:
        with suppress(Refusal):
            card_moves(view, card, meld)
            return card
    return None


def _gathered(hand: Cards, steps: Sequence[Step]) -> tuple[list[Group], Cards]:
    """The hand's cards that the steps lay, and the others. A freed joker is not in it yet."""
    left = by_colour(hand)
    melds: list[Group] = []
    fitting: Cards = ()
    for step in steps:
        held = tuple((Counter(map(card_of, step.pieces)) & Counter(left)).elements())
        left = without(left, *held)
        if step.verb == "meld":
            melds.append(Group("meld", held))
        else:
            fitting += held
    return [*melds, Group("fits", fitting)], left


def _best_pair(cards: Cards, rules: MeldRules) -> Cards:
    ways = {pair: len(completions(*pair, rules)) for pair in combinations(cards, 2)}
    return max(ways, key=ways.__getitem__) if any(ways.values()) else ()
