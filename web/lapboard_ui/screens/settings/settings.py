"""The settings sheet."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.device import Device
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import LANGUAGES, _, language, language_tag
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.widgets import Choice, button, choices, field, switch
from lapboard_ui.screens.lock.lock import Lock
from lapboard_ui.screens.recently_deleted import RecentlyDeleted, recently_deleted_button
from lapboard_ui.screens.settings.about import About
from lapboard_ui.screens.settings.children import TimerFields, child_lock_fields
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.settings import HIDDEN, LOCK


class SettingsSheet(TimerFields):
    style = "room"

    def __init__(self, page: Page, home: Household, device: Device, lock: Lock) -> None:
        super().__init__(page, home.time)
        self._home = home
        self._settings = home.settings
        self._lock = lock
        self._device = device

    def title(self) -> str:
        return _("Settings")

    def body(self) -> Child:
        settings = self._settings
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
        words = _nook(
            "emoji:radio",
            choices(_("Language"), languages, act="language", chosen=language()),
            switch(_("Sound"), not settings.flag("muted"), act="toggle", arg="muted"),
            choices(_("Read aloud"), speech, act="speech", chosen=settings.choice("speech")),
            span("note without-voice", no_voice),
        )
        children = _nook("emoji:teddy-bear", child_lock_fields(settings), self.timer_fields())
        appearance = _nook(
            "emoji:artist-palette",
            choices(_("Pace"), paces, act="pace", chosen=settings.choice("pace")),
            choices(_("Colours"), themes, act="theme", chosen=settings.choice("theme")),
            switch(_("Large text"), settings.flag("large_text"), act="toggle", arg="large_text"),
        )
        about = button(_("About Lapboard"), "icon:info-fill", act="about", style="quiet")
        deleted = recently_deleted_button(self._home)
        moving = _nook(
            "emoji:package", _backup(), deleted, _own_address(self._device.address), about
        )
        return div("nooks", words, children, appearance, moving)

    def on_language(self, code: str) -> None:
        follows_browser = code == self._device.browser_language
        self._settings.change("language", "auto" if follows_browser else code)

    def on_speech(self, value: str) -> None:
        self._settings.change("speech", value)

    def on_pace(self, value: str) -> None:
        self._settings.change("pace", value)

    def on_theme(self, value: str) -> None:
        self._settings.change("theme", value)

    def on_toggle(self, name: str) -> None:
        self._settings.toggle(name)

    def on_shelve(self, game_id: str) -> None:
        if self._settings.shelved_games() == [game_id]:
            self.page.effects.notice = _("One box must stay on the shelf.")
        else:
            self._settings.toggle(HIDDEN + game_id)

    def on_lock(self, arg: str) -> None:
        if self._settings.flag(LOCK):
            self._settings.change(LOCK, False)
        else:
            self._lock.switch_on(self.page.want_paint)

    def on_change_code(self, arg: str) -> None:
        self._lock.choose_code(self.page.want_paint)

    def on_import(self, arg: str) -> None:
        self._device.request("pick-file")

    def on_recently_deleted(self, arg: str) -> None:
        self.page.open_sheet(RecentlyDeleted(self.page, self._home))

    def on_about(self, arg: str) -> None:
        self.page.open_sheet(About(self.page, self._device.request))


def _nook(ornament: str, *fields: Child) -> Html:
    """A part of the room, with something standing on it that says which."""
    return div("fields nook decorated", picture(ornament, "nook-ornament"), fields)


def _own_address(address: str) -> Html:
    """scripts/device/address.js draws the code."""
    label = _("QR code of this app's address")
    code = div(
        "address-code", div("", id="address-code", data_keep=True), role="img", aria_label=label
    )
    shown = div("own-address", code, span("note", address, lang="en", translate="no"))
    return field(_("A second tablet"), _("Point its camera at this code."), shown)


def _backup() -> Html:
    buttons = div(
        "choices",
        button(_("Export everything"), "icon:export-bold", act="export-everything", arg="settings"),
        button(_("Import a file"), "icon:download-simple-bold", act="import"),
    )
    note = _("Keep a copy, or move games to another device or into the installed app.")
    return field(_("Backup"), note, buttons)
