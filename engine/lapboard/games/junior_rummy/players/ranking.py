"""Moves weighed by what they lay, and by the prospects of the cards that are kept."""

from lapboard.melds import JOKER
from lapboard.rng import Rng
from lapboard.thinking import Thinking

from ..rules.melds import ransoms
from ..rules.pieces import FACES, Cards, points_of
from ..rules.view import View
from .habits import Discards, Greedy, discard_can_be_laid
from .memory import off_the_table
from .prospects import prospects


class Medium(Greedy):
    """Lays all that it can, and keeps the cards with the best prospects of going out."""

    # The chance of soon drawing one unseen copy of a card, and what an unseen joker adds to it.
    _ODDS_PER_COPY = 0.03
    _JOKER_SHARE = 0.5
    # How many times better the top discard must make the hand to be worth a draw.
    _GAIN_TO_TAKE = 2.0

    def takes_discard(self, view: View, rng: Rng) -> Thinking[bool]:
        if (yield from discard_can_be_laid(view)):
            return True
        return (yield from self._improves_hand(view))

    def discards(self, view: View, rng: Rng) -> Thinking[Discards]:
        scores = yield from self._scores(view, view.hand)
        if not any(scores.values()):
            return (yield from super().discards(view, rng))
        dearest_first = sorted(rng.shuffled(scores), key=lambda card: -points_of([card]))
        return {card: scores[card] for card in dearest_first}

    def _improves_hand(self, view: View) -> Thinking[bool]:
        top = view.discard[0]
        scores = yield from self._scores(view, (*view.hand, top))
        return top not in scores or max(scores.values()) > self._GAIN_TO_TAKE * scores[top]

    def _scores(self, view: View, hand: Cards) -> Thinking[dict[str, float]]:
        left = self._copies_left(view)
        freeing = {card for meld in view.table for card in ransoms(meld)}
        wild = self._JOKER_SHARE * sum(left.get(card, 0) for card in sorted({JOKER, *freeing}))
        odds = {face: self._ODDS_PER_COPY * (left.get(face, 0) + wild) for face in FACES}
        return (yield from prospects(view, hand, odds))

    def _copies_left(self, view: View) -> dict[str, float]:
        return dict(off_the_table(view))


rank = Medium().rank
