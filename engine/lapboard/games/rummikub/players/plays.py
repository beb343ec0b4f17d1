"""Simple plays: melds from the rack, and tiles added to the melds that lie there."""

from collections.abc import Iterator

from lapboard.melds import JOKER, SHORTEST, Meld, face_of, is_joker, joker_for
from lapboard.move import Move
from lapboard.slices import Thinking, finish

from ..rules.choices import move_for
from ..rules.pieces import (
    COLOURS,
    HIGHEST,
    NUMBER,
    Table,
    Tiles,
    is_group,
    laid_tiles,
    points_of,
    tiles_of,
    without,
)
from ..rules.view import View
from .solver import Problem, plain_opening, with_a_joker


def sample_moves(view: View) -> list[Move]:
    """Laying nothing, and each single simple play. All rearrangements would be millions."""
    if view.seat is None or view.winners or view.turn not in (None, view.seat):
        return []
    moves = [move_for(view, None)]
    if view.turn is None:
        return moves
    if view.variant.seconds_for(view.seat):
        moves.append(Move(view.seat, "timeout"))
    if view.has_opened:
        tables = single_plays(view.table, view.rack)
    else:
        opening = finish(simple_opening(Problem.of(view)))
        tables = [opening] if opening else []
    return moves + [move_for(view, table) for table in tables]


def single_plays(table: Table, rack: Tiles) -> list[Table]:
    """Each table with one more meld from the rack, or with one more tile."""
    with_melds = [(*table, meld) for meld in rack_melds(rack)]
    return with_melds + [longer for longer, _ in additions(table, rack)]


def rack_melds(rack: Tiles) -> list[Meld]:
    """Each group and each longest run of a rack, and the melds of three that need one joker."""
    held = set(rack)
    melds: list[Meld] = []
    for number in range(1, HIGHEST + 1):
        faces = [f"{colour}{number}" for colour in COLOURS]
        group = tuple(face for face in faces if face in held)
        if len(group) >= SHORTEST:
            melds.append(group)
        elif len(group) == SHORTEST - 1 and JOKER in held:
            melds.append((*group, joker_for(without(faces, group)[0])))
    for colour in COLOURS:
        melds += _runs([f"{colour}{number}" for number in range(1, HIGHEST + 1)], held)
    return melds


def _runs(faces: list[str], held: set[str]) -> Iterator[Meld]:
    run: list[str] = []
    for face in (*faces, ""):
        if face in held:
            run.append(face)
        elif run:
            if len(run) >= SHORTEST:
                yield tuple(run)
            run = []
    for start in range(len(faces) - 2 if JOKER in held else 0):
        window = faces[start : start + SHORTEST]
        if len(held.intersection(window)) == SHORTEST - 1:
            yield tuple(face if face in held else joker_for(face) for face in window)


def additions(table: Table, rack: Tiles) -> Iterator[tuple[Table, str]]:
    """Each table with one rack tile added to a meld, and that tile."""
    for index, meld in enumerate(table):
        for longer, tile in _longer(meld, rack):
            yield (*table[:index], longer, *table[index + 1 :]), tile


def _longer(meld: Meld, rack: Tiles) -> Iterator[tuple[Meld, str]]:
    first, last = face_of(meld[0]), face_of(meld[-1])
    if not is_group(meld):
        if (tile := f"{last[0]}{NUMBER[last] + 1}") in rack:
            yield (*meld, tile), tile
        if (tile := f"{first[0]}{NUMBER[first] - 1}") in rack:
            yield (tile, *meld), tile
    elif len(meld) == SHORTEST:
        faces = [colour + first[1:] for colour in COLOURS]
        for tile in faces:
            if tile in rack and tile not in meld:
                real = {tile, *(piece for piece in meld if not is_joker(piece))}
                yield tuple(face if face in real else joker_for(face) for face in faces), tile
    if JOKER in rack:
        yield from ((longer, JOKER) for longer in with_a_joker(meld))


def with_rack_melds(problem: Problem) -> Problem:
    """The position once the rack's melds are laid, always the dearest next."""
    table, rack = problem.table, problem.rack
    while melds := rack_melds(rack):
        meld = max(melds, key=lambda meld: (JOKER not in tiles_of([meld]), points_of([meld])))
        table, rack = (*table, meld), without(rack, tiles_of([meld]))
    return problem._replace(table=table, rack=rack)


def with_additions(problem: Problem) -> Problem:
    """The position once the tiles that fit are added. A joker goes only as the last tile."""
    table, rack = problem.table, problem.rack
    while addition := next(additions(table, no_jokers(rack) or rack), None):
        table, rack = addition[0], without(rack, addition[1:])
    return problem._replace(table=table, rack=rack)


def simple_play(problem: Problem) -> Problem:
    """The position after the rack's melds and the tiles that fit, as far as the rules allow."""
    after = with_rack_melds(problem)
    if problem.opened:
        return with_additions(after)
    melds = after.table[len(problem.table) :]
    if not melds or points_of(melds) < problem.variant.opening:
        return problem
    return with_additions(after) if problem.variant.opening_table else after


def simple_opening(problem: Problem) -> Thinking[Table | None]:
    """The largest opening from the rack, and the tiles that fit if the table may be used."""
    yield
    table = yield from plain_opening(problem)
    if table and problem.variant.opening_table:
        return with_additions(with_table(problem, table)).table
    return table


def with_table(problem: Problem, table: Table) -> Problem:
    """The position once the rack's tiles have made this table."""
    return problem._replace(
        table=table, rack=without(problem.rack, laid_tiles(problem.table, table))
    )


def no_jokers(rack: Tiles) -> Tiles:
    return tuple(tile for tile in rack if tile != JOKER)
