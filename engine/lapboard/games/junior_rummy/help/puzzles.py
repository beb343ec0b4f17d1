"""Go out in this turn.

A finished table is made first, and the hand is taken back off it card by card.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.help.coach import Decision
from lapboard.help.puzzle import SOLVER, Puzzle, PuzzleMaker, Request
from lapboard.melds import JOKER, SHORTEST, Meld, card_of, face_of, is_joker, joker_for
from lapboard.move import Move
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


class _Recipe(NamedTuple):
    """The melds on the table, the hand's size, and the whole melds among its cards."""

    melds: int
    cards: range
    hand_melds: int


_CARELESS_TRIES = 16
# By level, how many of those tries must fail.
_FAILURES = {1: range(1), 2: range(3, 8), 3: range(8, 12), 4: range(11, 14), 5: range(14, 17)}
# After so many misses, fewer failures will do.
_PATIENCE = 12
_FEWEST_FAILURES = {3: 6, 4: 7, 5: 9}
_FOUR, _SOME = range(4, 5), range(5, 7)
_FULL_HAND = range(HAND_SIZE + 1, HAND_SIZE + 2)
_RECIPES = {
    1: {"meld": _Recipe(2, _FOUR, 1), "lay-off": _Recipe(3, _FOUR, 0)},
    2: {"meld": _Recipe(3, _SOME, 1), "own-joker": _Recipe(3, _FOUR, 1)},
    3: {
        "swap": _Recipe(3, _SOME, 0),
        "meld": _Recipe(3, _SOME, 1),
        "own-joker": _Recipe(3, _SOME, 1),
    },
    4: {
        "swap": _Recipe(4, _FULL_HAND, 1),
        "meld": _Recipe(3, _SOME, 1),
        "own-joker": _Recipe(4, _FULL_HAND, 1),
    },
    5: dict.fromkeys(("swap", "meld", "own-joker"), _Recipe(4, _FULL_HAND, 1)),
}
_WITH_JOKERS = ("swap", "own-joker")
_OPEN_CARD = "open-card"
"""The theme `meld`, one move earlier: only the open card completes the hand."""
_TAKE = Move(SOLVER, "draw", ("discard",))
_RUN_LENGTHS = (3, 4, 4, 5, 5, 6)


class JuniorRummyPuzzles(PuzzleMaker[View]):
    house_rules = ("jokers", "wrap")

    def themes(self, level: int, variant: Variant) -> Sequence[str]:
        possible = [it for it in _RECIPES[level] if variant.jokers or it not in _WITH_JOKERS]
        return (*possible, _OPEN_CARD)

    def goal(self, theme: str) -> str:
        return "go-out"

    def attempt(self, request: Request, rng: Rng) -> Thinking[Puzzle | None]:
        level, theme, options, variant, misses = request
        recipe = _RECIPES[level]["meld" if theme == _OPEN_CARD else theme]
        hand, table = _taken_back(recipe, theme, variant, rng)
        if len(hand) not in recipe.cards:
            return None
        opened = (len(hand) not in _FULL_HAND,)
        view = _any_view(variant)._replace(hand=hand, table=table, opened=opened)
        wanted = _FAILURES[level]
        if level in _FEWEST_FAILURES and misses > _PATIENCE:
            wanted = range(_FEWEST_FAILURES[level], wanted.stop)
        if not (yield from _fails_so_often(view, wanted, rng)):
            return None
        plan = yield from way_out(view, hand)
        if plan is None or not (yield from _needs_each_joker(view)):
            return None
        if theme == _OPEN_CARD:
            needed = without(hand, *plan.hand)[0]
            hand = (*without(hand, needed), needed)
        setup, solution = _setup(hand, table, variant, rng), moves_out(view, plan)
        if theme != _OPEN_CARD:
            return Puzzle(_record(setup, options), solution)
        setup["stock"], setup["discard"] = setup["discard"], setup["stock"]
        if (yield from way_out(view, (*hand[:-1], str(setup["stock"])))):
            return None
        return Puzzle(Record("junior-rummy", options=options, setup=setup), (_TAKE, *solution))

    def missed_win(
        self, decision: Decision[View], views: Sequence[View]
    ) -> Thinking[Record | None]:
        moves = yield from missed_way_out(decision)
        if not moves:
            return None
        view, seats = decision.view, clockwise(decision.move.seat, len(views))
        setup: dict[str, object] = {
            "hands": [" ".join(views[seat].hand) for seat in seats],
            "discard": " ".join(view.discard[:1]),
            "table": [" ".join(meld) for meld in view.table],
            "opened": [view.opened[seat] for seat in seats],
        }
        options = self.options_in(view.variant)
        if moves[0].verb == "draw":
            return Record("junior-rummy", options=options, setup=setup)
        hands = [view.hand[:-1], *(views[seat].hand for seat in seats[1:])]
        setup |= {"hands": [" ".join(hand) for hand in hands], "stock": view.hand[-1]}
        return _record(setup, options)

    def outcome(self, view: View) -> bool | None:
        return None if view.turn == SOLVER else not view.hand

    def hint(self, views: Sequence[View]) -> Thinking[Hint | None]:
        view = views[SOLVER]
        to_take = view.discard[:1] if view.phase == "draw" else ()
        plan = yield from way_out(view, view.hand + to_take)
        if plan is None:
            return None
        return (yield from hint_for(view, _TAKE if to_take else moves_out(view, plan)[0]))

    def is_stuck(self, view: View) -> bool:
        room = len(view.hand) - 1
        possible = steps(view.hand, view.table, view.has_opened, room, view.variant.melds)
        return view.phase != "draw" and room > 0 and not any(possible)


