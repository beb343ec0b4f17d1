"""The child lock and the last-round timer: who may go where."""

from collections.abc import Callable
from functools import partial

from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.screen import Screen
from lapboard_ui.screens.lock.code_sheets import ChooseCode, CodeGate
from lapboard_ui.screens.lock.year_gate import ConfirmDeletion, YearGate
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

    def switch_on(self, then: Callable[[], None]) -> None:
        def lock() -> None:
            self._home.settings.change(LOCK, True)
            then()

        if self._home.code.exists:
            lock()
        else:
            self.choose_code(lock)

    def choose_code(self, then: Callable[[], None]) -> None:
        self._page.open_sheet(ChooseCode(self._page, self._home.code, then))

    def ask_for_a_missing_code(self) -> None:
        """A lock that came with a backup has no code yet."""
        if self._home.settings.flag(LOCK) and not self._home.code.exists:
            self.choose_code(lambda: None)

    def ask_a_grown_up(self, then: Callable[[], None]) -> None:
        if self._home.code.is_asked_for:
            self._page.open_sheet(CodeGate(self._page, self._home.code, then))
        else:
            self._page.open_sheet(YearGate(self._page, self._with_a_code(then)))

    def confirm_deletion(self, question: Callable[[], str], delete: Callable[[], None]) -> None:
        if self._home.code.is_asked_for:
            self._page.open_sheet(CodeGate(self._page, self._home.code, delete, question))
        else:
            self._page.open_sheet(ConfirmDeletion(self._page, question, self._with_a_code(delete)))

    def rest_if_due(self) -> None:
        """A grown-up is left to finish what they are doing."""
        page = self._page
        is_attended = any(sheet.is_for_grown_ups for sheet in page.sheets)
        if self._home.time.is_up and not (page.screen.outlasts_the_timer or is_attended):
            self._rest()

    def _with_a_code(self, then: Callable[[], None]) -> Callable[[], None]:
        """A lock that has no code gets one from the first grown-up who passes it."""
        return partial(self.choose_code, then) if self._home.settings.flag(LOCK) else then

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
        """Once the time is up, a rest comes instead of a new game."""
        if self._home.time.is_up:
            self._rest()
            return False
        return self.may_open(game_id)
