"""A touch screen, in each of the two browser engines."""

from typing import Any, Protocol

from e2e.kit.harness import SKIP_PIXELS, TABLET_QUIRKS, wait_for_a_frame, wait_until_ready
from e2e.kit.player import SHORTEN_WAITS, Player
from e2e.kit.webkit import WebKitPage

Point = tuple[float, float]

# Nobody is there to answer a file dialog.
_NO_DIALOGS = "HTMLInputElement.prototype.click = () => {};"
_SYNTHETIC_TOUCH = """([type, [x, y], pointerId, isPrimary]) => {
  const target = document.elementFromPoint(x, y) ?? document.body;
  const touch = { bubbles: true, pointerType: "touch", clientX: x, clientY: y, buttons: 1 };
  target.dispatchEvent(new PointerEvent(type, { ...touch, pointerId, isPrimary }));
}"""


class Glass(Protocol):
    def evaluate(self, function: str, argument: object = None) -> Any: ...

    def tap(self, point: Point) -> None: ...

    def land(self, *fingers: Point) -> None: ...

    def slide(self, *fingers: Point) -> None: ...

    def lift(self, cancelled: bool = False) -> None: ...

    def resize(self, width: int, height: int) -> None: ...

    def reload(self) -> None: ...


class ChromiumGlass:
    """Touches go in through the browser's own input, as a finger's do."""

    def __init__(self, player: Player) -> None:
        self._player = player
        player.page.add_init_script(TABLET_QUIRKS + _NO_DIALOGS)

    def evaluate(self, function: str, argument: object = None) -> Any:
        return self._player.page.evaluate(function, argument)

    def tap(self, point: Point) -> None:
        self._player.tap_at(*point)

    def land(self, *fingers: Point) -> None:
        self._player.finger("touchStart", *fingers)

    def slide(self, *fingers: Point) -> None:
        self._player.finger("touchMove", *fingers)

    def lift(self, cancelled: bool = False) -> None:
        self._player.finger("touchCancel" if cancelled else "touchEnd")
        # Chromium may acknowledge a cancel before the page has heard of it.
        wait_for_a_frame(self._player.page)

    def resize(self, width: int, height: int) -> None:
        self._player.page.set_viewport_size({"width": width, "height": height})

    def reload(self) -> None:
        self._player.page.reload()
        wait_until_ready(self._player.page)


class WebKitGlass:
    """WebKitGTK's driver has no touch screen. Taps are its mouse's, and the rest is synthetic."""

    def __init__(self, page: WebKitPage) -> None:
        self._page = page
        self._fingers: list[Point] = []
        self._first_id = 10

    def evaluate(self, function: str, argument: object = None) -> Any:
        return self._page.evaluate(function, argument)

    def tap(self, point: Point) -> None:
        self._page.press(*point, seconds=0)

    def land(self, *fingers: Point) -> None:
        known, self._fingers = len(self._fingers), list(fingers)
        self._send("pointerdown", known)

    def slide(self, *fingers: Point) -> None:
        self._fingers = list(fingers)
        self._send("pointermove")

    def lift(self, cancelled: bool = False) -> None:
        self._send("pointercancel" if cancelled else "pointerup")
        self._first_id += len(self._fingers)
        self._fingers = []

    def resize(self, width: int, height: int) -> None:
        self._page.driver.set_window_size(width, height)

    def reload(self) -> None:
        self._page.driver.refresh()
        self._page.wait_for("() => document.documentElement.dataset.app")
        scripts = TABLET_QUIRKS, _NO_DIALOGS, SKIP_PIXELS, SHORTEN_WAITS % 10
        self._page.driver.execute_script("".join(scripts))

    def _send(self, kind: str, first: int = 0) -> None:
        for number, point in list(enumerate(self._fingers))[first:]:
            self.evaluate(_SYNTHETIC_TOUCH, [kind, point, self._first_id + number, number == 0])
