"""Ways to order a rack, and which tiles are worth a second look."""

from collections import Counter

from lapboard.games.rummikub.draft import Draft
from lapboard.games.rummikub.plays import additions, no_jokers, with_rack_melds
from lapboard.games.rummikub.solver import Puzzle
from lapboard.games.rummikub.state import View
from lapboard.games.rummikub.tiles import COLOURS, NUMBER, Table, Tiles, other_melds, tiles_of
from lapboard.melds import JOKER


def by_runs(rack: Tiles) -> Tiles:
    ordered = sorted(no_jokers(rack), key=lambda tile: (COLOURS.index(tile[0]), NUMBER[tile]))
    return (*ordered, *[JOKER] * rack.count(JOKER))


def by_groups(rack: Tiles) -> Tiles:
    ordered = sorted(no_jokers(rack), key=lambda tile: (NUMBER[tile], COLOURS.index(tile[0])))
    return (*ordered, *[JOKER] * rack.count(JOKER))


def ready_melds(view: View) -> Table:
    """Melds that the rack holds, with no tile in two of them."""
    return with_rack_melds(Puzzle.of(view)._replace(table=())).table


def melds_first(view: View) -> Tiles:
    """The rack with its melds side by side, and the other tiles by runs."""
    puzzle = with_rack_melds(Puzzle.of(view)._replace(table=()))
    return (*tiles_of(puzzle.table), *by_runs(puzzle.rack))


def fitting_tiles(view: View) -> set[str]:
    """The rack's tiles that can simply be added to a meld."""
    rack = no_jokers(view.rack) if view.has_opened else ()
    return {tile for _, tile in additions(view.table, rack)}


def fresh_tiles(draft: Draft) -> set[int]:
    """The table tiles that were laid since this seat's last turn."""
    view = draft.view
    fresh = Counter(tiles_of(view.table)) - Counter(tiles_of(view.seen))
    made = other_melds(view.table, view.seen)
    old_melds = [set(tiles_of([meld])) for meld in other_melds(view.seen, view.table)]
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
