"""The five characters and the seven actions."""

from typing import NamedTuple

DUKE = "duke"
ASSASSIN = "assassin"
CAPTAIN = "captain"
AMBASSADOR = "ambassador"
CONTESSA = "contessa"
CHARACTERS = (DUKE, ASSASSIN, CAPTAIN, AMBASSADOR, CONTESSA)
COPIES = 3
DECK = CHARACTERS * COPIES

HAND_SIZE = 2
STARTING_COINS = 2
FORCED_COUP = 10
EXCHANGE_DRAW = 2

Cards = tuple[str, ...]


class Action(NamedTuple):
    """`blockers` may be claimed by the target, or by anyone if there is no target."""

    claim: str | None = None
    cost: int = 0
    gain: int = 0
    targeted: bool = False
    blockers: Cards = ()


ACTIONS = {
    "income": Action(gain=1),
    "aid": Action(gain=2, blockers=(DUKE,)),
    "coup": Action(cost=7, targeted=True),
    "tax": Action(DUKE, gain=3),
    "assassinate": Action(ASSASSIN, cost=3, targeted=True, blockers=(CONTESSA,)),
    "steal": Action(CAPTAIN, gain=2, targeted=True, blockers=(CAPTAIN, AMBASSADOR)),
    "exchange": Action(AMBASSADOR),
}
