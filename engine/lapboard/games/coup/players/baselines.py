"""Fixed simple strategies to measure the levels against."""

from ..rules.pieces import AMBASSADOR, ASSASSIN, CAPTAIN, CHARACTERS, CONTESSA, DUKE
from .styles import Style

_STEAL_FIRST = ("coup", "assassinate", "steal", "tax", "aid")

BASELINES = {
    "honest": Style(),
    "always-duke": Style(actions=("coup", "tax"), bluffs=(DUKE,)),
    "always-challenge": Style(doubts=CHARACTERS),
    # What the lesson teaches: use your cards, try a Duke now and then, count before you challenge.
    "beginner": Style(bluffs=(DUKE,), bluff_rate=0.3, last_stand="block"),
    "always-bluff": Style(bluffs=CHARACTERS, actions=_STEAL_FIRST, last_stand="block"),
    "always-captain": Style(actions=("coup", "steal", "tax", "aid"), bluffs=(CAPTAIN,)),
    "always-assassin": Style(bluffs=(ASSASSIN, CONTESSA), last_stand="block"),
    "always-block": Style(bluffs=(AMBASSADOR, CONTESSA), actions=_STEAL_FIRST),
    "coin-flip": Style(bluffs=CHARACTERS, bluff_rate=0.5, doubts=CHARACTERS, doubt_rate=0.5),
    "duke-doubter": Style(doubts=(DUKE,), last_stand="challenge"),
    "block-doubter": Style(doubts_blocks=True, last_stand="challenge"),
    "cornered": Style(last_stand="challenge", stops_winner=True),
    "card-counter": Style(doubts_below=0.55, doubts_overclaims=True, last_stand="either"),
    "duke-and-contessa": Style(bluffs=(DUKE, CONTESSA), last_stand="block", stops_winner=True),
}
