"""Players who work on one meld at a time: the two lower levels, and the beginner."""

from collections.abc import Iterable

from lapboard.melds import Meld
from lapboard.rng import Rng
from lapboard.thinking import Thinking

from ..rules.pieces import Table, other_melds
from ..rules.view import View
from .plays import simple_opening, simple_play, with_table
from .solver import Puzzle, most_tiles


def beginner(view: View) -> Thinking[Table | None]:
    """Plays as the lesson teaches: simple plays, and what can be done with one meld at a time."""
    return _meld_by_meld(Puzzle.of(view), view.table)


def casual(view: View, rng: Rng, attention: float) -> Thinking[Table | None]:
    """Makes every simple play. `attention` is each meld's chance of a closer look in this turn."""
    noticed = [meld for meld in view.table if rng.chance(attention)]
    return _meld_by_meld(Puzzle.of(view), noticed)


def _meld_by_meld(puzzle: Puzzle, melds: Iterable[Meld]) -> Thinking[Table | None]:
    if not puzzle.opened:
        return (yield from simple_opening(puzzle))
    yield
    puzzle = simple_play(puzzle)
    for meld in melds:
        if meld in puzzle.table and (
            made := (yield from most_tiles(puzzle._replace(table=(meld,))))
        ):
            table = other_melds(puzzle.table, (meld,)) + made
            puzzle = with_table(puzzle, table)
    return puzzle.table
