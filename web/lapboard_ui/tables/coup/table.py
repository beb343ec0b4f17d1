"""Taps on the Coup table, turned into moves."""

from collections.abc import Sequence

from lapboard.errors import Refusal
from lapboard.games.coup.cards import ACTIONS, CHARACTERS
from lapboard.games.coup.choices import action_fault, blocks_for, targets
from lapboard.games.coup.state import WINDOWS, View
from lapboard.log import Event
from lapboard.move import Move
from lapboard.thinking import Hint
from lapboard_ui.art import picture
from lapboard_ui.html import Html, classes, div
from lapboard_ui.i18n import _
from lapboard_ui.scene import Public, Scene
from lapboard_ui.table import Drop, Host, Pauses, Prompt, Table
from lapboard_ui.tables.coup import (
    advice,
    crib,
    looks,
    pacing,
    private,
    results,
    seats,
    stage,
    words,
)
from lapboard_ui.tables.coup.box import FACING
from lapboard_ui.tables.coup.middle import (
    Gesture,
    has_card_choice,
    middle,
    turned_prompt,
)
from lapboard_ui.tables.coup.reactions import offered_blocks
from lapboard_ui.widgets import control_id

_EARLY_ANSWER = "early-answer"
_SKIP_CHECK = 300


class CourtTable(Table[View]):
    lies_between_players = True

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._gesture = Gesture()
        self._skipped = False
        self._rushing = False

    def render(self, curtain: Html) -> Html:
        scene = self.scene
        faced = self._faced_seat()
        turned = "" if faced is None else f"edge-{seats.edge_of(scene, faced)}"
        question = self.prompt().text
        reminder = faced is not None and not curtain and scene.pressed is None
        floor = div(
            classes("coup-floor", turned),
            reminder and turned_prompt(question),
            div(
                "coup-middle", middle(scene, self._gesture, curtain, question, self._block_awaits())
            ),
        )
        return div(
            "coup-court",
            picture("art:coup-palace", "coup-skyline"),
            div("coup-carpet", picture("art:coup-stars", "coup-stars"), floor),
            seats.benches(scene, self._gesture.aiming, looks.with_new_card(self.host, scene.view)),
            crib.ledge(scene.view.court),
        )

    def prompt(self) -> Prompt:
        return self._prompt(self.scene)

    def spoken_prompt(self, public: Scene[View]) -> str:
        return self._prompt(public).text

    def narrate(self, event: Event) -> str | None:
        return words.narrate(event, self.scene)

    def explain_refusal(self, refusal: Refusal) -> str | None:
        text = words.explain_refusal(refusal)
        return text and Public(text)

    def explain_hint(self, hint: Hint | None, step: int) -> str:
        return advice.explain(hint, self.scene)

    def no_hint_reason(self) -> str | None:
        return advice.how_to_get_one(self.scene)

    def results(self) -> Html:
        return results.bluffs_that_got_through(self.scene)

    def guide(self, move: Move) -> str | None:
        gesture = self._gesture
        if self.scene.pressed is not None or self.scene.busy:
            return None
        if self.scene.hint:
            move = advice.advised_move(self.scene.hint)
        if move.verb in ACTIONS:
            if not gesture.aiming:
                return control_id("action", move.verb)
            return control_id("target", move.args[0]) if gesture.aiming == move.verb else "unaim"
        if move.verb == "allow":
            return "pass"
        if move.verb in ("challenge", "block"):
            return control_id(move.verb, " ".join((str(move.seat), *move.args)))
        if has_card_choice(self.scene.view):
            return private.card_to_tap(self.scene.view, gesture.picked, move.args)
        return "turn-over"

    def private_seat(self) -> int | None:
        scene = self.scene
        if scene.has_secrets and not has_card_choice(scene.view):
            return None
        return next(iter(words.asked_people(scene)), None)

    def queued_move(self) -> Move | None:
        """A target's answer to the block question, if the claim has since gone unchallenged."""
        view = self.scene.view
        seat = view.turn.target
        answer = self._early_answer(len(view.log))
        if view.turn.phase != "block" or seat is None or not answer:
            return None
        return (
            Move(seat, "block", (answer,))
            if answer in blocks_for(view, seat)
            else Move(seat, "allow")
        )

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
        self._gesture = Gesture()

    def can_undo(self) -> bool:
        return bool(self._gesture.aiming)

    def undo(self) -> None:
        self._gesture.aiming = ""

    def look_begins(self) -> None:
        view = self.scene.view
        looks.note_look(self.host, view, view.me)
        self.host.whisper(seats.holds(view.hand))

    def on_action(self, verb: str) -> None:
        self._choose(verb)
        possible = targets(self.scene.view, verb) if self._gesture.aiming else []
        if len(possible) == 1:
            self.on_target(str(possible[0]))

    def on_target(self, seat: str) -> None:
        if self._gesture.aiming:
            self._play(self._gesture.aiming, seat)

    def on_unaim(self, arg: str) -> None:
        self.undo()

    def on_drop(self, drop: Drop) -> None:
        self._choose(drop.source)
        if drop.target:
            self.on_target(drop.target)

    def on_challenge(self, seat: str) -> None:
        self.host.play(Move(int(seat), "challenge"))

    def on_block(self, arg: str) -> None:
        seat, card = arg.split()
        if self.scene.view.turn.phase == "challenge":
            self._answer_early(card)
            self.host.play(Move(int(seat), "allow"))
        else:
            self.host.play(Move(int(seat), "block", (card,)))

    def on_pass(self, arg: str) -> None:
        scene = self.scene
        asked = words.asked_people(scene) if scene.view.turn.phase in WINDOWS else []
        if (
            len(asked) == 1
            and scene.view.turn.phase == "challenge"
            and offered_blocks(scene, asked[0])
        ):
            self._answer_early("allow")
        for seat in asked:
            self.host.play(Move(seat, "allow"))

    def on_card(self, arg: str) -> None:
        picked, index = self._gesture.picked, int(arg)
        if index in picked:
            picked.remove(index)
        else:
            picked[:] = [*picked, index][-private.picks_needed(self.scene.view) :]
        self.host.sound("card")

    def on_confirm(self, arg: str) -> None:
        view, gesture = self.scene.view, self._gesture
        chosen = [private.offered(view)[index] for index in gesture.picked]
        if len(chosen) != private.picks_needed(view):
            self.host.refuse(Public(private.how_many(view)))
        elif self._concedes_needlessly(chosen) and not gesture.nudged:
            gesture.nudged = True
            self.host.nudge(_("Wait, look: your other card would win the challenge!"))
        else:
            looks.note_look(self.host, view, view.me)
            self._play(view.turn.phase, *chosen)

    def on_turn_over(self, arg: str) -> None:
        self.host.play_only_move(self.scene.to_act[0])

    def on_skip(self, arg: str) -> None:
        self._skipped = True

    def on_rush(self, arg: str) -> None:
        self._skipped = self._rushing = True

    def on_crib(self, arg: str) -> None:
        self.host.open_sheet(crib.TITLE, crib.crib_sheet)

    def _prompt(self, scene: Scene[View]) -> Prompt:
        if scene.busy or scene.winners:
            return Prompt(stage.caption(scene, stage.latest_beat(scene.view))[0])
        may_block = any(offered_blocks(scene, seat) for seat in words.asked_people(scene))
        all_looked = all(looks.has_looked(self.host, seat) for seat in scene.people)
        return words.prompt(scene, self._gesture.aiming, may_block, all_looked)

    def _choose(self, verb: str) -> None:
        if self.scene.view.turn.phase != "action" or not words.asked_people(self.scene):
            return
        if fault := action_fault(self.scene.view, verb):
            self.host.refuse(fault)
        elif ACTIONS[verb].targeted:
            self._gesture.aiming = verb
        else:
            self._play(verb)

    def _play(self, verb: str, *args: str) -> None:
        if self.host.play(Move(self.scene.to_act[0], verb, args)):
            self.reset()

    def _answer_early(self, answer: str) -> None:
        # An unchallenged claim adds exactly one event to the log. A challenge adds more.
        self.host.keep_notes({_EARLY_ANSWER: f"{len(self.scene.view.log) + 1} {answer}"})

    def _early_answer(self, log_length: int) -> str:
        due_at, _space, answer = self.host.note(_EARLY_ANSWER).partition(" ")
        return answer if due_at == str(log_length) else ""

    def _block_awaits(self) -> bool:
        view = self.scene.view
        return (
            view.turn.phase == "challenge" and self._early_answer(len(view.log) + 1) in CHARACTERS
        )

    def _concedes_needlessly(self, chosen: Sequence[str]) -> bool:
        """Never among several people, who would hear the nudge."""
        scene, turn = self.scene, self.scene.view.turn
        if turn.phase != "reveal" or scene.help != "full" or scene.has_secrets:
            return False
        return turn.claim.card in scene.view.hand and turn.claim.card not in chosen

    def _faced_seat(self) -> int | None:
        scene = self.scene
        if not self.host.prefers(FACING) or len(scene.people) < 2 or scene.mode != "play":
            return None
        if scene.pressed is not None:
            return scene.pressed
        asked = words.asked_people(scene)
        return asked[0] if len(asked) == 1 and not scene.busy else None


TABLE = CourtTable
