"""The joker rules that bind a table joker to its tile.

Each table joker must be matched with a joker of the new table that stands for the same tile, or
with a *key*: that very tile, laid from the rack or, under the table rule, already on the table.
A group's jokers stand for different colours that it lacks, so the rule holds if it holds for some
way of naming the jokers before, and some way after.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations, product

from lapboard.errors import Refusal
from lapboard.melds import Meld, face_of, is_joker

from .pieces import COLOURS, Table, Tiles, is_group, without
from .variant import Variant


def lacking_faces(group: Meld) -> Tiles:
    number = face_of(group[0])[1:]
    return tuple(colour + number for colour in COLOURS if colour + number not in group)


def meanings(meld: Meld, place: int) -> Tiles:
    """The faces that the joker at `place` may be taken for."""
    return lacking_faces(meld) if is_group(meld) else (face_of(meld[place]),)


def namings(melds: Iterable[Meld]) -> list[Tiles]:
    """Every list of faces that the jokers of these melds can stand for together."""
    choices: list[Iterable[Tiles]] = []
    for meld in melds:
        faces = tuple(face_of(piece) for piece in meld if is_joker(piece))
        if faces:
            in_group = is_group(meld)
            choices.append(combinations(lacking_faces(meld), len(faces)) if in_group else [faces])
    return [tuple(chain(*choice)) for choice in product(*choices)]


def joker_keys(before: Table, laid: Tiles, variant: Variant) -> Tiles:
    """The tiles that can each free one joker in this turn."""
    if variant.joker_rule != "table":
        return laid
    return (*laid, *(piece for meld in before for piece in meld if not is_joker(piece)))


def joker_locked(face: str, variant: Variant) -> Refusal:
    if variant.joker_rule == "table":
        template = "a joker stands for '{card}' until that tile, from rack or table, frees it"
        return Refusal("joker-needs-tile", template, card=face)
    template = "a joker stands for '{card}' until that tile is laid from the rack"
    return Refusal("joker-locked", template, card=face)


def unmatched_jokers(before: Table, after: Table, keys: Sequence[str]) -> Tiles:
    """The faces of the table jokers that were neither kept nor freed, in the best matching."""
    outcomes = product(namings(before), namings(after))
    return min((without(old, (*new, *keys)) for old, new in outcomes), key=len)
