"""The table during a turn. It may be invalid, and nothing counts until the turn is ended."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from lapboard.melds import JOKER, SHORTEST, is_joker
from lapboard.move import small_number

from ..rules.jokers import meanings
from ..rules.pieces import Tiles, tiles_of
from ..rules.referee import open_first, tile_stays
from ..rules.view import View
from .rows import Ids, fault_of, run_faces, settled

RACK = -1
NEW_ROW = -2


class Row(NamedTuple):
    """Tiles that lie side by side. A row keeps its `id` for the whole turn."""

    id: int
    tiles: Ids


class Step(NamedTuple):
    """Tiles go to `RACK`, `NEW_ROW` or a row's id: in front of tile `before`, or at its end."""

    tiles: Ids
    to: int
    before: int | None = None


class Draft(NamedTuple):
    """A tile is an index into `cards`: first the table's tiles, then the rack's, its `own`."""

    view: View
    cards: Tiles
    rows: tuple[Row, ...]
    own: Ids

    @classmethod
    def begin(cls, view: View) -> "Draft":
        """The table as the turn finds it."""
        rows, count = [], 0
        for number, meld in enumerate(view.table):
            rows.append(Row(number, tuple(range(count, count + len(meld)))))
            count += len(meld)
        cards = (*tiles_of(view.table), *view.rack)
        return cls(view, cards, tuple(rows), tuple(range(count, len(cards))))

    @property
    def rack(self) -> Ids:
        laid = self.laid
        return tuple(tile for tile in self.own if tile not in laid)

    @property
    def laid(self) -> Ids:
        first_own = len(self.cards) - len(self.own)
        return tuple(tile for row in self.rows for tile in row.tiles if tile >= first_own)

    def cards_of(self, tiles: Sequence[int]) -> Tiles:
        return tuple([self.cards[tile] for tile in tiles])

    def row_of(self, tile: int) -> Row | None:
        return next((row for row in self.rows if tile in row.tiles), None)

    def tail(self, tile: int) -> Ids:
        """A table tile and those to its right."""
        row = self.row_of(tile)
        return row.tiles[row.tiles.index(tile) :] if row else (tile,)

    def table_jokers(self) -> dict[int, Tiles]:
        """The jokers that the turn found on the table, and the faces that each stood for."""
        found, first = {}, 0
        for meld in self.view.table:
            if JOKER in "".join(meld):
                places = [place for place, piece in enumerate(meld) if is_joker(piece)]
                found.update({first + place: meanings(meld, place) for place in places})
            first += len(meld)
        return found

    def put_back(self) -> "Draft":
        return Draft.begin(self.view)

    def check_lift(self, tiles: Ids) -> None:
        """Refuse tiles that this seat may not move."""
        if not self.view.may_use_table and not set(tiles) <= set(self.own):
            raise open_first()

    def moved(self, step: Step) -> "Draft":
        """The draft after one gesture, or a refusal. The tiles all come from one place."""
        self.check_lift(step.tiles)
        if step.to == RACK:
            return self._to_rack(step)
        target = next((row for row in self.rows if row.id == step.to), None)
        if target is None:
            row = settled(step.tiles, self.cards, self.table_jokers())
            return self._lifted(step.tiles)._with_rows(None, [row])
        self.check_lift(target.tiles)
        if step.tiles[0] in target.tiles:
            return self._with_rows(target, [settled(_inserted(target.tiles, step), self.cards, {})])
        parts = self._dropped(target.tiles, step, self.table_jokers())
        return self._lifted(step.tiles)._with_rows(target, parts)

    def takers(self, tiles: Ids) -> set[int]:
        """The ids of the rows that these tiles would bring closer to a meld."""
        cards = [card for card in self.cards_of(tiles) if card != JOKER]
        found, bound = set(), self.table_jokers()
        for row in self.rows:
            movable = self.view.may_use_table or row.tiles[0] in self.own
            if movable and tiles[0] not in row.tiles and _related(cards, self.cards_of(row.tiles)):
                parts = self._dropped(row.tiles, Step(tiles, row.id), bound)
                faults = {fault_of(self.cards_of(part)) for part in parts if len(part) > 1}
                stub = any(len(part) == 1 and self.cards[part[0]] != JOKER for part in parts)
                if faults <= {None, "meld-too-short"} and not stub:
                    found.add(row.id)
        return found

    def to_note(self) -> str:
        """The rows as text, for a save. It names no card."""
        return ",".join(" ".join(map(str, (row.id, *row.tiles))) for row in self.rows)

    def restored(self, note: str) -> "Draft":
        """The draft in a note, if this very turn could have led to it; otherwise this one."""
        lines = [[small_number(word) for word in part.split()] for part in note.split(",")]
        numbers = [[number for number in line if number is not None] for line in lines]
        if numbers != lines or any(len(line) < 2 for line in numbers):
            return self
        rows = tuple(Row(line[0], tuple(line[1:])) for line in numbers)
        return self._replace(rows=rows) if self._reachable(rows) else self

    def _reachable(self, rows: Sequence[Row]) -> bool:
        tiles = [tile for row in rows for tile in row.tiles]
        if len(set(tiles)) < len(tiles) or len({row.id for row in rows}) < len(rows):
            return False
        if {*tiles, *self.own} != set(range(len(self.cards))):
            return False
        return self.view.may_use_table or set(self.put_back().rows) <= set(rows)

    def _to_rack(self, step: Step) -> "Draft":
        for tile in step.tiles:
            if tile not in self.own:
                raise tile_stays(self.cards[tile])
        return self._lifted(step.tiles)

    def _lifted(self, tiles: Ids) -> "Draft":
        """Without these tiles. A run falls into two where they leave a hole."""
        source = self.row_of(tiles[0])
        if source is None:
            return self
        place = source.tiles.index(tiles[0])
        left = source.tiles[:place]
        right = tuple(tile for tile in source.tiles[place:] if tile not in tiles)
        if not run_faces(self.cards_of(source.tiles)):
            return self._with_rows(source, [settled(left + right, self.cards, self.table_jokers())])
        # A joker's hole is likely to be filled next, so its run waits unless both halves stand.
        waits = self.cards[tiles[0]] == JOKER and min(len(left), len(right)) < SHORTEST
        return self._with_rows(source, [left + right] if waits else [left, right])

    def _dropped(self, row: Ids, step: Step, bound: Mapping[int, Tiles]) -> list[Ids]:
        """The rows that one row becomes when tiles land in it."""
        card = self.cards[step.tiles[0]]
        faces = run_faces(self.cards_of(row))
        if len(step.tiles) == 1 and card in faces and len(row) >= SHORTEST:
            place = faces.index(card)
            if self.cards[row[place]] == JOKER:
                return [(*row[:place], *step.tiles, *row[place + 1 :]), (row[place],)]
            return [row[: place + 1], (*step.tiles, *row[place + 1 :])]
        joined = settled(_inserted(row, step), self.cards, bound)
        cards = self.cards_of(joined)
        is_full_group = len(cards) == 5 and len({card[1:] for card in cards}) == 2
        if is_full_group and cards[-1] == JOKER != card and cards.count(card) == 1:
            return [joined[:-1], joined[-1:]]
        return [joined]

    def _with_rows(self, old: Row | None, parts: Sequence[Ids]) -> "Draft":
        """`parts` take the place of `old`, and the first of them its id."""
        next_id = max([len(self.view.table), *(row.id + 1 for row in self.rows)])
        ids = [*([old.id] if old else []), next_id, next_id + 1]
        new = [Row(*pair) for pair in zip(ids, filter(None, parts), strict=False)]
        place = self.rows.index(old) if old else len(self.rows)
        return self._replace(rows=(*self.rows[:place], *new, *self.rows[place + 1 :]))


def _related(cards: Sequence[str], row: Tiles) -> bool:
    """A quick first look: some tile of the row shares a colour or a number."""
    card = cards[0] if cards else JOKER
    return JOKER in (card, *row) or any(card[0] == it[0] or card[1:] == it[1:] for it in row)


def _inserted(tiles: Ids, step: Step) -> Ids:
    if step.before in step.tiles and step.before in tiles:
        return tiles
    others = [tile for tile in tiles if tile not in step.tiles]
    place = others.index(step.before) if step.before in others else len(others)
    return (*others[:place], *step.tiles, *others[place:])
