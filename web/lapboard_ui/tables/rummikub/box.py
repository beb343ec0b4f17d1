"""The box."""

from lapboard.options import Single
from lapboard_ui.kit.html import Html, span
from lapboard_ui.kit.i18n import N_, _, ngettext
from lapboard_ui.play.tabletop.box import POINTS, Box, OptionText, RuleSet, Sticker, Unit

from .pieces import still_meld


def _cover() -> Html:
    shelves = [span("cover-shelf", still_meld(meld)) for meld in ("r7 r8 r9", "b5 J y5")]
    return span("cover-rack", shelves)


def _joker_rule(value: Single) -> str:
    labels: dict[Single, str] = {
        "rack": _("With its tile from your rack"),
        "table": _("With its tile from rack or table"),
        "free": _("At any time"),
    }
    return labels[value]


def _points(value: Single) -> str:
    return ngettext("{n} point", "{n} points", int(value))


def _tiles(value: Single) -> str:
    return ngettext("{n} tile", "{n} tiles", int(value))


def _winner(value: Single) -> str:
    return _("Most points") if value == "points" else _("Most rounds won")


def _opening(value: Single) -> str:
    return _points(value) if value else _("Any run or group")


def _timer(value: Single) -> str:
    return ngettext("{n} second", "{n} seconds", int(value)) if value else _("No timer")


BOX = Box(
    title=N_("Rummikub"),
    tagline=N_("Build runs and groups, rearrange the table, and be first to empty your rack."),
    seats=range(2, 7),
    from_age=7,
    emblem="art:jester",
    cover=_cover,
    options={
        "jokers": OptionText(N_("Jokers"), N_("Four are best for five or six players."), str),
        "joker_rule": OptionText(N_("Freeing a joker on the table"), value_label=_joker_rule),
        "opening": OptionText(
            N_("First tiles on the table"),
            N_("With no points to reach, it is easier for children."),
            _opening,
        ),
        "opening_table": OptionText(
            N_("Use the table with your first tiles"),
            N_("Your own tiles must still be enough to open."),
        ),
        "timer": OptionText(
            N_("Time for a turn"), N_("When time is up, the turn is lost."), _timer
        ),
        "penalty": OptionText(
            N_("Tiles to draw when time is up"), value_label=_tiles, serves="timer"
        ),
        "joker_points": OptionText(N_("A joker left on the rack costs"), value_label=_points),
        "rounds": OptionText(N_("Rounds"), value_label=str),
        "winner": OptionText(
            N_("Who wins a match of several rounds"), value_label=_winner, serves="rounds"
        ),
    },
    units={
        "points": POINTS,
        "tiles": Unit("icon:squares-four-fill", lambda n: ngettext("{n} tile", "{n} tiles", n)),
    },
    rival_styles={
        "easy": N_("Adds tiles, but seldom moves any."),
        "fair": N_("Takes one run or group apart at a time."),
        "medium": N_("Rebuilds the table for its last tile."),
        "strong": N_("Sees every move, and holds tiles back."),
    },
    standard_name=N_("No rush"),
    standard_line=N_("Open with 30 points, and take your time."),
    rule_sets={
        "box": RuleSet(
            N_("Against the clock"),
            N_("The box's rules: a minute a turn, and table tiles free jokers."),
            "emoji:stopwatch",
            {"joker_rule": "table", "timer": 60, "penalty": 3, "winner": "rounds"},
        ),
        "children": RuleSet(
            N_("For children"),
            N_("Open with anything. Four easy jokers."),
            "emoji:teddy-bear",
            {"jokers": 4, "joker_rule": "free", "opening": 0},
        ),
    },
    minutes=(20, 5),
    stickers={
        "free-joker": Sticker(
            N_("Joker at large"), N_("Free a joker from the table."), "art:sticker-free-joker"
        ),
        "builder": Sticker(
            N_("Master builder"),
            N_("Take three runs or groups apart in one turn."),
            "art:sticker-builder",
        ),
        "ten-tiles": Sticker(
            N_("Ten at once"), N_("Lay ten tiles in one turn."), "art:sticker-ten-tiles"
        ),
    },
    puzzle_task=N_("Lay all your tiles in one turn."),
    suggestions={5: {"jokers": 4}, 6: {"jokers": 4}},
)
