"""Whether one table may follow another in a single turn."""

from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.melds import JOKER

from .jokers import joker_keys, joker_locked, unmatched_jokers
from .openings import opening_points
from .pieces import MELDS, Table, Tiles, other_melds, points_of, tiles_of, without
from .variant import Variant


class Turn(NamedTuple):
    """A legal turn: the table it leaves, and the rack tiles it lays."""

    table: Table
    laid: Tiles


def open_first() -> Refusal:
    return Refusal("open-first", "an opening must leave the table's melds alone")


def tile_stays(tile: str) -> Refusal:
    return Refusal("tile-stays", "'{card}' was on the table and must stay there", card=tile)


def judge(before: Table, written: Table, rack: Tiles, opened: bool, variant: Variant) -> Turn:
    """The turn that leaves the `written` melds on the table, or a refusal."""
    known = set(before)
    after = tuple(meld if meld in known else MELDS.checked(meld) for meld in written)
    changed = other_melds(before, after)
    made = other_melds(after, before)
    old_tiles, new_tiles = tiles_of(changed), tiles_of(made)
    if missing := without(old_tiles, new_tiles):
        raise tile_stays(missing[0])
    laid = without(new_tiles, old_tiles)
    if foreign := without(laid, rack):
        raise Refusal("not-on-rack", "'{card}' is not on the rack", card=foreign[0])
    if not laid:
        raise Refusal("nothing-laid", "a turn must lay at least one tile from the rack")
    if not opened and variant.opening_table:
        _check_opening_with_table(laid, variant.opening)
    elif not opened:
        _check_opening(changed, made, variant.opening)
    if variant.binds_jokers and JOKER in old_tiles:
        _check_jokers(before, after, laid, variant)
    return Turn(after, laid)


def _check_opening(changed: Table, made: Table, needed: int) -> None:
    if changed:
        raise open_first()
    if points_of(made) < needed:
        raise Refusal(
            "opening-too-low",
            "an opening needs {needed} points, not {points}",
            needed=needed,
            points=points_of(made),
        )


def _check_opening_with_table(laid: Tiles, needed: int) -> None:
    points = opening_points(laid, needed)
    if points < needed:
        raise Refusal(
            "own-melds-too-low",
            "an opening needs melds of rack tiles alone worth {needed} points, not {points}",
            needed=needed,
            points=points,
        )
    if not points:
        raise Refusal("no-own-meld", "an opening needs a meld of rack tiles alone")


def _check_jokers(before: Table, after: Table, laid: Tiles, variant: Variant) -> None:
    if unmatched := unmatched_jokers(before, after, joker_keys(before, laid, variant)):
        raise joker_locked(unmatched[0], variant)
