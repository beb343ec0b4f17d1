"""How close a hand is to going out, for each card that it could discard.

A goal is a choice of new melds and lay-offs that would take the whole hand. What it lacks has
yet to be drawn. Sets of faces are bit masks here, because many goals are tried.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations
from math import prod
from typing import NamedTuple

from lapboard.melds import JOKER, SHORTEST, MeldRules, colour_of, kind_of, number_of
from lapboard.seats import without
from lapboard.slices import Thinking

from ..rules.melds import ransoms, run_faces, wanted
from ..rules.pieces import COLOURS, FACES, HIGHEST, Cards
from ..rules.view import View

_BIT = {face: 1 << index for index, face in enumerate(FACES)}
_MOST_DRAWS = 4
_MOST_BRANCHES = 4000
_BRANCHES_PER_SLICE = 100
# A hand this small may have to build a meld around a single card.
_SMALL_HAND = 5

Need = tuple[int, ...]
"""The faces, as single bits, that a goal has yet to draw."""


class _Part(NamedTuple):
    """A new meld, or cards for one end of a table meld. Parts with the same `place` exclude
    each other."""

    size: int
    faces: int
    place: int = 0


class _Goal(NamedTuple):
    """A goal in the making. `once` and `twice` are the faces that it has not used."""

    first_part: int
    room: int
    once: int
    twice: int
    lacks: Need
    places: int
    opened: bool


def prospects(view: View, hand: Cards, odds: Mapping[str, float]) -> Thinking[dict[str, float]]:
    """A score for each discard. `odds` are each face's chance of turning up soon."""
    hand = _with_swaps(view, hand)
    scores = dict.fromkeys((card for card in hand if card != JOKER), 0.0)
    chances = {_BIT[face]: odds[face] for face in FACES}
    for draws in range(2, _MOST_DRAWS + 1):
        needs = yield from _needs(view, hand, draws)
        if any(len(need) < draws for need in needs):
            break
    for count, (need, spare) in enumerate(needs.items()):
        if count % _BRANCHES_PER_SLICE == 0:
            yield
        # A need counts only for discards that no shorter need allows.
        for shorter in combinations(need, len(need) - 1) if need else ():
            spare &= ~needs.get(shorter, 0)
        chance = prod(chances[bit] for bit in need)
        for card in scores:
            if spare & _BIT[card]:
                scores[card] += chance
    return scores


def _with_swaps(view: View, hand: Cards) -> Cards:
    """A card that frees a joker is as good as one."""
    for meld in view.table:
        if card := next((card for card in ransoms(meld) if card in hand), None):
            hand = (*without(hand, card), JOKER)
    return hand


def _needs(view: View, hand: Cards, draws: int) -> Thinking[dict[Need, int]]:
    """Each need of at most `draws` cards, with the faces that could be discarded meanwhile."""
    jokers = hand.count(JOKER)
    once = _mask(tuple({*hand} - {JOKER}))
    twice = _mask(tuple({card for card in hand if hand.count(card) > 1} - {JOKER}))
    least_held = 1 if jokers or len(hand) - 1 <= _SMALL_HAND else 2
    parts = [part for part in _new_melds(view.variant.melds) if _is_begun(part, once, least_held)]
    parts += _lay_offs(view)
    needs: dict[Need, int] = defaultdict(int)
    waiting = [_Goal(0, len(hand) - 1, once, twice, (), 0, view.has_opened)]
    for branch in range(_MOST_BRANCHES):
        if not waiting:
            break
        if branch % _BRANCHES_PER_SLICE == 0:
            yield
        goal = waiting.pop()
        if goal.room:
            waiting += _grown(goal, parts, jokers + draws)
            continue
        for need in combinations(sorted(goal.lacks), max(len(goal.lacks) - jokers, 0)):
            needs[need] |= goal.once
    return needs


def _is_begun(part: _Part, held: int, least_held: int) -> bool:
    return (part.faces & held).bit_count() >= least_held + (part.size - 2) // 2


def _grown(goal: _Goal, parts: list[_Part], most_lacking: int) -> Iterator[_Goal]:
    first_part, room, once, twice, lacks, places, opened = goal
    allowed = most_lacking - len(lacks)
    for index in range(first_part, len(parts)):
        size, faces, place = parts[index]
        if size > room or place & places or (place and not opened):
            continue
        missing = faces & ~once
        if missing.bit_count() <= allowed:
            left = once & ~faces | twice & faces
            lacking = lacks + _bits(missing)
            yield _Goal(index, room - size, left, twice & ~faces, lacking, places | place, True)


@cache
def _new_melds(rules: MeldRules) -> tuple[_Part, ...]:
    """Longer runs are two of these."""
    numbers = range(1, HIGHEST + 1)
    melds = []
    for size in range(SHORTEST, 2 * SHORTEST):
        melds += [run_faces(colour, start, size, rules) for colour in COLOURS for start in numbers]
        for colours in combinations(COLOURS, size):
            melds += [tuple(f"{colour}{number}" for colour in colours) for number in numbers]
    return tuple(_Part(len(faces), _mask(faces)) for faces in melds if faces)


def _lay_offs(view: View) -> Iterator[_Part]:
    """Three cards in a row would be a meld of their own, so two at each end are enough."""
    rules = view.variant.melds
    for target, meld in enumerate(view.table):
        place = 1 << 2 * target
        if kind_of(meld) == "set":
            yield from (_Part(1, _BIT[face], place) for face in wanted(meld, rules))
            continue
        for end, direction, end_place in ((meld[-1], 1, place), (meld[0], -1, place << 1)):
            faces = 0
            for size in range(1, SHORTEST):
                if number := rules.after(number_of(end), direction * size):
                    faces |= _BIT[f"{colour_of(end)}{number}"]
                    yield _Part(size, faces, end_place)


def _mask(faces: Cards) -> int:
    return sum(_BIT[face] for face in faces)


@cache
def _bits(mask: int) -> Need:
    return tuple(bit for bit in _BIT.values() if bit & mask)
