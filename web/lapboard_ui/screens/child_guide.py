"""The hand and the voice that take a child from one screen to the next."""

from lapboard_ui.kit.offer import Offer
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.timers import Runner, Script

_IDLE_MILLISECONDS = 6000


class ChildGuide:
    """A grown-up may be reading a sheet, so there the hand waits until nothing is touched."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._runner = Runner(page.timers)
        self._is_idle = False
        self._said = ""

    def start_waiting(self) -> None:
        """After a gesture, and on a new screen or sheet."""
        self._is_idle = False
        self._runner.stop()
        if self._page.top.way_back and self._page.screen.has_child():
            self._runner.start(self._wait())

    def pointer(self, offer: Offer) -> str | None:
        top = self._page.top
        if pointed := top.pointer():
            return pointed
        if self._is_idle:
            return offer.suggested_control() or top.way_back
        return offer.suggested_control() if top.only_goes_on() else None

    def new_words(self) -> str:
        """What the top screen says, once."""
        words = self._page.top.spoken()
        is_new, self._said = words != self._said, words
        return words if is_new else ""

    def _wait(self) -> Script:
        yield _IDLE_MILLISECONDS
        self._is_idle = True
