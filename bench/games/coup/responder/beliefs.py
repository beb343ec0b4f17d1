"""Exactly how likely each hand of the opponent's is, for one who knows its policy."""

from math import comb

from bench.games.coup.batch import codes as c
from bench.games.coup.batch.codes import Array, np
from bench.games.coup.batch.games import Games
from bench.games.coup.batch.odds import Policy
from bench.games.coup.batch.sight import Sight
from lapboard.games.coup.players.candidates import FIRST_HAND, HANDS, PROVE
from lapboard.games.coup.rules.pieces import COPIES, HAND_SIZE

ME, OPPONENT = 0, 1

# The further rows serve negative counts: a hand that needs more copies than are left.
_CHOOSE = np.zeros((3 * COPIES, HAND_SIZE + 1))
_CHOOSE[: COPIES + 1] = [[comb(n, k) for k in range(HAND_SIZE + 1)] for n in range(COPIES + 1)]


class Beliefs:
    """`chances` has a row for each hand and a column for each game."""

    def __init__(self, games: Games, policy: Policy) -> None:
        self._policy = policy
        self.chances = counted(games)

    def update(self, before: Games, option: Array, after: Games) -> None:
        """Takes in one move of each game, and uses only what seat 0 saw of it."""
        theirs = np.flatnonzero(before.mover == OPPONENT)
        if len(theirs):
            self._read_move(before.take(theirs), option[theirs])
        # What one draws from the Court is less likely to be in the other hand.
        has_proved = (before.mover == ME) & (option == PROVE)
        kept = c.WITHOUT[before.hand[ME], before.claimed]
        fresh = c.WITH[0, c.GIVEN_UP[after.hand[ME], kept]]
        drawn = np.where(has_proved, fresh, after.drawn * (after.actor == ME))
        pool = _unseen(after) + c.COUNTS[:, drawn]
        ways = _ways(pool[:, None] - c.COUNTS[:, :, None], c.COUNTS[:, None, drawn])
        chances = self.chances[:, after.number] * ways
        self.chances[:, after.number] = chances / chances.sum(0)

    def _read_move(self, games: Games, made: Array) -> None:
        """Bayes's rule, over every hand and every pair of cards that an exchange may have drawn."""
        hand, game = np.nonzero(self.chances[:, games.number])
        courts = _unseen(games)[:, game] - c.COUNTS[:, hand]
        draws = _draws(courts, c.SIZE[games.drawn[game]])
        drawn, guess = np.nonzero(draws)
        hand, game = hand[guess], game[guess]
        guesses = games.take(game)
        guesses.hand[OPPONENT], guesses.drawn[:] = hand, drawn
        odds = self._policy(Sight(guesses))
        weight = self.chances[hand, guesses.number] * draws[drawn, guess]

        hand, game, option = hand[odds.owner], game[odds.owner], odds.option
        seen = _outward(games.phase, games.hand[OPPONENT], made)
        fits = _outward(games.phase[game], hand, option) == seen[game]
        weight = weight[odds.owner] * odds.chances * fits
        left = np.where(option >= FIRST_HAND, option - FIRST_HAND, hand)
        proves = option == PROVE
        left[proves] = c.WITHOUT[hand[proves], games.claimed[game[proves]]]

        chances = np.zeros((len(HANDS), len(games)))
        np.add.at(chances, (left[~proves], game[~proves]), weight[~proves])
        left, game, weight = left[proves], game[proves], weight[proves]
        copies = _unseen(games)[:, game] - c.COUNTS[:, left]
        np.add.at(chances, (c.WITH[left].T, game), weight * copies)
        self.chances[:, games.number] = chances


def counted(games: Games) -> Array:
    """The chances by counting cards alone."""
    ways = _draws(_unseen(games), c.SIZE[games.hand[OPPONENT]])
    return ways / ways.sum(0)


def _unseen(games: Games) -> Array:
    mine = c.COUNTS[:, games.hand[ME]] + c.COUNTS[:, games.drawn] * (games.actor == ME)
    return COPIES - games.face_up - mine


def _ways(pool: Array, cards: Array) -> Array:
    return _CHOOSE[pool, cards].prod(0)


def _draws(pool: Array, size: Array) -> Array:
    """For each hand, the ways to draw it as `size` cards from the pool."""
    return _ways(pool[:, None], c.COUNTS[:, :, None]) * (c.SIZE[:, None] == size)


def _outward(phase: Array, hand: Array, option: Array) -> Array:
    """What the table sees of a move: the card that is lost, and nothing of those that are kept."""
    lost = FIRST_HAND + c.GIVEN_UP[hand, np.maximum(option - FIRST_HAND, 0)]
    return np.select((phase == c.KEEPING, option >= FIRST_HAND), (c.NONE, lost), option)
