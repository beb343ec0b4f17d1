"""The Rummikub table."""

from collections.abc import Sequence

from lapboard.errors import Refusal
from lapboard.games.rummikub.help.draft import NEW_ROW, RACK, Draft, Step
from lapboard.games.rummikub.help.draft_hints import hint_from, still_holds
from lapboard.games.rummikub.help.hints import hinted_table
from lapboard.games.rummikub.help.steps import steps_toward
from lapboard.games.rummikub.rules.choices import move_for
from lapboard.games.rummikub.rules.pieces import laid_tiles, written_melds
from lapboard.games.rummikub.rules.view import View
from lapboard.log import Event
from lapboard.melds import Meld
from lapboard.move import Move
from lapboard.seats import clockwise
from lapboard.slices import Thinking
from lapboard.thinking import Hint
from lapboard_ui.kit.html import Html, classes, div
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.screen import Drop
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.moods import feelings_at
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.table import GameInPlay, Pauses, Prompt, Table

from . import advice, controls, panels, words
from .felt.grid import Spot
from .hand import rack
from .middle import felt
from .pieces import tile_back
from .rack.slots import Slot
from .seats import has_many_seats
from .taps import meaning
from .taps.guide import Guide
from .ui_state import UiState

_STEP_PAUSE = 480
_TILE_APART = 120
_TIME_TO_READ = 1200
_WARNING_SECONDS = 10
_HINT_STEPS = 3


