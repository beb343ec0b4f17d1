"""Taps and drags on the Rummikub table, turned into steps of a draft and into moves."""

from lapboard.errors import Refusal
from lapboard.games.rummikub.help.draft import NEW_ROW, RACK, Step
from lapboard.games.rummikub.help.past_turns import turns_since
from lapboard.games.rummikub.rules.choices import move_for
from lapboard.games.rummikub.rules.view import View
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard_ui.kit.html import Html, classes, div
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.screen import Drop
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.moods import feelings_at
from lapboard_ui.play.tabletop.part import GameInPlay
from lapboard_ui.play.tabletop.table import Table

from . import controls, panels, words
from .felt.grid import Spot
from .guide import RummikubGuide
from .hand import rack
from .middle import felt
from .pacing import RummikubPacing
from .rack.slots import Slot
from .recap import Recap, recap
from .seats import has_many_seats
from .speech import RummikubSpeech
from .taps import meaning
from .ui_state import UiState


class RummikubTable(Table[View, UiState]):
    speech_type = RummikubSpeech
    guide_type = RummikubGuide
    pacing_type = RummikubPacing
    ending_sound = "rummikub-won"
    feelings = feelings_at(glad="open lay round-won", sad="draw pass timeout")

    def __init__(self, game: GameInPlay, host: Host) -> None:
        super().__init__(game, host)
        self.ui = UiState(host.notes, host.size_of, game.scene, None)
        self._recap = Recap(self)

    def render(self, curtain: Html) -> Html:
        # A sheet stops the clock, so there must be nothing to study round its edges.
        if self.host.is_under_a_sheet and self.scene.is_against_the_clock:
            return div("tile-room")
        scene, ui = self.scene, self.ui
        view = scene.view
        between_rounds = view.turn is None and not scene.winners and not scene.busy
        covered = between_rounds and scene.shows.round_results
        covering = recap(scene, ui) or panels.drawn_tiles(scene, ui)
        parts = div(
            classes("tile-table", timed=view.variant.is_timed, many_seats=has_many_seats(scene)),
            div("middle", panels.open_racks(scene), felt(scene, ui, covering)),
            rack(scene, ui, curtain),
            controls.side(scene, ui),
            inert=covered,
        )
        draws = self.ui.start_draws
        return div(
            classes("tile-room", drawing_for_start=draws is not None),
            parts,
            covered and panels.round_result(scene),
            None if draws is None else panels.start_draw(scene, draws),
        )

    def results(self) -> Html:
        return panels.tipped_racks(self.scene)

    def follow_move(self, move: Move, before: View, rng: Rng) -> None:
        if move.verb == "timeout" and move.seat == self.ui.view.seat:
            self.ui.keep_rack()
        scene = self.scene
        if scene.has_secrets and move.seat == scene.viewer and scene.view.drawn:
            self.ui.note_drawer(move.seat)

    def lingering_seat(self) -> int | None:
        scene, seat = self.scene, self.ui.drawer
        return seat if scene.has_secrets and seat in scene.people else None

    def follow_scene(self) -> None:
        scene, ui = self.scene, self.ui
        if (ui.view.seat, ui.played) != (scene.viewer, scene.played):
            self._recap.skip()
            self.ui = UiState(self.host.notes, self.host.size_of, scene, ui)
        self._recap.follow_scene()

    def reset(self) -> None:
        self.ui.selection = self.ui.followers = ()
        self.ui.spent_hint_step = 0

    def can_undo(self) -> bool:
        return self.ui.can_undo

    def undo(self) -> None:
        self._recap.skip()
        self.ui.undo()
        self._spend_hint()
        self.host.sound("tile")

    def on_tile(self, key: str) -> None:
        self.ui.followers = ()
        tile = self._reachable(key)
        if tile is not None:
            try:
                step = meaning.tap_tile(self.ui, tile)
            except Refusal as refusal:
                self.speech.refuse(refusal)
            else:
                self._move(step)

    def on_lift(self, key: str) -> None:
        ui = self.ui
        tile = self._reachable(key)
        if tile in ui.selection:
            return
        ui.selection = ui.followers = ()
        try:
            if tile is not None:
                ui.select(tile)
                ui.followers = next((meld for meld in ui.rack_melds if tile in meld), ())
        except Refusal as refusal:
            self.speech.refuse(refusal)

    def on_drop(self, drop: Drop) -> None:
        ui = self.ui
        self.on_lift(drop.source)
        if ui.selection and (placing := meaning.drop_step(ui, drop)):
            self._move(*placing)
        ui.selection = ui.followers = ()

    def on_felt(self, arg: str) -> None:
        if self.ui.selection and (point := _point_in(arg)):
            self._move(*meaning.on_felt(self.ui, *point))
        else:
            self.on_new_row("")

    def on_slot(self, arg: str) -> None:
        if self.ui.selection and (point := _point_in(arg)):
            self._move(*meaning.on_rack(self.ui, *point))

    def on_new_row(self, arg: str) -> None:
        self._move(Step(self.ui.selection, NEW_ROW))

    def on_to_rack(self, arg: str) -> None:
        self._move(Step(self.ui.selection, RACK))

    def on_shift(self, direction: str) -> None:
        held = self.ui.selection
        if placing := meaning.shift_on_rack(self.ui, int(direction)):
            self._move(*placing)
            self.ui.selection = held

    def on_sort(self, how: str) -> None:
        if self.scene.viewer is not None:
            self.ui.sort(how)
            self.host.sound("deal")
        else:
            self.host.refuse(self.scene.why_wait())

    def on_put_back(self, arg: str) -> None:
        if not self.ui.untouched:
            self.ui.put_back()
            self._spend_hint()
            self.host.sound("deal")
        else:
            self.host.nudge(Public(_("There is nothing to take back.")))

    def on_recap(self, arg: str) -> None:
        holder = self.scene.holder
        if holder is None or not turns_since(self.scene.view, holder):
            self.host.nudge(Public(_("Nothing yet.")))
        else:
            self._recap.start()

    def on_skip_recap(self, arg: str) -> None:
        self._recap.skip()
        self.game.skip_showing()

    def on_hand_on(self, arg: str) -> None:
        self.ui.note_drawer(None)
        self.game.put_hand_away()

    def on_scores(self, arg: str) -> None:
        self.host.open_sheet(N_("Score sheet"), lambda: panels.scores(self.scene))

    def on_draw(self, arg: str) -> None:
        ui, scene = self.ui, self.scene
        if not self._may_move():
            return
        warning = _("Your tiles will go back to your rack. Tap again if you are sure.")
        if ui.draft.laid and not self.host.insists("draw", warning):
            return
        overlooks = scene.help == "full" and scene.shows.warnings and ui.playable
        if overlooks and not (ui.nudged or ui.draft.laid):
            ui.nudged = True
            self.host.nudge(_("Look, the glowing tiles can go on the table!"), near="rack")
        else:
            ui.keep_rack()
            self.game.play(move_for(scene.view, None))

    def on_done(self, arg: str) -> None:
        ui = self.ui
        if not self._may_move():
            return
        verdict = ui.verdict
        if verdict.move:
            ui.keep_rack(leaving=ui.draft.laid)
            ui.keep_built()
            self.game.play(verdict.move)
        elif verdict.faults:
            row, fault = next(iter(verdict.faults.items()))
            self.speech.refuse(fault, near=f"row-{row}")
        elif verdict.refusal:
            self.host.refuse(words.why_not_done(ui, verdict.refusal), near="felt")

    def _spend_hint(self) -> None:
        self.ui.spent_hint_step = self.scene.hint_step

    def _may_move(self) -> bool:
        self._recap.skip()
        if not self.ui.on_turn:
            self.host.refuse(self.scene.why_wait())
        return self.ui.on_turn

    def _reachable(self, key: str) -> int | None:
        """The tile, if it may be touched now. A rack may be arranged out of turn."""
        self._recap.skip()
        tile = self.ui.tile_named(key)
        return tile if tile in self.ui.draft.own or self._may_move() else None

    def _move(self, step: Step | None, where: Spot | Slot | None = None) -> None:
        self._spend_hint()
        if step and step.tiles and (step.to == RACK or self._may_move()):
            try:
                self.ui.move(step, where)
            except Refusal as refusal:
                self.speech.refuse(refusal)
            else:
                self.host.sound("tile")


def _point_in(arg: str) -> tuple[float, float] | None:
    """Where a zone was tapped. A key's press has no place."""
    across, _space, down = arg.partition("@")[2].partition(" ")
    return (float(across), float(down)) if down else None


TABLE = RummikubTable
