"""Looking for the better move at one of the coach's slips. Nothing of it is stored."""

from lapboard.match import Match
from lapboard.practice.review import Moment
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import NOTHING, Child, Html, div
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.screen import Screen
from lapboard_ui.kit.widgets import button, green_button, panel
from lapboard_ui.play.modes.quiz import Quiz
from lapboard_ui.play.modes.replay import Replay
from lapboard_ui.screens.playing.frame import TableScreen
from lapboard_ui.screens.practice.verdicts import not_quite
from lapboard_ui.screens.routes import Routes


class QuizScreen(TableScreen[Quiz]):
    style = "trying"
    anytime_acts = ("escape", "mute", "rules")

    def __init__(self, go: Routes, replay: Replay, slip: Moment, coach: Screen) -> None:
        match = Match(replay.timeline.record_to(slip.move))
        super().__init__(go, Quiz(replay.venue, match, replay.seats_for(slip), slip))
        self._from = (replay, slip, coach)
        self.open_save = coach.open_save

    def way_out(self) -> Html:
        return button(_("Back to the coach"), "icon:arrow-left-bold", act="escape", style="round")

    def tools(self) -> Child:
        return self.undo_button(), super().tools()

    def latest_news(self) -> str:
        return _("There was something better here. Can you find it?")

    def cover(self) -> Html:
        is_right = self.mode.is_right
        if is_right is None:
            return NOTHING
        label = _("Back to the coach") if is_right else _("Show me")
        go_on = green_button(label, "icon:graduation-cap-fill", "answer")
        if not is_right:
            again = button(_("Try again"), "icon:arrow-clockwise-bold", act="try-again", guard=True)
            return not_quite("quiz-wrong", again, go_on)
        star = div("medal", picture("emoji:glowing-star"))
        praise = _("Yes! The coach finds no fault with that.")
        return div("cover", panel(praise, star, actions=go_on, cls="ending small"), id="quiz-right")

    def on_try_again(self, arg: str) -> None:
        self.go.quiz(*self._from)

    def on_answer(self, arg: str) -> None:
        replay, slip, _coach = self._from
        replay.answered.add((slip.seat, slip.move))
        self.on_escape(arg)

    def on_escape(self, arg: str) -> None:
        self.page.show(self._from[-1])