class RummikubTable(Table[View]):
    feelings = feelings_at(glad="open lay round-won", sad="draw pass timeout")

    def __init__(self, game: GameInPlay, host: Host) -> None:
        super().__init__(game, host)
        self._ui: UiState | None = None
        self._guide: Guide | None = None
        self._start_draws: Sequence[Event] | None = None

    @property
    def hint_steps(self) -> int:  # type: ignore[override]
        """The hand points at once for a child, and for a draw, which has no more to give away."""
        if self.scene.help == "full":
            return 1
        hint, step = self.scene.hint, self.scene.hint_step
        lays_nothing_new = hint and (hint.move.verb != "play" or hint.reason in advice.DRAFT_HINTS)
        return 1 if lays_nothing_new and step == 1 else _HINT_STEPS

    @property
    def ui(self) -> UiState:
        scene, ui = self.scene, self._ui
        if ui is None or (ui.view.seat, ui.played) != (scene.viewer, scene.played):
            ui = self._ui = UiState(self.host.notes, self.host.size_of, scene, ui)
            self._guide = None
        return ui

    def render(self, curtain: Html) -> Html:
        # A sheet stops the clock, so there must be nothing to study round its edges.
        if self.host.is_under_a_sheet and self.clock_runs():
            return div("tile-room")
        scene, ui = self.scene, self.ui
        view = scene.view
        timed = ui.is_timed and view.turn in scene.people and scene.leads
        between_rounds = view.turn is None and not scene.winners and not scene.busy
        covered = between_rounds and scene.leads
        parts = div(
            classes("tile-table", timed=view.variant.is_timed, many_seats=has_many_seats(scene)),
            div("middle", panels.open_racks(scene), felt(scene, ui)),
            rack(scene, ui, curtain),
            controls.side(scene, ui, ui.seconds if timed else None),
            inert=covered,
        )
        draws = self._start_draws
        return div(
            classes("tile-room", drawing_for_start=draws is not None),
            parts,
            covered and panels.round_result(scene),
            None if draws is None else panels.start_draw(scene, draws),
        )

    def prompt(self) -> Prompt:
        if self._start_draws is not None:
            return Prompt(_("The highest tile starts"))
        return words.prompt(self.scene, self.ui)

    def spoken_prompt(self, public: Scene[View]) -> str:
        return words.spoken_prompt(public)

    def narrate(self, event: Event) -> str | None:
        # The news would give away who starts.
        return words.narrate(event, self.scene) if self._start_draws is None else None

    def explain_refusal(self, refusal: Refusal) -> str | None:
        return advice.explain_refusal(refusal)

    def explain_hint(self, hint: Hint | None, step: int) -> str:
        if step == self.ui.spent_hint_step:
            return ""
        return advice.explain_hint(hint, step, self.scene)

    def think_of_hint(self, usual: Thinking[Hint | None]) -> Thinking[Hint | None]:
        self.ui.spent_hint_step = 0
        starts_afresh = self.ui.untouched or not self.scene.points_out
        return usual if starts_afresh else hint_from(self.ui.draft)

    def hint_holds(self, hint: Hint) -> bool:
        return not self.scene.points_out or still_holds(hint, self.ui.draft, self.ui.verdict)

    def results(self) -> Html:
        return panels.tipped_racks(self.scene)

    def guide(self, move: Move) -> str | None:
        ui = self.ui
        if self._guide is None or self._guide.move != move:
            self._guide = Guide(move)
        return None if ui.showing_hint else self._guide.next_element(ui)

    def private_seat(self) -> int | None:
        """While computer players move, a person may look at their rack and arrange it."""
        scene, turn = self.scene, self.scene.view.turn
        if turn is None or turn in scene.people:
            return turn
        to_come = (seat for seat in clockwise(turn, len(scene.seats)) if seat in scene.people)
        holder = scene.holder
        return next(to_come, None) if holder is None else holder

    def stage(self, move: Move) -> Pauses:
        if move.verb != "play":
            return
        ui, target = self.ui, written_melds(move.args)
        if move.seat == self.scene.viewer:
            yield from self._build(target)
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

    def show(self, events: Sequence[Event]) -> Pauses:
        self.ui.keep_table()
        last = events[-1]
        if events[0].kind == "start-draw":
            yield from self._show_start_draw(events)
        if events[0].kind == "timeout":
            self.host.tell(Public(self.narrate(events[0])), near="felt", sound="knock")
            yield _TIME_TO_READ
        if last.kind == "deal":
            self.host.sound("deal")
        elif last.kind == "draw":
            self.host.sound("tile")
            if last.seat != self.scene.viewer:
                for number in range(last.amount):
                    self.host.fly(tile_back(), "draw", f"seat-{last.seat}", number * _TILE_APART)
            # The drawer gets a look at the tile before the curtain falls.
            yield 1100 if last.seat == self.scene.viewer else 350
        else:
            yield 900 if last.kind == "round-won" else 250

    def show_hint(self, hint: Hint) -> Pauses:
        """Build the move on the draft, which one undo takes back. A child builds it by hand."""
        ui = self.ui
        target = () if self.scene.help == "full" else hinted_table(hint)
        ui.showing_hint = True
        ui.spent_hint_step = 0
        self.host.whisper(self.explain_hint(hint, self.hint_steps))
        try:
            yield from self._build(target)
        finally:
            ui.showing_hint = False

    def reset(self) -> None:
        self.ui.selection = self.ui.followers = ()
        self.ui.spent_hint_step = 0

    def can_undo(self) -> bool:
        return self.ui.can_undo

    def undo(self) -> None:
        self.ui.undo()
        self._spend_hint()
        self.host.sound("tile")

    def clock_runs(self) -> bool:
        return self.ui.is_timed and self.ui.on_turn and not self.scene.busy

    def tick(self) -> None:
        view = self.scene.view
        left = self.ui.tick()
        if left == _WARNING_SECONDS:
            self.host.sound("knock")
        elif left <= 0:
            self.ui.keep_rack()
            self.game.play(Move(view.seat or 0, "timeout"))

    def on_tile(self, key: str) -> None:
        self.ui.followers = ()
        tile = self._reachable(key)
        if tile is not None:
            try:
                step = meaning.tap_tile(self.ui, tile)
            except Refusal as refusal:
                self.refuse(refusal)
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
            self.refuse(refusal)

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

    def on_scores(self, arg: str) -> None:
        self.host.open_sheet(N_("Score sheet"), lambda: panels.scores(self.scene))

    def on_draw(self, arg: str) -> None:
        ui, scene = self.ui, self.scene
        if not self._may_move():
            return
        warning = _("Your tiles will go back to your rack. Tap again if you are sure.")
        if ui.draft.laid and not self.host.insists("draw", warning):
            return
        overlooks = scene.help == "full" and scene.leads and ui.playable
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
            self.game.play(verdict.move)
        elif verdict.faults:
            row, fault = next(iter(verdict.faults.items()))
            self.refuse(fault, near=f"row-{row}")
        elif verdict.refusal:
            self.host.refuse(words.why_not_done(ui, verdict.refusal), near="felt")

    def _build(self, target: tuple[Meld, ...]) -> Pauses:
        """On the viewer's own draft, until they touch it."""
        ui = self.ui
        for number, (step, draft) in enumerate(steps_toward(ui.draft, target) if target else ()):
            ui.move(step, joined=number > 0)
            self.host.sound("tile")
            yield _STEP_PAUSE
            if self.ui is not ui or ui.draft.rows != draft.rows:
                return

    def _show_start_draw(self, events: Sequence[Event]) -> Pauses:
        try:
            for count in range(len(events) + 1):
                self._start_draws = events[:count]
                if count:
                    self.host.sound("tile" if count < len(events) else "good")
                yield 450 if count < len(events) else 1200
        finally:
            self._start_draws = None

    def _spend_hint(self) -> None:
        self.ui.spent_hint_step = self.scene.hint_step

    def _may_move(self) -> bool:
        if not self.ui.on_turn:
            self.host.refuse(self.scene.why_wait())
        return self.ui.on_turn

    def _reachable(self, key: str) -> int | None:
        """The tile, if it may be touched now. A rack may be arranged out of turn."""
        tile = self.ui.tile_named(key)
        return tile if tile in self.ui.draft.own or self._may_move() else None

    def _move(self, step: Step | None, where: Spot | Slot | None = None) -> None:
        self._spend_hint()
        if step and step.tiles and (step.to == RACK or self._may_move()):
            try:
                self.ui.move(step, where)
            except Refusal as refusal:
                self.refuse(refusal)
            else:
                self.host.sound("tile")


def _point_in(arg: str) -> tuple[float, float] | None:
    """Where a zone was tapped. A key's press has no place."""
    across, _space, down = arg.partition("@")[2].partition(" ")
    return (float(across), float(down)) if down else None


TABLE = RummikubTable
