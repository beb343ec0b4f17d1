"""The engine's `flow.py` for many games at once. `at` holds the places of those concerned."""

from collections.abc import Callable

from lapboard.games.coup.players.candidates import (
    ALLOW,
    CHALLENGE,
    FIRST_BLOCK,
    FIRST_HAND,
    HANDS,
    PROVE,
)
from lapboard.games.coup.players.examining import FIRST_TO_SHOW, is_troublesome
from lapboard.games.coup.rules.variant import Variant

from . import codes as c
from .codes import BIT, NONE, Array, np
from .games import Games

Player = Callable[[Games], tuple[Array, Array]]
"""For each game its mover's option, and the rival at whom that is aimed."""


def _next_seat(living: int, seat: int) -> int:
    later = ((seat + step) % 6 for step in range(1, 7))
    return next((other for other in later if living >> other & 1), NONE)


_NEXT = c.small([[_next_seat(living, seat) for seat in range(6)] for living in range(64)])
_SHOWN = c.small(
    [
        next((card for card in map(c.card_code, FIRST_TO_SHOW) if cards >> card & 1), NONE)
        for cards in range(32)
    ]
)
_INQUISITION = Variant(inquisitor=True)
_NAMES = _INQUISITION.characters
_IS_REPLACED = np.array(
    [
        [is_troublesome(_INQUISITION, [_NAMES[card] for card in hand], shown) for shown in _NAMES]
        for hand in HANDS
    ]
)


def play_out(games: Games, player: Player) -> Array:
    """The winner of each game. It numbers the games afresh, and uses them up."""
    games.number = np.arange(len(games))
    winners = np.full(len(games), NONE)
    while True:
        is_over = games.phase == c.OVER
        if is_over.any():
            winners[games.number[is_over]] = games.actor[is_over]
            games = games.take(np.flatnonzero(~is_over))
        if not len(games):
            return winners
        advance(games, *player(games))


def advance(games: Games, option: Array, rival: Array) -> None:
    """One move in every game."""
    phase = games.phase.copy()
    leaves_hand = option >= FIRST_HAND
    steps = (
        (phase == c.ACTING, lambda at: _announce(games, at, option[at], rival[at])),
        (option == ALLOW, lambda at: _allow(games, at)),
        (option == CHALLENGE, lambda at: _challenge(games, at)),
        (option == PROVE, lambda at: _prove(games, at)),
        ((option >= FIRST_BLOCK) & ~leaves_hand, lambda at: _block(games, at, option[at])),
        (leaves_hand & (phase == c.REVEALING), lambda at: _concede(games, at, option[at])),
        (phase == c.LOSING, lambda at: _lose(games, at, option[at])),
        (phase == c.KEEPING, lambda at: _keep(games, at, option[at])),
    )
    step: Callable[[Array], None]
    for applies, step in steps:
        if applies.any():
            step(np.flatnonzero(applies))


def _announce(games: Games, at: Array, verb: Array, rival: Array) -> None:
    seat = games.actor[at]
    games.coins[seat, at] -= c.COST[verb]
    games.action[at] = games.last_action[seat, at] = verb
    games.target[at] = np.where(c.IS_AIMED[verb], rival, NONE)
    games.quiet_turns[at] += 1
    games.unused[seat, at] |= BIT[c.DUKE] * (verb <= c.AID)
    claims = c.CLAIM[verb] != NONE
    _claim(games, at[claims], c.CLAIM[verb[claims]], c.DOUBTING)
    _offer_block(games, at[~claims])


def _claim(games: Games, at: Array, card: Array, window: int) -> None:
    seat = games.mover[at]
    story = games.story[seat, at]
    games.repeated[seat, at] = story & (games.repeated[seat, at] | BIT[card])
    games.story[seat, at] = story = story | BIT[card]
    games.claims[seat, at] += 1
    games.overclaimed[seat, at] |= c.MEMBERS[story] > c.SIZE[games.hand[seat, at]]
    games.claimant[at], games.claimed[at] = seat, card
    _ask(games, at, window, _NEXT[games.living[at], seat])


def _allow(games: Games, at: Array) -> None:
    is_block = games.phase[at] == c.BLOCKING
    following = _NEXT[games.living[at], games.mover[at]]
    closes = following == np.where(is_block, games.actor[at], games.claimant[at])
    closes |= is_block & (games.target[at] != NONE)
    games.mover[at] = following
    seats = np.arange(games.seats)[:, None]

    unblocked = at[closes & is_block]
    target = games.target[unblocked]
    passed = np.where(target == NONE, seats != games.actor[unblocked], seats == target)
    games.unused[:, unblocked] |= passed * c.BLOCKERS[games.action[unblocked]]
    _take_effect(games, unblocked)

    believed = at[closes & ~is_block]
    listeners = seats != games.claimant[believed]
    games.let_pass[:, believed] += listeners
    games.believed[:, believed] |= listeners * BIT[games.claimed[believed]]
    _claim_stands(games, believed)


def _block(games: Games, at: Array, option: Array) -> None:
    games.is_blocked[at] = True
    _claim(games, at, option - FIRST_BLOCK, c.COUNTERING)


def _challenge(games: Games, at: Array) -> None:
    games.challenger[at] = seat = games.mover[at]
    games.challenges[seat, at] += 1
    _ask(games, at, c.REVEALING, games.claimant[at])


