"""The screens that stand in index.html, for the time before Python runs or when it can't."""

import gettext
from collections.abc import Mapping

from lapboard_ui.kit.html import Html, join, tag
from lapboard_ui.kit.i18n import _, use_catalogue
from lapboard_ui.kit.widgets import button
from lapboard_ui.screens.shelf.shelf import loading_shelf
from lapboard_ui.screens.trouble.trouble import calm_screen


def first_screens(catalogues: Mapping[str, gettext.NullTranslations]) -> str:
    templates = []
    for code, catalogue in catalogues.items():
        use_catalogue(code, catalogue)
        screens = {
            "shelf": loading_shelf(),
            "too-old": _too_old(),
            "switched-off": _switched_off(),
            "failed": _failed(),
        }
        for name, screen in screens.items():
            templates.append(tag("template", screen, id=f"first-{name}-{code}"))
    use_catalogue("en", gettext.NullTranslations())
    return join(templates)


def _too_old() -> Html:
    return calm_screen(
        _("This browser is too old for Lapboard"),
        _("Please update it. An iPad or iPhone needs version 16.4 or later."),
        _retry(),
    )


def _switched_off() -> Html:
    return calm_screen(
        _("WebAssembly is switched off"),
        _(
            "Lapboard needs it. Lockdown Mode on an iPad or iPhone, or a browser's security "
            "setting, can switch it off. Make an exception for this site."
        ),
        _retry(),
    )


def _failed() -> Html:
    return calm_screen(
        _("Lapboard could not start"),
        _("Your saved games are safe. On a first visit, check the connection and try again."),
        _retry(),
    )


def _retry() -> Html:
    icon = "icon:arrow-clockwise-bold"
    return button(_("Try again"), icon, act="retry", style="go big", data_retry=True)
