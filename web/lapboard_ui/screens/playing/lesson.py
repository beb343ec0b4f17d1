"""A lesson's screen."""

from collections.abc import Callable

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import NOTHING, Child, Html, div, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, green_button, panel
from lapboard_ui.play.modes.lesson import LEARNER, Lesson
from lapboard_ui.play.tabletop.speech import Prompt
from lapboard_ui.screens.party import confetti
from lapboard_ui.screens.playing.frame import TableScreen
from lapboard_ui.screens.routes import Routes


class LessonScreen(TableScreen[Lesson]):
    style = "lesson"

    def __init__(self, go: Routes, lesson: Lesson) -> None:
        super().__init__(go, lesson)
        self.open_save = lesson.key

    def way_out(self) -> Html:
        return button(_("Skip the lesson"), "icon:x-bold", act="end-lesson", style="round")

    def tools(self) -> Child:
        if not self.mode.waits_for_tap:
            return self.undo_button() if self.mode.can_undo() else None
        label, icon = _("Next"), "icon:arrow-right-bold"
        return button(label, icon, act="next-step", style="round go beckon", data_focus=True)

    def only_goes_on(self) -> bool:
        return self.mode.finished

    def act_anywhere(self) -> str | None:
        return "next-step" if self.mode.waits_for_tap else None

    def pass_to_table(self, act: str, arg: str) -> None:
        """While the hand only shows something, tapping that goes on too."""
        if self.mode.waits_for_tap and act != "lift":
            self.mode.next_step()
        else:
            super().pass_to_table(act, arg)

    def prompt(self) -> Prompt:
        if self.mode.finished:
            return Prompt(_("Well done!"), aloud=_("Tap the green button to play."))
        return Prompt(_(self.mode.step.text), LEARNER)

    def latest_news(self) -> str | None:
        if self.mode.finished:
            return None
        return _(
            "Step {number} of {total}", number=self.mode.step_number + 1, total=len(self.mode.steps)
        )

    def cover(self) -> Html:
        if not self.mode.finished:
            return NOTHING
        play = button(
            _("Game night") if self.go.night_under_way else _("Choose players"),
            "icon:play-fill",
            act="end-lesson",
            arg="done",
            style="go big",
            data_focus=True,
        )
        medal = div("medal", picture("emoji:sports-medal"))
        card = panel(_("You are ready to play."), medal, actions=play, cls="ending")
        return div("cover", card, confetti(), id="lesson-done")

    def on_next_step(self, arg: str) -> None:
        if self.mode.waits_for_tap:
            self.mode.next_step()

    def on_end_lesson(self, arg: str) -> None:
        self.go.setup(self.session.game.id)

    def on_escape(self, arg: str) -> None:
        if self.mode.finished:
            self.on_end_lesson(arg)
        else:
            self.page.open_sheet(LessonPause(self.page, lambda: self.on_end_lesson(arg)))


class LessonPause(Sheet):
    style = "narrow"

    def __init__(self, page: Page, go_away: Callable[[], None]) -> None:
        super().__init__(page)
        self._go_away = go_away

    def title(self) -> str:
        return _("Paused")

    def only_goes_on(self) -> bool:
        return True

    def spoken(self) -> str:
        return _("Tap the green button to play.")

    def body(self) -> Child:
        return tag("p", _("The lesson goes on from this step, whenever you come back."))

    def actions(self) -> Child:
        return (
            button(_("Later"), "icon:arrow-left-bold", act="back"),
            green_button(_("Play on"), "icon:play-fill", "close", "play-on"),
        )

    def on_back(self, arg: str) -> None:
        self._go_away()
