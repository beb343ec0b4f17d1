"""Moves weighed by the tiles that they lay."""

from lapboard.melds import JOKER
from lapboard.slices import Thinking
from lapboard.thinking import Rated

from ..rules.choices import move_for
from ..rules.pieces import Table, laid_tiles, written_melds
from ..rules.view import View
from .plays import no_jokers
from .solver import Problem, most_tiles
from .tidying import Budget, least_change


def rank(view: View) -> Thinking[list[Rated]]:
    """The most tiles there are; if that spends a joker, the most without one; and none."""
    ranked: list[Rated] = []
    for rack in () if view.turn is None else (view.rack, no_jokers(view.rack)):
        table = yield from most_tiles(Problem.of(view)._replace(rack=rack))
        laid = laid_tiles(view.table, table or view.table)
        if laid:
            facts = {"jokers": laid.count(JOKER), "thrifty": bool(ranked)}
            ranked.append(Rated(move_for(view, table), len(laid), facts))
        if JOKER not in laid:
            break
    return [*ranked, Rated(move_for(view, None), 0)]


def tidied(view: View, play: Rated, slices: int) -> Thinking[Table]:
    """The table after a play as good as this one, which is easier to follow."""
    problem = Problem.of(
        view._replace(rack=no_jokers(view.rack)) if play.facts["thrifty"] else view
    )
    return least_change(problem, written_melds(play.move.args), Budget(slices))
