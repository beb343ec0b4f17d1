"""The app: takes messages from the page, and answers each with at most one paint."""

import json
import traceback
from collections.abc import Callable

from lapboard.files.long_json import FileBytes
from lapboard.games import GAME_IDS
from lapboard_ui.kit import i18n
from lapboard_ui.kit.device import Device, Status
from lapboard_ui.kit.effects import Effects
from lapboard_ui.kit.html import div, join, shell_and_parts
from lapboard_ui.kit.offer import FINGER_NEWS, Offer
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.pieces import Size
from lapboard_ui.kit.screen import Drop, Screen
from lapboard_ui.kit.speech import without_typed_names
from lapboard_ui.kit.timers import Runner
from lapboard_ui.router import Router
from lapboard_ui.screens.child_guide import ChildGuide
from lapboard_ui.screens.routes import ALBUM
from lapboard_ui.screens.trouble.trouble import (
    Crashed,
    export_trouble,
    room_question,
    storage_warning,
)
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.library import LESSON, PUZZLE
from lapboard_ui.storage.play_time import MINUTE
from lapboard_ui.storage.settings import Settings
from lapboard_ui.storage.store import Store
from lapboard_ui.storage.upgrading import upgrade


class App:
    def __init__(self, device: Device) -> None:
        self.device = device
        self.store = Store(device)
        self.settings = Settings(self.store)
        self.page = Page(device)
        self.home = Household(device, self.store, self.settings)
        self.go = Router(device, self.page, self.home)
        self._child_guide = ChildGuide(self.page)
        self._filing = Runner(self.page.timers)
        self._alarm: int | None = None
        self._open_save: str | None = None
        self._offer = Offer()
        self._offered_by: Screen | None = None
        self._last_frame: dict[str, object] = {}

    def start(self, tapped_game: str, opened: str) -> None:
        """`opened` is what the last frame before a reload said was open."""
        open_save, _space, self.go.night_under_way = opened.partition(" ")

        def first_screen() -> None:
            self._catch_up()
            if tapped_game in GAME_IDS:
                self.go.setup(tapped_game)
            elif open_save in (LESSON + game_id for game_id in GAME_IDS):
                self.go.lesson(open_save.removeprefix(LESSON))
            elif open_save in (PUZZLE + game_id for game_id in GAME_IDS):
                self.go.puzzles(open_save.removeprefix(PUZZLE))
            elif open_save == ALBUM:
                self.go.album()
            elif open_save:
                self.go.resume(open_save)
            else:
                self.go.shelf()

        self._safely(first_screen)

    def receive(self, kind: str, name: str = "", arg: str = "", began_at: str = "") -> None:
        """`began_at` is the stamp of the frame on which a finger landed."""
        self._safely(lambda: self._dispatch(kind, name, arg, began_at))

    def receive_file(self, data: FileBytes) -> None:
        self._safely(lambda: self.go.import_file(data))

    def _dispatch(self, kind: str, name: str, arg: str, began_at: str) -> None:
        if kind == "timer":
            self.page.timers.fire(int(name), arg)
            return
        self.page.want_paint()
        if name not in FINGER_NEWS:
            # Even an unchanged frame is an answer: it sends a dropped piece home.
            self._last_frame = {}
        if kind in ("act", "typed"):
            self._child_guide.start_waiting()
        if kind == "act":
            if self._offer.takes_act(name, arg, began_at):
                self._act(name, arg)
        elif kind == "typed":
            if self._offer.takes_typing(name):
                self.page.top.handle(name, arg)
        elif kind == "drop":
            drop = Drop(*json.loads(arg))
            if self._offer.takes_drag(drop.source, began_at):
                self.page.top.dropped(drop)
        elif kind == "sizes":
            self.page.sizes |= {zone: Size(*size) for zone, size in json.loads(arg).items()}
            self.page.effects.resized = True
            self.page.screen.resized()
        elif kind == "status":
            self.page.status = Status(**json.loads(arg))
        elif kind == "export-failed":
            self.page.effects.notice = export_trouble()
        elif kind == "storage":
            self.store.retry()
            self.settings.reload()
            self.home.history.forget_totals()
            upgrade(self.home)
            self.page.screen.storage_changed()
        elif kind == "visibility":
            self.store.retry()
            self.page.set_hidden(name == "hidden")

    def _act(self, act: str, arg: str) -> None:
        if act not in ("export-everything", "make-room"):
            (self.page.screen if act in FINGER_NEWS else self.page.top).handle(act, arg)
            return
        # The storage warning's buttons stand above any screen, and call for a grown-up.
        self.page.screen.conceal()
        if act == "export-everything":
            self.go.export()
        else:
            sparing = self.page.screen.open_save
            self.go.lock.confirm_deletion(room_question, lambda: self.home.make_room(sparing))

    def _safely(self, action: Callable[[], None]) -> None:
        try:
            self._follow_language()
            self.home.time.follow_the_clock(is_in_sight=not self.page.hidden)
            action()
            self._follow_the_timer()
            self.page.screen.settle()
            self._file_finished_games()
            if self.page.paint_wanted:
                self._paint()
        except Exception:
            self.device.report(traceback.format_exc())
            self.page.effects.take()
            self.page.show(Crashed(self.page, self.go, self.page.screen.open_save))
            self._paint()

    def _follow_the_timer(self) -> None:
        self.go.lock.rest_if_due()
        time = self.home.time
        if self._alarm is None and time.stage == "running" and not time.is_up:
            self._alarm = self.page.timers.after(min(time.milliseconds_left, MINUTE), self._ring)

    def _ring(self) -> None:
        """That a message has come is all that it takes."""
        self._alarm = None

    def _catch_up(self) -> None:
        """With what an earlier version stored, or an earlier start left half done."""
        upgrade(self.home)
        self.home.deleted_games.tidy()
        self.home.filing.catch_up()
        if self.home.history.has_lost_entries():
            Runner(self.page.timers).start(self.home.filing.recover_entries())

    def _file_finished_games(self) -> None:
        """After an ending, and whenever a game is opened or left."""
        filing, open_save = self.home.filing, self.page.screen.open_save
        if filing.is_due or open_save != self._open_save:
            filing.is_due, self._open_save = False, open_save
            if self.home.library.finished():
                self.home.deleted_games.tidy()
                self._filing.start(filing.to_the_database(lambda: self.page.screen.open_save))

    def _follow_language(self) -> None:
        chosen = self.settings.choice("language")
        i18n.use_language(self.device.browser_language if chosen == "auto" else chosen)

    def _keep_names_on_the_device(self) -> None:
        speech = self.page.effects.speech
        if speech and not self.device.has_local_voices:
            named = (*map(seat_for, self.home.family.people()), *self.page.screen.seats())
            speech[:] = [without_typed_names(text, named) for text in speech]

    def _night_of_a_detour(self) -> str:
        """A game's save names its night. A lesson or a puzzle would forget it in a reload."""
        is_a_detour = (self.page.screen.open_save or "").startswith((LESSON, PUZZLE))
        return self.go.night_under_way if is_a_detour else ""

    def _paint(self) -> None:
        self._follow_language()
        top, open_save = self.page.top, self.page.screen.open_save
        page = div(
            "page",
            self.store.failing and storage_warning(self.home.can_make_room(open_save)),
            self.page.screen.render(),
            id="page",
            inert=bool(self.page.sheets),
        )
        sheet = top.render() if self.page.sheets else None
        number = self._offer.screen_number + (top is not self._offered_by)
        self._offer = Offer(sheet or page, number, top.situation(), top.anytime_acts)
        if top is not self._offered_by:
            self._child_guide.start_waiting()
        self._offered_by = top
        words = self._child_guide.new_words()
        if words and self.settings.reads_aloud(self.page.screen.has_child()):
            self.page.effects.speech.append(words)
        self._keep_names_on_the_device()
        markup = join(page, sheet)
        frame: dict[str, object] = {
            "html": markup,
            "stamp": self._offer.stamp,
            "atHome": top.is_home,
            "pointer": self._child_guide.pointer(self._offer),
            "openSave": open_save and f"{open_save} {self._night_of_a_detour()}".strip(),
            "language": i18n.language_tag(i18n.language()),
            "theme": self.settings.choice("theme"),
            "largeText": self.settings.flag("large_text"),
            "prefers": " ".join(self.settings.flags()),
            "muted": self.settings.flag("muted"),
            "pace": self.settings.pace,
            "effects": self.page.effects.take(),
        }
        self.page.paint_wanted = False
        # As text, the markup leaves out where the pieces lie.
        shown = frame | {"html": shell_and_parts(markup)}
        if shown != self._last_frame:
            self._last_frame = shown | {"effects": vars(Effects())}
            self.device.paint(frame)
