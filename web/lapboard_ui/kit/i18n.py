"""The current language. Placeholders are named: `_("{name} wins!", name=name)`."""

import gettext
import pkgutil
from collections.abc import Iterable
from io import BytesIO

from lapboard_ui.kit.memo import forget_drawings

LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "sl": "Slovenščina",
    "zh": "简体中文",
}

_catalogue = gettext.NullTranslations()
_language = "en"


def language() -> str:
    return _language


def language_tag(code: str) -> str:
    return "zh-Hans" if code == "zh" else code


def use_catalogue(code: str, catalogue: gettext.NullTranslations) -> None:
    global _catalogue, _language
    _catalogue, _language = catalogue, code
    forget_drawings()


def use_language(code: str) -> None:
    """Load a catalogue that the site builder has put into the wheel."""
    if code == _language:
        return
    if code == "en":
        use_catalogue(code, gettext.NullTranslations())
        return
    compiled = pkgutil.get_data("lapboard_ui", f"locales/{code}.mo") or b""
    use_catalogue(code, gettext.GNUTranslations(BytesIO(compiled)))


def _(message: str, /, **params: object) -> str:
    return _catalogue.gettext(message).format_map(params)


def ngettext(singular: str, plural: str, n: int, /, **params: object) -> str:
    """The count is the placeholder `{n}`."""
    return _catalogue.ngettext(singular, plural, abs(n)).format(n=n, **params)


def pgettext(context: str, message: str, /, **params: object) -> str:
    """For a short word whose translation depends on where it stands."""
    return _catalogue.pgettext(context, message).format_map(params)


def N_(message: str) -> str:  # noqa: N802 (gettext's customary name)
    """Mark a text in a constant, for `_` to translate when it is shown."""
    return message


def listed(words: Iterable[str]) -> str:
    """`Ann, Ben and Cleo`."""
    *others, last = list(words) or [""]
    if not others:
        return last
    comma = pgettext("between the items of a list", ", ")
    return _("{others} and {last}", others=comma.join(others), last=last)
