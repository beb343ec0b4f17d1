"""A warning that only the very next tap can overrule, and only while it shows."""

from lapboard_ui.kit.timers import Runner, Script, Timers

# As long as scripts/render/marks.js shows a notice.
_SHOWN_MILLISECONDS = 6000


class SecondTap:
    def __init__(self, timers: Timers) -> None:
        self._runner = Runner(timers)
        self.warned_of = ""
        self._answering = ""

    def gesture_begins(self) -> None:
        self._answering, self.warned_of = self.warned_of, ""

    def confirms(self, deed: str) -> bool:
        """If not, the caller warns, and the next gesture may."""
        if deed == self._answering:
            return True
        self.warned_of = deed
        self._runner.start(self._lapse())
        return False

    def forget(self) -> None:
        self._runner.stop()
        self.warned_of = self._answering = ""

    def _lapse(self) -> Script:
        yield _SHOWN_MILLISECONDS
        self.warned_of = ""
