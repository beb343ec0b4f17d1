"""A sheet with a bar that fills while it works."""

from lapboard.files.long_json import Progress
from lapboard_ui.kit.html import Html, tag
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.timers import Runner, Script

_MILLISECONDS_BETWEEN_FRAMES = 600


class LongWork(Sheet):
    style = "narrow"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._runner = Runner(page.timers)
        self._share = 0.0
        self._shown_at = page.timers.clock()

    def leave(self) -> None:
        self._runner.stop()

    def work(self, script: Script) -> None:
        self._runner.start(script)

    def bar(self) -> Html:
        return tag("progress", max=1, value=f"{self._share:.2f}", aria_label=self.title())

    def progress(self, start: float, end: float) -> Progress:
        """For the step that fills this stretch of the bar."""

        def tell(share: float) -> None:
            self._share = start + (end - start) * share
            now = self.page.timers.clock()
            if abs(now - self._shown_at) >= _MILLISECONDS_BETWEEN_FRAMES:
                self._shown_at = now
                self.page.want_paint()

        return tell
