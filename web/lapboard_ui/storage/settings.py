"""The device's settings. scripts/boot/boot.js reads those that shape the shelf too."""

from collections.abc import Iterator

from lapboard.games import GAME_IDS
from lapboard_ui.kit.i18n import LANGUAGES
from lapboard_ui.kit.timers import Script
from lapboard_ui.storage.store import Store

KEY = "settings"
LOCK = "child_lock"
HIDDEN = "hidden-"
ASKED_TO_PERSIST = "asked-to-persist"
WARNED_OF_TAB = "warned-of-tab"
BACKED_UP = "backed-up"
PACES = {"slow": 1.6, "normal": 1.0, "quick": 0.5}

# The first value of each is its default.
_CHOICES = {
    "language": ("auto", *LANGUAGES),
    "theme": ("auto", "light", "dark"),
    "pace": ("normal", "slow", "quick"),
    "speech": ("children", "always", "never"),
}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.reload()

    def reload(self) -> None:
        self._values = self._store.read_object(KEY)

    def choice(self, name: str) -> str:
        value = self._values.get(name)
        return str(value) if value in _CHOICES[name] else _CHOICES[name][0]

    def flag(self, name: str) -> bool:
        return self._values.get(name) is True

    def text(self, name: str) -> str:
        value = self._values.get(name)
        return value if isinstance(value, str) else ""

    def number(self, name: str) -> int:
        value = self._values.get(name)
        return value if isinstance(value, int) else 0

    def flags(self) -> list[str]:
        """The names of the switches that are on."""
        return [name for name in self._values if self.flag(name)]

    def change(self, name: str, value: str | int) -> None:
        self._values = {**self._store.read_object(KEY), name: value}
        self._store.write(KEY, self._values)

    def toggle(self, name: str) -> None:
        self.change(name, not self.flag(name))

    def reads_aloud(self, to_a_child: bool) -> bool:
        return self.choice("speech") == "always" or (
            self.choice("speech") == "children" and to_a_child
        )

    def shelved_games(self) -> list[str]:
        """The child lock hides the others."""
        shown = [game for game in GAME_IDS if not self.flag(HIDDEN + game)]
        return shown if shown and self.flag(LOCK) else list(GAME_IDS)

    @property
    def pace(self) -> float:
        return PACES[self.choice("pace")]

    def paced(self, pauses: Iterator[int]) -> Script:
        for pause in pauses:
            yield round(pause * self.pace)
