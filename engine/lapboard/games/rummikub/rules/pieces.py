"""The tiles, what they are worth, and how a table is written."""

from collections.abc import Iterable, Sequence

from lapboard.melds import JOKER, Meld, MeldRules, card_of, face_of, is_joker

COLOURS = "kbry"
HIGHEST = 13
RACK_SIZE = 14
THIRD_COPY_FROM = 5
"""With this many players or more, every number tile comes three times."""
MELDS = MeldRules(COLOURS, HIGHEST)
NUMBER = {face: int(face[1:]) for face in MELDS.faces}

Tiles = tuple[str, ...]
Table = tuple[Meld, ...]


def full_set(jokers: int, seats: int) -> Tiles:
    copies = 3 if seats >= THIRD_COPY_FROM else 2
    return MELDS.faces * copies + (JOKER,) * jokers


def tiles_of(melds: Iterable[Meld]) -> list[str]:
    """The tiles of some melds, with each joker as a plain `J`."""
    return [card_of(piece) for meld in melds for piece in meld]


def without(tiles: Iterable[str], taken: Iterable[str]) -> Tiles:
    """`tiles` less one copy of each of `taken`, where there is one."""
    left = list(tiles)
    for tile in taken:
        if tile in left:
            left.remove(tile)
    return tuple(left)


def laid_tiles(before: Table, after: Table) -> Tiles:
    return without(tiles_of(after), tiles_of(before))


def points_of(melds: Iterable[Meld]) -> int:
    """What melds count toward an opening."""
    return sum(NUMBER[face_of(piece)] for meld in melds for piece in meld)


def penalty_of(rack: Iterable[str], joker_points: int) -> int:
    return sum(joker_points if tile == JOKER else NUMBER[tile] for tile in rack)


def is_group(meld: Meld) -> bool:
    return NUMBER[face_of(meld[0])] == NUMBER[face_of(meld[1])]


def identity(meld: Meld) -> Meld:
    """Equal for melds that differ only in a group's order and its jokers' labels."""
    if not is_group(meld):
        return meld
    number = face_of(meld[0])[1:]
    return tuple(sorted(JOKER + number if is_joker(piece) else piece for piece in meld))


def other_melds(table: Table, known: Table) -> Table:
    """The melds of `table` that `known` lacks."""
    left = list(known)
    unmatched = []
    for meld in table:
        if meld in left:
            left.remove(meld)
        else:
            unmatched.append(meld)
    identities = [identity(meld) for meld in left]
    others = []
    for meld in unmatched:
        if identity(meld) in identities:
            identities.remove(identity(meld))
        else:
            others.append(meld)
    return tuple(others)


def table_words(table: Sequence[Meld]) -> tuple[str, ...]:
    """A table as the words of a `play` move."""
    return tuple(word for meld in table for word in (",", *meld))[1:]


def written_melds(words: Sequence[str]) -> Table:
    """The words of a `play` move as melds, which may be invalid."""
    return tuple(tuple(text.split()) for text in " ".join(words).split(","))
