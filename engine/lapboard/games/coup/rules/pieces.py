"""The characters and their actions: the standard five, and those of a game with the Inquisitor."""

from typing import NamedTuple

DUKE = "duke"
ASSASSIN = "assassin"
CAPTAIN = "captain"
AMBASSADOR = "ambassador"
CONTESSA = "contessa"
INQUISITOR = "inquisitor"
CHARACTERS = (DUKE, ASSASSIN, CAPTAIN, AMBASSADOR, CONTESSA)
INQUISITOR_CHARACTERS = (DUKE, ASSASSIN, CAPTAIN, INQUISITOR, CONTESSA)
COPIES = 3

HAND_SIZE = 2
STARTING_COINS = 2
FORCED_COUP = 10

Cards = tuple[str, ...]


class Action(NamedTuple):
    """`blockers` may be claimed by the target, or by anyone if there is no target."""

    claim: str | None = None
    cost: int = 0
    gain: int = 0
    targeted: bool = False
    blockers: Cards = ()
    draws: int = 0


ACTIONS = {
    "income": Action(gain=1),
    "aid": Action(gain=2, blockers=(DUKE,)),
    "coup": Action(cost=7, targeted=True),
    "tax": Action(DUKE, gain=3),
    "assassinate": Action(ASSASSIN, cost=3, targeted=True, blockers=(CONTESSA,)),
    "steal": Action(CAPTAIN, gain=2, targeted=True, blockers=(CAPTAIN, AMBASSADOR)),
    "exchange": Action(AMBASSADOR, draws=2),
}
INQUISITOR_ACTIONS = {
    **ACTIONS,
    "steal": ACTIONS["steal"]._replace(blockers=(CAPTAIN, INQUISITOR)),
    "exchange": Action(INQUISITOR, draws=1),
    "examine": Action(INQUISITOR, targeted=True),
}
