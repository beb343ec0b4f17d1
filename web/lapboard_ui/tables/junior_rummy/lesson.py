"""One short round: a run, a set, an added card, a joker and a star."""

from lapboard.files.record import Record
from lapboard_ui.kit.i18n import N_
from lapboard_ui.play.tabletop.box import Step

_START = Record(
    "junior-rummy",
    setup={
        "hands": ["p1 p2 b5 g5 y1 g4 b2 b3", "g1 g2 g3 y5 y3 p6 b6 y2"],
        "stock": "p3 p5 b1 J",
        "discard": "y4",
    },
)


def steps() -> tuple[Step, ...]:
    return (
        Step(
            N_("Get rid of your cards to win a star. First, take a card."),
            ("0 draw stock",),
            _START,
        ),
        Step(
            N_("One, two, three in pink: a run! Tap them and lay them down."), ("0 meld p1 p2 p3",)
        ),
        Step(N_("To end your turn, discard: put the yellow 1 on the pile."), ("0 discard y1",)),
        Step(N_("Now watch the robot."), ("1 draw stock", "1 meld g1 g2 g3", "1 discard y5")),
        Step(N_("You may take the open card too. This five is just right!"), ("0 draw discard",)),
        Step(N_("Three fives in different colours: a set! Lay them down."), ("0 meld b5 g5 y5",)),
        Step(N_("Your green four fits the robot's run. Add it."), ("0 add 1 g4",)),
        Step(
            N_("Now discard the blue three."),
            ("0 discard b3", "1 draw stock", "1 discard b6"),
        ),
        Step(N_("Only one card left! Take another."), ("0 draw stock",)),
        Step(
            N_("The unicorn is a joker: it can be any card. Add it to your pink run."),
            ("0 add 0 J=p4",),
        ),
        Step(N_("Put your last card on the pile."), ("0 discard b2",)),
        Step(N_("You did it! Choose a star. A full crown wins the game."), ("0 star p",)),
    )
