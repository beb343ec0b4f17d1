"""One small game: open, lay a run, split a run, borrow from a group, draw and free a joker."""

from lapboard.files.record import Record
from lapboard_ui.kit.i18n import N_
from lapboard_ui.play.tabletop.box import Step

_START = Record(
    "rummikub",
    setup={
        "hands": ["k10 b10 r10 b1 b2 b3 r6 y8 y9 k12 y12", "r4 r5 r6 r7 r8 k7 b7 r7 y7 k3 k4 J y1"],
        "pool": "k13 b13 r1 k5 y13 b12 r13",
        "pool_ends": True,
    },
)
_TENS = "k10 b10 r10"
_SEVENS = "k7 b7 r7"
_SPLIT = "r4 r5 r6, r6 r7 r8"


def steps() -> tuple[Step, ...]:
    blues = f"{_TENS}, b1 b2 b3"
    borrowed = f"{blues}, {_SPLIT}, {_SEVENS}, y7 y8 y9"
    return (
        Step(N_("Be first to lay all the tiles from your rack."), start=_START),
        Step(
            N_("To open, your first tiles must add up to 30 or more. Lay the group of three tens!"),
            (f"0 play {_TENS}",),
        ),
        Step(
            N_("Now watch the robot."),
            (f"1 play {_TENS}, r4 r5 r6 r7 r8, {_SEVENS} y7, k3 k4 J=k5",),
        ),
        Step(
            N_("One, two, three in blue make a run. Lay them, then tap Done."),
            (f"0 play {blues}, r4 r5 r6 r7 r8, {_SEVENS} y7, k3 k4 J=k5", "1 draw"),
        ),
        Step(
            N_("In a muddle? This broom puts everything back. In a game, the bulb gives a hint."),
            point="put-back",
        ),
        Step(
            N_("Put your red six on the red run. It splits into two runs!"),
            (f"0 play {blues}, {_SPLIT}, {_SEVENS} y7, k3 k4 J=k5", "1 draw"),
        ),
        Step(
            N_("A group of four can spare a tile. Borrow the yellow seven for a run."),
            (f"0 play {borrowed}, k3 k4 J=k5",),
        ),
        Step(N_("When nothing fits, draw a tile."), ("1 draw", "0 draw", "1 draw")),
        Step(
            N_("The joker stands for a black five. Lay yours to free it, then use it!"),
            (f"0 play {borrowed}, k3 k4 k5, k12 y12 J=b12",),
        ),
    )
