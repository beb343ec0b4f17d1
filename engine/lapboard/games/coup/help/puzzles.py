"""Win by force against the last rival, whatever cards they hold.

Endings are drawn at random, and one is kept if its only quickest win begins as the theme says.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.help.coach import Decision
from lapboard.help.puzzle import SOLVER, Puzzle, PuzzleMaker, Request
from lapboard.log import Event
from lapboard.move import Move
from lapboard.options import Options
from lapboard.rng import Rng
from lapboard.seats import clockwise, without
from lapboard.slices import Thinking
from lapboard.thinking import Hint

from ..players.sure_wins import MOST_TURNS, is_sure_win, turns_to_win, winning_moves
from ..rules.choices import claim_of, is_early_answer, legal_moves
from ..rules.moves import apply
from ..rules.pieces import ASSASSIN, CONTESSA, COPIES, DUKE, FORCED_COUP, HAND_SIZE, Cards
from ..rules.state import State, Turn
from ..rules.variant import Variant
from ..rules.view import View, view_of


class _Theme(NamedTuple):
    """The move that wins, a card that the solver `holds`, and one whose copies are all in sight."""

    verb: str
    holds: Cards = ()
    counted: Cards = ()


class _Race(NamedTuple):
    """The solver's turns to the win, and the purses from which that is likely."""

    turns: int
    coins: range
    rival_cards: int = 1


_THEMES = {
    "coup": _Theme("coup"),
    "count-contessas": _Theme("assassinate", (ASSASSIN,), (CONTESSA,)),
    "count-dukes": _Theme("aid", counted=(DUKE,)),
    "income": _Theme("income"),
    "tax": _Theme("tax", (DUKE,)),
    "call-bluff": _Theme("challenge"),
    "keep-calm": _Theme("allow"),
}
_ANSWERS = ("challenge", "allow")
_LEVELS = {
    1: {
        "coup": _Race(1, range(7, 10)),
        "call-bluff": _Race(0, range(7)),
        "keep-calm": _Race(1, range(7, 10)),
    },
    2: {
        "count-contessas": _Race(1, range(3, 7)),
        "tax": _Race(2, range(4, 7)),
        "call-bluff": _Race(1, range(7, 10), rival_cards=2),
    },
    3: {
        "income": _Race(2, range(6, 7)),
        "count-dukes": _Race(2, range(5, 6)),
        "count-contessas": _Race(2, range(6, 10), rival_cards=2),
    },
    4: {
        "tax": _Race(3, range(1, 6)),
        "income": _Race(3, range(5, 6)),
        "count-dukes": _Race(3, range(3, 4)),
    },
    5: {
        "tax": _Race(4, range(5)),
        "income": _Race(4, range(4, 5)),
        "count-dukes": _Race(4, range(1, 2)),
    },
}
_REASONS = {
    "allow": "can-wait",
    "challenge": "certain-lie",
    "block": "true-claim",
    "reveal": "prove-it",
    "lose": "least-useful",
    "show": "least-missed",
}
_RIVAL = 1
_MOST_SEATS_OUT = 3
_NEVER = MOST_TURNS + 2


class CoupPuzzles(PuzzleMaker[View]):
    house_rules = ("inquisitor",)

    def themes(self, level: int, variant: Variant) -> Sequence[str]:
        return tuple(_LEVELS[level])

    def goal(self, theme: str) -> str:
        return "win"

    def attempt(self, request: Request, rng: Rng) -> Thinking[Puzzle | None]:
        yield
        theme, race = _THEMES[request.theme], _LEVELS[request.level][request.theme]
        start = _ending(request.variant, theme, race, rng)
        before = rng.shuffled(_claims(start))[:1]
        state = apply(start, before[0]) if before else start
        view = view_of(state, SOLVER)
        if turns_to_win(view) != race.turns:
            return None
        if [move.verb for move in winning_moves(view)] != [theme.verb]:
            return None
        return Puzzle(_record(start, request.options, before), (yield from _played_out(state)))

    def missed_win(
        self, decision: Decision[View], views: Sequence[View]
    ) -> Thinking[Record | None]:
        yield
        view = decision.view._replace(sightings=())
        if view.turn.phase != "action" or not winning_moves(view):
            return None
        has_won = next(reversed(decision.log)) == Event("win", view.me)
        if has_won or is_sure_win(view, decision.move):
            return None
        turned = [views[seat] for seat in clockwise(view.me, len(views))]
        state = _state_of(turned)._replace(turn=Turn(SOLVER, "action", (SOLVER,)))
        return _record(state, self.options_in(view.variant), ())

    def outcome(self, view: View) -> bool | None:
        return view.turn.seat == SOLVER if view.turn.phase == "over" else None

    def needs_luck(self, view: View, move: Move) -> bool:
        return move not in winning_moves(view)

    def hint(self, views: Sequence[View]) -> Thinking[Hint | None]:
        yield
        view = views[SOLVER]
        winning = winning_moves(view)
        if not winning:
            return None
        move = winning[0]
        if move.verb == "allow" and is_early_answer(view, SOLVER):
            # On the table, letting the claim stand and blocking are one answer.
            then = winning_moves(view_of(apply(_state_of(views), move), SOLVER))[0]
            if then.verb == "block":
                return Hint(move, "true-claim", {"block": then.args[0]})
        return Hint(move, _REASONS.get(move.verb, "sure-win"))

    def answer(self, views: Sequence[View], seat: int) -> Thinking[Move | None]:
        yield
        return _toughest(_state_of(views), seat)[0]


