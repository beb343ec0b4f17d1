"""What is right and wrong with a draft, and the move that it makes."""

from collections import Counter
from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.melds import JOKER, Meld
from lapboard.move import Move

from ..rules.jokers import joker_keys, joker_locked, meanings
from ..rules.openings import opening_points
from ..rules.pieces import Table, Tiles, points_of, table_words, tiles_of
from ..rules.referee import judge
from .draft import Draft, Row
from .rows import fault_of, readings


class Joker(NamedTuple):
    """The faces it shows where it lies now, and those it is locked to: none if it is free."""

    faces: Tiles
    locked_to: Tiles


class Verdict(NamedTuple):
    """`faults` are by row id and `jokers` by tile. There is either a `move` or a `refusal`.

    `table` has the rows that are melds. An opening counts `points`, those of the rack's melds.
    """

    faults: Mapping[int, Refusal]
    jokers: Mapping[int, Joker]
    table: Table
    points: int
    move: Move | None
    refusal: Refusal | None


def verdict_on(draft: Draft) -> Verdict:
    choices = {row: _readings(draft, row) for row in draft.rows}
    faults = {row.id: _fault(draft, row) for row in draft.rows if not choices[row]}
    melds = {row: options[0] for row, options in choices.items() if options}
    refusal = next(iter(faults.values()), None)
    if refusal is None:
        table, refusal = _best_reading(draft, list(choices.values()))
        melds = dict(zip(draft.rows, table, strict=True))
    jokers = _jokers(draft, melds)
    for tile, joker in jokers.items():
        row = draft.row_of(tile)
        if refusal and row and joker.faces and joker.locked_to and not _keeps_face(joker):
            faults[row.id] = joker_locked(joker.locked_to[0], draft.view.variant)
    points = _points(draft, melds)
    table = tuple(melds.values())
    move = Move(draft.view.seat or 0, "play", table_words(table))
    return Verdict(faults, jokers, table, points, None if refusal else move, refusal)


def _readings(draft: Draft, row: Row) -> tuple[Meld, ...]:
    cards = draft.cards_of(row.tiles)
    options = readings(cards)
    if JOKER in cards and row.id < len(draft.view.table):
        old = draft.view.table[row.id]
        if tuple(tiles_of([old])) == cards:
            return (old, *options) if len(options) > 1 else (old,)
    return options


def _fault(draft: Draft, row: Row) -> Refusal:
    cards = draft.cards_of(row.tiles)
    return Refusal(fault_of(cards) or "", "'{meld}' is not a meld", meld=" ".join(cards))


def _points(draft: Draft, melds: Mapping[Row, Meld]) -> int:
    variant, own = draft.view.variant, set(draft.own)
    if variant.opening_table and not draft.view.has_opened:
        return opening_points(draft.cards_of(draft.laid), variant.opening)
    return points_of(meld for row, meld in melds.items() if own.issuperset(row.tiles))


def _best_reading(draft: Draft, choices: list[tuple[Meld, ...]]) -> tuple[Table, Refusal | None]:
    """The first way to read the rows that the referee accepts, or else the first of all."""
    view = draft.view
    refused: list[tuple[Table, Refusal]] = []
    for table in product(*choices):
        try:
            judge(view.table, table, view.rack, view.has_opened, view.variant)
        except Refusal as refusal:
            refused.append((table, refusal))
            if refusal.code == "nothing-laid":
                break
        else:
            return table, None
    return refused[0]


def _jokers(draft: Draft, melds: Mapping[Row, Meld]) -> dict[int, Joker]:
    bound = draft.table_jokers() if draft.view.variant.binds_jokers else {}
    jokers = {
        tile: Joker(meanings(melds[row], place) if row in melds else (), bound.get(tile, ()))
        for row in draft.rows
        for place, tile in enumerate(row.tiles)
        if draft.cards[tile] == JOKER
    }
    for tile in _freed(draft, {tile: jokers[tile] for tile in bound}):
        jokers[tile] = jokers[tile]._replace(locked_to=())
    return jokers


def _keeps_face(joker: Joker) -> bool:
    return not set(joker.faces).isdisjoint(joker.locked_to)


def _freed(draft: Draft, jokers: Mapping[int, Joker]) -> list[int]:
    """One tile frees one joker. Those that have moved on get theirs first."""
    if not jokers:
        return []
    view, start = draft.view, draft.put_back()
    keys = Counter(joker_keys(view.table, draft.cards_of(draft.laid), view.variant))
    homes = {tile: start.row_of(tile) for tile in jokers}
    fitting = [["", *(face for face in joker.locked_to if keys[face])] for joker in jokers.values()]
    matchings = []
    for faces in product(*fitting):
        used = {tile: face for tile, face in zip(jokers, faces, strict=True) if face}
        # Two jokers of one group stand for different colours.
        distinct = len({(homes[tile], face) for tile, face in used.items()}) == len(used)
        if distinct and not Counter(used.values()) - keys:
            matchings.append(list(used))
    return max(matchings, key=lambda free: sum(1 if _keeps_face(jokers[t]) else 2 for t in free))
