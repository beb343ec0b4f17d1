"""The screen around every table: the bar, the prompt, the curtain."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from lapboard.files.save import Seat
from lapboard.move import Move
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import NOTHING, Child, Html, classes, div, part, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.screen import Drop, call_handler
from lapboard_ui.kit.widgets import button, control_id
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.secrets.curtain import curtain
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop import peeking
from lapboard_ui.play.tabletop.practice import Remark
from lapboard_ui.play.tabletop.speech import Prompt
from lapboard_ui.play.voice import read_aloud
from lapboard_ui.screens.playing.bubble import bubble, hint_bubble
from lapboard_ui.screens.playing.move_log import open_move_log
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.screens.rules import Rules
from lapboard_ui.storage.family import has_child
from lapboard_ui.tables import find_box

M = TypeVar("M", bound=Mode)


class TableScreen(FullScreen, ABC, Generic[M]):
    anytime_acts: tuple[str, ...] = ("pause", "mute", "rules", "log", "end-lesson", "peek")
    style = "play"

    def __init__(self, go: Routes, mode: M) -> None:
        super().__init__(mode.venue.page, go)
        self.mode = mode
        self.session = mode.session

    def enter(self) -> None:
        self.mode.begin()

    def leave(self) -> None:
        self.mode.end()

    def conceal(self) -> None:
        self.mode.handover.conceal()

    def go_on(self) -> None:
        self.mode.handover.follow_layout()
        self.mode.go_on()

    def resized(self) -> None:
        self.mode.handover.follow_layout()

    def pointer(self) -> str | None:
        """While no hand is open, it shows a child's own controls or nothing."""
        session, scene = self.session, self.session.scene
        if scene.viewer is not None:
            return self.mode.pointer()
        if scene.pressed is not None:
            return None
        if scene.waiting_for is not None and scene.is_child(scene.waiting_for):
            return control_id("lift-curtain", scene.waiting_for)
        children = [] if scene.busy else list(filter(scene.is_child, scene.to_act))
        peeked = session.last_seen.since(scene.played, children)
        pointed = (session.table.guide.point_unseen(seat, seat in peeked) for seat in children)
        return next(filter(None, pointed), None)

    def has_child(self) -> bool:
        return has_child(self.session.seats)

    def seats(self) -> Sequence[Seat]:
        return self.session.seats

    def situation(self) -> str:
        return self.session.situation

    def handle(self, act: str, arg: str) -> None:
        self.mode.host.second_tap.gesture_begins()
        if act != "hint" and not self.session.sight.lies_flat:
            self.mode.peeks.release_all()
        if not call_handler(self, act, arg):
            self.pass_to_table(act, arg)
        self._after_gesture()

    def pass_to_table(self, act: str, arg: str) -> None:
        call_handler(self.session.table, act, arg)

    def dropped(self, drop: Drop) -> None:
        if self.session.shows.controls:
            self.mode.host.second_tap.gesture_begins()
            self.session.table.on_drop(drop)
            self._after_gesture()

    def settle(self) -> None:
        if self.page.paint_wanted:
            read_aloud(self.session, self.prompt())
        self.mode.store_notes()

    def render(self) -> Html:
        session = self.session
        waiting_for = session.scene.waiting_for
        drape = NOTHING if waiting_for is None else curtain(waiting_for, session.seats[waiting_for])
        cover = self.cover()
        tools = part("bar-tools", self.tools(), id="bar-tools")
        table = part(
            "table-area",
            session.table.render(drape),
            id="table-area",
            inert=bool(cover),
            data_direct=True,
            data_may_shrink=not self.session.shows.controls,
        )
        exits = div("bar-exits", self.way_out(), self._mute_button())
        prompt = self.prompt()
        return tag(
            "main",
            tag("h1", _(find_box(session.game.id).title), cls="spoken-only"),
            div("bar", exits, self._prompt_bubble(prompt), tools, data_direct=True),
            div("stage", table, cover, act=self.act_anywhere(), arg=""),
            self.foot(),
            cls=classes("play", self.style, f"game-{session.game.id}", covered=cover),
            id=f"{self.style}-{session.game.id}",
        )

    @abstractmethod
    def way_out(self) -> Html: ...

    def tools(self) -> Child:
        return button(_("Rules"), "icon:book-open-fill", act="rules", style="round")

    def undo_button(self) -> Html:
        icon = "icon:arrow-u-up-left-bold"
        possible = self.mode.can_undo()
        return button(_("Undo"), icon, act="undo", style="round", aria_disabled=not possible)

    def bulb(self) -> Child:
        """Someone who plays without help gets none. Its place stays, so that Undo does."""
        scene = self.session.scene
        helped = [seat for seat in scene.people if scene.seats[seat].help != "none"]
        holder = scene.holder
        if not helped or holder not in (None, *helped):
            return bool(helped) and span("button round vacant")
        return button(
            _("Hint"),
            "icon:lightbulb-fill",
            act="hint",
            style="round hint",
            aria_disabled=not scene.offers_hints,
            aria_busy=self.mode.hints.thinking,
        )

    def foot(self) -> Child:
        """What stands below the table."""
        return None

    def act_anywhere(self) -> str | None:
        """What a tap on the table means, wherever it lands."""
        return None

    def cover(self) -> Html:
        """What lies over the table, such as the end screen."""
        return NOTHING

    def prompt(self) -> Prompt:
        scene = self.session.scene
        if scene.pressed is not None:
            return Prompt(Public(peeking.warning(scene)), scene.pressed, picture("emoji:eyes"))
        if scene.waiting_for is not None:
            name = scene.name(scene.waiting_for)
            text = _("Pass the device to {name}.", name=name)
            if scene.seats[scene.waiting_for].help == "full":
                text = _("It is {name}'s turn. Press and hold your picture.", name=name)
            return self.session.table.speech.curtain_prompt() or Prompt(text, scene.waiting_for)
        return self.session.table.speech.prompt(scene)

    def advice(self) -> Remark | None:
        """What stands in place of the prompt, under the bulb."""
        text = self.mode.hints.text()
        return Remark(text) if text else None

    def latest_news(self) -> str | None:
        return None if self.session.table.speech.shows_events() else self.last_event()

    def last_event(self) -> str | None:
        narrate = self.session.table.speech.narrate
        return next(filter(None, map(narrate, reversed(self.session.scene.view.log))), None)

    def on_rules(self, arg: str) -> None:
        self.page.open_sheet(Rules(self.page, self.session.game.id, self.session.options))

    def on_mute(self, arg: str) -> None:
        self.mode.venue.settings.toggle("muted")

    def on_log(self, arg: str) -> None:
        open_move_log(self.session)

    def on_hint(self, arg: str) -> None:
        session = self.session
        if session.scene.offers_hints:
            self.mode.ask_hint()
        elif session.match.winners:
            self.mode.host.nudge(Public(_("The game is over.")))
        else:
            self.mode.host.nudge(session.table.guide.no_hint_reason() or session.scene.why_wait())

    def on_next(self, arg: str) -> None:
        """Start the next round or deal, which any seat may do."""
        self.mode.play(Move(self.session.match.to_act[0], self.session.game.next_round))

    def on_undo(self, arg: str) -> None:
        self.mode.undo()

    def on_lift_curtain(self, seat: str) -> None:
        self.mode.handover.lift_curtain(int(seat))

    def on_curtain(self, arg: str) -> None:
        near = control_id("lift-curtain", self.session.sight.awaited or 0)
        self.mode.host.nudge(_("Press and hold the picture"), near)

    def on_peek(self, seat: str) -> None:
        self.mode.peeks.hold(int(seat))

    def on_glance(self, seat: str) -> None:
        self.mode.peeks.hold(int(seat), glance=True)

    def on_release(self, seat: str) -> None:
        if seat:
            self.mode.peeks.release(int(seat))
        else:
            self.mode.peeks.release_all()

    def _mute_button(self) -> Html:
        is_muted = self.mode.venue.settings.flag("muted")
        icon = "icon:speaker-slash-fill" if is_muted else "icon:speaker-high-fill"
        return button(_("Sound"), icon, act="mute", style="round", aria_pressed=not is_muted)

    def _after_gesture(self) -> None:
        if self.page.sheets:
            self.mode.peeks.release_all()
        if not self.mode.ended:
            self.mode.after_gesture()

    def _prompt_bubble(self, prompt: Prompt) -> Html:
        if self.session.scene.pressed is not None:
            return bubble(self.session.scene, prompt, self.latest_news())
        hint = self.advice()
        shown = prompt._replace(pictures=(hint and hint.pictures) or prompt.pictures)
        if hint:
            return hint_bubble(self.session.scene, shown._replace(text=hint.text))
        return bubble(self.session.scene, shown, self.latest_news())
