"""What is on the page: one screen, the sheets over it, and what goes with the next paint."""

from lapboard_ui.kit.device import Device, Status
from lapboard_ui.kit.effects import Effects
from lapboard_ui.kit.pieces import Size
from lapboard_ui.kit.screen import Screen
from lapboard_ui.kit.timers import Timers


class Page:
    def __init__(self, device: Device) -> None:
        self.timers = Timers(device, self.want_paint)
        self.effects = Effects()
        self.status = Status()
        self.sizes: dict[str, Size] = {}
        """Of the zones, as the page has last reported them."""
        self.hidden = False
        self.screen = Screen()
        self.sheets: list[Screen] = []
        self.paint_wanted = False

    @property
    def top(self) -> Screen:
        return self.sheets[-1] if self.sheets else self.screen

    @property
    def paused(self) -> bool:
        return self.hidden or bool(self.sheets)

    def want_paint(self) -> None:
        self.paint_wanted = True

    def show(self, screen: Screen) -> None:
        while self.sheets:
            self.sheets.pop().leave()
        self.screen.leave()
        self.screen = screen
        self.want_paint()
        screen.enter()

    def open_sheet(self, sheet: Screen) -> None:
        self.sheets.append(sheet)
        self.want_paint()
        sheet.enter()

    def close_sheet(self) -> None:
        self.sheets.pop().leave()
        if not self.paused:
            self.screen.go_on()

    def set_hidden(self, hidden: bool) -> None:
        self.hidden = hidden
        if hidden:
            self.screen.conceal()
        elif not self.paused:
            self.screen.go_on()