def turns_allowed(view: View) -> int | None:
    """Only the quickest win counts. None while the solver has nothing to decide."""
    return turns_to_win(view) if view.seat == SOLVER else None


def card_to_count(view: View, move: Move) -> str | None:
    """The character whose copies in sight make the move safe, or a claim a lie."""
    if view.turn.phase in ("challenge", "counter"):
        return view.turn.claim.card
    action = view.variant.actions.get(move.verb)
    return action.blockers[0] if action and action.blockers else None


def _ending(variant: Variant, theme: _Theme, race: _Race, rng: Rng) -> State:
    """Those who are out matter too: their cards lie face up, to be counted."""
    counted = (rng.choice(variant.characters),) if theme.verb == "challenge" else theme.counted
    own = HAND_SIZE if race.turns > 1 else 1 + rng.below(HAND_SIZE)
    held = (own, race.rival_cards, *[0] * (len(counted) + rng.below(_MOST_SEATS_OUT)))
    needed = (*theme.holds, *counted * COPIES)
    hidden = rng.shuffled(without(variant.characters * COPIES, *needed))
    others = HAND_SIZE * len(held) - race.rival_cards - len(needed)
    in_sight = [*rng.shuffled([*counted * COPIES, *hidden[:others]]), *theme.holds]
    del hidden[:others]
    hands = tuple(
        tuple((in_sight if seat == SOLVER else hidden).pop() for _ in range(cards))
        for seat, cards in enumerate(held)
    )
    lost = tuple(tuple(in_sight.pop() for _ in range(HAND_SIZE - cards)) for cards in held)
    coins = (rng.choice(race.coins), rng.below(FORCED_COUP), *[0] * (len(held) - 2))
    first = _RIVAL if theme.verb in _ANSWERS else SOLVER
    return State(variant, hands, lost, coins, tuple(hidden), Turn(first, "action", (first,)), 0)


def _claims(state: State) -> list[Move]:
    """The rival's true ones, and the lies that the solver can see through."""
    view = view_of(state, _RIVAL)
    in_sight = sum(state.lost, state.hands[SOLVER])
    claimed = {move: claim_of(view, move) for move in legal_moves(view)}
    return [
        move
        for move, card in claimed.items()
        if card in view.hand or (card and in_sight.count(card) == COPIES)
    ]


def _record(state: State, options: Options, moves: Sequence[Move]) -> Record:
    setup = {
        "hands": [" ".join(hand) for hand in state.hands],
        "lost": [" ".join(cards) for cards in state.lost],
        "court": " ".join(state.court),
        "coins": list(state.coins),
        "first": state.turn.seat,
    }
    return Record("coup", options=options, setup=setup, moves=tuple(map(str, moves)))


def _state_of(views: Sequence[View]) -> State:
    """With these seats in this order, and the Court in any."""
    variant, turn = views[0].variant, views[0].turn
    hands = tuple(view.hand for view in views)
    lost = tuple(view.lost[view.me] for view in views)
    coins = tuple(view.coins[view.me] for view in views)
    drawn = tuple(chain(*(view.drawn for view in views)))
    court = without(variant.characters * COPIES, *chain(*hands, *lost, drawn))
    sightings, shown = views[0].sightings, views[0].shown
    return State(variant, hands, lost, coins, court, turn, 0, drawn, shown, sightings)


def _toughest(state: State, rival: int) -> tuple[Move, int]:
    """The move that holds out longest, and an honest one if that does as well."""
    view = view_of(state, rival)
    moves = sorted(legal_moves(view), key=lambda it: claim_of(view, it) not in (None, *view.hand))
    return max(((it, _turns_left(apply(state, it))) for it in moves), key=lambda pair: pair[1])


def _turns_left(state: State) -> int:
    """For the solver to win. A game that is already won counts least."""
    if state.turn.phase == "over":
        return -1 if state.hands[SOLVER] else _NEVER + 1
    if SOLVER not in state.turn.waiting:
        return _toughest(state, state.turn.waiting[0])[1]
    turns = turns_to_win(view_of(state, SOLVER))
    return _NEVER if turns is None else turns


def _played_out(state: State) -> Thinking[tuple[Move, ...]]:
    moves = []
    while state.turn.waiting:
        yield
        if SOLVER in state.turn.waiting:
            moves.append(winning_moves(view_of(state, SOLVER))[0])
        else:
            moves.append(_toughest(state, _RIVAL)[0])
        state = apply(state, moves[-1])
    return tuple(moves)
