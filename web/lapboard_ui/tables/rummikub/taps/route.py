"""Where the pointing hand goes next, on the way to a move."""

from collections import Counter
from collections.abc import Iterator

from lapboard.games.rummikub.help.draft import RACK, Draft, Row, Step
from lapboard.games.rummikub.help.steps import steps_toward
from lapboard.games.rummikub.rules.pieces import tiles_of, written_melds
from lapboard.move import Move

from ..ui_state import UiState


class Route:
    """Keeps to its plan for as long as the player does, and makes a new one when they stray."""

    def __init__(self, move: Move) -> None:
        self.move = move
        self._plan: Iterator[tuple[Step, Draft]] = iter(())
        self._step: Step | None = None
        self._before: tuple[Row, ...] | None = None
        self._after: tuple[Row, ...] | None = None

    def next_element(self, ui: UiState) -> str:
        if self.move.verb == "next":
            return "next"
        if self.move.verb != "play":
            return "draw"
        step = self._next_step(ui.draft)
        if step is None:
            return "done"
        held = ui.selection
        if set(held) == set(step.tiles):
            return _destination(ui, step)
        if not set(held) <= set(step.tiles) and (element := self._around_pick(ui)):
            return element
        if not set(held) <= set(step.tiles) or (held and held[0] not in ui.draft.rack):
            # A second tap takes the rest of a row along, and a third lets go.
            return ui.board.element(next((t for t in held if t not in step.tiles), held[0]))
        return ui.board.element(next(tile for tile in step.tiles if tile not in held))

    def _around_pick(self, ui: UiState) -> str | None:
        """Go along with an unplanned pick, if tiles from the rack make it a wanted meld."""
        draft, held = ui.draft, ui.selection
        if set(held) <= set(draft.laid):
            return None
        picked = Counter(draft.cards_of(held))
        spare = {draft.cards[tile]: tile for tile in draft.rack if tile not in held}
        lying = [Counter(draft.cards_of(row.tiles)) for row in draft.rows]
        for meld in written_melds(self.move.args):
            wanted = Counter(tiles_of([meld]))
            missing = list(wanted - picked)
            if picked <= wanted and wanted not in lying and wanted - picked <= Counter(list(spare)):
                return ui.board.element(spare[missing[0]]) if missing else "new-row"
        return None

    def _next_step(self, draft: Draft) -> Step | None:
        if draft.rows != self._before:
            if draft.rows != self._after:
                self._plan = steps_toward(draft, written_melds(self.move.args), handfuls=True)
            self._step, after = next(self._plan, (None, draft))
            self._before, self._after = draft.rows, after.rows
        return self._step


def _destination(ui: UiState, step: Step) -> str:
    if step.to == RACK:
        return "to-rack"
    row = next((row for row in ui.draft.rows if row.id == step.to), None)
    if row is None:
        return "new-row"
    return ui.board.element(row.tiles[-1] if step.before is None else step.before)
