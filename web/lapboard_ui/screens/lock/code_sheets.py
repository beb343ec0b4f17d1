"""Choosing the child lock's code, and being asked for it."""

from abc import abstractmethod
from collections.abc import Callable

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, control
from lapboard_ui.storage.lock_code import DIGITS, LockCode

_TIME_TO_READ = 1200


def system_lock_note() -> str:
    return _(
        "This lock can't keep a child inside Lapboard. The device's own can: Guided Access, under "
        "Accessibility on an iPad, or App pinning, under Security on Android."
    )


def lapse_note(code: LockCode) -> Child:
    """So that a grown-up sees it, if it was a child who said that the code is forgotten."""
    hours = code.hours_left
    if hours is None:
        return None
    words = ngettext(
        "The lock's code lapses in {n} hour.", "The lock's code lapses in {n} hours.", hours
    )
    label = words if hours else _("The lock's code has lapsed.")
    return button(label, "icon:hourglass-fill", act="lapse", style="danger")


class _Keypad(Sheet):
    style = "narrow keypad-sheet"

    def __init__(self, page: Page, code: LockCode, then: Callable[[], None]) -> None:
        super().__init__(page)
        self._code = code
        self._then = then
        self._typed = ""

    @abstractmethod
    def entered(self, digits: str) -> None: ...

    def spoken(self) -> str:
        return _("This is for grown-ups. Tap the cross to go back.")

    def keypad(self, shows_digits: bool) -> Html:
        shown = (self._typed if shows_digits else "•" * len(self._typed)).ljust(DIGITS)
        places = div("code-places", [span("", sign.strip()) for sign in shown], role="status")
        keys = [
            control("button key", digit, act="digit", arg=digit, repeat=True)
            for digit in "1234567890"
        ]
        erase = button(_("Undo"), "icon:backspace-fill", act="erase", style="round", repeat=True)
        return div("keypad", places, keys, erase)

    def on_digit(self, digit: str) -> None:
        self._typed = (self._typed + digit)[:DIGITS]
        if len(self._typed) == DIGITS:
            self.entered(self._typed)

    def on_erase(self, arg: str) -> None:
        self._typed = self._typed[:-1]


class ChooseCode(_Keypad):
    def title(self) -> str:
        return _("Choose a code for the lock")

    def body(self) -> Child:
        return self.keypad(shows_digits=True), span("note", system_lock_note())

    def entered(self, digits: str) -> None:
        """The whole code shows for a moment, because an unseen slip would take a day to undo."""
        self.page.timers.after(_TIME_TO_READ, lambda: self._keep(digits))

    def _keep(self, digits: str) -> None:
        if self.page.top is self and self._typed == digits:
            self._code.choose(digits)
            self.page.close_sheet()
            self._then()
            self.page.want_paint()


class CodeGate(_Keypad):
    """With a `question`, the right code says yes to it."""

    def __init__(
        self,
        page: Page,
        code: LockCode,
        then: Callable[[], None],
        question: Callable[[], str] | None = None,
    ) -> None:
        super().__init__(page, code, then)
        self._question = question

    def title(self) -> str:
        return _("Ask a grown-up")

    def body(self) -> Child:
        keeper = picture("emoji:person-beard"), picture("emoji:locked-with-key")
        about = tag("p", self._question()) if self._question else div("gate-picture", keeper)
        way_round = span("note", _("The right code calls off the wait."))
        if self._code.hours_left is None:
            way_round = button(_("I forgot the code"), act="forgot", style="quiet")
        return self.keypad(shows_digits=False), div("beside-keypad", about, way_round)

    def entered(self, digits: str) -> None:
        self._typed = ""
        if not self._code.takes_guesses:
            self.page.effects.notice = _("Too many wrong codes. Try again in a minute.")
        elif self._code.opens_to(digits):
            self.page.close_sheet()
            self._then()
        else:
            self.page.effects.notice = _("That is not the code.")

    def on_forgot(self, arg: str) -> None:
        self._code.give_up()
        self.page.close_sheet()
        self.page.effects.notice = _("The code lapses in a day. Then you can choose a new one.")
        self.page.effects.notice_is_kind = True
