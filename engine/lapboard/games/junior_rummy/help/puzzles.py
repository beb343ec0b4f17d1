"""Go out in this turn.

A finished table is made first, and the hand is taken back off it card by card.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.help.coach import Decision
from lapboard.help.puzzle import SOLVER, Puzzle, PuzzleMaker
from lapboard.melds import JOKER, SHORTEST, Meld, card_of, face_of, is_joker, joker_for
from lapboard.rng import Rng
from lapboard.seats import clockwise, with_entry, without
from lapboard.slices import Thinking
from lapboard.thinking import Hint

from ..players.going_out import way_out
from ..rules.dealing import HAND_SIZE, new_game
from ..rules.melds import Table, run_faces
from ..rules.pieces import COLOURS, COPIES, FACES, HIGHEST, Cards
from ..rules.steps import steps
from ..rules.variant import Variant
from ..rules.view import View, view_of
from .coach import missed_way_out, moves_out
from .hints import hint_for


class _Level(NamedTuple):
    """What lies on the table, what is in the hand, and how often careless play fails."""

    melds: int
    cards: range
    hand_melds: int
    jokers: int
    failures: range


_CARELESS_TRIES = 16
_FULL_HAND = range(HAND_SIZE + 1, HAND_SIZE + 2)
_LEVELS = {
    1: _Level(melds=2, cards=range(4, 5), hand_melds=1, jokers=0, failures=range(1)),
    2: _Level(melds=3, cards=range(5, 7), hand_melds=1, jokers=0, failures=range(3, 9)),
    3: _Level(melds=3, cards=range(5, 7), hand_melds=0, jokers=1, failures=range(9, 13)),
    4: _Level(melds=4, cards=_FULL_HAND, hand_melds=1, jokers=1, failures=range(12, 15)),
    5: _Level(melds=4, cards=_FULL_HAND, hand_melds=1, jokers=1, failures=range(15, 17)),
}
_RULES = Variant()
_ANY_VIEW = view_of(new_game(2, _RULES, 0, SOLVER), SOLVER)
_RUN_LENGTHS = (3, 4, 4, 5, 5, 6)


class JuniorRummyPuzzles(PuzzleMaker[View]):
    goal = "go-out"

    def attempt(self, level: int, rng: Rng) -> Thinking[Puzzle | None]:
        demand = _LEVELS[level]
        hand, table = _taken_back(demand, rng)
        if len(hand) not in demand.cards:
            return None
        view = _ANY_VIEW._replace(hand=hand, table=table, opened=(len(hand) not in _FULL_HAND,))
        failures = 0
        for tries in range(1, _CARELESS_TRIES + 1):
            yield
            failures += not _careless_goes_out(view, rng)
            if failures + _CARELESS_TRIES - tries < demand.failures[0]:
                return None
        if failures not in demand.failures or not (yield from _needs_each_joker(view)):
            return None
        plan = yield from way_out(view, hand)
        return plan and Puzzle(_record(_setup(hand, table, rng), {}), moves_out(view, plan))

    def missed_win(
        self, decision: Decision[View], views: Sequence[View]
    ) -> Thinking[Record | None]:
        moves = yield from missed_way_out(decision)
        if not moves:
            return None
        view, seats = decision.view, clockwise(decision.move.seat, len(views))
        taken = 1 if moves[0].verb == "draw" else 0
        *held, drawn = (*view.hand, *view.discard[:taken])
        setup: dict[str, object] = {
            "hands": [" ".join(held), *(" ".join(views[seat].hand) for seat in seats[1:])],
            "stock": drawn,
            "discard": " ".join(view.discard[taken:][:1]),
            "table": [" ".join(meld) for meld in view.table],
            "opened": [view.opened[seat] for seat in seats],
        }
        return _record(setup, {"wrap": view.variant.wrap})

    def outcome(self, view: View) -> bool | None:
        return None if view.turn == SOLVER else not view.hand

    def hint(self, views: Sequence[View]) -> Thinking[Hint | None]:
        view = views[SOLVER]
        plan = yield from way_out(view, view.hand)
        return (yield from hint_for(view, moves_out(view, plan)[0])) if plan else None


def _pieces(table: Sequence[Meld]) -> Cards:
    return tuple(piece for meld in table for piece in meld)


def _random_melds(count: int, rng: Rng) -> list[Meld]:
    melds: list[Meld] = []
    used: list[str] = []
    while len(melds) < count:
        if rng.below(3):
            length = rng.choice(_RUN_LENGTHS)
            start = 1 + rng.below(HIGHEST - length + 1)
            meld = run_faces(rng.choice(COLOURS), start, length, _RULES.melds)
        else:
            number, colours = 1 + rng.below(HIGHEST), rng.shuffled(COLOURS)
            meld = tuple(f"{colour}{number}" for colour in colours[: SHORTEST + rng.below(2)])
        if all(used.count(card) < COPIES for card in meld):
            melds.append(meld)
            used += meld
    return melds


def _taken_back(demand: _Level, rng: Rng) -> tuple[Cards, Table]:
    """Whole melds, then cards from the ends of the others, then a card to discard."""
    table = _random_melds(demand.melds + demand.hand_melds, rng)
    table.sort(key=len, reverse=True)
    hand = list(_pieces(table[demand.melds :]))
    table = rng.shuffled(table[: demand.melds])
    wanted = rng.choice(demand.cards) - 1
    while len(hand) < wanted and (long := [meld for meld in table if len(meld) > SHORTEST]):
        meld = rng.choice(long)
        end = -rng.below(2)
        hand.append(meld[end])
        table[table.index(meld)] = meld[:-1] if end else meld[1:]
    hand = rng.shuffled(hand)
    # The hand gets the card that a joker stands for, in place of one that the joker must become.
    for number in range(min(demand.jokers, len(hand))):
        meld, place = table[number], rng.below(len(table[number]))
        hand[number] = meld[place]
        table[number] = with_entry(meld, place, joker_for(meld[place]))
    unused = without(FACES * COPIES, *hand, *(it for it in _pieces(table) if not is_joker(it)))
    return tuple(rng.shuffled([*hand, rng.choice(unused)])), tuple(rng.shuffled(table))


def _setup(hand: Cards, table: Table, rng: Rng) -> dict[str, object]:
    """As a game could have come to it: whoever has laid down holds that many cards fewer."""
    left = rng.shuffled(without(_RULES.deck, *hand, *map(card_of, _pieces(table))))
    laid_by_rivals = len(_pieces(table)) - (HAND_SIZE + 1 - len(hand))
    rivals = min(3, max(1, laid_by_rivals // SHORTEST))
    sizes = [HAND_SIZE - (laid_by_rivals + seat) // rivals for seat in range(rivals)]
    hands = [hand[:-1], *([left.pop() for _ in range(size)] for size in sizes)]
    return {
        "hands": [" ".join(cards) for cards in hands],
        "stock": hand[-1],
        "discard": next(card for card in left if card != JOKER),
        "table": [" ".join(meld) for meld in table],
        "opened": [len(cards) < HAND_SIZE for cards in hands],
    }


def _record(setup: dict[str, object], options: dict[str, object]) -> Record:
    return Record("junior-rummy", options=options, setup=setup, moves=(f"{SOLVER} draw stock",))


def _careless_goes_out(view: View, rng: Rng) -> bool:
    """Whether laying whatever fits, in any order, happens to work."""
    hand, table, opened = view.hand, view.table, view.has_opened
    while len(hand) > 1:
        possible = list(steps(hand, table, opened, len(hand) - 1, _RULES.melds))
        if not possible:
            return False
        hand, table = rng.choice(possible).taken(hand, table, _RULES.melds)
        opened = True
    return True


def _needs_each_joker(view: View) -> Thinking[bool]:
    for number, meld in enumerate(view.table):
        if any(map(is_joker, meld)):
            pinned = with_entry(view.table, number, tuple(map(face_of, meld)))
            if (yield from way_out(view._replace(table=pinned), view.hand)):
                return False
    return True
