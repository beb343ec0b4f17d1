"""Ways to order a rack, and which tiles are worth a second look."""

from collections import Counter

from lapboard.melds import JOKER

from ..players.plays import no_jokers, simple_play, with_rack_melds
from ..players.solver import Problem
from ..rules.pieces import COLOURS, NUMBER, Tiles, other_melds, tiles_of, without
from ..rules.view import View
from .draft import Draft
from .rows import readings, settled


def by_runs(rack: Tiles) -> Tiles:
    ordered = sorted(no_jokers(rack), key=lambda tile: (COLOURS.index(tile[0]), NUMBER[tile]))
    return (*ordered, *[JOKER] * rack.count(JOKER))


def by_groups(rack: Tiles) -> Tiles:
    ordered = sorted(no_jokers(rack), key=lambda tile: (NUMBER[tile], COLOURS.index(tile[0])))
    return (*ordered, *[JOKER] * rack.count(JOKER))


def melds_first(view: View) -> list[Tiles]:
    """The rack's melds, and then its other tiles by runs."""
    problem = with_rack_melds(Problem.of(view)._replace(table=()))
    return [*(tuple(tiles_of([meld])) for meld in problem.table), by_runs(problem.rack)]


def melds_apart(order: Tiles) -> list[Tiles]:
    """A sorted rack, cut before and after each meld that lies in it."""
    parts: list[Tiles] = [()]
    while order:
        length = next((n for n in range(len(order), 0, -1) if readings(order[:n])), 0)
        if length:
            parts += [order[:length], ()]
        else:
            parts[-1] += order[:1]
        order = order[length or 1 :]
    return [part for part in parts if part]


def is_meld(tiles: Tiles) -> bool:
    """In whatever order they stand."""
    order = settled(tuple(range(len(tiles))), tiles, {})
    return bool(readings(tuple(tiles[index] for index in order)))


def playable_tiles(view: View) -> Tiles:
    """The rack's tiles that can be laid without rearranging: its melds, and simple additions."""
    return without(view.rack, simple_play(Problem.of(view)).rack)


def fresh_tiles(draft: Draft, seat: int) -> set[int]:
    """The table tiles that were laid since this seat's last turn."""
    view, seen = draft.view, draft.view.seen[seat]
    fresh = Counter(tiles_of(view.table)) - Counter(tiles_of(seen))
    made = other_melds(view.table, seen)
    old_melds = [set(tiles_of([meld])) for meld in other_melds(seen, view.table)]
    candidates = []
    for row, meld in zip(draft.put_back().rows, view.table, strict=True):
        if meld in made:
            cards = set(draft.cards_of(row.tiles))
            for tile in row.tiles:
                card = draft.cards[tile]
                company = [len(old & cards) for old in old_melds if card in old]
                candidates.append((max(company, default=0), -tile))
    # Of two equal tiles, the one among its old neighbours is taken to be the old one.
    marked = set()
    for _, negated in sorted(candidates):
        if fresh[draft.cards[-negated]] > 0:
            fresh[draft.cards[-negated]] -= 1
            marked.add(-negated)
    return marked
