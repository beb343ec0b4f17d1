"""Taps on the Coup table, turned into moves."""

from collections.abc import Sequence
from functools import partial

from lapboard.games.coup.help.aids import concedes_needlessly
from lapboard.games.coup.rules.choices import (
    action_fault,
    targets,
)
from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard_ui.kit.html import Html
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.screen import Drop
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.hand_order import STEPS
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.moods import feelings_at
from lapboard_ui.play.tabletop.part import GameInPlay
from lapboard_ui.play.tabletop.table import Table

from . import crib, hand, panels, words
from .box import PASSED
from .countdown import CoupCountdown, last_card_move
from .guide import CoupGuide
from .layouts import Layouts
from .pacing import CoupPacing
from .places import Places
from .ring import seating
from .speech import CoupSpeech
from .turn import stage
from .turn.window import window_of
from .ui_state import (
    GIVES_IN,
    UiState,
    giving_in,
    note_peek,
    question_in,
)


class CoupTable(Table[View, UiState]):
    speech_type = CoupSpeech
    guide_type = CoupGuide
    pacing_type = CoupPacing
    countdown_type = CoupCountdown
    ending_sound = "coup-won"
    feelings = feelings_at(glad="proved coins", sad="caught lose out blocked")
    hides_a_hand_at_once = True

    def __init__(self, game: GameInPlay, host: Host) -> None:
        super().__init__(game, host)
        self.ui = UiState()
        self._places = Places(host.notes)

    def render(self, curtain: Html) -> Html:
        question = self.speech.prompt(self.scene).text
        layouts = Layouts(
            self.scene,
            self.ui,
            self.host,
            self._places,
            question,
            window_of(self.scene, self.ui, self.host),
        )
        if self.scene.lies_flat:
            return layouts.round_the_edges(giving_in(self.scene, self.host))
        return layouts.with_one_panel(curtain)

    def can_lie_flat(self) -> bool:
        return not self.host.prefers(PASSED) and seating.has_room(self.host.size_of("ring"))

    def results(self) -> Html:
        return panels.finishing_order(self.scene)

    def shared_question(self) -> str:
        view = self.scene.view
        return question_in(view) if view.turn.phase in WINDOWS else ""

    def follow_move(self, move: Move, before: View, rng: Rng) -> None:
        self._places.follow(move, before, self.scene.view, self.ui.picked, rng)
        self.ui.picked = []

    def follow_peek(self, view: View) -> None:
        note_peek(self.host, view, view.me)

    def reset(self) -> None:
        self.ui = UiState(is_rushing=self.ui.is_rushing)

    def can_undo(self) -> bool:
        return bool(self.ui.aiming)

    def undo(self) -> None:
        self.ui.aiming = ""

    def on_touch(self, arg: str) -> None:
        self.ui.touch_began_at, self.ui.touch_seconds = self.scene.played, 0

    def on_untouch(self, arg: str) -> None:
        """A touch that gave no answer has asked for time."""
        if self.ui.touch_began_at == self.scene.played:
            self.ui.wait_afresh()
        self.ui.touch_began_at = None

    def on_action(self, verb: str) -> None:
        self._choose(verb)
        possible = targets(self.scene.view, verb) if self.ui.aiming else []
        if len(possible) == 1:
            self.on_target(str(possible[0]))

    def on_target(self, seat: str) -> None:
        if self.ui.aiming:
            self._play(self.ui.aiming, seat)

    def on_unaim(self, arg: str) -> None:
        self.undo()

    def on_drop(self, drop: Drop) -> None:
        if self.ui.reseating:
            one, other = (name.partition("spot-")[2] for name in (drop.source, drop.target))
            if other:
                self._swap(int(one), int(other))
        elif drop.target not in STEPS:
            self._choose(drop.source)
            if drop.target:
                self.on_target(drop.target)

    def on_reseat(self, arg: str) -> None:
        self.ui.reseating, self.ui.chosen_spot = not self.ui.reseating, None
        self.ui.wait_afresh()

    def on_spot(self, spot: str) -> None:
        if self.ui.chosen_spot is None:
            self.ui.chosen_spot = int(spot)
        else:
            self._swap(self.ui.chosen_spot, int(spot))

    def on_challenge(self, seat: str) -> None:
        self.game.play(Move(int(seat), "challenge"))

    def on_block(self, arg: str) -> None:
        seat, card = arg.split()
        self.game.play(Move(int(seat), "block", (card,)), is_final=True)

    def on_allow(self, seat: str) -> None:
        self.game.play(Move(int(seat), "allow"), is_final=True)

    def on_pass(self, arg: str) -> None:
        window = window_of(self.scene, self.ui, self.host)
        if window.seconds_left:
            self.host.nudge(Public(_("Wait a moment, so that everybody can answer.")))
        elif len(window.awaited) == 1:
            self.on_allow(str(window.awaited[0]))
        else:
            for seat in window.awaited:
                self.game.play(Move(seat, "allow"))

    def on_prove(self, arg: str) -> None:
        """Turns over the claimed card, or a last one. Otherwise its owner is caught."""
        seat, claimed = self.scene.view.turn.claim
        held = self.game.unseen_view(seat).hand
        if claimed in held or len(held) == 1:
            self._play("reveal", claimed if claimed in held else held[0])
        else:
            self.host.notes.keep({GIVES_IN: "caught"})
            self.host.sound("nope")
            self.host.announce(Public(stage.caught_note(self.scene)))

    def on_give_in(self, arg: str) -> None:
        self.host.notes.keep({GIVES_IN: "freely"})

    def on_stand_firm(self, arg: str) -> None:
        self.host.notes.keep({GIVES_IN: ""})

    def on_card(self, arg: str) -> None:
        """On a flat tablet, the last card that is needed makes the move."""
        picked, pick = self.ui.picked, int(arg)
        needed = hand.picks_needed(self.scene.view)
        if pick in picked:
            picked.remove(pick)
        else:
            picked[:] = [*picked, pick][-needed:]
        self.host.sound("card")
        if self.scene.lies_flat and len(picked) == needed:
            self._play(self.scene.view.turn.phase, *self._picked_cards())

    def on_confirm(self, arg: str) -> None:
        view, ui, chosen = self.scene.view, self.ui, self._picked_cards()
        if len(chosen) != hand.picks_needed(view):
            self.host.refuse(Public(hand.how_many(view)))
        elif self._concedes_needlessly(chosen) and not ui.nudged:
            ui.nudged = True
            self.host.nudge(_("Wait, look: your other card would win the challenge!"))
        else:
            note_peek(self.host, view, view.me)
            self._play(view.turn.phase, *chosen)

    def on_decide(self, verb: str) -> None:
        self._play(verb)

    def on_turn_over(self, arg: str) -> None:
        self.game.play(last_card_move(self.game))

    def on_skip(self, arg: str) -> None:
        self.game.skip_showing()

    def on_rush(self, arg: str) -> None:
        self.ui.is_rushing = True
        self.game.skip_showing()

    def on_crib(self, arg: str) -> None:
        self.host.open_sheet(crib.TITLE, partial(panels.crib_sheet, self.scene.view.variant))

    def _picked_cards(self) -> list[str]:
        cards = self._places.face_down(self.game.unseen_view(self.scene.to_act[0]))
        return [cards[pick] for pick in self.ui.picked]

    def _swap(self, one: int, other: int) -> None:
        seating.swap(self.host.notes, len(self.scene.seats), one, other)
        self.ui.chosen_spot = None
        self.host.sound("card")

    def _choose(self, verb: str) -> None:
        if not words.awaits_a_persons_action(self.scene):
            return
        if fault := action_fault(self.scene.view, verb):
            self.speech.refuse(fault)
        elif self.scene.view.variant.actions[verb].targeted:
            self.ui.aiming = verb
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
