"""A trick, one Brandel from the auction to the score, then the end of a Bettel."""

from lapboard.files.record import Record
from lapboard_ui.kit.i18n import N_
from lapboard_ui.play.tabletop.box import Step

_DEAL = [
    "C9 SA H9 CJ S9 D9 C7",
    "CA CT DA DK HA SK S7",
    "CK HK HQ DQ DJ SQ ST",
    "CQ HJ HT H7 DT D7 SJ",
]
_FIRST_DEAL = [
    "HA H9 CK C9 SQ ST D9",
    "H7 DJ DA DK CA SK S7",
    "HT HK CQ CJ DQ SJ S9",
    "HJ HQ CT C7 DT D7 SA",
]
_FIRST_TRICK = Record(
    "brandeln",
    setup={"hands": _FIRST_DEAL, "dealer": 0},
    moves=("1 bid 3", "2 pass", "3 pass", "0 pass", "1 trump D"),
)
_BRANDEL = Record("brandeln", setup={"hands": _DEAL})
_BETTEL = Record(
    "brandeln",
    setup={"hands": ["SA S7 H7", "SK H9 CA", "SQ HT DA", "ST HJ D7"], "dealer": 2},
    moves=("3 bid bettel", "0 pass", "1 pass", "2 pass", "3 play ST"),
)
_TOO_HIGH = {"bid": N_("Promise no more than you must: a bigger promise is harder to keep.")}


def _trick(leader: int, cards: str) -> tuple[str, ...]:
    return tuple(f"{(leader + step) % 4} play {card}" for step, card in enumerate(cards.split()))


def steps() -> tuple[Step, ...]:
    return (
        Step(
            N_("Each plays one card, and the best wins the trick. Play your ace."),
            _trick(1, "H7 HT HJ HA"),
            _FIRST_TRICK,
        ),
        Step(
            N_(
                "Your ace won! New cards: count your best suit and other aces, "
                "and expect four tricks."
            ),
            start=_BRANDEL,
        ),
        Step(
            N_("A bid promises tricks. Start low, with Brandel 3: you can promise more later."),
            ("0 bid 3", "1 bid 4", "2 pass", "3 pass"),
            objections=_TOO_HIGH,
        ),
        Step(
            N_("You were outbid, but you sit first. So you may hold: promise the same four."),
            ("0 hold", "1 pass"),
            objections=_TOO_HIGH,
        ),
        Step(N_("You are the declarer and play alone. The three defenders try to stop you.")),
        Step(N_("Choose clubs as trumps: they beat all other suits."), ("0 trump C",)),
        Step(
            N_(
                "Crowns mark the best trumps: the jack, then the seven. "
                "Without that jack, bid one trick fewer."
            )
        ),
        Step(
            N_("To lead is to play the first card of a trick. Lead your jack."),
            _trick(0, "CJ CT CK CQ"),
        ),
        Step(
            N_("The winner leads again. The seven of trumps beats even the ace!"),
            _trick(0, "C7 CA HQ H7"),
        ),
        Step(N_("In the other suits, the ace is highest. Lead yours."), _trick(0, "SA S7 ST SJ")),
        Step(
            N_("One trick to go. Your last trump can wait: lead the nine of diamonds."),
            (*_trick(0, "D9 DA DJ D7"), *_trick(1, "HA HK HT")),
        ),
        Step(
            N_("Hearts are led. You must follow suit, even when you can't win."),
            ("0 play H9", *_trick(1, "DK DQ DT")),
        ),
        Step(N_("No diamonds left? Then you must play a trump. It wins!"), ("0 play C9",)),
        Step(N_("Promise kept! Everyone pays you 4 points. If you had failed, you would pay.")),
        Step(
            N_("A new, short deal. The declarer has bid a Bettel: no tricks, and no trumps."),
            start=_BETTEL,
        ),
        Step(
            N_("In a Bettel you must go higher if you can. Beat the ten of spades with your ace."),
            _trick(0, "SA SK SQ"),
        ),
        Step(N_("Now lead low, and force the declarer to win a trick."), _trick(0, "H7 H9 HT HJ")),
        Step(N_("You beat the Bettel! The only higher bid is a Mord: all seven tricks.")),
    )
