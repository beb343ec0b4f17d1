"""A slow solver that shares no code with the engine: it tries every way to cut tiles into melds."""

from collections import Counter
from itertools import combinations, permutations, product

COLOURS = "kbry"


def all_melds():
    for number, size in product(range(1, 14), (3, 4)):
        for colours in combinations(COLOURS, size):
            yield "group", [f"{colour}{number}" for colour in colours]
    # A longer run is two shorter ones.
    for colour, size in product(COLOURS, (3, 4, 5)):
        for start in range(1, 15 - size):
            yield "run", [f"{colour}{start + step}" for step in range(size)]


def fillings(tiles):
    """Each meld that the tiles can make: its real tiles, its jokers' faces and its points."""
    for _, faces in all_melds():
        for count in range(tiles["J"] + 1):
            for jokers in combinations(faces, count):
                real = [face for face in faces if face not in jokers]
                if all(tiles[face] for face in real):
                    yield Counter(real + ["J"] * count), jokers, sum(int(f[1:]) for f in faces)


def old_joker_faces(table):
    """Each way to name the table's jokers. After the turn, `fillings` tries every naming."""
    ways = []
    for meld in table:
        labels = [piece[2:] for piece in meld if piece[0] == "J"]
        numbers = {piece.removeprefix("J=")[1:] for piece in meld}
        if len(numbers) == 1:
            faces = [colour + min(numbers) for colour in COLOURS]
            ways.append(list(permutations([f for f in faces if f not in meld], len(labels))))
        else:
            ways.append([labels])
    return [Counter(face for part in way for face in part) for way in product(*ways)]


def can_open(tiles, needed, melds):
    """Whether some of the tiles make one or more melds of that worth."""
    return any(
        worth >= needed or can_open(tiles - meld, needed - worth, melds[index:])
        for index, (meld, _, worth) in enumerate(melds)
        if meld <= tiles
    )


def most_tiles(table, rack, opened, variant):
    with_table = variant.opening_table and not opened
    table = table if opened or with_table else ()
    old = Counter("J" if piece[0] == "J" else piece for meld in table for piece in meld)
    tiles = old + Counter(rack)
    melds = list(fillings(tiles))
    rack_melds = list(fillings(Counter(rack)))
    needed = 0 if opened or with_table else variant.opening
    namings = [Counter()] if variant.joker_rule == "free" else old_joker_faces(table)
    table_keys = old if variant.joker_rule == "table" else Counter()
    best = 0

    def is_legal(laid, faces):
        if all(naming - Counter(faces) - laid - table_keys for naming in namings):
            return False
        return not with_table or can_open(laid, variant.opening, rack_melds)

    def extend(used, faces, points, first):
        nonlocal best
        missing = next(iter(old - used - Counter(J=4)), None)
        laid = used - old
        if not old - used and points >= needed and laid.total() > best and is_legal(laid, faces):
            best = laid.total()
        for index, (meld, jokers, worth) in enumerate(melds):
            wanted = meld[missing] if missing else index >= first
            if wanted and all(used[tile] + count <= tiles[tile] for tile, count in meld.items()):
                extend(used + meld, faces + jokers, points + worth, 0 if missing else index)

    extend(Counter(), (), 0, 0)
    return best
