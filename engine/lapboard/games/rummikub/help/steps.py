"""The single gestures that lead from a draft to a finished table."""

from collections import Counter
from collections.abc import Iterator

from lapboard.melds import JOKER, Meld

from ..rules.pieces import Table, is_group, laid_tiles, tiles_of
from .draft import NEW_ROW, RACK, Draft, Step
from .rows import Ids, run_faces


class _Goal:
    """A meld to be built from `tiles`, in the row where `anchor` lies."""

    def __init__(self, meld: Meld) -> None:
        self.cards = tuple(tiles_of([meld]))
        self.is_run = not is_group(meld)
        self.lacks = list(self.cards)
        self.tiles: list[int] = []
        self.anchor: int | None = None

    def claim(self, tiles: Ids, free: set[int], draft: Draft) -> list[int]:
        claimed = []
        for tile in tiles:
            if tile in free and draft.cards[tile] in self.lacks:
                self.lacks.remove(draft.cards[tile])
                free.remove(tile)
                claimed.append(tile)
        self.tiles += claimed
        return claimed


def steps_toward(
    draft: Draft, target: Table, handfuls: bool = False
) -> Iterator[tuple[Step, Draft]]:
    """Each gesture, with the draft that it leaves. `target` is a legal end of the turn.

    With `handfuls`, the rack's tiles for one meld go together.
    """
    wanted = Counter(laid_tiles(draft.view.table, target))
    for tile in draft.laid:
        if wanted[draft.cards[tile]] > 0:
            wanted[draft.cards[tile]] -= 1
        else:
            back = Step((tile,), RACK)
            draft = draft.moved(back)
            yield back, draft
    while step := _wedge(draft, target, wanted):
        wanted[draft.cards[step.tiles[0]]] -= 1
        draft = draft.moved(step)
        yield step, draft
    goals = _goals(draft, target, wanted)
    while step := _next_step(draft, goals, handfuls):
        draft = draft.moved(step)
        yield step, draft


def _wedge(draft: Draft, target: Table, wanted: Counter[str]) -> Step | None:
    """A rack tile that splits a run or frees a joker, and so finishes one of the melds."""
    melds = {tuple(tiles_of([meld])) for meld in target}
    to_lay = [tile for tile in draft.rack if wanted[draft.cards[tile]] > 0]
    for row in draft.rows if draft.view.may_use_table else ():
        cards = draft.cards_of(row.tiles)
        faces = () if cards in melds else run_faces(cards)
        for tile in to_lay:
            if draft.cards[tile] in faces:
                step = Step((tile,), row.id)
                after = draft.moved(step)
                parts = [new.tiles for new in after.rows if new not in draft.rows]
                if melds.intersection(map(draft.cards_of, parts)):
                    return step
    return None


def _goals(draft: Draft, target: Table, from_rack: Counter[str]) -> list[_Goal]:
    """Share out the tiles so that as many as possible stay where they are."""
    goals = [_Goal(meld) for meld in target]
    free = {tile for row in draft.rows for tile in row.tiles}
    row_cards = [set(draft.cards_of(row.tiles)) for row in draft.rows]
    pairs = [
        (row.tiles, goal, len(shared), len(cards) + len(goal.cards) - 2 * len(shared))
        for row, cards in zip(draft.rows, row_cards, strict=True)
        for goal in goals
        if (shared := cards.intersection(goal.cards))
    ]
    pairs.sort(key=lambda pair: (pair[3] > 0, -pair[2], pair[3]))
    homes = set()
    for tiles, goal, _, _ in pairs:
        claimed = goal.claim(tiles, free, draft)
        if claimed and goal.anchor is None and tiles not in homes:
            goal.anchor = min(claimed, key=lambda tile: draft.cards[tile] == JOKER)
            homes.add(tiles)
    for tile in draft.rack:
        if from_rack[draft.cards[tile]] > 0:
            from_rack[draft.cards[tile]] -= 1
            any(goal.claim((tile,), {tile}, draft) for goal in goals)
    for goal in goals:
        goal.tiles.sort(key=lambda tile: goal.cards.index(draft.cards[tile]))
    return goals


def _next_step(draft: Draft, goals: list[_Goal], handfuls: bool) -> Step | None:
    row_of = {tile: row for row in draft.rows for tile in row.tiles}
    for goal in goals:
        home = None if goal.anchor is None else row_of[goal.anchor]
        if home:
            _adopt_twins(goal, home.tiles, goals, draft)
        strays = [tile for tile in goal.tiles if home is None or tile not in home.tiles]
        if strays:
            tail = draft.tail(strays[0])
            tiles = tail if set(tail) <= set(strays) else (strays[0],)
            if handfuls and strays[0] not in row_of:
                tiles = tuple(tile for tile in strays if tile not in row_of)
            if home is None:
                goal.anchor = tiles[0]
            return Step(tiles, home.id if home else NEW_ROW)
    for goal in goals:
        row = row_of[goal.tiles[0]]
        if goal.is_run and draft.cards_of(row.tiles) != goal.cards:
            # Only a joker can lie at the wrong end.
            if _leading_jokers(draft.cards_of(row.tiles)) > _leading_jokers(goal.cards):
                return Step(row.tiles[:1], row.id)
            return Step(row.tiles[-1:], row.id, row.tiles[0])
    return None


def _adopt_twins(goal: _Goal, home: Ids, goals: list[_Goal], draft: Draft) -> None:
    """Where a goal's row holds the twin of a tile that it wants, two goals trade the pair."""
    foreign = {draft.cards[tile]: tile for tile in home if tile not in goal.tiles}
    for place, tile in enumerate(goal.tiles):
        if tile not in home and draft.cards[tile] in foreign:
            twin = foreign.pop(draft.cards[tile])
            other = next(other for other in goals if twin in other.tiles)
            goal.tiles[place], other.tiles[other.tiles.index(twin)] = twin, tile


def _leading_jokers(cards: tuple[str, ...]) -> int:
    return next(place for place, card in enumerate(cards) if card != JOKER)
