"""The box."""

from lapboard.options import Single
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, join
from lapboard_ui.kit.i18n import N_, _, ngettext
from lapboard_ui.play.tabletop.box import (
    Box,
    FirstQuestion,
    OptionText,
    RuleSet,
    Sticker,
    Unit,
)

from .pieces import face, spread

_HEAD_STARTS: dict[Single, tuple[str, str]] = {
    "none": (N_("None"), "icon:minus-bold"),
    "star": (N_("Star"), "emoji:star"),
    "joker": (N_("Joker"), "emoji:unicorn"),
}


def _stars(count: Single) -> Html:
    return join([picture("emoji:star", "outlined")] * int(count))


def _cover() -> Html:
    run = spread(map(face, ("p1", "p2", "p3")), "cover-cards")
    return join(picture("art:fairy-castle", "cover-castle"), run)


BOX = Box(
    title=N_("Junior Rummy"),
    tagline=N_("Collect cards that belong together, and win stars for your crown."),
    seats=range(2, 5),
    from_age=5,
    emblem="art:fairy-castle",
    cover=_cover,
    options={
        "together": OptionText(
            N_("Together"), N_("The people are one team with one crown, against a computer player.")
        ),
        "head_start": OptionText(
            N_("A head start"),
            N_("A star already on the crown, or a joker in the first hand."),
            lambda value: _(_HEAD_STARTS[value][0]),
            lambda value: picture(_HEAD_STARTS[value][1], "outlined"),
        ),
        "stars_to_win": OptionText(
            N_("Stars to win"), N_("Fewer stars make a short game."), str, _stars
        ),
        "jokers": OptionText(N_("Jokers"), N_("Four unicorns that can be any card.")),
        "knocking": OptionText(
            N_("Knocking"), N_("With three or more players, ask for a card out of turn.")
        ),
        "minus_points": OptionText(
            N_("Minus points"), N_("Cards left in your hand count against you.")
        ),
        "wrap": OptionText(N_("Round the corner"), N_("In a run, 1 may follow 6.")),
    },
    units={"stars": Unit("icon:star-fill", lambda n: ngettext("{n} star", "{n} stars", n))},
    rival_styles={
        "easy": N_("Often misses a card that would fit."),
        "fair": N_("Lays cards at once, and misses little."),
        "medium": N_("Holds its cards back early in a round."),
        "strong": N_("Counts cards, and holds its own back."),
    },
    standard_line=N_("The first to three stars."),
    rule_sets={
        "short": RuleSet(
            N_("Short game"), N_("One star wins."), "emoji:stopwatch", {"stars_to_win": 1}
        ),
        "together": RuleSet(
            N_("Together"),
            N_("One team against the computer."),
            "emoji:handshake",
            {"together": True},
        ),
        "older": RuleSet(
            N_("For older players"),
            N_("With knocking and minus points."),
            "emoji:oncoming-fist",
            {"knocking": True, "minus_points": True},
        ),
    },
    conflicts={
        "head-start-joker": N_("A joker as a head start needs jokers in the game."),
        "head-start-star": N_("A star as a head start needs a game of two or three stars."),
    },
    minutes=(5, 5),
    stickers={
        "rainbow": Sticker(N_("First rainbow"), N_("Lay down a run."), "art:sticker-rainbow"),
        "jewels": Sticker(N_("Jewel box"), N_("Lay down a set."), "art:sticker-jewels"),
        "star": Sticker(N_("Shining star"), N_("Win a round."), "art:sticker-star"),
        "unicorn": Sticker(
            N_("Unicorn friend"), N_("Swap a card for a unicorn."), "art:sticker-unicorn"
        ),
        "whole-rainbow": Sticker(
            N_("Whole rainbow"),
            N_("Finish a run with all six jewels."),
            "art:sticker-whole-rainbow",
        ),
    },
    puzzle_task=N_("Lay down all your cards but one. Then discard it."),
    team_option="together",
    first_question=FirstQuestion(
        N_("Who last visited a castle? You go first!"), "art:fairy-castle"
    ),
)
