"""A game's rules, one picture to a page."""

from collections.abc import Mapping

from lapboard_ui.kit.html import Child, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button
from lapboard_ui.play.tabletop.box import RulePage
from lapboard_ui.tables import find_box, rule_pages


class Rules(Sheet):
    style = "rules"

    def __init__(self, page: Page, game_id: str, options: Mapping[str, object]) -> None:
        super().__init__(page)
        self._game_id = game_id
        self._options = options
        self._number = 0

    @property
    def _pages(self) -> tuple[RulePage, ...]:
        return rule_pages(self._game_id, self._options)

    def title(self) -> str:
        return _("How to play {game}", game=_(find_box(self._game_id).title))

    def spoken(self) -> str:
        return self._pages[self._number].text

    def body(self) -> Child:
        page = self._pages[self._number]
        return div(
            "rule-page",
            div(f"rule-picture game-{self._game_id}", page.illustration, aria_hidden=True),
            div("rule-words", tag("h3", page.title), tag("p", page.text)),
            id=f"rule-{self._number}",
        )

    def actions(self) -> Child:
        number, count = self._number, len(self._pages)
        dots = span(
            "dots",
            [span(classes("dot", on=page == number)) for page in range(count)],
            role="img",
            aria_label=_("Page {number} of {total}", number=number + 1, total=count),
        )
        back = button(
            _("Previous page"),
            "icon:arrow-left-bold",
            act="turn",
            arg=-1,
            style="round",
            aria_disabled=number == 0,
            repeat=True,
        )
        read = button(
            _("Read aloud"), "icon:speaker-high-fill", act="read", style="round needs-voice"
        )
        if number == count - 1:
            on = button(
                _("Done"),
                "icon:check-bold",
                act="close",
                arg="done",
                style="round go",
                data_focus=True,
            )
        else:
            label, icon = _("Next page"), "icon:arrow-right-bold"
            on = button(
                label, icon, act="turn", arg=1, style="round go", repeat=True, data_focus=True
            )
        return back, dots, read, on

    def on_turn(self, step: str) -> None:
        self._number = max(0, min(self._number + int(step), len(self._pages) - 1))
        page = self._pages[self._number]
        self.page.effects.announcements += (page.title, page.text)

    def on_read(self, arg: str) -> None:
        page = self._pages[self._number]
        self.page.effects.speech += (page.title, page.text)
