"""The time left for a turn. It is kept in the save, so that a reload wins no time."""

from lapboard.games.rummikub.state import View
from lapboard.move import small_number
from lapboard_ui.table import Host

_SAVED_EVERY = 3


class Clock:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._turn = -1
        self._left = 0

    def seconds(self, view: View) -> int:
        if self._turn != len(view.log):
            self._turn = len(view.log)
            turn, _space, left = self._host.note("clock").partition(" ")
            kept = small_number(left) if turn == str(self._turn) else None
            self._left = min(kept or view.rules.timer, view.rules.timer)
        return self._left

    def tick(self, view: View) -> int:
        self._left = self.seconds(view) - 1
        if self._left % _SAVED_EVERY == 1:
            self._host.keep_notes({"clock": f"{self._turn} {self._left}"})
        return self._left
