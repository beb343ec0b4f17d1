"""The version and the credits."""

from collections.abc import Callable

from lapboard_ui.kit.html import Child, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.version import VERSION
from lapboard_ui.kit.widgets import button


class About(Sheet):
    def __init__(self, page: Page, request: Callable[[str], None]) -> None:
        super().__init__(page)
        self._request = request

    def title(self) -> str:
        return _("About Lapboard")

    def body(self) -> Child:
        paragraphs = (
            _("Version {number}", number=VERSION),
            _(
                "Lapboard is free, under the MIT licence. It has no adverts, and your names and "
                "games stay on this device."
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
