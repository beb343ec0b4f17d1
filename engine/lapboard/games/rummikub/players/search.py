"""The dynamic programme behind the solver, after van Rijn, Takes and Vis (2016).

The idea: build the table one number at a time, from 1 to 13. Each tile of a number goes into a
run, into a group, or is left over. Groups end with their number, so all that the next number needs
to know is the jokers in hand and each colour's open runs. That is a *state*, and few exist.

- `_run_steps` lists the ways for one colour's runs to go on, and `_paired` joins two colours'.
- `_group_steps` makes groups of what the runs leave, and `_expand` queues the resulting states.
- `search` visits states by the tiles they have left over, deepest first. So the first complete
  plan is the best, and comes at once when the whole rack can be laid.

A state is a bit mask of *handicaps*. For each colour they are the runs that need one more tile or
two, those that need two, and the open runs that it lacks; then the jokers spent. Each count is
written in unary, so a state is no worse than another exactly when its bits are a subset, and the
other is dropped.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from lapboard.slices import Thinking

from ..rules.pieces import HIGHEST

Counts = tuple[int, ...]
"""A count for each colour."""

NO_SUCH_TILE = -99
"""The supply past 13, which no number of jokers makes up for."""

_MOST_RUNS = 7
"""Three copies of a tile, and four jokers."""
_FIELD = (1 << _MOST_RUNS) - 1
_COLOUR_BITS = 3 * _MOST_RUNS
_COLOUR_MASK = (1 << _COLOUR_BITS) - 1
_JOKER_SHIFT = 4 * _COLOUR_BITS
_NO_RUNS = sum(_FIELD << (2 * _MOST_RUNS + colour * _COLOUR_BITS) for colour in range(4))
_SLICE_WORK = 650


class Supply(NamedTuple):
    """Indexed by number: the tiles that may be used, and the ways to cover those that must be.

    `reserved[n]` is how many of the `jokers` the numbers from n up are sure to need.
    """

    have: Sequence[Counts]
    needs: Sequence[Sequence[Counts]]
    jokers: int
    reserved: Sequence[int]


class Layer(NamedTuple):
    """How many pieces of one number go into runs, and how many into groups."""

    in_runs: Counts
    in_groups: Counts


class _Node(NamedTuple):
    """A state that awaits `number`, and the step to it. An opening is `short` of points."""

    number: int
    handicaps: int
    jokers: int
    short: int
    before: "_Node | None" = None
    in_runs: int = 0
    in_groups: Counts = ()


class _RunStep(NamedTuple):
    """The first three have their own bits for each colour, so that colours add up."""

    handicaps: int
    left_for_groups: int
    in_runs: int
    jokers_used: int
    jokers_owed: int
    """Those used, and those that the runs will need to reach three tiles."""


def search(
    supply: Supply, most_left: int, count_jokers: bool = False, points: int = 0
) -> Thinking[list[Layer] | None]:
    """The plan that leaves the fewest tiles over, if that is at most `most_left`.

    Unless `count_jokers`, a spare joker is not counted as left over. That is much quicker.
    """
    queues: list[list[_Node]] = [[] for _ in range(most_left + 1)]
    queues[0].append(_Node(1, _NO_RUNS, supply.jokers, points))
    visited: dict[object, list[int]] = {}
    work = 0
    for left, queue in enumerate(queues):
        while queue:
            if work > _SLICE_WORK:
                work = 0
                yield
            node = queue.pop()
            number, handicaps, jokers, short = node[:4]
            if number > HIGHEST:
                if not short:
                    return _plan(node)
                continue
            rivals = visited.setdefault((number, jokers, short) if count_jokers else number, [])
            work += 1 + len(rivals) // 32
            advantages = ~handicaps
            for rival in rivals:
                if not rival & advantages:
                    break
            else:
                rivals.append(handicaps)
                work += _expand(node, supply, count_jokers, queues, left)
    return None


def _expand(
    node: _Node, supply: Supply, count_jokers: bool, queues: list[list[_Node]], left: int
) -> int:
    """Queue every state that can follow `node`, and return the work that took."""
    number, handicaps, jokers, short = node[:4]
    have, following, later = supply.have[number : number + 3]
    usable = jokers - supply.reserved[number + 1]
    promisable = jokers - supply.reserved[number + 3]
    ends = count_jokers and number == HIGHEST
    work = 10
    for need in supply.needs[number]:
        black, blue, red, yellow = [
            _run_steps(
                colour,
                handicaps >> colour * _COLOUR_BITS & _COLOUR_MASK,
                need[colour],
                (have[colour], following[colour], later[colour]),
                jokers,
            )
            for colour in range(4)
        ]
        seconds = _paired(red, yellow, promisable)
        for runs_a, rest_a, counts_a, used_a, owed_a in _paired(black, blue, promisable):
            work += len(seconds)
            for runs_b, rest_b, counts_b, used_b, owed_b in seconds:
                owed = owed_a + owed_b
                if owed > promisable:
                    continue
                for grouped, over, in_groups in _group_steps(rest_a + rest_b, count_jokers):
                    used = used_a + used_b + grouped
                    if owed + grouped > promisable or used > usable:
                        break
                    in_hand = jokers - used
                    over += left + in_hand if ends else left
                    if over < len(queues):
                        spent = (1 << supply.jokers - in_hand) - 1
                        state = runs_a | runs_b | spent << _JOKER_SHIFT
                        counts = counts_a + counts_b
                        due = short and _still_short(short, number, counts, in_groups)
                        step = _Node(number + 1, state, in_hand, due, node, counts, in_groups)
                        queues[over].append(step)
    return work


def _paired(
    firsts: Sequence[_RunStep], seconds: Sequence[_RunStep], jokers: int
) -> list[tuple[int, int, int, int, int]]:
    """The fields of a `_RunStep` in plain tuples, which are quicker to make."""
    return [
        (runs_a | runs_b, rest_a + rest_b, counts_a + counts_b, used_a + used_b, owed_a + owed_b)
        for runs_a, rest_a, counts_a, used_a, owed_a in firsts
        for runs_b, rest_b, counts_b, used_b, owed_b in seconds
        if owed_a + owed_b <= jokers
    ]


@lru_cache(maxsize=1024)
def _run_steps(
    colour: int, handicaps: int, need: int, supply: Counts, jokers: int
) -> tuple[_RunStep, ...]:
    """The ways for one colour's runs to go on, the most promising last.

    Ending a run just where another starts gains nothing, so the count of pieces settles the rest.
    """
    have, following, later = supply
    unfinished = (handicaps & _FIELD).bit_count()
    just_begun = (handicaps >> _MOST_RUNS & _FIELD).bit_count()
    open_runs = _MOST_RUNS - (handicaps >> 2 * _MOST_RUNS).bit_count()
    steps = []
    for count in range(unfinished, have + jokers + 1):
        begun = max(0, count - open_runs)
        bound = just_begun + begun
        used = max(0, count - have)
        owed = used + (bound and max(0, bound - following)) + (begun and max(0, begun - later))
        if owed <= jokers:
            useful = max(0, min(count, following + jokers - used))
            state = _unary(bound) | _unary(begun) << _MOST_RUNS
            state |= _unary(_MOST_RUNS - useful) << 2 * _MOST_RUNS
            rest = max(0, have - count) | max(0, need - count) << 3
            packed = (state << colour * _COLOUR_BITS, rest << colour * 6, count << colour * 3)
            steps.append(_RunStep(*packed, used, owed))
    return tuple(sorted(steps, key=lambda step: (-step.jokers_owed, step.in_runs)))


@lru_cache(maxsize=1024)
def _group_steps(rest: int, pad: bool) -> tuple[tuple[int, int, Counts], ...]:
    """Jokers used, tiles left over and pieces in groups, for what the runs left of one number.

    Sorted by jokers. With `pad`, jokers also fill groups that would do without them.
    """
    have = [rest >> shift & 7 for shift in (0, 6, 12, 18)]
    need = [rest >> shift & 7 for shift in (3, 9, 15, 21)]
    steps = []
    for groups in range(max(need), (sum(have) + 4) // 3 + 1):
        real = [min(count, groups) for count in have]
        pieces = list(map(max, real, need))
        over = sum(have) - sum(real)
        while True:
            if sum(pieces) >= 3 * groups:
                steps.append((sum(pieces) - sum(real), over, tuple(pieces)))
                if not pad or sum(pieces) == 4 * groups:
                    break
            pieces[pieces.index(min(pieces))] += 1
        if not over and not pad:
            break
    return tuple(sorted(steps))


def _unary(count: int) -> int:
    return (1 << count) - 1


def _unpacked(counts: int) -> Counts:
    return (counts & 7, counts >> 3 & 7, counts >> 6 & 7, counts >> 9)


def _still_short(short: int, number: int, in_runs: int, in_groups: Counts) -> int:
    return max(0, short - number * (sum(_unpacked(in_runs)) + sum(in_groups)))


def _plan(node: _Node) -> list[Layer]:
    layers = []
    while node.before is not None:
        layers.append(Layer(_unpacked(node.in_runs), node.in_groups))
        node = node.before
    return layers[::-1]
