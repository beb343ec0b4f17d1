"""A sheet whose contents a table supplies."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from lapboard_ui.html import Child, Html
from lapboard_ui.i18n import _
from lapboard_ui.screen import Sheet

if TYPE_CHECKING:
    from lapboard_ui.app import App


class TableSheet(Sheet):
    def __init__(self, app: App, title: str, body: Callable[[], Html]) -> None:
        super().__init__(app)
        self._title = title
        self._body = body

    def title(self) -> str:
        return _(self._title)

    def body(self) -> Child:
        return self._body()
