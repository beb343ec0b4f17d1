"""Exporting one game, or everything, to a file."""

from lapboard.files.backup import write_backup
from lapboard.files.result import local_day
from lapboard.files.save import Save
from lapboard_ui.kit.device import Device
from lapboard_ui.kit.html import Child, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.timers import Request, Script
from lapboard_ui.kit.widgets import button
from lapboard_ui.screens.results import file_name
from lapboard_ui.screens.settings.long_work import LongWork
from lapboard_ui.storage.backups.exporting import Export, one_game
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.settings import BACKED_UP


def share_game(device: Device, home: Household, save: Save) -> None:
    text = write_backup(one_game(home, save))
    device.share(_name_for(save.record.game, home), [device.file_part(text)])


class Exporting(LongWork):
    def __init__(self, page: Page, home: Household, device: Device) -> None:
        super().__init__(page)
        self._home = home
        self._device = device
        self._parts: list[object] = []
        self._export = Export(home, lambda text: self._parts.append(device.file_part(text)))
        self._is_ready = False

    def enter(self) -> None:
        self.work(self._gather())

    def title(self) -> str:
        return _("The backup is ready") if self._is_ready else _("Checking the games…")

    def body(self) -> Child:
        if not self._is_ready:
            return self.bar()
        missing = ngettext(
            "The moves of {n} game can't be read, so only its result is in it.",
            "The moves of {n} games can't be read, so only their results are in it.",
            self._export.unreached,
        )
        share = button(
            _("Export"), "icon:export-bold", act="share", style="go big", data_focus=True
        )
        return bool(self._export.unreached) and tag("p", missing), share

    def on_share(self, arg: str) -> None:
        home, name = self._home, _name_for("backup", self._home)
        self.page.close_sheet()

        def note_the_day() -> None:
            home.settings.change(BACKED_UP, home.store.now())
            self.page.want_paint()

        sharing = Request(lambda token: self._device.share(name, self._parts, token))
        self.page.timers.when_answered(sharing, note_the_day)

    def _gather(self) -> Script:
        yield from self._export.everything(self.progress(0, 1))
        self._is_ready = True
        # After a long wait the share sheet opens only for a new tap.
        if self.page.top is self and self._device.is_in_gesture() and not self._export.unreached:
            self.on_share("")


def _name_for(subject: str, home: Household) -> str:
    return file_name(subject, local_day(home.store.now() // 1000), "json")
