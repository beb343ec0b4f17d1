"""What the app needs from the browser. Tests supply their own."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol


class Status(NamedTuple):
    """`install` is `prompt` where the browser offers one, else the kind of device, or empty."""

    ready: bool = False
    update: bool = False
    secure: bool = True
    install: str = ""

    @property
    def is_safari_tab(self) -> bool:
        """Its storage is apart from the installed app's, and may be erased."""
        return self.install in ("ios", "ios-26")


class Device(Protocol):
    browser_language: str
    address: str
    has_local_voices: bool
    """If not, what is read aloud may leave the device."""

    def read(self, key: str) -> str | None: ...

    def write(self, key: str, text: str) -> bool:
        """False if storage is full or blocked."""

    def remove(self, key: str) -> None: ...

    def stored_sizes(self, prefix: str) -> Mapping[str, int]:
        """The length of each text whose key begins so, by the rest of its key."""

    def ask_database(self, operation: str, payload: str, token: int) -> None:
        """Later, send the app a `timer` message with this token and the answer, all in JSON.

        `keys` gives all keys, `read` the texts for some, and `write` true for its pairs. A fault
        gives null.
        """

    def paint(self, frame: dict[str, object]) -> None: ...

    def set_timer(self, milliseconds: int, token: int) -> None:
        """Later, send the app a `timer` message with this token."""

    def clock(self) -> float:
        """Milliseconds since 1970."""

    def random_number(self) -> int:
        """Below 2**53."""

    def file_part(self, text: str) -> object:
        """A large file is handed over in parts, so that the page never stands still."""

    def share(self, file_name: str, parts: Sequence[object], token: int | None = None) -> None:
        """If the file has left the app, send it a `timer` message with this token."""

    def share_picture(self, file_name: str, card: Mapping[str, object]) -> None:
        """`card` is what scripts/device/picture.js draws."""

    def is_in_gesture(self) -> bool:
        """Whether a tap is recent enough for the share sheet to open."""

    def request(self, what: str) -> None:
        """`install`, `update`, `persist`, `pick-file` or `notices`."""

    def report(self, details: str) -> None:
        """Put an unexpected error's details into the console."""
