"""The screen for stepping through a finished game."""

from collections.abc import Callable

from lapboard_ui.kit.html import Child, Html
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import button
from lapboard_ui.play.modes.look_back import LookBack
from lapboard_ui.play.tabletop.table import Prompt
from lapboard_ui.screens.playing.frame import TableScreen
from lapboard_ui.screens.routes import Routes

_LEAP = 10


class LookBackScreen(TableScreen[LookBack]):
    look = "review"
    way_back = "escape"

    def __init__(self, go: Routes, look_back: LookBack, back: Callable[[], None]) -> None:
        super().__init__(go, look_back)
        self._back = back

    def pass_to_table(self, act: str, arg: str) -> None:
        if act == "next":
            self.mode.step(1)
        else:
            self.mode.host.nudge(_("Use the arrows to step through the game."), near="step-1")

    def way_out(self) -> Html:
        return button(_("Back"), "icon:arrow-left-bold", act="escape", look="round")

    def on_escape(self, arg: str) -> None:
        self._back()

    def tools(self) -> Child:
        played = self.session.match.played
        at_end = played == len(self.mode.timeline.moves)
        steps = (
            (-_LEAP, _("Ten moves back"), "icon:rewind-fill", played == 0),
            (-1, _("One move back"), "icon:caret-left-fill", played == 0),
            (1, _("One move on"), "icon:caret-right-fill", at_end),
            (_LEAP, _("Ten moves on"), "icon:fast-forward-fill", at_end),
        )
        return [
            button(label, icon, act="step", arg=moves, look="round", repeat=True, aria_disabled=off)
            for moves, label, icon, off in steps
        ]

    def prompt(self) -> Prompt:
        return Prompt(super().latest_news() or _("The cards are dealt."))

    def latest_news(self) -> str:
        total = len(self.mode.timeline.moves)
        return _("Move {number} of {total}", number=self.session.match.played, total=total)

    def on_step(self, moves: str) -> None:
        self.mode.step(int(moves))
