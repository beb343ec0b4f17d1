"""Exporting games to a file, and importing one."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from lapboard.backup import Backup, read_backup, write_backup
from lapboard.errors import Refusal
from lapboard.save import Save
from lapboard_ui.html import Child, tag
from lapboard_ui.i18n import _, ngettext
from lapboard_ui.merging import Merged, merge
from lapboard_ui.screen import Sheet
from lapboard_ui.screens.trouble import file_trouble, storage_trouble
from lapboard_ui.timers import Runner, Script
from lapboard_ui.widgets import button

if TYPE_CHECKING:
    from lapboard_ui.app import App


def export_everything(app: App) -> None:
    saves = app.library.playable()
    _share(app, "backup", Backup(tuple(saves), tuple(app.family.people())))


def export_game(app: App, save: Save) -> None:
    _share(app, save.record.game, Backup((save,), ()))


def _share(app: App, subject: str, backup: Backup) -> None:
    """A file's name never holds a player's."""
    day = time.strftime("%Y-%m-%d", time.localtime(app.device.clock() / 1000))
    app.device.share(f"lapboard-{subject}-{day}.json", write_backup(backup))


class Importing(Sheet):
    look = "narrow"

    def __init__(self, app: App, data: bytes) -> None:
        super().__init__(app)
        self._data = data
        self._outcome: Merged | Refusal | None = None
        self._runner = Runner(app.timers)

    def enter(self) -> None:
        self._runner.start(self._read())

    def leave(self) -> None:
        self._runner.stop()

    def title(self) -> str:
        if self._outcome is None:
            return _("Checking the file…")
        return (
            _("Imported") if isinstance(self._outcome, Merged) else _("This file can't be imported")
        )

    def body(self) -> Child:
        if self._outcome is None:
            return tag("progress", aria_label=self.title())
        if isinstance(self._outcome, Refusal):
            return file_trouble(self._outcome), tag("p", _("Nothing on this device was changed."))
        lines = [tag("p", line) for line in _report(self._outcome)]
        return lines, self.app.store.failing and tag("p", storage_trouble())

    def actions(self) -> Child:
        if self._outcome is None:
            return None
        return button(_("Done"), "icon:check-bold", act="close", arg="done", look="go")

    def _read(self) -> Script:
        yield 0
        try:
            backup = yield from read_backup(self._data)
        except Refusal as refusal:
            self._outcome = refusal
        else:
            self._outcome = merge(self.app, backup)
        self.app.effects.announcements.append(self.title())


def _report(merged: Merged) -> list[str]:
    lines = {
        "added": ngettext("{n} game was added.", "{n} games were added.", merged.added),
        "known": ngettext(
            "{n} game was here already.", "{n} games were here already.", merged.known
        ),
        "copied": ngettext(
            "{n} game differs from its copy here, so both are kept.",
            "{n} games differ from their copies here, so both are kept.",
            merged.copied,
        ),
        "people": ngettext("{n} person was added.", "{n} people were added.", merged.people),
        "records": ngettext(
            "{n} record of wins was brought up to date.",
            "{n} records of wins were brought up to date.",
            merged.records,
        ),
    }
    return [line for count, line in lines.items() if getattr(merged, count)] or [
        _("The file holds nothing new.")
    ]
