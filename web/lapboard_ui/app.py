"""The app: takes messages from the page, and answers each with at most one paint."""

import json
import traceback
from collections.abc import Callable

from lapboard.errors import Refusal
from lapboard.games import GAME_IDS
from lapboard_ui import i18n
from lapboard_ui.device import Device, Status
from lapboard_ui.effects import Effects
from lapboard_ui.family import Family
from lapboard_ui.html import div, join
from lapboard_ui.library import LESSON, Library
from lapboard_ui.offer import Offer
from lapboard_ui.screen import Screen, Sheet
from lapboard_ui.screens.shelf import Shelf
from lapboard_ui.screens.trouble import (
    Crashed,
    UnreadableSave,
    ask_to_make_room,
    export_trouble,
    storage_warning,
)
from lapboard_ui.settings import Settings
from lapboard_ui.store import Store
from lapboard_ui.table import Drop
from lapboard_ui.timers import Timers


class App:
    """Screens other than the shelf are imported when they are first shown, for a quick start."""

    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device)
        self.settings = Settings(self.store)
        self.family = Family(self.store)
        self.library = Library(self.store, self.family, self.new_id)
        self.timers = Timers(device, self.want_paint)
        self.status = Status()
        self.effects = Effects()
        self.hidden = False
        self.sheets: list[Sheet] = []
        self.screen: Screen = Shelf(self)
        self.when_unpaused: Callable[[], None] | None = None
        self._paint_wanted = False
        self._offer = Offer()
        self._offered_by: Screen | None = None

    @property
    def top(self) -> Screen:
        return self.sheets[-1] if self.sheets else self.screen

    @property
    def paused(self) -> bool:
        return self.hidden or bool(self.sheets)

    def start(self, tapped_game: str, open_save: str) -> None:
        def first_screen() -> None:
            if tapped_game in GAME_IDS:
                self.show_setup(tapped_game)
            elif open_save and self.library.text_of(open_save):
                self.resume(open_save)
            elif open_save.removeprefix(LESSON) in GAME_IDS:
                from lapboard_ui.play.lesson import open_lesson

                self.show(open_lesson(self, open_save.removeprefix(LESSON)))
            else:
                self.show_shelf()

        self._safely(first_screen)

    def receive(self, kind: str, name: str = "", arg: str = "", began_at: str = "") -> None:
        """`began_at` is the stamp of the frame on which a finger landed."""
        self._safely(lambda: self._dispatch(kind, name, arg, began_at))

    def receive_file(self, data: bytes) -> None:
        from lapboard_ui.screens.transfer import Importing

        self._safely(lambda: self.open_sheet(Importing(self, data)))

    def want_paint(self) -> None:
        self._paint_wanted = True

    def new_id(self) -> str:
        """Sorts by age, and differs between devices."""
        return f"{int(self.device.clock()):011x}-{self.device.random_number() % 16**8:08x}"

    def show(self, screen: Screen) -> None:
        while self.sheets:
            self.sheets.pop().leave()
        self.screen.leave()
        self.when_unpaused = None
        self.screen = screen
        self.want_paint()
        screen.enter()

    def show_shelf(self) -> None:
        self.show(Shelf(self))

    def show_setup(self, game_id: str) -> None:
        from lapboard_ui.screens.setup import Setup

        self.show(Setup(self, game_id))

    def resume(self, save_id: str) -> None:
        from lapboard_ui.play.saved_game import open_game

        try:
            screen = open_game(self, self.library.read(save_id))
        except Refusal as refusal:
            self.library.set_aside(save_id, refusal)
            self.show_shelf()
            self.open_sheet(UnreadableSave(self, save_id, refusal))
        else:
            self.show(screen)

    def open_sheet(self, sheet: Sheet) -> None:
        self.sheets.append(sheet)
        self.want_paint()
        sheet.enter()

    def close_sheet(self) -> None:
        self.sheets.pop().leave()
        if not self.sheets:
            self.screen.uncovered()
        self._go_on()

    def say(self, text: str, to_a_child: bool) -> None:
        speech = self.settings.choice("speech")
        if speech == "always" or (speech == "children" and to_a_child):
            self.effects.speech.append(text)

    def _go_on(self) -> None:
        if self.when_unpaused and not self.paused:
            self.when_unpaused()

    def _dispatch(self, kind: str, name: str, arg: str, began_at: str) -> None:
        if kind == "timer":
            self.timers.fire(int(name))
            return
        self.want_paint()
        if kind == "act":
            if self._offer.takes_act(name, arg, began_at):
                self._act(name, arg)
        elif kind == "typed":
            if self._offer.takes_typing(name):
                self.top.handle(name, arg)
        elif kind == "drop":
            drop = Drop(*json.loads(arg))
            if self._offer.takes_drag(drop.source, began_at):
                self.top.dropped(drop)
        elif kind == "status":
            self.status = Status(**json.loads(arg))
        elif kind == "export-failed":
            self.effects.notice = export_trouble()
        elif kind == "storage":
            self.store.retry()
            self.settings.reload()
            self.screen.storage_changed()
        elif kind == "visibility":
            self.store.retry()
            self.hidden = name == "hidden"
            if self.hidden:
                self.screen.conceal()
            self._go_on()

    def _act(self, act: str, arg: str) -> None:
        """The storage warning's buttons can stand above any screen."""
        if act == "export-everything":
            from lapboard_ui.screens.transfer import Exporting

            self.open_sheet(Exporting(self))
        elif act == "make-room":
            ask_to_make_room(self)
        else:
            self.top.handle(act, arg)

    def _safely(self, action: Callable[[], None]) -> None:
        try:
            self._follow_language()
            action()
            if self._paint_wanted:
                self._paint()
        except Exception:
            self.device.report(traceback.format_exc())
            self.effects.take()
            self.show(Crashed(self, self.screen.open_save))
            self._paint()

    def _follow_language(self) -> None:
        chosen = self.settings.choice("language")
        i18n.use_language(self.device.browser_language if chosen == "auto" else chosen)

    def _paint(self) -> None:
        self._follow_language()
        top = self.top
        page = div(
            "page",
            self.store.failing and storage_warning(self),
            self.screen.render(),
            id="page",
            inert=bool(self.sheets),
        )
        sheet = top.render() if self.sheets else None
        number = self._offer.screen_number + (top is not self._offered_by)
        self._offer = Offer(sheet or page, number, top.moment(), top.anytime_acts)
        self._offered_by = top
        frame: dict[str, object] = {
            "html": join(page, sheet),
            "stamp": self._offer.stamp,
            "atHome": isinstance(top, Shelf),
            "pointer": top.pointer(),
            "openSave": self.screen.open_save,
            "language": i18n.language_tag(i18n.language()),
            "theme": self.settings.choice("theme"),
            "largeText": self.settings.flag("large_text"),
            "prefers": " ".join(self.settings.flags()),
            "muted": self.settings.flag("muted"),
            "pace": self.settings.pace,
            "effects": self.effects.take(),
        }
        self._paint_wanted = False
        self.device.paint(frame)
