"""Baselines that change their habits in mid-game, to mislead a player who reads habits.

The strong player is never trained against them.
"""

from collections.abc import Callable
from typing import NamedTuple

from lapboard.move import Move
from lapboard.rng import Rng

from ..rules.pieces import CHARACTERS, CONTESSA, DUKE
from ..rules.view import View
from .memory import Dossier, Memory
from .styles import Style

_MEEK = Style(last_stand="challenge", stops_winner=True)
_FIERCE = Style(doubts=CHARACTERS)
_SLY = Style(
    bluffs=(DUKE, CONTESSA), doubts_overclaims=True, last_stand="either", stops_winner=True
)


class ChangeOfHabit(NamedTuple):
    before: Style
    after: Style
    has_changed: Callable[[Dossier], bool]

    def choose(self, view: View, rng: Rng) -> Move:
        turned = self.has_changed(Memory(view).seats[view.me])
        return (self.after if turned else self.before).choose(view, rng)


_TAXING = Style(actions=("tax",), bluffs=CHARACTERS, last_stand="block")
_DUELLING = Style(last_stand="either", stops_winner=True)


class TaxTrick:
    """Claims Tax until a Coup is forced and blocks everything, then duels honestly."""

    def choose(self, view: View, rng: Rng) -> Move:
        return (_DUELLING if len(view.rivals) == 1 else _TAXING).choose(view, rng)


CHANGING_HABITS = {
    "early-ambush": ChangeOfHabit(_MEEK, _FIERCE, lambda mine: mine.let_pass >= 1),
    "late-ambush": ChangeOfHabit(_MEEK, _FIERCE, lambda mine: mine.let_pass >= 2),
    "one-challenge": ChangeOfHabit(_FIERCE, _SLY, lambda mine: mine.challenges >= 1),
    "honest-at-first": ChangeOfHabit(_MEEK, _SLY, lambda mine: mine.claims + mine.let_pass >= 2),
}
