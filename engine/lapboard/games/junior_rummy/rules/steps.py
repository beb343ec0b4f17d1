"""The smallest ways to put cards on the table. A longer meld is a short one and additions."""

from collections.abc import Iterator
from functools import cache
from itertools import combinations
from typing import NamedTuple

from lapboard.melds import JOKER, SHORTEST, MeldRules, card_of, joker_for
from lapboard.move import Move
from lapboard.seats import with_entry, without

from .melds import Table, extended, joker_places, ransoms, run_faces, swapped, wanted
from .pieces import COLOURS, HIGHEST, Cards


class Step(NamedTuple):
    """`target` is the meld's number; a new meld gets the next one."""

    verb: str
    target: int
    pieces: Cards

    @property
    def laid(self) -> int:
        """How much smaller the hand gets."""
        return 0 if self.verb == "swap" else len(self.pieces)

    def move(self, seat: int) -> Move:
        if self.verb == "meld":
            return Move(seat, "meld", self.pieces)
        return Move(seat, self.verb, (str(self.target), *self.pieces))

    def taken(self, cards: Cards, table: Table, rules: MeldRules) -> tuple[Cards, Table]:
        """The cards and the table afterwards."""
        left = without(cards, *map(card_of, self.pieces))
        if self.verb == "meld":
            return left, (*table, self.pieces)
        meld, piece = table[self.target], self.pieces[0]
        if self.verb == "add":
            return left, with_entry(table, self.target, extended(meld, piece, rules))
        return (*left, JOKER), with_entry(table, self.target, swapped(meld, piece))


@cache
def triples(rules: MeldRules) -> tuple[Cards, ...]:
    """The faces of every meld of three cards."""
    numbers = range(1, HIGHEST + 1)
    runs = [run_faces(colour, start, SHORTEST, rules) for colour in COLOURS for start in numbers]
    sets = [
        tuple(f"{colour}{number}" for colour in colours)
        for number in numbers
        for colours in combinations(COLOURS, SHORTEST)
    ]
    return (*filter(None, runs), *sets)


def steps(cards: Cards, table: Table, opened: bool, room: int, rules: MeldRules) -> Iterator[Step]:
    """Each step that lays at most `room` of `cards`. Those that spend a joker come last."""
    held = set(cards)
    jokers = cards.count(JOKER)
    reachable = table if opened else ()
    with_jokers = []
    for target, meld in enumerate(reachable):
        for card in ransoms(meld):
            if card in held:
                yield Step("swap", target, (card,))
    if room >= SHORTEST:
        for faces in triples(rules):
            missing = (faces[0] not in held) + (faces[1] not in held) + (faces[2] not in held)
            if not missing:
                yield Step("meld", len(table), faces)
            elif missing <= jokers:
                with_jokers.append(faces)
    if room < 1:
        return
    for target, meld in enumerate(reachable):
        for card in wanted(meld, rules):
            if card in held:
                yield Step("add", target, (card,))
    for faces in with_jokers:
        pieces = tuple(face if face in held else joker_for(face) for face in faces)
        yield Step("meld", len(table), pieces)
    for target, meld in enumerate(reachable if jokers else ()):
        for piece in joker_places(meld, rules):
            yield Step("add", target, (piece,))


@cache
def completions(first: str, second: str, rules: MeldRules) -> Cards:
    """The faces that make a meld of these two cards."""
    if first == second or JOKER in (first, second):
        return ()
    melds = (faces for faces in triples(rules) if first in faces and second in faces)
    return tuple(without(faces, first, second)[0] for faces in melds)
