"""The screen for stepping through a finished game, with the coach."""

from collections.abc import Callable

from lapboard.practice.review import Moment
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, part, span, tag
from lapboard_ui.kit.i18n import _, pgettext
from lapboard_ui.kit.widgets import button
from lapboard_ui.play.modes.replay import Replay
from lapboard_ui.play.tabletop.practice import Deed
from lapboard_ui.play.tabletop.speech import Prompt
from lapboard_ui.screens.playing.frame import TableScreen
from lapboard_ui.screens.practice.timeline import moment_near, timeline_slider
from lapboard_ui.screens.routes import Routes
from lapboard_ui.tables import remark_on

_LEAP = 10


class ReplayScreen(TableScreen[Replay]):
    style = "review"
    way_back = "escape"
    # The table moves by itself, and these mean the same whatever it shows.
    anytime_acts = ("escape", "mute", "step", "next-moment", "act-out", "try", "quiz", "answer")

    def __init__(
        self, go: Routes, replay: Replay, back: Callable[[], None], came_from: str
    ) -> None:
        """A reload leads to where it `came_from`."""
        super().__init__(go, replay)
        self._back = back
        self.open_save = came_from

    def pass_to_table(self, act: str, arg: str) -> None:
        self.mode.host.nudge(_("Use the arrows to step through the game."), near="step-1")

    def only_goes_on(self) -> bool:
        moment = self.mode.moment
        return moment is not None and self.session.seats[moment.seat].help == "full"

    def way_out(self) -> Html:
        return button(_("Back"), "icon:arrow-left-bold", act="escape", style="round")

    def tools(self) -> Child:
        at_start, at_end = self._place == 0, self._place == len(self.mode.timeline.moves)
        steps = (
            (-_LEAP, _("Ten moves back"), "icon:rewind-fill", at_start),
            (-1, _("One move back"), "icon:caret-left-fill", at_start),
            (1, _("One move on"), "icon:caret-right-fill", at_end),
            (_LEAP, _("Ten moves on"), "icon:fast-forward-fill", at_end),
        )
        return [
            button(
                label, icon, act="step", arg=moves, style="round", repeat=True, aria_disabled=off
            )
            for moves, label, icon, off in steps
        ]

    def foot(self) -> Child:
        mode = self.mode
        slider = timeline_slider(mode.timeline, mode.moments, mode.moment, self.session.seats)
        buttons = div(
            "coach-buttons", mode.moment and self._versions(mode.moment), self._next_button()
        )
        return part("review-foot", slider, buttons, id="review-foot")

    def prompt(self) -> Prompt:
        moment = self.mode.moment
        if moment is None and self.mode.awaits_a_moment:
            return Prompt(_("The coach is looking at the game…"))
        if moment is None:
            return Prompt(super().latest_news() or _("The cards are dealt."))
        if self.mode.is_asking:
            return Prompt(_("There was something better here. Can you find it?"), moment.seat)
        deed = Deed(moment.reason, moment.params, self.session.scene.name(moment.seat))
        text, pictures = remark_on(self.session.game.id, deed)
        if moment.better:
            return Prompt(text, moment.seat, pictures)
        applause = pictures, picture("emoji:clapping-hands")
        return Prompt(text, moment.seat, applause if self.only_goes_on() else None)

    def latest_news(self) -> str | None:
        mode = self.mode
        if mode.moment is None:
            return _("Move {number} of {total}", number=self._place, total=len(mode.timeline.moves))
        if mode.is_asking or not mode.moment.better:
            return None
        name = self.session.scene.name(mode.moment.seat)
        if mode.acting == "better":
            return _("What was better")
        return _("What {name} chose", name=name)

    def on_escape(self, arg: str) -> None:
        self._back()

    def on_step(self, moves: str) -> None:
        self.mode.go_to(self._place + int(moves))

    def on_jump(self, typed: str) -> None:
        mode, move = self.mode, int(typed) if typed.isdecimal() else 0
        # An arrow key moves by one, and must get past a mark.
        moment = abs(move - self._place) > 1 and moment_near(move, mode.timeline, mode.moments)
        if not moment:
            mode.go_to(move)
        elif moment != mode.moment:
            mode.show(moment)

    def on_next_moment(self, arg: str) -> None:
        self.mode.show_next()

    def on_act_out(self, version: str) -> None:
        self.mode.act_out(version)

    def on_try(self, arg: str) -> None:
        if self.mode.moment:
            self.go.try_from(self.mode, self.mode.moment, self)

    def on_quiz(self, arg: str) -> None:
        if self.mode.moment and self.mode.is_asking:
            self.go.quiz(self.mode, self.mode.moment, self)

    def on_answer(self, arg: str) -> None:
        self.mode.answer()

    @property
    def _place(self) -> int:
        """A moment stays at its move, however far it has been acted out."""
        return self.mode.moment.move if self.mode.moment else self.session.match.played

    def _versions(self, moment: Moment) -> Child:
        if self.mode.is_asking:
            return (
                button(_("Let me try"), "icon:hand-tap-fill", act="quiz"),
                button(_("Show me"), "icon:lightbulb-fill", act="answer"),
            )
        labels = {"played": _("Again")}
        if moment.better:
            labels = {
                "played": pgettext("a move", "Played"),
                "better": pgettext("a move", "Better"),
            }
        versions = [
            button(
                label,
                "icon:lightbulb-fill" if version == "better" else "icon:arrow-clockwise-bold",
                act="act-out",
                arg=version,
                style="version",
                aria_pressed=version == self.mode.acting if moment.better else None,
            )
            for version, label in labels.items()
        ]
        return versions, button(_("Try it from here"), "icon:hand-tap-fill", act="try")

    def _next_button(self) -> Html:
        mode = self.mode
        if mode.moment is None or mode.next_moment or mode.is_reviewing:
            label = _("Next") if mode.moment else _("Coach")
            icon = "icon:arrow-right-bold" if mode.moment else "icon:graduation-cap-fill"
            next_control = button(
                label,
                icon,
                act="next-moment",
                style="go",
                data_focus=True,
                aria_busy=mode.awaits_a_moment,
            )
        else:
            next_control = button(
                _("Done"), "icon:check-bold", act="escape", arg="done", style="go", data_focus=True
            )
        label, share = _("The coach is looking at the game…"), f"{mode.review.progress:.2f}"
        progress = mode.is_reviewing and tag("progress", max=1, value=share, aria_label=label)
        return span("coach-next", next_control, progress)
