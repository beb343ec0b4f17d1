"""A rack's order in the save: `<round>:<tier>/<tier>`, with `-` for a gap.

Of twins, each has a `'` for every older one.
"""

from collections import Counter
from collections.abc import Sequence

from lapboard.games.rummikub.help import aids
from lapboard.games.rummikub.help.draft import Draft
from lapboard.games.rummikub.rules.pieces import Tiles
from lapboard_ui.play.tabletop.notes import Notes

from .slots import Rack, RackShape

SORTS = {"runs": aids.by_runs, "groups": aids.by_groups}
_MOST_TIERS = 3
_MOST_COLUMNS = 60


class RackOrder:
    """Until its owner has touched it, a rack is laid out for the screen that shows it."""

    def __init__(self, notes: Notes, draft: Draft, melds_first: bool) -> None:
        self._notes = notes
        self._draft = draft
        self._melds_first = melds_first
        view = draft.view
        self._name = f"rack-{view.seat}"
        self._sort_name = f"sort-{view.seat}"
        self._round = str(len(view.sheet) - (view.turn is None))
        self._shown: tuple[RackShape, Rack] | None = None

    def on(self, shape: RackShape) -> Rack:
        if self._shown is None or self._shown[0] != shape:
            rack = self._kept(shape) or self._dealt(shape)
            newcomers = sorted(set(self._draft.own) - set(rack.slots))
            self._shown = (shape, rack.with_newcomers(newcomers))
        return self._shown[1]

    def keep(self, rack: Rack, shape: RackShape) -> None:
        self._shown = (shape, rack.fitted(shape))
        self.write(rack)

    def write(self, rack: Rack) -> None:
        older: Counter[str] = Counter()
        words: dict[int | None, str] = {None: "-"}
        for tile in sorted(rack.slots):
            card = self._draft.cards[tile]
            words[tile] = card + "'" * older[card]
            older[card] += 1
        tiers = (" ".join(words[tile] for tile in tier) for tier in rack.tiers)
        self._notes.keep({self._name: f"{self._round}:{'/'.join(tiers)}"})

    def sort(self, how: str, shape: RackShape) -> None:
        """The next round is dealt in this order too."""
        self._notes.keep({self._sort_name: how})
        self.keep(self._of(aids.melds_apart(SORTS[how](self._draft.view.rack)), shape), shape)

    def _kept(self, shape: RackShape) -> Rack | None:
        made_in, _colon, order = self._notes.get(self._name).partition(":")
        tiers = [tier.split()[:_MOST_COLUMNS] for tier in order.split("/")[:_MOST_TIERS]]
        if made_in != self._round:
            return None
        return Rack(tuple(self._tiles_for(tiers))).widened(1).fitted(shape)

    def _dealt(self, shape: RackShape) -> Rack:
        view = self._draft.view
        how = self._notes.get(self._sort_name)
        if self._melds_first and how not in SORTS:
            return self._of(aids.melds_first(view), shape)
        ordered = SORTS.get(how, aids.by_runs)(view.rack[: len(view.rack) - len(view.drawn)])
        return self._of(aids.melds_apart(ordered), shape)

    def _of(self, groups: Sequence[Tiles], shape: RackShape) -> Rack:
        tiles = [tuple(t for t in group if t is not None) for group in self._tiles_for(groups)]
        return Rack.of(tiles, shape)

    def _tiles_for(self, lines: Sequence[Sequence[str]]) -> list[tuple[int | None, ...]]:
        """Unmarked twins come oldest first, so that the one just drawn is left over."""
        copies: dict[str, list[int]] = {}
        for tile in self._draft.own:
            copies.setdefault(self._draft.cards[tile], []).append(tile)
        free = set(self._draft.own)

        def take(word: str) -> int | None:
            alike = copies.get(word.rstrip("'"), [])
            tile = next((it for it in (*alike[word.count("'") :], *alike) if it in free), None)
            free.discard(-1 if tile is None else tile)
            return tile

        return [tuple(map(take, line)) for line in lines]
