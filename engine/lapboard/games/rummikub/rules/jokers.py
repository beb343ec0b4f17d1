"""The strict joker rule.

Each table joker must be matched with a joker of the new table that stands for the same tile, or
with that very tile laid from the rack. A group's jokers stand for different colours that it lacks,
so the rule holds if it holds for some way of naming the jokers before, and some way after.
"""

from collections.abc import Iterable, Sequence
from itertools import chain, combinations, product

from lapboard.melds import Meld, face_of, is_joker

from .pieces import COLOURS, Table, Tiles, is_group, without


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


def unmatched_jokers(before: Table, after: Table, laid: Sequence[str]) -> Tiles:
    """The faces of the table jokers that were neither kept nor freed, in the best matching."""
    outcomes = product(namings(before), namings(after))
    return min((without(old, (*new, *laid)) for old, new in outcomes), key=len)
