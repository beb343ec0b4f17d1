"""A row of tiles on a draft table: how it reads, and the order its tiles fall into.

A joker in a row has no label. It stands for whatever its place makes of it.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from lapboard.melds import JOKER, SHORTEST, Meld, face_of, joker_for

from ..rules.pieces import COLOURS, HIGHEST, NUMBER, Tiles, points_of

Ids = tuple[int, ...]


@lru_cache(maxsize=512)
def readings(row: Tiles) -> tuple[Meld, ...]:
    """The melds that a row can be, the dearest first. Only jokers make it more than one."""
    if len(row) < SHORTEST:
        return ()
    melds = [*_as_groups(row), *_as_runs(row)]
    return tuple(sorted(melds, key=lambda meld: -points_of([meld])))


def run_faces(row: Tiles) -> Tiles:
    """The faces of a row that is surely a run, or the start of one; otherwise nothing."""
    runs = _as_runs(row) if len(row) - row.count(JOKER) >= 2 else []
    return tuple(map(face_of, runs[0])) if runs else ()


def fault_of(row: Tiles) -> str | None:
    """The code of what keeps a row from being a meld."""
    if readings(row):
        return None
    real = [tile for tile in row if tile != JOKER]
    numbers = {NUMBER[tile] for tile in real}
    if len(numbers) <= 1:
        if len(set(real)) < len(real):
            return "set-repeats-colour"
        return "meld-too-short" if len(row) < SHORTEST else "set-too-long"
    if len({tile[0] for tile in real}) > 1:
        return "mixed-meld"
    if len(numbers) < len(real):
        return "run-repeats-number"
    if _as_runs(row):
        return "meld-too-short"
    if len(row) > HIGHEST or ({1, HIGHEST} <= numbers and len(row) < HIGHEST // 2):
        return "run-past-end"
    return "run-has-gap"


def could_meld(tiles: Tiles) -> bool:
    """Whether one meld could hold all these tiles."""
    real = [tile for tile in tiles if tile != JOKER]
    alike = len({tile[0] for tile in real}) <= 1 or len({NUMBER[tile] for tile in real}) == 1
    return alike and len(set(real)) == len(real)


def settled(row: Ids, cards: Tiles, bound: Mapping[int, Tiles]) -> Ids:
    """The tiles of `row` in their right order. `bound` has the faces that jokers should keep."""
    jokers = [tile for tile in row if cards[tile] == JOKER]
    real = [tile for tile in row if cards[tile] != JOKER]
    if not real:
        return row
    if len(real) > 1 and len({NUMBER[cards[tile]] for tile in real}) == 1:
        return (*sorted(real, key=lambda tile: COLOURS.index(cards[tile][0])), *jokers)
    if len({cards[tile][0] for tile in real}) > 1:
        return row
    leading = row.index(real[0])
    real.sort(key=lambda tile: NUMBER[cards[tile]])
    orders = _run_orders(real, jokers, cards)
    if not orders:
        return (*jokers[:leading], *real, *jokers[leading:])

    def merit(order: Ids) -> tuple[int, int]:
        lowest = cards[real[0]]
        before = order.index(real[0])
        faces = [f"{lowest[0]}{NUMBER[lowest] - before + step}" for step in range(len(order))]
        kept = sum(face in bound.get(tile, ()) for tile, face in zip(order, faces, strict=True))
        return kept, -abs(before - leading)

    return max(orders, key=merit)


def _run_orders(real: Sequence[int], jokers: Sequence[int], cards: Tiles) -> list[Ids]:
    """Each run that sorted tiles of one colour make, with jokers in the gaps and at the ends."""
    by_number = {NUMBER[cards[tile]]: tile for tile in real}
    if len(by_number) < len(real):
        return []
    length = len(real) + len(jokers)
    orders = []
    for start in range(max(1, max(by_number) - length + 1), min(by_number) + 1):
        if start + length - 1 <= HIGHEST:
            spare = iter(jokers)
            numbers = range(start, start + length)
            orders.append(tuple(by_number[n] if n in by_number else next(spare) for n in numbers))
    return orders


def _as_groups(row: Tiles) -> list[Meld]:
    real = [tile for tile in row if tile != JOKER]
    numbers = {NUMBER[tile] for tile in real}
    if len(row) > len(COLOURS) or len(numbers) > 1 or len(set(real)) < len(real):
        return []
    groups = []
    for number in numbers or range(1, HIGHEST + 1):
        lacking = (f"{colour}{number}" for colour in COLOURS if f"{colour}{number}" not in real)
        groups.append(tuple(joker_for(next(lacking)) if tile == JOKER else tile for tile in row))
    return groups


def _as_runs(row: Tiles) -> list[Meld]:
    starts = {(tile[0], NUMBER[tile] - place) for place, tile in enumerate(row) if tile != JOKER}
    if len(starts) > 1:
        return []
    anywhere = ((colour, start) for colour in COLOURS for start in range(1, HIGHEST))
    return [
        tuple(
            joker_for(f"{colour}{start + place}") if tile == JOKER else tile
            for place, tile in enumerate(row)
        )
        for colour, start in starts or anywhere
        if start >= 1 and start + len(row) - 1 <= HIGHEST
    ]