def _prove(games: Games, at: Array) -> None:
    seat, card = games.claimant[at], games.claimed[at]
    games.hand[seat, at] = left = c.WITHOUT[games.hand[seat, at], card]
    games.hand[seat, at] = c.WITH[left, games.top_card(at)]
    games.known[:, seat, at] &= ~BIT[card]
    games.proved[seat, at] += 1
    games.story[seat, at] &= ~BIT[card]
    games.unused[seat, at] = 0
    games.lost_challenge[at] = True
    _ask(games, at, c.LOSING, games.challenger[at])


def _concede(games: Games, at: Array, option: Array) -> None:
    seat, card = games.claimant[at], games.claimed[at]
    games.caught[seat, at] += 1
    games.story[seat, at] &= ~BIT[card]
    games.unused[seat, at] |= BIT[card]
    at = _turn_up(games, at, option)
    was_block = games.is_blocked[at] > 0
    failed = at[~was_block]
    games.coins[games.actor[failed], failed] += c.COST[games.action[failed]]
    _end_turn(games, failed)
    _take_effect(games, at[was_block])


def _lose(games: Games, at: Array, option: Array) -> None:
    at = _turn_up(games, at, option)
    goes_on = games.lost_challenge[at] > 0
    games.lost_challenge[at] = False
    _claim_stands(games, at[goes_on])
    _end_turn(games, at[~goes_on])


def _keep(games: Games, at: Array, option: Array) -> None:
    seat = games.actor[at]
    games.hand[seat, at] = option - FIRST_HAND
    games.drawn[at] = games.known[:, seat, at] = 0
    games.story[seat, at] = games.unused[seat, at] = 0
    games.chose_cards[seat, at] = True
    _end_turn(games, at)


def _examine(games: Games, at: Array) -> None:
    """Every player shows and decides by the same rules of thumb, so this needs no move."""
    examiner, holder = games.actor[at], games.target[at]
    known = games.known[examiner, holder, at]
    card = _SHOWN[np.where(known, known, c.HELD[games.hand[holder, at]])]
    games.known[examiner, holder, at] |= BIT[card]
    is_replaced = _IS_REPLACED[games.hand[examiner, at], card]
    _end_turn(games, at)
    at, examiner, holder, card = (each[is_replaced] for each in (at, examiner, holder, card))
    games.hand[holder, at] = c.WITH[c.WITHOUT[games.hand[holder, at], card], games.top_card(at)]
    games.known[:, holder, at] = 0
    games.known[examiner, holder, at] = known[is_replaced] & ~BIT[card]
    games.story[holder, at] = games.unused[holder, at] = games.chose_cards[holder, at] = 0


def _claim_stands(games: Games, at: Array) -> None:
    was_block = games.is_blocked[at] > 0
    _end_turn(games, at[was_block])
    _offer_block(games, at[~was_block])


def _offer_block(games: Games, at: Array) -> None:
    target, living = games.target[at], games.living[at]
    blocker = np.where(target == NONE, _NEXT[living, games.actor[at]], target)
    may_block = (c.BLOCKERS[games.action[at]] > 0) & (living >> blocker & 1 > 0)
    _ask(games, at[may_block], c.BLOCKING, blocker[may_block])
    _take_effect(games, at[~may_block])


def _take_effect(games: Games, at: Array) -> None:
    if not len(at):
        return
    verb, target = games.action[at], games.target[at]
    gain = c.GAIN[verb]
    steals = verb == c.STEAL
    victims = target[steals], at[steals]
    gain[steals] = np.minimum(gain[steals], games.coins[victims])
    games.coins[victims] -= gain[steals]
    games.coins[games.actor[at], at] += gain

    exchanges = verb == c.EXCHANGE
    if len(drawing := at[exchanges]):
        for _ in range(1 if games.inquisitor else 2):
            games.drawn[drawing] = c.WITH[games.drawn[drawing], games.top_card(drawing)]
        _ask(games, drawing, c.KEEPING, games.actor[drawing])
    hits = c.IS_AIMED[verb] & ~steals & (games.hand[target, at] > 0)
    if len(examining := at[hits & (verb == c.EXAMINE)]):
        _examine(games, examining)
    kills = hits & (verb != c.EXAMINE)
    _ask(games, at[kills], c.LOSING, target[kills])
    _end_turn(games, at[~hits & ~exchanges])


def _turn_up(games: Games, at: Array, option: Array) -> Array:
    """Returns the games that go on."""
    seat, left = games.mover[at], option - FIRST_HAND
    card = c.GIVEN_UP[games.hand[seat, at], left]
    games.hand[seat, at] = left
    games.face_up[card, at] += 1
    games.lost[seat, at] |= BIT[card]
    games.story[seat, at] &= ~BIT[card]
    games.known[:, seat, at] &= ~BIT[card]
    games.quiet_turns[at] = 0
    games.living[at] -= (left == 0) << seat
    is_over = c.MEMBERS[games.living[at]] == 1
    over = at[is_over]
    games.phase[over] = c.OVER
    games.actor[over] = _NEXT[games.living[over], 0]
    return at[~is_over]


def _end_turn(games: Games, at: Array) -> None:
    """The coins of a seat that is out stay where they are, since nothing looks at them."""
    games.actor[at] = seat = _NEXT[games.living[at], games.actor[at]]
    games.action[at] = games.target[at] = NONE
    games.is_blocked[at] = False
    _ask(games, at, c.ACTING, seat)


def _ask(games: Games, at: Array, phase: int, seat: Array) -> None:
    games.phase[at], games.mover[at] = phase, seat
