"""The child lock's code, and the wait after which a forgotten one lapses."""

from lapboard_ui.storage.settings import LOCK, Settings
from lapboard_ui.storage.store import Store

DIGITS = 4
CODE = "lock-code"
FORGOTTEN_AT = "lock-forgotten-at"
MISSES = "lock-misses"
MISSED_AT = "lock-missed-at"

_MINUTE = 60_000
_HOUR = 60 * _MINUTE
_LAPSES_AFTER = 24 * _HOUR
_FREE_MISSES = 5


class LockCode:
    """Times count in both directions, so that a clock which was reset locks nobody out."""

    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        self._settings = settings

    @property
    def exists(self) -> bool:
        code = self._settings.text(CODE)
        return len(code) == DIGITS and code.isascii() and code.isdigit() and self.hours_left != 0

    @property
    def is_asked_for(self) -> bool:
        return self._settings.flag(LOCK) and self.exists

    @property
    def hours_left(self) -> int | None:
        """Until it lapses. None unless somebody has said that it is forgotten."""
        if not self._settings.number(FORGOTTEN_AT):
            return None
        return max(0, -((self._since(FORGOTTEN_AT) - _LAPSES_AFTER) // _HOUR))

    @property
    def takes_guesses(self) -> bool:
        """After a few misses, one a minute."""
        return self._settings.number(MISSES) < _FREE_MISSES or self._since(MISSED_AT) >= _MINUTE

    def choose(self, code: str) -> None:
        self._settings.change(CODE, code)
        self._clear()

    def opens_to(self, guess: str) -> bool:
        """The right code also calls off the wait."""
        if guess == self._settings.text(CODE):
            self._clear()
            return True
        self._settings.change(MISSES, self._settings.number(MISSES) + 1)
        self._settings.change(MISSED_AT, self._store.now())
        return False

    def give_up(self) -> None:
        self._settings.change(FORGOTTEN_AT, max(1, self._store.now()))

    def _clear(self) -> None:
        for name in (FORGOTTEN_AT, MISSES):
            self._settings.change(name, 0)

    def _since(self, name: str) -> int:
        return abs(self._store.now() - self._settings.number(name))
