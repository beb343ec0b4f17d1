"""The settings that let a parent walk away."""

from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import Choice, button, choices, control, field, switch
from lapboard_ui.screens.lock.code_sheets import system_lock_note
from lapboard_ui.storage.play_time import MINUTES, PlayTime
from lapboard_ui.storage.settings import LOCK, Settings
from lapboard_ui.tables import find_box


def child_lock_fields(settings: Settings) -> Child:
    note = _("Settings, the family and backups ask for a code.")
    lock = switch(_("Child lock"), settings.flag(LOCK), act="lock", note=note)
    if not settings.flag(LOCK):
        return lock
    label = _("Boxes on the shelf")
    boxes = [_box_choice(game_id, game_id in settings.shelved_games()) for game_id in GAME_IDS]
    row = div("choices", boxes, role="group", aria_label=label)
    change = button(_("Change the code"), "icon:key-fill", act="change-code")
    return lock, span("note", system_lock_note()), change, field(label, "", row)


def timer_button(time: PlayTime) -> Html:
    minutes = _("{minutes} min", minutes=time.minutes_left)
    return button(_("Timer") if time.stage == "off" else minutes, "icon:timer-bold", act="timer")


class TimerFields(Sheet):
    """A sheet on which the timer can be set."""

    is_for_grown_ups = True

    def __init__(self, page: Page, time: PlayTime) -> None:
        super().__init__(page)
        self._time = time

    def timer_fields(self) -> Child:
        time = self._time
        is_running = time.stage != "off"
        note = _("When the time is up, the round is finished and saved. Then the games rest.")
        if is_running:
            note = ngettext("{n} minute is left.", "{n} minutes are left.", time.minutes_left)
        offered = [Choice("0", _("No timer"))]
        offered += [Choice(str(each), _("{minutes} min", minutes=each)) for each in MINUTES]
        chosen = time.minutes if is_running or time.is_daily else 0
        daily = bool(chosen) and switch(
            _("Every day"), time.is_daily, act="every-day", note=_("Only time in the app counts.")
        )
        row = choices(_("Last round after"), offered, act="minutes", chosen=str(chosen), note=note)
        return row, daily

    def on_minutes(self, minutes: str) -> None:
        if int(minutes):
            self._time.start(int(minutes), self._time.is_daily)
        else:
            self._time.stop()

    def on_every_day(self, arg: str) -> None:
        self._time.start(self._time.minutes, not self._time.is_daily)


class TimerSheet(TimerFields):
    style = "narrow"

    def title(self) -> str:
        return _("Timer")

    def body(self) -> Child:
        return self.timer_fields()

    def actions(self) -> Child:
        return button(_("Done"), "icon:check-bold", act="close", arg="done", style="go")


def _box_choice(game_id: str, is_shown: bool) -> Html:
    box = find_box(game_id)
    return control(
        "choice",
        picture("icon:eye-fill" if is_shown else "icon:eye-slash-bold"),
        span("label", f"{_(box.title)} ({box.from_age}+)"),
        act="shelve",
        arg=game_id,
        aria_pressed=is_shown,
    )
