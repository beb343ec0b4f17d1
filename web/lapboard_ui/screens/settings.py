"""The settings sheet."""

from lapboard_ui.art import picture
from lapboard_ui.html import Child, Html, div, span
from lapboard_ui.i18n import LANGUAGES, _, language, language_tag
from lapboard_ui.screen import Sheet
from lapboard_ui.screens.about import About
from lapboard_ui.widgets import Choice, button, choices, switch


class SettingsSheet(Sheet):
    def title(self) -> str:
        return _("Settings")

    def body(self) -> Child:
        settings = self.app.settings
        languages = [
            Choice(code, name, lang=language_tag(code)) for code, name in LANGUAGES.items()
        ]
        speech = (
            Choice("children", _("Lessons and full help")),
            Choice("always", _("Always")),
            Choice("never", _("Never")),
        )
        paces = (
            Choice("slow", _("Slow"), picture("emoji:snail")),
            Choice("normal", _("Normal"), picture("emoji:duck")),
            Choice("quick", _("Quick"), picture("emoji:rabbit")),
        )
        themes = (
            Choice("auto", _("Like the device")),
            Choice("light", _("Day"), picture("icon:sun-fill")),
            Choice("dark", _("Evening"), picture("icon:moon-fill")),
        )
        no_voice = _("This device has no offline voice for this language, so pictures do the job.")
        return div(
            "fields",
            choices(_("Language"), languages, act="language", chosen=language()),
            switch(_("Sound"), not settings.flag("muted"), act="toggle", arg="muted"),
            choices(_("Read aloud"), speech, act="speech", chosen=settings.choice("speech")),
            span("note without-voice", no_voice),
            choices(_("Pace"), paces, act="pace", chosen=settings.choice("pace")),
            choices(_("Colours"), themes, act="theme", chosen=settings.choice("theme")),
            switch(_("Large text"), settings.flag("large_text"), act="toggle", arg="large_text"),
            _backup(),
            button(_("About Lapboard"), "icon:info-fill", act="about", look="quiet"),
        )

    def on_language(self, code: str) -> None:
        follows_browser = code == self.app.device.browser_language
        self.app.settings.change("language", "auto" if follows_browser else code)

    def on_speech(self, value: str) -> None:
        self.app.settings.change("speech", value)

    def on_pace(self, value: str) -> None:
        self.app.settings.change("pace", value)

    def on_theme(self, value: str) -> None:
        self.app.settings.change("theme", value)

    def on_toggle(self, name: str) -> None:
        self.app.settings.toggle(name)

    def on_import(self, arg: str) -> None:
        self.app.device.request("pick-file")

    def on_about(self, arg: str) -> None:
        self.app.open_sheet(About(self.app))


def _backup() -> Html:
    buttons = div(
        "choices",
        button(_("Export everything"), "icon:export-bold", act="export-everything", arg="settings"),
        button(_("Import a file"), "icon:download-simple-bold", act="import"),
    )
    note = _("Keep a copy, or move games to another device or into the installed app.")
    return div("field", span("field-label", _("Backup")), span("note", note), buttons)
