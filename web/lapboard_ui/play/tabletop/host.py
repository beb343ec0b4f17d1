"""What the app does for a table: words, sounds, flights, sheets and notes."""

from collections.abc import Callable, Iterator

from lapboard_ui.kit.html import Child, Html
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.pieces import Size
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.timers import Runner
from lapboard_ui.play.secrets.gate import Gate
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.notes import Notes
from lapboard_ui.play.tabletop.second_tap import SecondTap
from lapboard_ui.storage.settings import Settings

_UNMEASURED = Size(900, 400)


class Host:
    def __init__(
        self, page: Page, settings: Settings, gate: Gate, notes: Notes, game_id: str
    ) -> None:
        self._game_id = game_id
        self._page = page
        self._gate = gate
        self._settings = settings
        self.prefers = settings.flag
        """Whether one of the box's preferences is on."""
        self.notes = notes
        self.second_tap = SecondTap(page.timers)
        self._animation = Runner(page.timers, lambda: page.paused)

    @property
    def pace(self) -> float:
        """What the settings multiply each wait by."""
        return self._settings.pace

    @property
    def is_under_a_sheet(self) -> bool:
        return bool(self._page.sheets)

    def size_of(self, zone: str) -> Size:
        """A new zone is measured, and drawn again, before it first shows."""
        return self._page.sizes.get(zone, _UNMEASURED)

    def refuse(self, text: str, near: str | None = None) -> None:
        """Say why not, beside the element `near` or else the one just touched.

        Among several people, only `Public` words are read aloud or outlast the viewer.
        """
        self._gate.remark(text, near, kind=False)

    def nudge(self, text: str, near: str | None = None) -> None:
        """Like `refuse`, for a move that is allowed but that the player may want to rethink."""
        self._gate.remark(text, near, kind=True)

    def tell(self, text: Public, near: str, sound: str, in_character: bool = False) -> None:
        """News for everybody, from the announcer or from a character at the table."""
        self._gate.tell(text, near, sound, in_character)

    def announce(self, text: Public) -> None:
        """Say what has happened without a move. The table shows it in its own way."""
        self._gate.announce(text)

    def insists(self, deed: str, warning: str, near: str | None = None) -> bool:
        """Warn of a deed. True instead if the tap before this one was just warned of it."""
        confirmed = self.second_tap.confirms(deed)
        if not confirmed:
            self.nudge(warning, near)
        return confirmed

    def whisper(self, text: str) -> None:
        """Private words for a screen reader alone. An empty text clears them."""
        self._gate.whisper(self._gate.sight.viewer, text)

    def fly(self, markup: Html, start: str, end: str, delay: int = 0) -> None:
        """Send a picture from one element to another, at the size of the smaller."""
        self._page.effects.flights.append((markup, start, end, delay))

    def animate(self, pauses: Iterator[int]) -> None:
        """Show something that the game does not wait for, in place of the last such thing."""
        self._animation.start(self._settings.paced(pauses))

    def stop_animating(self) -> None:
        self._animation.stop()

    def go_on(self) -> None:
        self._animation.wake()

    def sound(self, name: str) -> None:
        """One of those in scripts/device/sound-book.js."""
        self._page.effects.sounds.append(name)

    def open_sheet(self, title: str, body: Callable[[], Html]) -> None:
        """Show something over the table. The game waits meanwhile. Mark the title with `N_`."""
        self._page.open_sheet(TableSheet(self._page, self._game_id, title, body))


class TableSheet(Sheet):
    def __init__(self, page: Page, game_id: str, title: str, body: Callable[[], Html]) -> None:
        super().__init__(page)
        self.style = f"game-{game_id}"
        self._title = title
        self._body = body

    def title(self) -> str:
        return _(self._title)

    def body(self) -> Child:
        return self._body()
