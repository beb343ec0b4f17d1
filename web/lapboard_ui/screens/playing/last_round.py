"""The last round, and the rest that follows it."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, div, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.kit.widgets import button
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.screens.lock.code_sheets import lapse_note
from lapboard_ui.screens.playing.frame import M, TableScreen
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.play_time import PlayTime

_LOOK_AGAIN = 2000


class TimedScreen(TableScreen[M]):
    """A round is the last only once the table has been told so while it was still going."""

    outlasts_the_timer = True

    def __init__(self, go: Routes, mode: M, time: PlayTime) -> None:
        super().__init__(go, mode)
        self._time = time
        self._watching = Runner(self.page.timers, lambda: self.page.paused)

    def enter(self) -> None:
        self._watch()
        super().enter()

    def leave(self) -> None:
        self._watching.stop()
        super().leave()

    def go_on(self) -> None:
        self._watch()
        super().go_on()

    def pointer(self) -> str | None:
        session = self.session
        is_over_for_now = (
            session.is_last_round or bool(session.gifts)
        ) and session.is_between_rounds
        return None if is_over_for_now else super().pointer()

    def on_rest(self, arg: str) -> None:
        self.go.rest()

    def _watch(self) -> None:
        """Anew after any pause, in which the timer may have been set or the device asleep."""
        self.session.is_last_round = self._time.has_called_the_last_round
        self._watching.stop()
        if self._time.stage == "running":
            self._watching.start(self._announce())

    def _announce(self) -> Script:
        session = self.session
        yield _LOOK_AGAIN
        while not self._time.is_up:
            yield max(_LOOK_AGAIN, self._time.milliseconds_left)
        while session.is_between_rounds or session.sight.pressed_alone is not None:
            if session.match.winners:
                return
            yield _LOOK_AGAIN
        self._time.reach("last-round")
        session.is_last_round = True
        self.mode.host.tell(
            Public(_("This is the last round. Then it is time for a rest.")),
            "prompt",
            sound="lullaby",
        )


class Rest(FullScreen):
    is_home = True
    outlasts_the_timer = True

    def __init__(self, page: Page, go: Routes, home: Household) -> None:
        super().__init__(page, go)
        self._time = home.time
        self._code = home.code

    def render(self) -> Html:
        unlock = button(_("For grown-ups"), "emoji:locked-with-key", act="wake", guard=True)
        return tag(
            "main",
            picture("art:guide-sleeping", "calm-picture"),
            tag("h1", _("Time for a rest")),
            tag("p", _("Your game is saved. You can play on later.")),
            div("calm-actions", unlock, lapse_note(self._code)),
            cls="calm-screen resting",
            id="resting",
        )

    def spoken(self) -> str:
        return _("That was fun! Now it is time for a rest. Your game is saved.")

    def go_on(self) -> None:
        if not self._time.is_resting:
            self.go.shelf()

    storage_changed = go_on

    def on_wake(self, arg: str) -> None:
        def wake() -> None:
            self._time.end_the_rest()
            self.go.shelf()

        self.go.lock.ask_a_grown_up(wake)

    def on_lapse(self, arg: str) -> None:
        self.go.lock.ask_a_grown_up(self.page.want_paint)
