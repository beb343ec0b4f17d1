"""The settings that let a parent walk away."""

from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.widgets import Choice, choices, control, field, switch
from lapboard_ui.storage.play_time import MINUTES, PlayTime
from lapboard_ui.storage.settings import LOCK, Settings
from lapboard_ui.tables import find_box


def child_lock_fields(settings: Settings) -> Child:
    note = _("Settings, the family and backups ask for a grown-up's year of birth.")
    lock = switch(_("Child lock"), settings.flag(LOCK), act="toggle", arg=LOCK, note=note)
    if not settings.flag(LOCK):
        return lock
    label = _("Boxes on the shelf")
    boxes = [_box_choice(game_id, game_id in settings.shelved_games()) for game_id in GAME_IDS]
    row = div("choices", boxes, role="group", aria_label=label)
    return lock, field(label, "", row)


def timer_field(time: PlayTime) -> Html:
    is_set = time.stage != "off"
    note = _("When the time is up, the round is finished and saved. Then the games rest.")
    if is_set:
        note = ngettext("{n} minute is left.", "{n} minutes are left.", time.minutes_left)
    offered = [Choice("0", _("No timer"))]
    offered += [Choice(str(minutes), _("{minutes} min", minutes=minutes)) for minutes in MINUTES]
    chosen = str(time.minutes if is_set else 0)
    return choices(_("Last round after"), offered, act="timer", chosen=chosen, note=note)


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
