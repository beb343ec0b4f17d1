"""Waiting, and working in slices, without ever blocking the page."""

from collections.abc import Callable, Generator
from dataclasses import dataclass
from itertools import count
from typing import TypeVar

from lapboard_ui.kit.device import Device

T = TypeVar("T")

_SLICE_MILLISECONDS = 16


class Unseen(int):
    """Milliseconds to wait without a paint, because nothing has changed since the last."""


@dataclass
class Request:
    """A question to the device. `ask` is given the token with which the `answer` comes back."""

    ask: Callable[[int], None]
    answer: str = ""


Work = Generator[int | Request | None, None, T]
"""Yields milliseconds to paint and wait, a request to wait for, or None between slices of work."""
Script = Work[None]


class Timers:
    def __init__(self, device: Device, want_paint: Callable[[], None]) -> None:
        self._device = device
        self.clock = device.clock
        self.want_paint = want_paint
        self._tokens = count()
        self._waiting: dict[int, Callable[[str], None]] = {}

    def after(self, milliseconds: int, action: Callable[[], None]) -> int:
        token = next(self._tokens)
        self._waiting[token] = lambda answer: action()
        self._device.set_timer(milliseconds, token)
        return token

    def when_answered(self, request: Request, action: Callable[[], None]) -> int:
        def take(answer: str) -> None:
            request.answer = answer
            action()

        token = next(self._tokens)
        self._waiting[token] = take
        request.ask(token)
        return token

    def cancel(self, token: int | None) -> None:
        if token is not None:
            self._waiting.pop(token, None)

    def fire(self, token: int, answer: str = "") -> None:
        if action := self._waiting.pop(token, None):
            action(answer)


class Runner:
    """Runs one script at a time, and holds it while `paused()` is true."""

    def __init__(self, timers: Timers, paused: Callable[[], bool] = lambda: False) -> None:
        self._timers = timers
        self._paused = paused
        self._script: Script | None = None
        self._stepping: Script | None = None
        self._timer: int | None = None

    @property
    def running(self) -> bool:
        return self._script is not None

    def start(self, script: Script) -> None:
        self.stop()
        self._script = script
        self.wake()

    def stop(self) -> None:
        script, self._script = self._script, None
        self._timers.cancel(self._timer)
        self._timer = None
        # A script that stops itself is dropped at its next yield.
        if script is not None and script is not self._stepping:
            script.close()

    def hurry(self) -> None:
        """End the present wait now."""
        self._timers.cancel(self._timer)
        self._resume()

    def wake(self) -> None:
        """Go on after a pause."""
        if self._script is not None and self._timer is None and not self._paused():
            self._stepping = self._script
            try:
                self._step(self._script)
            finally:
                self._stepping = None

    def _step(self, script: Script) -> None:
        clock = self._timers.clock
        deadline = clock() + _SLICE_MILLISECONDS
        for wait in script:
            if script is not self._script:
                return
            if isinstance(wait, Request):
                self._timer = self._timers.when_answered(wait, self._resume)
                return
            if wait is not None and not isinstance(wait, Unseen):
                self._timers.want_paint()
            if wait is not None or clock() >= deadline:
                self._timer = self._timers.after(wait or 0, self._resume)
                return
        self._timers.want_paint()
        if script is self._script:
            self._script = None

    def _resume(self) -> None:
        self._timer = None
        self.wake()
