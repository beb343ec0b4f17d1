"""Exporting games to a file, and importing one."""

import time
from collections import Counter

from lapboard.errors import Refusal
from lapboard.files.backup import Backup, write_backup
from lapboard.replay import read_backup
from lapboard_ui.kit.device import Device
from lapboard_ui.kit.html import Child, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.kit.widgets import button
from lapboard_ui.screens.trouble.causes import file_trouble
from lapboard_ui.storage.backups.backups import Backups


def share(device: Device, subject: str, backup: Backup) -> None:
    """A file's name never holds a player's."""
    day = time.strftime("%Y-%m-%d", time.localtime(device.clock() / 1000))
    device.share(f"lapboard-{subject}-{day}.json", write_backup(backup))


class Exporting(Sheet):
    look = "narrow"

    def __init__(self, page: Page, backups: Backups, device: Device) -> None:
        super().__init__(page)
        self._backups = backups
        self._device = device
        self._backup: Backup | None = None
        self._runner = Runner(page.timers)

    def enter(self) -> None:
        self._runner.start(self._gather())

    def leave(self) -> None:
        self._runner.stop()

    def title(self) -> str:
        return _("Checking the games…") if self._backup is None else _("The backup is ready")

    def body(self) -> Child:
        if self._backup is None:
            return tag("progress", aria_label=self.title())
        return button(_("Export"), "icon:export-bold", act="share", look="go big", data_focus=True)

    def on_share(self, arg: str) -> None:
        if self._backup is not None:
            self.page.close_sheet()
            share(self._device, "backup", self._backup)

    def _gather(self) -> Script:
        self._backup = yield from self._backups.gather()
        # After a long check the share sheet opens only for a new tap.
        if self.page.top is self and self._device.is_in_gesture():
            self.on_share("")


class Importing(Sheet):
    look = "narrow"

    def __init__(self, page: Page, backups: Backups, data: bytes) -> None:
        super().__init__(page)
        self._backups = backups
        self._data = data
        self._outcome: Counter[str] | Refusal | None = None
        self._runner = Runner(page.timers)

    def enter(self) -> None:
        self._runner.start(self._read())

    def leave(self) -> None:
        self._runner.stop()

    def title(self) -> str:
        if self._outcome is None:
            return _("Checking the file…")
        return (
            _("Imported")
            if isinstance(self._outcome, Counter)
            else _("This file can't be imported")
        )

    def body(self) -> Child:
        if self._outcome is None:
            return tag("progress", aria_label=self.title())
        if isinstance(self._outcome, Refusal):
            return file_trouble(self._outcome), tag("p", _("Nothing on this device was changed."))
        return [tag("p", line) for line in _report(self._outcome)]

    def actions(self) -> Child:
        if self._outcome is None:
            return None
        return button(_("Done"), "icon:check-bold", act="close", arg="done", look="go")

    def _read(self) -> Script:
        yield 0
        try:
            backup = yield from read_backup(self._data)
            self._outcome = yield from self._backups.merge(backup)
        except Refusal as refusal:
            self._outcome = refusal
        self.page.effects.announcements.append(self.title())


def _report(fates: Counter[str]) -> list[str]:
    lines = {
        "added": ngettext("{n} game was added.", "{n} games were added.", fates["added"]),
        "continued": ngettext(
            "{n} game was brought up to date.",
            "{n} games were brought up to date.",
            fates["continued"],
        ),
        "known": ngettext(
            "{n} game was here already.", "{n} games were here already.", fates["known"]
        ),
        "copied": ngettext(
            "{n} game differs from its copy here, so both are kept.",
            "{n} games differ from their copies here, so both are kept.",
            fates["copied"],
        ),
        "people": ngettext("{n} person was added.", "{n} people were added.", fates["people"]),
        "pictures": ngettext(
            "{n} person got another picture, because theirs was taken.",
            "{n} people got other pictures, because theirs were taken.",
            fates["pictures"],
        ),
        "rules": ngettext(
            "{n} set of rules was added.", "{n} sets of rules were added.", fates["rules"]
        ),
        "pages": ngettext(
            "{n} page was added to the album.", "{n} pages were added to the album.", fates["pages"]
        ),
        "puzzles": _("Progress with puzzles was brought up to date."),
        "records": ngettext(
            "{n} record of wins was brought up to date.",
            "{n} records of wins were brought up to date.",
            fates["records"],
        ),
    }
    told = [line for fate, line in lines.items() if fates[fate]]
    return told or [_("The file holds nothing new.")]
