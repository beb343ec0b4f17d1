"""Players who work on one meld at a time: the two lower levels, and the beginner."""

from collections.abc import Iterable

from lapboard.melds import Meld
from lapboard.rng import Rng
from lapboard.slices import Thinking

from ..rules.pieces import Table, other_melds
from ..rules.view import View
from .plays import simple_opening, simple_play, with_table
from .solver import Problem, most_tiles


def beginner(view: View) -> Thinking[Table | None]:
    """Plays as the lesson teaches: simple plays, and what can be done with one meld at a time."""
    return _meld_by_meld(Problem.of(view), view.table)


def casual(view: View, rng: Rng, attention: float) -> Thinking[Table | None]:
    """Makes every simple play. `attention` is each meld's chance of a closer look in this turn."""
    noticed = [meld for meld in view.table if rng.chance(attention)]
    return _meld_by_meld(Problem.of(view), noticed)


def _meld_by_meld(problem: Problem, melds: Iterable[Meld]) -> Thinking[Table | None]:
    if not problem.opened:
        return (yield from simple_opening(problem))
    yield
    problem = simple_play(problem)
    for meld in melds:
        if meld in problem.table and (
            made := (yield from most_tiles(problem._replace(table=(meld,))))
        ):
            table = other_melds(problem.table, (meld,)) + made
            problem = with_table(problem, table)
    return problem.table
