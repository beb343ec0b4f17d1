"""The puzzles of the last four weeks."""

from collections.abc import Callable, Collection
from itertools import groupby

from lapboard.files.result import date_of, days_before
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import control
from lapboard_ui.screens.results import date_words, month_name

_DAYS = 28


class EarlierDays(Sheet):
    def __init__(
        self, page: Page, today: int, solved: Collection[int], chosen: Callable[[str], None]
    ) -> None:
        super().__init__(page)
        self._days = [days_before(today, count) for count in range(1, _DAYS + 1)]
        self._solved = solved
        self._chosen = chosen

    def title(self) -> str:
        return _("Earlier days")

    def body(self) -> Child:
        months = groupby(self._days, key=lambda day: date_of(day)[:2])
        return [
            (tag("h3", month_name(*month)), div("days", list(map(self._button, days))))
            for month, days in months
        ]

    def on_earlier_day(self, day: str) -> None:
        self.page.close_sheet()
        self._chosen(day)

    def _button(self, day: int) -> Html:
        is_solved = day in self._solved
        return control(
            classes("button", go=is_solved),
            date_of(day)[2],
            is_solved and picture("icon:check-bold"),
            act="earlier-day",
            arg=day,
            aria_label=f"{date_words(day)}: {_('Solved!')}" if is_solved else date_words(day),
        )
