"""The engine's `candidates.py` for many games at once."""

from functools import cache
from itertools import product

from lapboard.games.coup.game import GAME
from lapboard.games.coup.players.candidates import (
    CHALLENGE,
    FIRST_BLOCK,
    FIRST_HAND,
    OPTIONS,
    QUIET_ROUNDS,
    UNSTOPPABLE,
    VERBS,
)
from lapboard.games.coup.players.features import PHASES
from lapboard.games.coup.players.foresight import hopeful_moves
from lapboard.games.coup.players.styles import STALEMATE_TURNS
from lapboard.games.coup.rules.pieces import ACTIONS, CHARACTERS
from lapboard.games.coup.rules.state import Claim, Turn

from . import codes as c
from .codes import Array, bits, np
from .sight import Sight, by_option

_PURSES = 13
_UNSTOPPABLE = np.isin(np.arange(OPTIONS), [VERBS.index(verb) for verb in UNSTOPPABLE])[:, None]


def candidates(sight: Sight) -> Array:
    """Only a standard duel has the search for lost moves, whose results there fit in a table."""
    games = sight.games
    options = sight.legal()
    if games.seats == 2 and not games.inquisitor:
        at = np.flatnonzero((sight.size == 1) & (games.phase <= c.COUNTERING))
        purses = sight.mine(games.coins), sight.theirs(games.coins)
        keys = (games.phase, games.action, sight.rival_size, *purses)
        options[:FIRST_HAND, at] &= _hopeful()[tuple(key[at] for key in keys)].T
    living = c.MEMBERS[games.living]
    is_restless = games.quiet_turns >= np.where(living == 2, STALEMATE_TURNS, QUIET_ROUNDS * living)
    options = sight.narrowed(options, _may_succeed(sight))
    options = sight.narrowed(options, clearly_best(sight, is_restless))
    return sight.narrowed(options, _UNSTOPPABLE & is_restless)


def clearly_best(sight: Sight, is_restless: Array) -> Array:
    games = sight.games
    best = np.zeros((OPTIONS, len(games)), dtype=bool)
    best[CHALLENGE] = sight.is_certain_lie
    true_blocks = bits(sight.held) & (games.action != c.AID)
    best[FIRST_BLOCK:FIRST_HAND] = sight.faces_last_loss | true_blocks
    best[c.COUP] = is_restless | ((c.MEMBERS[games.living] == 2) & (sight.rival_size == 1))
    return best


def _may_succeed(sight: Sight) -> Array:
    may = by_option(sight.may_claim)
    may[CHALLENGE] = ~sight.is_known_truth
    may[c.EXAMINE] &= sight.known == 0
    may[c.AID] = sight.of_any_rival(sight.all_known) & c.BLOCKERS[c.AID] == 0
    for verb in (c.ASSASSINATE, c.STEAL):
        may[verb] &= sight.known & c.BLOCKERS[verb] == 0
    return may


@cache
def _hopeful() -> Array:
    """By phase, action, the rival's cards and both purses: what the engine's search leaves."""
    table = np.ones((c.COUNTERING + 1, len(VERBS) + 1, 3, _PURSES, _PURSES, FIRST_HAND), dtype=bool)
    names = (*VERBS, "allow", "challenge", "reveal", *["block"] * len(CHARACTERS))
    opening = GAME.view(GAME.deal(2, GAME.variant({}), 0, 0), 0)
    for turn, size, mine, theirs in product(_turns(), (1, 2), range(_PURSES), range(_PURSES)):
        view = opening._replace(
            hand=opening.hand[:1], hidden=(1, size), coins=(mine, theirs), turn=turn
        )
        verbs = {move.verb for move in hopeful_moves(view)}
        action = VERBS.index(turn.action) if turn.action else c.NONE
        row = [name in verbs for name in names]
        table[PHASES.index(turn.phase), action, size, mine, theirs] = row
    return table


def _turns() -> list[Turn]:
    """Every kind of moment in which seat 0 acts or answers."""
    turns = [Turn(0, "action", (0,))]
    for verb, action in ACTIONS.items():
        theirs = Turn(1, "challenge", (0,), verb, action.claim, 0 if action.targeted else None)
        if action.claim:
            turns.append(theirs)
        if action.blockers:
            turns.append(theirs._replace(phase="block"))
            target, block = 1 if action.targeted else None, Claim(1, action.blockers[0])
            turns.append(Turn(0, "counter", (0,), verb, action.claim, target, block))
    return turns
