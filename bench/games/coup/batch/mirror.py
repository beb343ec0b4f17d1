"""One random game played in the engine and in a batch at once, so that the two can be compared."""

from collections.abc import Iterator

from lapboard.games.coup.game import GAME
from lapboard.games.coup.players.candidates import Candidate, candidates
from lapboard.games.coup.players.examining import EXAMINATION, examination_move
from lapboard.games.coup.players.foresight import hopeful_moves
from lapboard.games.coup.players.memory import Memory
from lapboard.games.coup.rules.pieces import Cards
from lapboard.games.coup.rules.view import View
from lapboard.rng import Rng

from . import codes as c
from .codes import np
from .flow import advance
from .games import Games
from .sight import Sight


def in_step(
    seats: int, inquisitor: bool, seed: int
) -> Iterator[tuple[View, list[Candidate], Sight]]:
    """Each decision as both see it. The batch is given the cards that the engine draws."""
    rng = Rng(seed)
    state = GAME.deal(seats, GAME.variant({"inquisitor": inquisitor}), seed, 0)
    games = Games(1, seats, inquisitor, np.random.default_rng(seed))
    games.actor[0] = games.mover[0] = 0
    is_searched = seats == 2 and not inquisitor
    while state.turn.waiting:
        view = GAME.view(state, state.turn.waiting[0])
        memory = Memory(view)
        if view.turn.phase in EXAMINATION:
            state = GAME.apply(state, examination_move(view, memory))
            continue
        assert games.mover[0] == view.me
        assert c.SIZE[games.hand[:, 0]].tolist() == list(view.hidden)
        assert c.SIZE[games.drawn[0]] == len(state.drawn)
        games.hand[:, 0] = [_code(hand) for hand in state.hands]
        games.drawn[0] = _code(state.drawn)
        moves = hopeful_moves(view) if is_searched else list(GAME.legal_moves(view))
        options = candidates(view, memory, moves)
        yield view, options, Sight(games)
        # Random challenges would end most games before anybody is rich.
        calm = [each for each in options if each.move.verb != "challenge"]
        move, rival, option = rng.choice(calm if calm and rng.chance(0.7) else options)
        state = GAME.apply(state, move)
        advance(games, np.array([option]), np.array([rival]))
    assert (games.phase[0], games.actor[0]) == (c.OVER, state.turn.seat)


def _code(cards: Cards) -> int:
    return c.hand_code(map(c.card_code, cards))
