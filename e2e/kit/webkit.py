"""Safari's engine, as WebKitGTK, driven through Selenium on a virtual screen."""

import os
import signal
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from selenium.common import NoSuchFrameException
from selenium.webdriver import ActionChains, Remote, WebKitGTKOptions
from selenium.webdriver.common.utils import is_connectable

from e2e.kit.harness import PATIENCE_MS, TABLET


class WebKitPage:
    def __init__(self, driver: Remote) -> None:
        self.driver = driver

    def evaluate(self, function: str, argument: object = None) -> Any:
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def wait_for(self, function: str, argument: object = None) -> Any:
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while time.monotonic() < deadline:
            # The driver raises this if the page is replaced while it is being asked.
            with suppress(NoSuchFrameException):
                if result := self.evaluate(function, argument):
                    return result
            time.sleep(0.05)
        raise TimeoutError(f"never true: {function}")

    def press(self, x: float, y: float, seconds: float) -> None:
        chain = ActionChains(self.driver, duration=0)
        pointer: Any = chain.w3c_actions.pointer_action
        pointer.move_to_location(x, y).pointer_down().pause(seconds).pointer_up()
        chain.perform()


@contextmanager
def webkit(home: Path, optimises: bool = True) -> Iterator[WebKitPage]:
    """Optimising WebAssembly does not pay in a page that is reloaded every few seconds."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1280x1280x24"]
    folders = {f"XDG_{kind}_HOME": str(home / kind) for kind in ("CACHE", "CONFIG", "DATA")}
    # Without a graphics card, compositing is far slower than plain drawing.
    settings = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
    # So is motion, and this is how GTK asks a page for less of it.
    preferences = home / "CONFIG" / "gtk-3.0" / "settings.ini"
    preferences.parent.mkdir(parents=True)
    preferences.write_text("[Settings]\ngtk-enable-animations=false\n")
    settings["JSC_useOMGJIT"] = str(optimises).lower()
    with subprocess.Popen(
        [*screen, "dbus-run-session", "--", "WebKitWebDriver", f"--port={port}"],
        env=os.environ | folders | settings,
        start_new_session=True,
    ) as process:
        try:
            while not is_connectable(port, "127.0.0.1"):
                assert process.poll() is None, "WebKitWebDriver did not start: run `make tools`"
                time.sleep(0.1)
            with Remote(f"http://127.0.0.1:{port}", options=WebKitGTKOptions()) as driver:
                driver.set_window_size(*TABLET)
                yield WebKitPage(driver)
        finally:
            os.killpg(process.pid, signal.SIGTERM)
