"""How to put the app on the home screen of the device in hand, in pictures."""

from collections.abc import Callable
from typing import NamedTuple

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, green_button

_SHARE = "icon:export-bold"
_ADD = "icon:plus-square-bold"


class InstallStep(NamedTuple):
    drawing: Html
    text: str


class InstallSteps(Sheet):
    is_for_grown_ups = True

    def title(self) -> str:
        if self.page.status.install == "none":
            return _("Play in this browser")
        return _("Put Lapboard on the home screen")

    def body(self) -> Child:
        status = self.page.status
        if not status.secure:
            return tag(
                "p",
                _(
                    "Browsers install an app only from an address that begins with https. Put "
                    "Lapboard on a static host, as its manual describes, and open it from there."
                ),
            )
        steps = [
            tag("li", div("step-drawing", step.drawing, aria_hidden=True), tag("p", step.text))
            for step in _steps_for(status.install)
        ]
        return tag("ol", steps, cls="install-steps"), status.is_safari_tab and _moving_games()


class SafariTabWarning(Sheet):
    """Shown once, before the first move is made in a tab."""

    style = "narrow"

    def __init__(self, page: Page, show_steps: Callable[[], None]) -> None:
        super().__init__(page)
        self._show_steps = show_steps

    def title(self) -> str:
        return _("Install it first?")

    def only_goes_on(self) -> bool:
        return self.page.screen.has_child()

    def spoken(self) -> str:
        return _("Tap the green button to play.")

    def body(self) -> Child:
        return tag("p", _tab_warning())

    def actions(self) -> Child:
        return (
            button(_("Install"), "icon:download-simple-bold", act="install", guard=True),
            green_button(_("Play here"), "icon:play-fill", "close", "play"),
        )

    def on_install(self, arg: str) -> None:
        self._show_steps()


def _tab_warning() -> str:
    return _(
        "Safari may erase the games in this tab after a week without a visit. "
        "The installed app keeps games of its own, and does not see these."
    )


def _moving_games() -> Child:
    how = _("To bring them along, export them here and import the file in its settings.")
    export = button(_("Export everything"), _SHARE, act="export-everything", arg="install")
    return tag("p", f"{_tab_warning()} {how}"), export


def _steps_for(device: str) -> list[InstallStep]:
    """`device` comes from scripts/device/install.js."""
    add = _("Add to Home Screen")
    choose = InstallStep(_menu(_ADD, add), _("Choose “Add to Home Screen”."))
    open_it = InstallStep(_home_screen(), _("Open Lapboard from there once while you are online."))
    if device == "ios":
        return [
            InstallStep(_toolbar(_SHARE), _("Tap the Share button in Safari.")),
            choose,
            open_it,
        ]
    if device == "ios-26":
        dots, more = "icon:dots-three-bold", _menu("icon:caret-down-bold", _("View More"))
        return [
            InstallStep(_toolbar(_SHARE, dots), _("Tap Share in Safari. It may be behind “…”.")),
            InstallStep(more, _("Tap “View More”.")),
            choose._replace(text=_("Choose “Add to Home Screen”. Leave “Open as Web App” on.")),
            open_it,
        ]
    if device == "none":
        ready = _menu("icon:check-circle-fill", _("Ready to play offline"))
        bookmark = _("This browser offers no install. Add a bookmark to find Lapboard again.")
        return [
            InstallStep(_toolbar("icon:bookmark-simple-bold"), bookmark),
            InstallStep(ready, _("If the shelf shows this, the bookmark needs no network.")),
        ]
    return [
        InstallStep(_toolbar("icon:dots-three-vertical-bold"), _("Open the browser's menu.")),
        InstallStep(_menu(_ADD, _("Install")), _("Choose “Add to Home Screen” or “Install”.")),
        open_it,
    ]


def _toolbar(*icons: str) -> Html:
    buttons = (span("to-tap", picture(icon)) for icon in icons)
    return div("drawn-browser", div("drawn-toolbar", span("drawn-address"), buttons))


def _menu(icon: str, label: str) -> Html:
    row = div("drawn-row to-tap", picture(icon), span("", label))
    return div("drawn-menu", div("drawn-row"), row, div("drawn-row"))


def _home_screen() -> Html:
    ours = span("drawn-app to-tap", tag("img", src="icons/icon.svg", alt=""))
    other = span("drawn-app")
    return div("drawn-home", [other] * 4, ours, other)