@cache
def _any_view(variant: Variant) -> View:
    return view_of(new_game(2, variant, 0, SOLVER), SOLVER)


def _pieces(table: Sequence[Meld]) -> Cards:
    return tuple(piece for meld in table for piece in meld)


def _random_melds(count: int, variant: Variant, rng: Rng) -> list[Meld]:
    melds: list[Meld] = []
    used: list[str] = []
    while len(melds) < count:
        if rng.below(3):
            length = rng.choice(_RUN_LENGTHS)
            start = 1 + rng.below(HIGHEST if variant.wrap else HIGHEST - length + 1)
            meld = run_faces(rng.choice(COLOURS), start, length, variant.melds)
        else:
            number, colours = 1 + rng.below(HIGHEST), rng.shuffled(COLOURS)
            meld = tuple(f"{colour}{number}" for colour in colours[: SHORTEST + rng.below(2)])
        if all(used.count(card) < COPIES for card in meld):
            melds.append(meld)
            used += meld
    return melds


def _taken_back(recipe: _Recipe, theme: str, variant: Variant, rng: Rng) -> tuple[Cards, Table]:
    """Whole melds, then cards from the ends of the others, then a card to discard."""
    table = _random_melds(recipe.melds + recipe.hand_melds, variant, rng)
    table.sort(key=len, reverse=True)
    hand = list(_pieces(table[recipe.melds :]))
    table = rng.shuffled(table[: recipe.melds])
    wanted = rng.choice(recipe.cards) - 1
    while len(hand) < wanted and (long := [meld for meld in table if len(meld) > SHORTEST]):
        meld = rng.choice(long)
        end = -rng.below(2)
        hand.append(meld[end])
        table[table.index(meld)] = meld[:-1] if end else meld[1:]
    hand = rng.shuffled(hand)
    if hand and theme == "own-joker":
        hand[0] = JOKER
    if hand and theme == "swap":
        # The hand gets the card that a joker stands for, in place of one that it must become.
        place = rng.below(len(table[0]))
        hand[0] = table[0][place]
        table[0] = with_entry(table[0], place, joker_for(hand[0]))
    unused = without(FACES * COPIES, *(it for it in (*hand, *_pieces(table)) if not is_joker(it)))
    return tuple(rng.shuffled([*hand, rng.choice(unused)])), tuple(rng.shuffled(table))


def _setup(hand: Cards, table: Table, variant: Variant, rng: Rng) -> dict[str, object]:
    """As a game could have come to it: whoever has laid down holds that many cards fewer."""
    left = rng.shuffled(without(variant.deck, *hand, *map(card_of, _pieces(table))))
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


def _record(setup: dict[str, object], options: Mapping[str, object]) -> Record:
    return Record("junior-rummy", options=options, setup=setup, moves=(f"{SOLVER} draw stock",))


def _fails_so_often(view: View, wanted: range, rng: Rng) -> Thinking[bool]:
    failures = 0
    for tries in range(1, _CARELESS_TRIES + 1):
        yield
        failures += not _careless_goes_out(view, rng)
        if failures + _CARELESS_TRIES - tries < wanted[0]:
            return False
    return failures in wanted


def _careless_goes_out(view: View, rng: Rng) -> bool:
    """Whether laying whatever fits, in any order, happens to work."""
    hand, table, opened = view.hand, view.table, view.has_opened
    while len(hand) > 1:
        possible = list(steps(hand, table, opened, len(hand) - 1, view.variant.melds))
        if not possible:
            return False
        hand, table = rng.choice(possible).taken(hand, table, view.variant.melds)
        opened = True
    return True


def _needs_each_joker(view: View) -> Thinking[bool]:
    for number, meld in enumerate(view.table):
        if any(map(is_joker, meld)):
            pinned = with_entry(view.table, number, tuple(map(face_of, meld)))
            if (yield from way_out(view._replace(table=pinned), view.hand)):
                return False
    return True
