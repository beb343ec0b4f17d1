"""Plays that disturb the table as little as they can, so that a person can follow them."""

from typing import TypeVar

from lapboard.melds import JOKER, Meld, face_of
from lapboard.slices import Thinking

from ..rules.pieces import Table, Tiles, laid_tiles, other_melds, tiles_of, without
from .plays import additions, no_jokers
from .solver import Problem, most_tiles

T = TypeVar("T")


class Budget:
    """A number of slices of thought, shared by the searches of one decision."""

    def __init__(self, slices: int) -> None:
        self.slices = slices

    def spend(self, thinking: Thinking[T]) -> Thinking[T | None]:
        """The answer, or None if the budget runs out first."""
        while self.slices > 0:
            try:
                next(thinking)
            except StopIteration as stop:
                answer: T = stop.value
                return answer
            self.slices -= 1
            yield
        return None


def least_change(problem: Problem, found: Table, budget: Budget) -> Thinking[Table]:
    """A play of as many tiles as `found` that leaves more melds as they are.

    Melds are set aside one by one, those far from the laid tiles first, for as long as the rest
    of the table still takes the other tiles: first as they are, then made longer from the rack.
    """
    before = problem.table
    laid = laid_tiles(before, found)
    if not problem.opened:
        if not problem.variant.opening_table:
            return found
        # Any play of these very tiles opens, wherever they end up.
        problem = problem._replace(rack=laid, opened=True)
    order = sorted(before, key=lambda meld: (_closeness(meld, laid), meld not in found))
    problem = problem._replace(table=tuple(order))
    kept: Table = ()
    for lengthen in (False, True):
        for meld in problem.table:
            yield
            laid = laid_tiles(problem.table, found)
            for whole, used in _lengthened(meld, laid) if lengthen else [(meld, ())]:
                others = other_melds(problem.table, (meld,))
                smaller = problem._replace(table=others, rack=without(problem.rack, used))
                if len(used) == len(laid):
                    rest: Table | None = others
                elif whole in found and JOKER not in tiles_of([whole]):
                    rest = other_melds(found, (whole,))
                else:
                    rest = yield from budget.spend(most_tiles(smaller, len(laid) - len(used)))
                if rest is not None:
                    kept, problem, found = (*kept, whole), smaller, rest
                    break
    return in_old_order(before, kept + found)


def _lengthened(meld: Meld, tiles: Tiles) -> list[tuple[Meld, Tiles]]:
    """Each way to add some of the tiles to a meld, the longest first."""
    ways: dict[Meld, Tiles] = {}
    waiting: list[tuple[Meld, Tiles]] = [(meld, ())]
    for shorter, used in waiting:
        for (longer,), tile in additions((shorter,), without(no_jokers(tiles), used)):
            if longer not in ways:
                ways[longer] = (*used, tile)
                waiting.append((longer, ways[longer]))
    return list(reversed(ways.items()))


def in_old_order(before: Table, after: Table) -> Table:
    """`after`, with each meld in the place of the old one that it most resembles."""
    made = list(other_melds(after, before))
    changed = list(other_melds(before, after))
    ordered = []
    for meld in before:
        if meld not in changed:
            ordered.append(meld)
            continue
        changed.remove(meld)
        if made:
            heir = max(made, key=lambda new: len(set(new) & set(meld)))
            made.remove(heir)
            ordered.append(heir)
    return (*ordered, *made)


def broken_melds(before: Table, after: Table) -> Table:
    """The old melds that were taken apart, and not merely made longer."""
    made = [set(tiles_of([meld])) for meld in other_melds(after, before)]
    changed = other_melds(before, after)
    return tuple(meld for meld in changed if not any(set(tiles_of([meld])) <= new for new in made))


def _closeness(meld: Meld, tiles: Tiles) -> int:
    """How much a meld has to do with some tiles: the same numbers, or near ones in its colour."""
    faces = set(map(face_of, meld))
    numbers = {face[1:] for face in faces}
    closeness = 0
    for tile in tiles:
        if tile != JOKER:
            near = {f"{tile[0]}{int(tile[1:]) + step}" for step in range(-2, 3)}
            closeness += (tile[1:] in numbers) + len(near & faces)
    return closeness
