"""Taps on the Coup table, turned into moves."""

from collections.abc import Sequence
from functools import partial

from lapboard.errors import Refusal
from lapboard.games.coup.help.aids import concedes_needlessly
from lapboard.games.coup.rules.choices import (
    action_fault,
    is_early_answer,
    move_of_early_answer,
    targets,
)
from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard.log import Event
from lapboard.move import Move
from lapboard.thinking import Hint
from lapboard_ui.kit.html import Html
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.screen import Drop
from lapboard_ui.kit.widgets import control_id
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.hand_order import STEPS
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.moods import feelings_at
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.table import GameInPlay, Pauses, Prompt, Table

from . import advice, crib, hand, panels, seats, words
from .box import PASSED
from .carpet import pacing, stage
from .carpet.reactions import Window, offered_blocks
from .court.layouts import Court
from .desk import Desk, has_looked, note_look
from .middle import has_card_choice
from .ring import centre, seating

_EARLY_ANSWER = "answer"
_SKIP_CHECK = 300


class CoupTable(Table[View]):
    feelings = feelings_at(glad="proved coins", sad="caught lose out blocked")
    lies_between_players = True

    def __init__(self, game: GameInPlay, host: Host) -> None:
        super().__init__(game, host)
        self.desk = Desk()
        self._skipped = False
        self._rushing = False

    def render(self, curtain: Html) -> Html:
        # Changing places would cover a curtain, and one panel has no button to end it.
        if curtain or not self._has_edges:
            self.desk.reseating = False
        court = Court(self.scene, self.desk, self.host, self.prompt().text, self._window())
        return court.round_the_edges(curtain) if self._has_edges else court.with_one_panel(curtain)

    def prompt(self) -> Prompt:
        return self._prompt(self.scene)

    def spoken_prompt(self, public: Scene[View]) -> str:
        return self._prompt(public).text

    def curtain_prompt(self) -> Prompt | None:
        """A tablet that lies on the table is not passed."""
        return self.prompt() if self._has_edges else None

    def narrate(self, event: Event) -> str | None:
        return words.narrate(event, self.scene)

    def explain_refusal(self, refusal: Refusal) -> str | None:
        text = advice.explain_refusal(refusal)
        return text and Public(text)

    def explain_hint(self, hint: Hint | None, step: int) -> str:
        return advice.explain_hint(hint, self.scene)

    def no_hint_reason(self) -> str | None:
        return advice.how_to_get_one(self.scene)

    def results(self) -> Html:
        return panels.finishing_order(self.scene)

    def guide(self, move: Move) -> str | None:
        desk = self.desk
        if self.scene.pressed is not None or self.scene.busy:
            return None
        if self.scene.hint:
            move = advice.advised_move(self.scene.hint)
        if move.verb in self.scene.view.variant.actions:
            if not desk.aiming:
                return control_id("action", move.verb)
            return control_id("target", move.args[0]) if desk.aiming == move.verb else "unaim"
        if move.verb == "allow":
            return control_id("allow", move.seat) if self._has_edges else "pass"
        if move.verb in ("challenge", "block"):
            return control_id(move.verb, " ".join((str(move.seat), *move.args)))
        if move.verb in ("return", "replace"):
            return control_id("decide", move.verb)
        if has_card_choice(self.scene.view):
            return hand.card_to_tap(self.scene.view, desk.picked, move.args)
        return "turn-over"

    def private_seat(self) -> int | None:
        scene = self.scene
        if scene.has_secrets and not has_card_choice(scene.view):
            return None
        return next(iter(words.asked_people(scene)), None)

    def queued_move(self) -> Move | None:
        view, answer = self.scene.view, self.host.notes.get(_EARLY_ANSWER)
        if view.turn.phase != "challenge":
            self.host.notes.keep({_EARLY_ANSWER: ""})
        return move_of_early_answer(view, answer)

    def computer_pause(self, seat: int) -> int:
        return 0 if self._rushing else pacing.thinking_time(self.scene)

    def show(self, events: Sequence[Event]) -> Pauses:
        if self._rushing:
            return
        self._skipped = False
        for event in events:
            stage.send_pieces(self.host, event)
        left = pacing.showing_time(self.scene, events)
        while left > 0 and not self._skipped:
            yield min(left, _SKIP_CHECK)
            left -= _SKIP_CHECK

    def reset(self) -> None:
        self.desk = Desk()

    def can_undo(self) -> bool:
        return bool(self.desk.aiming)

    def undo(self) -> None:
        self.desk.aiming = ""

    def clock_runs(self) -> bool:
        is_in_view = not self.scene.busy and self.scene.pressed is None and not self.desk.reseating
        return is_in_view and self._window().seconds_left > 0

    def tick(self) -> None:
        self.desk.count_a_second(self.scene.view)

    def look_begins(self) -> None:
        view = self.scene.view
        note_look(self.host, view, view.me)
        self.host.whisper(seats.holds(view.hand))

    def on_action(self, verb: str) -> None:
        self._choose(verb)
        possible = targets(self.scene.view, verb) if self.desk.aiming else []
        if len(possible) == 1:
            self.on_target(str(possible[0]))

    def on_target(self, seat: str) -> None:
        if self.desk.aiming:
            self._play(self.desk.aiming, seat)

    def on_unaim(self, arg: str) -> None:
        self.undo()

    def on_drop(self, drop: Drop) -> None:
        if self.desk.reseating:
            one, other = (name.partition("spot-")[2] for name in (drop.source, drop.target))
            if other:
                self._swap(int(one), int(other))
        elif drop.target not in STEPS:
            self._choose(drop.source)
            if drop.target:
                self.on_target(drop.target)

    def on_reseat(self, arg: str) -> None:
        if centre.may_change_places(self.scene):
            self.desk.reseating, self.desk.chosen_spot = not self.desk.reseating, None
        else:
            self.host.refuse(Public(_("That can't be done right now.")))

    def on_spot(self, spot: str) -> None:
        if self.desk.chosen_spot is None:
            self.desk.chosen_spot = int(spot)
        else:
            self._swap(self.desk.chosen_spot, int(spot))

    def on_challenge(self, seat: str) -> None:
        self.game.play(Move(int(seat), "challenge"))

    def on_block(self, arg: str) -> None:
        seat, card = arg.split()
        if is_early_answer(self.scene.view, int(seat)):
            self.host.notes.keep({_EARLY_ANSWER: card})
            self.game.play(Move(int(seat), "allow"))
        else:
            self.game.play(Move(int(seat), "block", (card,)))

    def on_allow(self, seat: str) -> None:
        """A target who lets a claim pass for themselves gives up the block as well."""
        if self.scene.leads and is_early_answer(self.scene.view, int(seat)):
            self.host.notes.keep({_EARLY_ANSWER: "allow"})
        self.game.play(Move(int(seat), "allow"))

    def on_pass(self, arg: str) -> None:
        scene = self.scene
        asked = words.asked_people(scene) if scene.view.turn.phase in WINDOWS else []
        if self._window().seconds_left:
            self.host.nudge(Public(_("Wait a moment, so that everybody can answer.")))
        elif len(asked) == 1 and not self._has_edges:
            self.on_allow(str(asked[0]))
        else:
            for seat in asked:
                self.game.play(Move(seat, "allow"))

    def on_card(self, arg: str) -> None:
        picked, index = self.desk.picked, int(arg)
        if index in picked:
            picked.remove(index)
        else:
            picked[:] = [*picked, index][-hand.picks_needed(self.scene.view) :]
        self.host.sound("card")

    def on_confirm(self, arg: str) -> None:
        view, desk = self.scene.view, self.desk
        chosen = [hand.offered(view)[index] for index in desk.picked]
        if len(chosen) != hand.picks_needed(view):
            self.host.refuse(Public(hand.how_many(view)))
        elif self._concedes_needlessly(chosen) and not desk.nudged:
            desk.nudged = True
            self.host.nudge(_("Wait, look: your other card would win the challenge!"))
        else:
            note_look(self.host, view, view.me)
            self._play(view.turn.phase, *chosen)

    def on_decide(self, verb: str) -> None:
        self._play(verb)

    def on_turn_over(self, arg: str) -> None:
        self.game.play_only_move(self.scene.to_act[0])

    def on_skip(self, arg: str) -> None:
        self._skipped = True

    def on_rush(self, arg: str) -> None:
        self._skipped = self._rushing = True

    def on_crib(self, arg: str) -> None:
        self.host.open_sheet(crib.TITLE, partial(panels.crib_sheet, self.scene.view.variant))

    @property
    def _has_edges(self) -> bool:
        """Each person sits at an edge of their own."""
        is_shared = self.scene.has_secrets and self.scene.leads and not self.host.prefers(PASSED)
        return is_shared and seating.has_room(self.host.size_of("ring"))

    def _window(self) -> Window:
        scene = self.scene
        is_open = scene.view.turn.phase in WINDOWS and words.asked_people(scene)
        seconds = pacing.time_to_answer(self._has_edges) if scene.has_secrets and is_open else 0
        left = max(0, seconds - self.desk.seconds_open(scene.view))
        block_awaits = self.host.notes.get(_EARLY_ANSWER) in scene.view.variant.characters
        return Window(block_awaits, left, seconds)

    def _swap(self, one: int, other: int) -> None:
        seating.swap(self.host.notes, len(self.scene.seats), one, other)
        self.desk.chosen_spot = None
        self.host.sound("card")

    def _prompt(self, scene: Scene[View]) -> Prompt:
        if scene.busy or scene.winners:
            return Prompt(stage.caption(scene, stage.latest_beat(scene.view))[0])
        may_block = any(offered_blocks(scene, seat) for seat in words.asked_people(scene))
        all_looked = all(has_looked(self.host, seat) for seat in scene.people)
        return words.prompt(scene, self.desk.aiming, may_block, all_looked)

    def _choose(self, verb: str) -> None:
        if self.scene.view.turn.phase != "action" or not words.asked_people(self.scene):
            return
        if fault := action_fault(self.scene.view, verb):
            self.refuse(fault)
        elif self.scene.view.variant.actions[verb].targeted:
            self.desk.aiming = verb
        else:
            self._play(verb)

    def _play(self, verb: str, *args: str) -> None:
        if self.game.play(Move(self.scene.to_act[0], verb, args)):
            self.reset()

    def _concedes_needlessly(self, chosen: Sequence[str]) -> bool:
        """Never among several people, who would hear the nudge."""
        scene = self.scene
        return (
            scene.help == "full"
            and not scene.has_secrets
            and concedes_needlessly(scene.view, chosen)
        )


TABLE = CoupTable
