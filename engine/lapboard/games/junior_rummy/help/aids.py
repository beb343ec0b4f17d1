"""Help for a small child: cards that belong together, and a nudge before the discard."""

from itertools import combinations
from typing import Literal, NamedTuple

from lapboard.melds import JOKER, SHORTEST, MeldRules, card_of
from lapboard.move import Move
from lapboard.seats import without
from lapboard.thinking import Thinking

from ..players.planning import BLANK, best_plan, first_step
from ..rules.melds import ransoms, wanted
from ..rules.pieces import Cards, by_colour
from ..rules.steps import completions
from ..rules.view import View


class Group(NamedTuple):
    kind: Literal["meld", "fits", "pair", "rest"]
    cards: Cards


class Aid(NamedTuple):
    groups: tuple[Group, ...] = ()
    can_lay: bool = False


def study(view: View) -> Thinking[Aid]:
    return Aid(tuple((yield from groups(view))), (yield from missed_move(view)) is not None)


def groups(view: View) -> Thinking[list[Group]]:
    """The whole hand: complete melds, each card that fits the table, pairs, and the rest."""
    rules = view.variant.melds
    # Before the draw, the card still to come can be the discard.
    spare = () if view.phase == "play" and view.turn == view.seat else (BLANK,)
    plan = yield from best_plan(view._replace(table=()), (*view.hand, *spare))
    found = [Group("meld", tuple(map(card_of, meld))) for meld in plan.table]
    left = by_colour(without(plan.hand, *spare))
    if view.has_opened:
        places = {card for meld in view.table for card in (*wanted(meld, rules), *ransoms(meld))}
        if any(wanted(meld, rules) for meld in view.table):
            places.add(JOKER)
        found += [Group("fits", (card,)) for card in left if card in places]
        left = tuple(card for card in left if card not in places)
    # A pair is of use only to a hand that can lay three cards and still discard.
    can_meld_again = len(left) + len(spare) > SHORTEST
    while can_meld_again and (pair := _best_pair(left, rules)):
        found.append(Group("pair", pair))
        left = without(left, *pair)
    return [group for group in (*found, Group("rest", left)) if group.cards]


def missed_move(view: View) -> Thinking[Move | None]:
    """A meld, lay-off or swap that the seat would pass over by discarding now."""
    if view.seat is None or view.seat != view.turn or view.phase != "play":
        return None
    plan = yield from best_plan(view, view.hand)
    return first_step(view, plan).move(view.seat) if plan.steps else None


def _best_pair(cards: Cards, rules: MeldRules) -> Cards:
    ways = {pair: len(completions(*pair, rules)) for pair in combinations(cards, 2)}
    return max(ways, key=ways.__getitem__) if any(ways.values()) else ()
