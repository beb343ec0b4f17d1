"""One short game: challenges, blocks, a bluff, an Exchange, Foreign Aid and a Coup."""

from lapboard.files.record import Record
from lapboard_ui.kit.i18n import N_
from lapboard_ui.play.tabletop.box import Step

# With this seed, the proved Duke is replaced by a Contessa, and the Exchange draws a Captain.
_START = Record(
    "coup",
    seed=8,
    setup={
        "hands": ["duke duke", "captain", "assassin ambassador"],
        "lost": ["", "duke", ""],
        "coins": [0, 2, 4],
        "first": 1,
    },
)


def steps() -> tuple[Step, ...]:
    return (
        Step(
            N_("These two cards are your secret. The last player with a hidden card wins."),
            start=_START,
        ),
        Step(N_("A lost card lies face up for all to see. The robot has already lost a Duke.")),
        Step(N_("Anyone may claim any character, true or not. Watch the robot.")),
        Step(
            N_("There are only three Dukes, and you can see them all. Challenge the robot!"),
            ("1 tax", "0 challenge", "1 reveal captain"),
        ),
        Step(N_("Caught! A bluff that is found out costs a card, and that was the robot's last.")),
        Step(
            N_(
                "Once the dragon has taken a safe coin, take Tax. "
                "The green tick shows that you really hold a Duke."
            ),
            ("2 income", "0 tax", "2 challenge"),
        ),
        Step(
            N_(
                "The dragon doubts you. Show a Duke: the dragon loses a card, and you get a new "
                "one."
            ),
            ("0 reveal duke", "2 lose ambassador", "2 assassinate 0"),
        ),
        Step(
            N_(
                "The badge under its coins shows the dragon's claim: the Assassin. "
                "It may be true, so let it pass."
            ),
            ("0 allow",),
        ),
        Step(N_("Your new Contessa stops the Assassin. Block!"), ("0 block contessa", "2 allow")),
        Step(
            N_("Now bluff! You have no Captain, but steal from the dragon anyway."),
            ("0 steal 2", "2 allow", "2 allow", "2 aid"),
        ),
        Step(
            N_("The dragon asks for Foreign Aid: 2 coins. Any Duke can stop that. Block!"),
            ("0 block duke", "2 allow"),
        ),
        Step(
            N_("Want other cards? Claim the Ambassador and Exchange: you draw two."),
            ("0 exchange", "2 allow"),
        ),
        Step(
            N_("Keep any two of the four. Take the Duke and the Captain: now your bluff is true!"),
            ("0 keep duke captain", "2 income"),
        ),
        Step(
            N_("Take Foreign Aid yourself. It claims no card, so nobody can challenge it."),
            ("0 aid", "2 allow", "2 income"),
        ),
        Step(
            N_("Seven coins pay for a Coup, and nothing can stop it. Win the game!"),
            ("0 coup 2", "2 lose assassin"),
        ),
    )
