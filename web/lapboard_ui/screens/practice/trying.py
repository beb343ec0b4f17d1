"""Playing on from one of the coach's moments. Nothing of it is stored."""

from lapboard.match import Match
from lapboard.practice.review import Moment
from lapboard_ui.kit.html import NOTHING, Child, Html, div, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.screen import Screen
from lapboard_ui.kit.widgets import button, green_button, panel
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.modes.replay import Replay
from lapboard_ui.screens.party import winners_row
from lapboard_ui.screens.playing.last_round import TimedScreen
from lapboard_ui.screens.results import winners_sentence
from lapboard_ui.screens.routes import Routes
from lapboard_ui.storage.play_time import PlayTime


class TryScreen(TimedScreen[Mode]):
    style = "trying"
    anytime_acts = ("escape", "mute", "rules")

    def __init__(
        self, go: Routes, replay: Replay, moment: Moment, coach: Screen, time: PlayTime
    ) -> None:
        match = Match(replay.timeline.record_to(moment.move))
        super().__init__(go, Mode(replay.venue, match, replay.seats_for(moment)), time)
        self._from = (replay, moment, coach)
        self._coach = coach
        self.open_save = coach.open_save

    def only_goes_on(self) -> bool:
        return self.has_child() and self.session.is_between_rounds and not self.session.busy

    def way_out(self) -> Html:
        return button(_("Back to the coach"), "icon:arrow-left-bold", act="escape", style="round")

    def tools(self) -> Child:
        return self.undo_button(), self.bulb(), super().tools()

    def latest_news(self) -> str | None:
        is_fresh = self.session.changes == 0
        return _("Just a try: your game stays as it was.") if is_fresh else super().latest_news()

    def cover(self) -> Html:
        scene = self.session.scene
        if not self.session.is_over:
            return NOTHING
        winners = winners_row(scene.seats, scene.winners, prize="")
        body = winners, tag("p", _("Just a try: your game stays as it was."))
        actions = (
            button(_("Try again"), "icon:arrow-clockwise-bold", act="try-again", guard=True),
            green_button(_("Back to the coach"), "icon:graduation-cap-fill", "escape", "ended"),
        )
        card = panel(
            winners_sentence(scene.seats, scene.winners), body, actions=actions, cls="ending"
        )
        return div("cover", card, id="try-ended")

    def on_try_again(self, arg: str) -> None:
        self.go.try_from(*self._from)

    def on_escape(self, arg: str) -> None:
        self.page.show(self._coach)
