"""The box."""

from lapboard.options import Single
from lapboard_ui.kit.html import Html, span
from lapboard_ui.kit.i18n import N_, _, ngettext
from lapboard_ui.play.tabletop.box import Box, OptionText

from .pieces import still_meld


def _cover() -> Html:
    shelves = [span("cover-shelf", still_meld(meld)) for meld in ("r7 r8 r9", "b5 J y5")]
    return span("cover-rack", shelves)


def _joker_rule(value: Single) -> str:
    return _("Only with its own tile") if value == "rack" else _("At any time")


def _opening(value: Single) -> str:
    return _("30 points") if value else _("Any run or group")


def _timer(value: Single) -> str:
    return ngettext("{n} second", "{n} seconds", int(value)) if value else _("No timer")


BOX = Box(
    title=N_("Rummikub"),
    tagline=N_("Build runs and groups, rearrange the table, and be first to empty your rack."),
    players="2–4",
    from_age=7,
    emblem="art:jester",
    cover=_cover,
    options={
        "jokers": OptionText(N_("Jokers"), value_label=str),
        "joker_rule": OptionText(N_("Freeing a joker on the table"), value_label=_joker_rule),
        "opening": OptionText(
            N_("First tiles on the table"),
            N_("Without the 30 points, it is easier for children."),
            _opening,
        ),
        "timer": OptionText(N_("Time for a turn"), N_("When time is up, you draw a tile."), _timer),
        "rounds": OptionText(N_("Rounds"), value_label=str),
    },
)
