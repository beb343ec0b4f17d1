"""The box."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, join
from lapboard_ui.kit.i18n import N_
from lapboard_ui.play.tabletop.box import Box, FirstQuestion, OptionText

from .pieces import face, spread


def _cover() -> Html:
    run = spread(map(face, ("p1", "p2", "p3")), "cover-cards")
    return join(picture("art:fairy-castle", "cover-castle"), run)


BOX = Box(
    title=N_("Junior Rummy"),
    tagline=N_("Collect cards that belong together, and win three stars for your crown."),
    players="2–4",
    from_age=5,
    emblem="art:fairy-castle",
    cover=_cover,
    options={
        "jokers": OptionText(N_("Jokers"), N_("Four unicorns that can be any card.")),
        "knocking": OptionText(
            N_("Knocking"), N_("With three or more players, ask for a card out of turn.")
        ),
        "minus_points": OptionText(
            N_("Minus points"), N_("Cards left in your hand count against you.")
        ),
        "wrap": OptionText(N_("Round the corner"), N_("In a run, 1 may follow 6.")),
    },
    first_question=FirstQuestion(
        N_("Who last visited a castle? You go first!"), "art:fairy-castle"
    ),
)
