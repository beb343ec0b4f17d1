"""What each game's mover sees, and may do."""

from functools import cached_property

from lapboard.games.coup.players.candidates import (
    ALLOW,
    CHALLENGE,
    FIRST_BLOCK,
    FIRST_HAND,
    OPTIONS,
    PROVE,
)
from lapboard.games.coup.rules.pieces import COPIES, FORCED_COUP

from . import codes as c
from .codes import BIT, NONE, Array, bits, np
from .games import Games


class Sight:
    """A column sets a mover against one rival: each rival for an action, else the main one.

    `owner` says which of the original games a column belongs to, and `games` has one per column.
    """

    def __init__(self, games: Games) -> None:
        self.count = len(games)
        self.owner = np.arange(self.count)
        self.rival = 1 - games.mover
        self.is_main = np.ones(self.count, dtype=bool)
        if games.seats > 2:
            seats = np.arange(games.seats)[:, None]
            main = _main_rival(games)
            faced = np.where(games.phase == c.ACTING, _are_rivals(games), seats == main)
            self.owner, self.rival = np.nonzero(faced.T)
            self.is_main = self.rival == main[self.owner]
            games = games.take(self.owner)
        self.games = games
        self.at = np.arange(len(games))
        self._mine = games.mover.astype(np.intp) * len(games) + self.at
        self._theirs = self.rival.astype(np.intp) * len(games) + self.at
        self.hand = self.mine(games.hand)
        self.held = c.HELD[self.hand]
        self.size = c.SIZE[self.hand]
        self.rival_size = c.SIZE[self.theirs(games.hand)]
        self.rivals = _are_rivals(games)
        self.may_challenge = (games.phase == c.DOUBTING) | (games.phase == c.COUNTERING)
        self.doubted = np.where(self.may_challenge, games.claimed, NONE)
        self.is_target = games.target == games.mover
        self.faces_last_loss = self.is_target & (games.action == c.ASSASSINATE) & (self.size == 1)
        self.holds_blocker = self.held & c.BLOCKERS[games.action] > 0

        self.unseen = COPIES - games.face_up - c.COUNTS[:, self.hand] - c.COUNTS[:, games.drawn]
        self.all_known = self.all_knows = np.zeros_like(games.hand)
        if games.inquisitor:
            self.all_known = games.known[games.mover, :, self.at].T
            self.all_knows = games.known[:, games.mover, self.at]
            self.unseen -= sum(bits(known) for known in self.all_known)
        self.known = self.theirs(self.all_known)
        self.unseen_doubted = self.unseen[self.doubted, self.at] * self.may_challenge

    def mine(self, by_seat: Array) -> Array:
        return by_seat.take(self._mine)

    def theirs(self, by_seat: Array) -> Array:
        return by_seat.take(self._theirs)

    def of_any_rival(self, card_sets: Array) -> Array:
        return np.bitwise_or.reduce(card_sets * self.rivals)

    @cached_property
    def is_known_truth(self) -> Array:
        return self.known & BIT[self.doubted] > 0

    @cached_property
    def is_certain_lie(self) -> Array:
        is_ruled_out = (self.unseen_doubted == 0) | (c.MEMBERS[self.known] == self.rival_size)
        return self.may_challenge & ~self.is_known_truth & is_ruled_out

    @cached_property
    def may_claim(self) -> Array:
        """By character: held, or a bluff that no rival can see through."""
        is_seen_through = ((c.MEMBERS[self.all_knows] == self.size) & self.rivals).any(0)
        return bits(self.held) | ((self.games.face_up < COPIES) & ~is_seen_through)

    def legal(self) -> Array:
        """A row for each option. No player concedes a claim that it can prove."""
        games, phase = self.games, self.games.phase
        coins = self.mine(games.coins)
        legal = np.zeros((OPTIONS, len(games)), dtype=bool)
        legal[:ALLOW] = (phase == c.ACTING) & (coins >= c.COST[:ALLOW, None])
        legal[:ALLOW] &= c.IS_AIMED[:ALLOW, None] | self.is_main
        legal[:ALLOW] &= (coins < FORCED_COUP) | (np.arange(ALLOW) == c.COUP)[:, None]
        legal[c.STEAL] &= self.theirs(games.coins) > 0
        legal[c.EXAMINE] &= games.inquisitor
        legal[ALLOW] = self.may_challenge | (phase == c.BLOCKING)
        legal[CHALLENGE] = self.may_challenge
        legal[PROVE] = (phase == c.REVEALING) & (self.held & BIT[games.claimed] > 0)
        legal[FIRST_BLOCK:FIRST_HAND] = (phase == c.BLOCKING) & bits(c.BLOCKERS[games.action])
        losing = np.flatnonzero((phase == c.LOSING) | ((phase == c.REVEALING) & ~legal[PROVE]))
        legal[FIRST_HAND:, losing] = c.MAY_LEAVE[self.hand[losing]].T
        keeping = np.flatnonzero(phase == c.KEEPING)
        legal[FIRST_HAND:, keeping] = c.MAY_KEEP[self.hand[keeping], games.drawn[keeping]].T
        return legal

    def narrowed(self, options: Array, wanted: Array) -> Array:
        """The wanted ones among each mover's options, or all of them if none is."""
        both = options & wanted
        has_any = np.bincount(self.owner, both.any(0), self.count) > 0
        return both | (options & ~has_any[self.owner])

    def counted_chances(self) -> Array:
        """By character, that the rival holds it. Sightings count only as cards out of play."""
        unseen = self.unseen.sum(0)
        others = unseen - self.unseen
        second_misses = np.maximum(others - 1, 0) / (unseen - 1)
        return 1 - others / unseen * np.where(self.rival_size > 1, second_misses, 1)

    def chance_claim_is_true(self) -> Array:
        games = self.games
        chance = self.counted_chances()[self.doubted, self.at]
        lies = self.theirs(games.caught) + self.theirs(games.overclaimed)
        bluff_rate = (0.4 + lies) / (2 + lies + self.theirs(games.proved))
        if_true = chance * np.where(self.theirs(games.unused) & BIT[self.doubted], 0.15, 1)
        if_true /= 1 + (c.MEMBERS[self.theirs(games.story)] > self.rival_size)
        return if_true / (if_true + (1 - chance) * bluff_rate)


def threats(games: Games) -> Array:
    return 5 * c.SIZE[games.hand] + games.coins


def by_option(by_card: Array) -> Array:
    """For each option, the row of the character that it claims. True where it claims none."""
    spread = np.ones((OPTIONS, by_card.shape[1]), dtype=bool)
    spread[c.TAX : ALLOW] = by_card[c.CLAIM[c.TAX : ALLOW]]
    spread[FIRST_BLOCK:FIRST_HAND] = by_card
    return spread


def _are_rivals(games: Games) -> Array:
    return (games.hand > 0) & (np.arange(games.seats)[:, None] != games.mover)


def _main_rival(games: Games) -> Array:
    # Of equals, the first after the mover.
    distance = (np.arange(games.seats)[:, None] - games.mover) % games.seats
    worst = ((threats(games) * games.seats - distance) * _are_rivals(games)).argmax(0)
    main = np.where(games.actor == games.mover, worst, games.actor)
    return np.where(games.phase == c.COUNTERING, games.claimant, main)
