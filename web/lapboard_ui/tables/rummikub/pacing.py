"""How a turn at Rummikub is acted out, tile by tile, and how long each thing is shown."""

from collections.abc import Sequence

from lapboard.games.rummikub.help.draft import Draft
from lapboard.games.rummikub.help.steps import steps_toward
from lapboard.games.rummikub.rules.pieces import laid_tiles, written_melds
from lapboard.games.rummikub.rules.view import View
from lapboard.log import Event
from lapboard.melds import Meld
from lapboard.move import Move
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.pacing import Pacing, Pauses
from lapboard_ui.play.tabletop.part import Part

from . import words
from .pieces import tile_back
from .recap import show_turns
from .ui_state import UiState

_STEP_PAUSE = 480
_TILE_APART = 120
_TIME_TO_READ = 1200


class RummikubPacing(Pacing[View, UiState]):
    def before(self, move: Move) -> Pauses:
        if move.verb != "play":
            return
        ui, target = self.ui, written_melds(move.args)
        if move.seat == self.scene.viewer:
            yield from build(self, target)
            return
        theirs = ui.view._replace(seat=move.seat, rack=laid_tiles(ui.view.table, target))
        board = ui.start.for_rival(Draft.begin(theirs))
        try:
            for step, _draft in steps_toward(board.draft, target):
                ui.rival = ui.last_acted = board = board.moved(step, ui.shape)
                self.host.sound("tile")
                yield _STEP_PAUSE
        finally:
            ui.rival = None

    def after(self, events: Sequence[Event]) -> Pauses:
        last = events[-1]
        self.ui.keep_table(left_by=None if last.kind == "deal" else last.seat)
        if events[0].kind == "start-draw":
            yield from self._show_start_draw(events)
        if events[0].kind == "timeout":
            self.host.tell(Public(words.narrate(events[0], self.scene)), near="felt", sound="knock")
            yield _TIME_TO_READ
        if last.kind == "deal":
            self.host.sound("deal")
        elif last.kind == "draw":
            self.host.sound("tile")
            if last.seat != self.scene.viewer:
                for number in range(last.amount):
                    self.host.fly(tile_back(), "draw", f"seat-{last.seat}", number * _TILE_APART)
            yield 350
        else:
            yield 900 if last.kind == "round-won" else 250
            scene = self.scene
            # No curtain follows a winning turn, and the others have not seen it.
            if last.kind == "round-won" and scene.has_secrets and last.seat == scene.viewer:
                yield from show_turns(self, ((last.seat or 0) - 1) % len(scene.seats))

    def _show_start_draw(self, events: Sequence[Event]) -> Pauses:
        try:
            for count in range(len(events) + 1):
                self.ui.start_draws = events[:count]
                if count:
                    self.host.sound("tile" if count < len(events) else "good")
                yield 450 if count < len(events) else 1200
        finally:
            self.ui.start_draws = None


def build(part: Part[View, UiState], target: tuple[Meld, ...]) -> Pauses:
    """On the viewer's own draft, until they touch it."""
    ui = part.ui
    for number, (step, draft) in enumerate(steps_toward(ui.draft, target) if target else ()):
        ui.move(step, joined=number > 0)
        part.host.sound("tile")
        yield _STEP_PAUSE
        if part.ui is not ui or ui.draft.rows != draft.rows:
            return
