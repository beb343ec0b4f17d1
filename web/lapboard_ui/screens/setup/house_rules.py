"""The fold that holds every option."""

from lapboard_ui.kit.html import Child, div
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.widgets import button, fold, switch
from lapboard_ui.screens.option_fields import option_fields, preference_switches
from lapboard_ui.screens.setup.named_rules import NamedRules
from lapboard_ui.storage.family import has_child
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.settings import Settings


def side_by_side(lineup: Lineup) -> Child:
    """Open hands, offered in plain sight where a child sits down with others."""
    if not has_child(lineup.seats) or len(lineup.people) < 2:
        return None
    note = _("No curtain, and you can help each other.")
    return switch(_("Side by side, cards open"), lineup.open_hands, act="open-hands", note=note)


def house_rules(
    named: NamedRules, settings: Settings, is_open: bool, shows_exceptions: bool
) -> Child:
    game, box, lineup, _own = named
    changed = sum(option.is_changed(lineup.options[option.name]) for option in game.options)
    changed += sum(settings.flag(name) for name, _text in box.preferences)
    changed += lineup.open_hands
    summary = ngettext("{n} changed", "{n} changed", changed) if changed else ""
    icon = "icon:sliders-horizontal-bold"
    handle = fold(_("House rules"), summary, is_open, act="fold", icon=icon)
    if not is_open:
        return handle
    open_hands = not side_by_side(lineup) and switch(
        _("Open hands"),
        lineup.open_hands,
        act="open-hands",
        note=_("Nothing is hidden, for teaching."),
    )
    fields = option_fields(box, game.options, lineup, shows_exceptions)
    preferences = preference_switches(box, settings)
    keep = named.is_unnamed() and button(
        _("Save these rules"), "icon:bookmark-simple-fill", act="name-rules"
    )
    return handle, div(
        "fields", fields, keep, preferences, open_hands, id="house-rules", data_reveal=True
    )
