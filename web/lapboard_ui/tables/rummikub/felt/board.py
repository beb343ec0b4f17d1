"""A draft as the screen has it: a lasting name for each tile, and a place for each row."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from lapboard.games.rummikub.help.draft import Draft, Row, Step
from lapboard.melds import JOKER

from .grid import Grid, Shape, Spot, Wish

_COPIES = "abcd"
# The order in which rows choose their places.
_SAME, _SHORTER, _LONGER, _POPPED_OUT, _NEW = range(5)


class Board(NamedTuple):
    """`keys` name the draft's tiles in the page, such as `k5a`, so that they can fly."""

    draft: Draft
    keys: tuple[str, ...]
    home: Grid
    """As the rows were last laid. On a felt of another shape they show `fitted`."""

    @classmethod
    def from_note(
        cls, draft: Draft, note: str, shape: Shape, keys: tuple[str, ...] = ()
    ) -> "Board":
        rows = [Wish(row.id, len(row.tiles)) for row in draft.rows]
        grid = Grid.from_note(note, rows) or Grid.flowed(shape, rows)
        return cls(draft, keys or _named(draft, {}), grid)

    def to_note(self) -> str:
        return self.home.to_note([row.id for row in self.draft.rows])

    def element(self, tile: int) -> str:
        return f"tile-{self.keys[tile]}"

    def shows(self, draft: Draft) -> bool:
        return sorted(_contents(self.draft)) == sorted(_contents(draft))

    def moved(self, step: Step, shape: Shape, spot: Spot | None = None) -> "Board":
        """`spot` says where a new row goes."""
        draft, grid = self.draft.moved(step), self.home.fitted(shape)
        if draft.rows == self.draft.rows and spot is None:
            return self
        wishes = self._wishes(grid, draft, self.keys, step.tiles)
        if wishes and wishes[-1].spot is None:
            wishes[-1] = wishes[-1]._replace(spot=spot)
        laid_out = Grid(grid.shape, grid.lines, wishes)
        pinned = self._built_on(step, draft, wishes)
        # Half a tile more for the edge that a split run gains.
        slack = 2 * len(step.tiles) + 1
        if any(_has_strayed(wish, laid_out, slack) for wish in pinned):
            laid_out = grid.making_way(pinned, [wish for wish in wishes if wish not in pinned])
        return Board(draft, self.keys, laid_out)

    def followed_by(
        self, draft: Draft, shape: Shape, rack_keys: Sequence[str], fresh_eyes: bool
    ) -> "Board":
        """The next turn's board. For `fresh_eyes`, no name betrays a twin on somebody's rack."""
        known: dict[int, str] = {}
        old_rows = list(zip(_contents(self.draft), self.draft.rows, strict=True))
        for contents, row in zip(_contents(draft), draft.rows, strict=True):
            twin = next((old for old in old_rows if old[0] == contents), None)
            if twin:
                old_rows.remove(twin)
                known |= _paired(draft, row.tiles, [self.keys[tile] for tile in twin[1].tiles])
        spare = [key for key in rack_keys if key not in known.values()]
        keys = _named(draft, known | _paired(draft, draft.own, spare))
        grid = self.home if self.shows(draft) else self.home.fitted(shape)
        grid = Grid(grid.shape, grid.lines, self._wishes(grid, draft, keys, ())).with_room()
        if fresh_eyes:
            in_order = set(_named(draft, {})[: len(keys) - len(draft.own)])
            keys = _named(draft, {tile: key for tile, key in known.items() if key in in_order})
        return Board(draft, keys, grid)

    def for_rival(self, draft: Draft) -> "Board":
        """The same table, in the hands of another seat whose tiles are about to be laid."""
        on_table = len(self.keys) - len(self.draft.own)
        keys = _named(draft, dict(enumerate(self.keys[:on_table])), taken=self.keys)
        return Board(draft, keys, self.home)

    def _built_on(self, step: Step, draft: Draft, wishes: Sequence[Wish]) -> list[Wish]:
        """What has become of the row that the tiles went to, from left to right."""
        target = next((row.tiles for row in self.draft.rows if row.id == step.to), ())
        staying = {tile for tile in target if draft.cards[tile] != JOKER} - set(step.tiles)
        by_row = {wish.row: wish for wish in wishes}
        return [by_row[row.id] for row in draft.rows if staying.intersection(row.tiles)]

    def _wishes(
        self, grid: Grid, draft: Draft, keys: Sequence[str], moved: Collection[int]
    ) -> list[Wish]:
        """Every row wants to lie where its tiles that did not move already are."""
        was = {
            self.keys[tile]: (row, place)
            for row in self.draft.rows
            for place, tile in enumerate(row.tiles)
        }
        ranked: list[tuple[int, Row, int | None, int]] = []
        for row in draft.rows:
            staying = [t for t in row.tiles if t not in moved and keys[t] in was]
            if not staying:
                ranked.append((_NEW, row, None, 0))
                continue
            anchor = staying[0]
            old = was[keys[anchor]][0]
            # A group may have been sorted, so its first tile need not be the one that was first.
            place = min(at for source, at in (was[keys[t]] for t in staying) if source is old)
            popped_out = len(row.tiles) == 1 and draft.cards[anchor] == JOKER and row.id != old.id
            rank = _SHORTER if len(row.tiles) < len(old.tiles) else _LONGER
            if {keys[tile] for tile in row.tiles} == {self.keys[tile] for tile in old.tiles}:
                rank = _SAME
            elif popped_out:
                rank = _POPPED_OUT
            shift = 0 if rank == _SAME else 2 * (place - row.tiles.index(anchor))
            ranked.append((rank, row, old.id, shift))
        ranked.sort(key=lambda entry: entry[0])
        return [
            Wish(row.id, len(row.tiles), _shifted(grid, old_id, shift))
            for _rank, row, old_id, shift in ranked
        ]


def _has_strayed(wish: Wish, grid: Grid, slack: int) -> bool:
    line, x = grid.spots[wish.row]
    return wish.spot is not None and (line != wish.spot.line or abs(x - wish.spot.x) > slack)


def _shifted(grid: Grid, row: int | None, shift: int) -> Spot | None:
    return None if row is None else Spot(grid.spots[row].line, grid.spots[row].x + shift)


def _contents(draft: Draft) -> list[list[str]]:
    return [sorted(draft.cards_of(row.tiles)) for row in draft.rows]


def _paired(draft: Draft, tiles: Sequence[int], keys: list[str]) -> dict[int, str]:
    pairs = {}
    for tile in tiles:
        key = next((key for key in keys if key[:-1] == draft.cards[tile]), None)
        if key:
            keys.remove(key)
            pairs[tile] = key
    return pairs


def _named(draft: Draft, known: Mapping[int, str], taken: Collection[str] = ()) -> tuple[str, ...]:
    used = {*known.values(), *taken}
    keys = []
    for tile, card in enumerate(draft.cards):
        keys.append(known.get(tile) or next(card + c for c in _COPIES if card + c not in used))
        used.add(keys[-1])
    return tuple(keys)
