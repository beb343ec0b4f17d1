"""The child lock and the last-round timer: who may go where."""

from collections.abc import Callable

from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.screen import Screen
from lapboard_ui.screens.grown_up_gate import ConfirmDeletion, GrownUpGate
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.settings import LOCK


class Lock:
    def __init__(
        self, page: Page, home: Household, shelf: Callable[[], None], rest: Callable[[], None]
    ) -> None:
        self._page = page
        self._shelf = shelf
        self._rest = rest
        self._home = home

    def pass_then(self, then: Callable[[], None]) -> None:
        """At once, unless the child lock is on and nobody has opened it."""
        is_open = any(sheet.is_for_grown_ups for sheet in self._page.sheets)
        if self._home.settings.flag(LOCK) and not is_open:
            self.ask_a_grown_up(then)
        else:
            then()

    def open_sheet(self, sheet: Screen) -> None:
        self.pass_then(lambda: self._page.open_sheet(sheet))

    def ask_a_grown_up(self, then: Callable[[], None]) -> None:
        self._page.open_sheet(GrownUpGate(self._page, then))

    def confirm_deletion(self, question: Callable[[], str], delete: Callable[[], None]) -> None:
        self._page.open_sheet(ConfirmDeletion(self._page, question, delete))

    def may_open(self, game_id: str) -> bool:
        """If not, the shelf or the rest is shown instead."""
        is_shelved = game_id in self._home.settings.shelved_games()
        if is_shelved and not self._home.time.is_resting:
            return True
        self._shelf()
        if not is_shelved:
            self._page.effects.notice = _("A grown-up has put this game away.")
        return False

    def may_begin(self, game_id: str) -> bool:
        """Once the last round has been called, a rest comes instead of a new game."""
        if self._home.time.has_called_the_last_round:
            self._rest()
            return False
        return self.may_open(game_id)
