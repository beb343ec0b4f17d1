"""Baselines that change their habits in mid-game, to mislead a player who reads habits.

The strong player is never trained against them.
"""

from collections.abc import Callable
from typing import NamedTuple

from lapboard.games.coup.cards import CHARACTERS, CONTESSA, DUKE
from lapboard.games.coup.memory import Dossier, Memory
from lapboard.games.coup.state import View
from lapboard.games.coup.styles import Style
from lapboard.move import Move
from lapboard.rng import Rng

_MEEK = Style(last_stand="challenge", stops_winner=True)
_FIERCE = Style(doubts=CHARACTERS)
_SLY = Style(
    bluffs=(DUKE, CONTESSA), doubts_overclaims=True, last_stand="either", stops_winner=True
)


class Turncoat(NamedTuple):
    before: Style
    after: Style
    has_turned: Callable[[Dossier], bool]

    def choose(self, view: View, rng: Rng) -> Move:
        turned = self.has_turned(Memory(view).seats[view.me])
        return (self.after if turned else self.before).choose(view, rng)


TURNCOATS = {
    "early-ambush": Turncoat(_MEEK, _FIERCE, lambda mine: mine.let_pass >= 1),
    "late-ambush": Turncoat(_MEEK, _FIERCE, lambda mine: mine.let_pass >= 2),
    "one-challenge": Turncoat(_FIERCE, _SLY, lambda mine: mine.challenges >= 1),
    "honest-at-first": Turncoat(_MEEK, _SLY, lambda mine: mine.claims + mine.let_pass >= 2),
}
