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
from lapboard.rng import Rng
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

from . import advice, crib, hand, middle, pacing, panels, pieces, pointing, seats, words
from .box import PASSED
from .layouts import Layouts
from .places import Places
from .ring import seating
from .turn import stage
from .turn.reactions import offered_blocks
from .turn.window import Window, window_of
from .ui_state import (
    EARLY_ANSWER,
    GIVES_IN,
    UiState,
    has_ever_peeked,
    note_peek,
    question_in,
    with_new_card,
)

_SKIP_CHECK = 300


class CoupTable(Table[View]):
    feelings = feelings_at(glad="proved coins", sad="caught lose out blocked")
    lies_between_players = True

    def __init__(self, game: GameInPlay, host: Host) -> None:
        super().__init__(game, host)
        self.ui = UiState()
        self._places = Places(host.notes)
        self._skipped = False
        self._rushing = False

    def render(self, curtain: Html) -> Html:
        question = self.prompt().text
        layouts = Layouts(self.scene, self.ui, self.host, self._places, question, self._window())
        if self.scene.lies_flat:
            return layouts.round_the_edges(self._gives_in)
        return layouts.with_one_panel(curtain)

    def can_lie_flat(self) -> bool:
        return not self.host.prefers(PASSED) and seating.has_room(self.host.size_of("ring"))

    def prompt(self) -> Prompt:
        return self._prompt(self.scene)

    def spoken_prompt(self, public: Scene[View]) -> str:
        return self._prompt(public).text

    def news(self) -> str:
        return middle.news(self.scene) if self.scene.leads else ""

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
        return pointing.towards(self.scene, self.ui, self._places, move)

    def guide_unseen(self, seat: int, has_peeked: bool) -> str | None:
        scene = self.scene
        if self.ui.reseating:
            return "reseated"
        if scene.lies_flat and seat in scene.peeks:
            return None
        if scene.lies_flat and self._needs_a_peek(seat, has_peeked):
            return control_id("seat", seat)
        return pointing.safe_step(scene, self.ui, seat, self._gives_in)

    def _needs_a_peek(self, seat: int, has_peeked: bool) -> bool:
        view = self.scene.view
        if view.turn.phase in ("keep", "decide") and not has_peeked:
            return True
        return seat in with_new_card(self.host, view) or not has_ever_peeked(self.host, seat)

    def shared_question(self) -> str:
        view = self.scene.view
        return question_in(view) if view.turn.phase in WINDOWS else ""

    def private_seat(self) -> int | None:
        scene = self.scene
        if scene.has_secrets and not middle.has_card_choice(scene.view):
            return None
        return next(iter(words.asked_people(scene)), None)

    def queued_move(self) -> Move | None:
        view, answer = self.scene.view, self.host.notes.get(EARLY_ANSWER)
        if view.turn.phase != "challenge":
            self.host.notes.keep({EARLY_ANSWER: ""})
        return move_of_early_answer(view, answer) or self._move_when_time_is_up()

    def follow_move(self, move: Move, before: View, rng: Rng) -> None:
        self._places.follow(move, before, self.scene.view, self.ui.picked, rng)
        self.ui.picked = []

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
        self.ui = UiState()

    def can_undo(self) -> bool:
        return bool(self.ui.aiming)

    def undo(self) -> None:
        self.ui.aiming = ""

    def clock_runs(self) -> bool:
        if self.scene.busy or self.scene.pressed is not None or self.ui.reseating:
            return False
        window = self._window()
        is_counting = window.seconds_left > 0 or window.is_held or self._has_no_choice()
        return is_counting or pointing.wanders(self.scene, self._gives_in)

    def go_on(self) -> None:
        self.ui.wait_afresh()

    def tick(self) -> None:
        if not self._window().is_held:
            self.ui.count_a_second(self.scene.view)
        elif self.scene.peeks:
            self.ui.wait_afresh()
        self.ui.touch_seconds += 1
        if move := self._move_when_time_is_up():
            self.game.play(move)

    def peek_shows(self, view: View) -> str:
        note_peek(self.host, view, view.me)
        held = self._places.face_down(view)
        sentences = [seats.holds(held)] if held else []
        if view.shown and view.turn.seat == view.me:
            owner = _("Shown by {name}", name=self.scene.name(view.turn.target))
            sentences.append(f"{owner}: {pieces.card_name(view.shown)}.")
        return " ".join(sentences)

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
        if is_early_answer(self.scene.view, int(seat)):
            self.host.notes.keep({EARLY_ANSWER: card})
            self.game.play(Move(int(seat), "allow"))
        else:
            self.game.play(Move(int(seat), "block", (card,)))

    def on_allow(self, seat: str) -> None:
        """A target who lets a claim pass for themselves gives up the block as well."""
        if self.scene.leads and is_early_answer(self.scene.view, int(seat)):
            self.host.notes.keep({EARLY_ANSWER: "allow"})
        self.game.play(Move(int(seat), "allow"))

    def on_pass(self, arg: str) -> None:
        window = self._window()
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
        self.game.play(self._last_card_move())

    def on_skip(self, arg: str) -> None:
        self._skipped = True

    def on_rush(self, arg: str) -> None:
        self._skipped = self._rushing = True

    def on_crib(self, arg: str) -> None:
        self.host.open_sheet(crib.TITLE, partial(panels.crib_sheet, self.scene.view.variant))

    @property
    def _gives_in(self) -> str:
        is_challenged = self.scene.view.turn.phase == "reveal" and words.asked_people(self.scene)
        return self.host.notes.get(GIVES_IN) if is_challenged and self.scene.lies_flat else ""

    def _window(self) -> Window:
        return window_of(self.scene, self.ui, self.host)

    def _has_no_choice(self) -> bool:
        """On a flat tablet, nobody taps to lose or to show a last card."""
        scene = self.scene
        is_due = scene.view.turn.phase in ("lose", "show") and words.asked_people(scene)
        return scene.lies_flat and bool(is_due) and not middle.has_card_choice(scene.view)

    def _move_when_time_is_up(self) -> Move | None:
        if (window := self._window()).has_run_out:
            return Move(window.silent[0], "allow")
        has_waited = self.ui.seconds_open(self.scene.view) >= pacing.LAST_CARD_SECONDS
        return self._last_card_move() if has_waited and self._has_no_choice() else None

    def _last_card_move(self) -> Move:
        seat = self.scene.to_act[0]
        return Move(seat, self.scene.view.turn.phase, self.game.unseen_view(seat).hand)

    def _picked_cards(self) -> list[str]:
        cards = self._places.face_down(self.game.unseen_view(self.scene.to_act[0]))
        return [cards[pick] for pick in self.ui.picked]

    def _swap(self, one: int, other: int) -> None:
        seating.swap(self.host.notes, len(self.scene.seats), one, other)
        self.ui.chosen_spot = None
        self.host.sound("card")

    def _prompt(self, scene: Scene[View]) -> Prompt:
        may_block = any(offered_blocks(scene, seat) for seat in words.asked_people(scene))
        all_peeked = all(has_ever_peeked(self.host, seat) for seat in scene.people)
        return words.prompt(scene, self.ui.aiming, may_block, all_peeked, bool(self._gives_in))

    def _choose(self, verb: str) -> None:
        if self.scene.view.turn.phase != "action" or not words.asked_people(self.scene):
            return
        if fault := action_fault(self.scene.view, verb):
            self.refuse(fault)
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
