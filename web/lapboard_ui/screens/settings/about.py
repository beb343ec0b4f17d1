"""Credits, and how to install."""

from collections.abc import Callable

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button


class About(Sheet):
    def __init__(self, page: Page, request: Callable[[str], None]) -> None:
        super().__init__(page)
        self._request = request

    def title(self) -> str:
        return _("About Lapboard")

    def body(self) -> Child:
        paragraphs = (
            _(
                "Lapboard is free, under the MIT licence. It has no adverts and sends nothing "
                "anywhere."
            ),
            _("The games' names belong to their owners, who have no part in this app."),
            _(
                "Pictures: Fluent Emoji by Microsoft (MIT) and "
                "Phosphor (MIT). Type: Nunito (OFL). It runs on Pyodide and PyScript."
            ),
            _("The translations are model-written."),
        )
        return (
            [tag("p", text) for text in paragraphs],
            button(_("Show the licences"), "icon:scroll-fill", act="notices"),
            # scripts/page.js fills this in place: a link would trap the installed iOS app.
            tag("pre", id="licence-texts", cls="notices", lang="en", data_keep=True),
        )

    def on_notices(self, arg: str) -> None:
        self._request("notices")


class InstallSteps(Sheet):
    is_for_grown_ups = True
    look = "narrow"

    def title(self) -> str:
        return _("Put Lapboard on the home screen")

    def body(self) -> Child:
        if not self.page.status.secure:
            return tag(
                "p",
                _(
                    "Browsers install an app only from an address that begins with https. Put "
                    "Lapboard on a static host, as its manual describes, and open it from there."
                ),
            )
        steps = (
            ("icon:export-bold", _("Tap the Share button in Safari.")),
            ("icon:plus-square-bold", _("Choose “Add to Home Screen”.")),
            ("icon:wifi-high-bold", _("Open Lapboard from there once while you are online.")),
        )
        moving = _(
            "The installed app does not see games saved in Safari. To bring them along, export "
            "them here and import the file in its settings."
        )
        rows = [
            tag("li", picture(icon, "row-emblem"), span("row-words", text)) for icon, text in steps
        ]
        export = button(
            _("Export everything"), "icon:export-bold", act="export-everything", arg="install"
        )
        return tag("ol", rows, cls="rows"), tag("p", moving), export
