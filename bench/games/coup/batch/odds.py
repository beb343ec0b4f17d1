"""How often each mover takes each of its options."""

from collections.abc import Callable

from .codes import Array, np
from .flow import Player
from .games import Games
from .sight import Sight


class Odds:
    """An entry for each open option, in the order of the movers."""

    def __init__(self, owner: Array, options: Array) -> None:
        """`options` has a row for each column of a sight, and `owner` numbers their movers."""
        self.column, self.option = np.divmod(np.flatnonzero(options), options.shape[1])
        self.owner = owner[self.column]
        self.starts = np.flatnonzero(np.diff(self.owner, prepend=-1))
        self.chances: Array = None

    def total(self, by_entry: Array) -> Array:
        """For each entry, the sum over its mover's entries."""
        return np.bincount(self.owner, by_entry)[self.owner]

    def weigh(self, scores: Array, rare: float = 0.0) -> "Odds":
        """A softmax of the entries' scores, without those that are rare beside the favourite."""
        odds = np.exp(scores - np.maximum.reduceat(scores, self.starts)[self.owner])
        odds *= odds >= rare
        self.chances = odds / self.total(odds)
        return self

    def draw(self, random: Array) -> Array:
        """An entry for each mover."""
        # The margin keeps rounding in the running total from reaching a neighbour's entries.
        rolls = np.arange(len(self.starts)) + random.uniform(1e-6, 1 - 1e-6, len(self.starts))
        return np.searchsorted(np.cumsum(self.chances), rolls)


Policy = Callable[[Sight], Odds]


def player_of(policy: Policy) -> Player:
    def play(games: Games) -> tuple[Array, Array]:
        sight = Sight(games)
        odds = policy(sight)
        drawn = odds.draw(games.random)
        return odds.option[drawn], sight.rival[odds.column[drawn]]

    return play


def either(is_first: Callable[[Games], Array], first: Player, second: Player) -> Player:
    """Shares the moves between two players."""

    def play(games: Games) -> tuple[Array, Array]:
        moves = np.zeros((2, len(games)), dtype=np.intp)
        firsts = is_first(games)
        for player, is_its in ((first, firsts), (second, ~firsts)):
            if len(at := np.flatnonzero(is_its)):
                moves[:, at] = player(games.take(at))
        return moves[0], moves[1]

    return play
