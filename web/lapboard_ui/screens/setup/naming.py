"""Saving the chosen rules under a name."""

from lapboard.files.fields import as_name
from lapboard.game import AnyGame
from lapboard_ui.kit.art import plain_text
from lapboard_ui.kit.html import Child, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, text_field
from lapboard_ui.screens.family.person import LONGEST_TYPED_NAME
from lapboard_ui.screens.option_fields import changed_rules
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.rule_sets import RuleSets


class NamingRules(Sheet):
    style = "narrow"

    def __init__(self, page: Page, game: AnyGame, lineup: Lineup, own: RuleSets) -> None:
        super().__init__(page)
        self._game = game
        self._lineup = lineup
        self._own = own
        self._typed = ""

    @property
    def _name(self) -> str:
        return " ".join(plain_text(self._typed).split())

    def title(self) -> str:
        return _("Save these rules")

    def body(self) -> Child:
        changed = changed_rules(self._game.id, self._lineup.options, self._lineup.seats)
        replaces = self._own.named(self._game, self._name)
        name = text_field(
            _("Name"),
            self._typed,
            act="name",
            enter="keep-rules",
            note=_("This replaces your rules of that name.") if replaces else "",
            maxlength=LONGEST_TYPED_NAME,
        )
        return name, span("note", " · ".join(changed))

    def actions(self) -> Child:
        return button(_("Save"), "icon:check-bold", act="keep-rules", style="go")

    def on_name(self, typed: str) -> None:
        self._typed = as_name(typed[:LONGEST_TYPED_NAME])

    def on_keep_rules(self, arg: str) -> None:
        if not self._name:
            self.page.effects.notice = _("Type a name for these rules.")
            self.page.effects.notice_near = "name"
            return
        self._own.keep(self._game, self._name, self._lineup)
        self.page.close_sheet()
        self.page.effects.notice = _("Saved as “{name}”.", name=self._name)
        self.page.effects.notice_is_kind = True
