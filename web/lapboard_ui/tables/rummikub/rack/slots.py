"""Tiers of slots. A tile stays in its slot until its owner moves it, or pushes another in."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from lapboard.games.rummikub.help.rows import Ids
from lapboard_ui.kit.pieces import Size

CELL = Size(61, 86)
"""What a tile and its ledge take of the rack, at a scale of 1."""

_FEWEST_COLUMNS_BY_TIERS = {2: 12, 3: 7}
_NARROW = 500

Tier = tuple[int | None, ...]


class RackShape(NamedTuple):
    tiers: int
    fewest_columns: int

    @classmethod
    def of(cls, rack: Size) -> "RackShape":
        """An upright phone has a third tier, because two would leave the tiles too small."""
        tiers = 3 if rack.width < _NARROW else 2
        tile = rack.height / tiers * CELL.width / CELL.height
        return cls(tiers, max(_FEWEST_COLUMNS_BY_TIERS[tiers], int(rack.width / tile)))


class Slot(NamedTuple):
    tier: int
    column: int


class Rack(NamedTuple):
    tiers: tuple[Tier, ...]

    @classmethod
    def of(cls, groups: Sequence[Ids], shape: RackShape) -> "Rack":
        """With gaps between the groups, and none of them broken, as far as there is room."""
        tiles = tuple(tile for group in groups for tile in group)
        columns = max(shape.fewest_columns, len(tiles) // shape.tiers + 1)
        tiers = _wrapped(groups, columns)
        if len(tiers) > shape.tiers:
            tiers = _wrapped([tiles], columns)
        return cls(tuple(tiers) + ((),) * (shape.tiers - len(tiers))).widened(columns)

    @property
    def columns(self) -> int:
        return len(self.tiers[0])

    @property
    def slots(self) -> dict[int, Slot]:
        """Of each tile, in reading order."""
        return {
            tile: Slot(number, column)
            for number, tier in enumerate(self.tiers)
            for column, tile in enumerate(tier)
            if tile is not None
        }

    def groups(self) -> list[Ids]:
        """The tiles that stand side by side."""
        stretches = (tiles for tier in self.tiers for _, tiles in groupby(tier, _is_free))
        found = (tuple(tile for tile in tiles if tile is not None) for tiles in stretches)
        return [group for group in found if group]

    def without(self, tiles: Collection[int]) -> "Rack":
        return Rack(tuple(tuple(None if t in tiles else t for t in tier) for tier in self.tiers))

    def widened(self, columns: int) -> "Rack":
        """To at least this many columns, with no empty ones beyond."""
        columns = max([columns, *(slot.column + 1 for slot in self.slots.values())])
        return Rack(tuple((*tier, *[None] * columns)[:columns] for tier in self.tiers))

    def fitted(self, shape: RackShape) -> "Rack":
        """The groups are their owner's work, so the tiles shrink rather than lose a gap."""
        if len(self.tiers) == shape.tiers:
            return self.widened(shape.fewest_columns)
        groups, columns = self.groups(), shape.fewest_columns
        while len(_wrapped(groups, columns)) > shape.tiers:
            columns += 1
        return Rack.of(groups, shape._replace(fewest_columns=columns))

    def with_newcomers(self, tiles: Sequence[int]) -> "Rack":
        """Each takes the last free slot, and if it can, one where it joins no group."""
        rack = self
        for tile in tiles:
            if not any(None in tier for tier in rack.tiers):
                rack = rack.widened(rack.columns + 1)
            tier, column = max(rack._free_slots(), key=lambda slot: (rack._is_apart(slot), slot))
            cells = rack.tiers[tier]
            rack = rack._with_tier(tier, (*cells[:column], tile, *cells[column + 1 :]))
        return rack

    def moved(self, tiles: Ids, to: Slot, laid: Collection[int] = ()) -> "Rack":
        """Tiles in the way slide toward the nearest gaps. The slot of a `laid` tile is a gap."""
        tiles = tiles[: self.columns]
        start = max(0, min(to.column, self.columns - len(tiles)))
        before, rack = self.tiers[to.tier], self.without(tiles)
        cells = rack.tiers[to.tier]

        def cost(column: int) -> tuple[bool, int, bool]:
            distance = max(start - column, column - start - len(tiles) + 1, 0)
            is_taken = cells[column] is not None and cells[column] not in laid
            return is_taken, -column if is_taken else distance, before[column] not in tiles

        given_up = sorted(range(self.columns), key=cost)[: len(tiles)]
        rest = [tile for column, tile in enumerate(cells) if column not in given_up]
        rack = rack._with_tier(to.tier, (*rest[:start], *tiles, *rest[start:]))
        return rack.with_newcomers([t for c in given_up if (t := cells[c]) is not None])

    def slot_at(self, across: float, down: float) -> Slot:
        tier = max(0, min(int(down * len(self.tiers)), len(self.tiers) - 1))
        return Slot(tier, max(0, min(int(across * self.columns), self.columns - 1)))

    def slot_beside(self, tiles: Ids, direction: int) -> Slot:
        """Where these tiles start after one step. Past the end of a tier comes the next."""
        tier, column = min(self.slots[tile] for tile in tiles)
        starts = max(1, self.columns - len(tiles) + 1)
        place = tier * starts + min(column, starts - 1) + direction
        return Slot(*divmod(max(0, min(place, len(self.tiers) * starts - 1)), starts))

    def _with_tier(self, number: int, tier: Tier) -> "Rack":
        return Rack((*self.tiers[:number], tier, *self.tiers[number + 1 :]))

    def _free_slots(self) -> Iterator[Slot]:
        for number, tier in enumerate(self.tiers):
            yield from (Slot(number, column) for column, tile in enumerate(tier) if tile is None)

    def _is_apart(self, slot: Slot) -> bool:
        return all(map(_is_free, self.tiers[slot.tier][max(0, slot.column - 1) : slot.column + 2]))


def _is_free(tile: int | None) -> bool:
    return tile is None


def _wrapped(groups: Sequence[Ids], columns: int) -> list[Tier]:
    """A group is broken only if no tier could hold it."""
    tiers: list[Tier] = [()]
    for group in filter(None, groups):
        line = (*tiers.pop(), *group)
        if len(group) <= columns < len(line):
            tiers.append(line[: -len(group)][:columns])
            line = group
        while len(line) > columns:
            tiers.append(line[:columns])
            line = line[columns:]
        tiers.append((*line, None))
    return [tier[:columns] for tier in tiers]
