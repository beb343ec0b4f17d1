"""Cards or trumps, tried out in the deals that one seat thinks possible."""

from collections import Counter
from collections.abc import Sequence

from lapboard.rng import Rng
from lapboard.slices import Thinking

from ..rules.contracts import Contract
from ..rules.view import View
from .bitsets import Hands
from .sampling import LikelyDeals
from .solver import Solver

FEW_DEALS = 90
"""So many possible deals are all tried, whatever it costs. The last two tricks never have more."""

_LIKELY_DEALS = 12
_OTHER_DEALS = 24
# A choice is plainly better if it saves this many deals for each one that it loses.
_PLAINLY = 4
# What drawing a likely deal and setting up a trial cost, in the solver's units.
_DRAW_WORK = 60
_TRIAL_WORK = 15


class Trials:
    """A choice is a card during play, and before that a trump suit, which a Bettel ignores.

    Where `choices` are given, the first is the favourite. No deal is begun once the work done
    exceeds a `budget`.
    """

    def __init__(self, view: View, contract: Contract, rng: Rng) -> None:
        self._view = view
        self._contract = contract
        self._rng = rng
        self._likely = LikelyDeals(view, rng)
        self._solver = Solver()
        self._known: dict[tuple[Hands, str], bool] = {}
        self.drawn: list[Hands] = []

    @property
    def work(self) -> int:
        return self._solver.work + _DRAW_WORK * len(self.drawn) + _TRIAL_WORK * len(self._known)

    def draw(self) -> Thinking[Hands]:
        """One more deal that fits the auction."""
        hands = yield from self._likely.draw()
        self.drawn.append(hands)
        return hands

    def succeeds(self, hands: Hands, choice: str) -> Thinking[bool]:
        """Whether the seat's side wins this deal with best play."""
        if (hands, choice) not in self._known:
            yield
            self._known[hands, choice] = yield from self._solve(hands, choice)
        return self._known[hands, choice]

    def successes(self, choice: str) -> Thinking[int]:
        """In how many of the deals drawn so far."""
        count = 0
        for hands in self.drawn:
            count += yield from self.succeeds(hands, choice)
        return count

    def has_a_chance(self, choice: str) -> Thinking[bool]:
        for _ in range(_LIKELY_DEALS):
            hands = yield from self.draw()
            if (yield from self.succeeds(hands, choice)):
                return True
        return False

    def likeliest(self, choices: Sequence[str], deals: int, budget: int) -> Thinking[str]:
        """The choice that succeeds in the most likely deals."""
        contest = _Contest(self, choices)
        while len(self.drawn) < deals and self.work <= budget:
            yield from contest.add((yield from self.draw()))
        return (yield from contest.winner(saves_per_loss=1))

    def soundest(self, choices: Sequence[str], budget: int) -> Thinking[str]:
        """The favourite, unless another choice is plainly better."""
        contest = _Contest(self, choices)
        possible = self._likely.possible
        is_few = possible.count <= FEW_DEALS
        if not is_few:
            for hands in self.drawn:
                yield from contest.add(hands)
            while len(self.drawn) < _LIKELY_DEALS and self.work <= budget:
                yield from contest.add((yield from self.draw()))
        # Unlikely deals count too, and a seat that has found no way to win keeps looking for one.
        for number, hands in enumerate(possible.each(self._rng)):
            has_seen_enough = number >= _OTHER_DEALS and contest.has_a_way
            if not is_few and (has_seen_enough or self.work > budget):
                break
            yield from contest.add(hands)
        return (yield from contest.winner(saves_per_loss=_PLAINLY))

    def _solve(self, hands: Hands, choice: str) -> Thinking[bool]:
        seat, deal = self._view.me, self._view.deal
        if deal.phase == "play":
            [made] = yield from self._solver.makes_after(hands, deal, (choice,))
            return made == (seat == deal.bidder)
        if not self._contract.has_trumps:
            return (yield from self._solver.makes_bettel(hands, seat))
        need = deal.target(self._contract)
        most = yield from self._solver.most_tricks(hands, seat, choice, range(need, need + 1))
        return most >= need


class _Contest:
    """A favourite and its rivals. They are tried first only where it fails, which saves work."""

    def __init__(self, trials: Trials, choices: Sequence[str]) -> None:
        self._succeeds = trials.succeeds
        self._favourite, *self._rivals = choices
        self._won: list[Hands] = []
        self._saved: Counter[str] = Counter()

    @property
    def has_a_way(self) -> bool:
        return bool(self._won or self._saved.total())

    def add(self, hands: Hands) -> Thinking[None]:
        if (yield from self._succeeds(hands, self._favourite)):
            self._won.append(hands)
            return
        for rival in self._rivals:
            self._saved[rival] += yield from self._succeeds(hands, rival)

    def winner(self, saves_per_loss: int) -> Thinking[str]:
        """The rival that gains most, among those that save enough for each deal that they lose."""
        best, best_gain = self._favourite, 0
        for rival, saves in self._saved.most_common():
            allowed = min(saves // saves_per_loss, saves - best_gain - 1)
            losses = 0
            for hands in self._won:
                if losses > allowed:
                    break
                losses += not (yield from self._succeeds(hands, rival))
            if losses <= allowed:
                best, best_gain = rival, saves - losses
        return best
