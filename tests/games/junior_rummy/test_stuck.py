"""A round that nobody can finish is dealt again, and no other is."""

from itertools import combinations

import pytest

from lapboard import Refusal
from lapboard.arena import next_move
from lapboard.games.junior_rummy.game import GAME
from lapboard.games.junior_rummy.rules.dealing import new_game
from lapboard.games.junior_rummy.rules.pieces import FACES
from lapboard.games.junior_rummy.rules.stuck import is_stuck
from lapboard.games.junior_rummy.rules.variant import Variant
from lapboard.melds import joker_for
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.seats import LEVELS
from tests.games.junior_rummy.positions import all_but, at, kinds, play

FULL_SET = "p1 b1 g1 y1"
NO_JOKERS = {"jokers": False}


def idle(match, turns=8):
    """Everyone takes the discard and puts it back."""
    for _ in range(turns):
        view = match.view()
        if view.turn is not None:
            play(match, f"{view.turn} draw discard", f"{view.turn} discard {view.discard[0]}")
    return match


def position(hands, table=(), opened=True, options=None):
    setup = {"table": list(table), "opened": [opened] * len(hands), "stock": "", "discard": "b6"}
    return at(*hands, options=options, **setup)


@pytest.mark.parametrize(
    ("hands", "table", "opened"),
    [
        (["p2 p3", "g5"], ["b2 b3 b4"], False),
        (["p2 p3", "g5"], [FULL_SET, "y1 y2 y3 y4 y5 y6"], True),
        (["p2 p3", "g5 g6"], ["p4 b4 g4"], True),
    ],
    ids=["never opened", "full melds", "one place for two cards"],
)
def test_a_dead_round_is_dealt_again_without_a_star(hands, table, opened):
    match = idle(position(hands, table, opened))
    view = match.view()
    assert (view.phase, view.round_winner, kinds(match)[-1]) == ("next", None, "stuck")
    view = play(match, "1 next").view()
    assert (view.round, view.turn, view.stars, view.hand_sizes) == (1, 0, (0, 0), (8, 8))


def test_a_dead_round_costs_no_minus_points():
    view = idle(position(["p2 p3", "g5"], options={"minus_points": True})).view()
    assert (view.phase, view.minus, view.round_minus) == ("next", (0, 0), (0, 0))


ONE_GAP = ["p2 b2 g2", "y2 b2 g2 p2", "y1 y2 y3 y4 y5 y6"]


@pytest.mark.parametrize(
    ("hands", "table", "opened", "options", "dead"),
    [
        (["p2 p3 g5", "g6"], [], False, {}, False),
        (["p3", "g6"], ONE_GAP, True, NO_JOKERS, True),
        (["p3", "g6"], ONE_GAP, True, {}, False),
        (["p3", "g6"], ["y1 y2 y3 y4 y5 y6"], True, {"wrap": True}, False),
        (["p3", "g6"], [*ONE_GAP, "J=p5 J=b5 J=g5 J=y5"], True, {}, False),
        (["p3", "g6", "g5"], [], False, {}, True),
        (["p3", "g6", "g5"], [], False, {"knocking": True}, False),
        (["p3", "g6"], [], False, {"knocking": True}, True),
    ],
    ids=[
        "three cards can open",
        "the only fitting cards are laid",
        "a joker fits",
        "a run wraps on",
        "a joker can be freed",
        "three hands too small",
        "a knock makes a hand big enough",
        "two players cannot knock",
    ],
)
def test_what_keeps_a_round_alive(hands, table, opened, options, dead):
    assert ("stuck" in kinds(idle(position(hands, table, opened, options)))) == dead


def test_a_position_with_nothing_to_draw_is_dead_at_once():
    assert at("p1", all_but("p1"), stock="", discard="").view().phase == "next"


def can_be_won(state, seen):
    """Tries moves on the real rules, with any cards off the table put into the mover's hand."""
    key = (tuple(sorted(state.table)), tuple(map(len, state.hands)), state.opened)
    if key in seen:
        return False
    seen.add(key)
    return not all(state.hands) or any(can_be_won(after, seen) for after in after_one_move(state))


def after_one_move(state):
    loose = sorted(sum(state.hands, state.stock))
    sizes = [len(hand) for hand in state.hands]
    for seat, size in enumerate(sizes):
        holding_all = tuple(tuple(loose) * (each == seat) + ("",) for each in range(len(sizes)))
        turn = state._replace(hands=holding_all, turn=seat, phase="play")
        for move in attempts(seat, loose, len(state.table), size):
            try:
                after = GAME.apply(turn, move)
            except Refusal:
                continue
            left = [card for card in after.hands[seat] if card]
            new_sizes = [*sizes[:seat], size - len(loose) + len(left), *sizes[seat + 1 :]]
            yield shared_out(after, left, new_sizes)


def attempts(seat, loose, melds, size):
    pieces = [*sorted({*loose} - {"J"}), *(map(joker_for, FACES) if "J" in loose else ())]
    for target in map(str, range(melds)):
        yield from (
            Move(seat, verb, (target, piece)) for piece in pieces for verb in ("add", "swap")
        )
    for meld in combinations(pieces, 3) if size >= 3 else ():
        if len({piece[-1] for piece in meld}) == 1 or len({piece[-2] for piece in meld}) == 1:
            yield Move(seat, "meld", meld)


def shared_out(state, cards, sizes):
    hands = tuple(tuple(cards.pop() for _ in range(size)) for size in sizes)
    return state._replace(hands=hands, stock=tuple(cards), discard=())


def late_position(rng):
    """A few loose cards beside a table that is nearly closed, if only in a smaller deck."""
    table = rng.shuffled(["p1 b1 g1", "p2 b2 J=g2 y2", "y2 y3 y4 y5 y6", "b1 b2 b3 b4", FULL_SET])
    sizes = [1 + rng.below(4) for _ in range(2)]
    state = new_game(2, Variant(), 0, 0)._replace(
        table=tuple(tuple(meld.split()) for meld in table[: rng.below(4)]),
        opened=(rng.chance(0.7), rng.chance(0.7)),
    )
    return shared_out(state, rng.shuffled(Variant().deck)[: sum(sizes) + 2], sizes)


def test_the_verdict_agrees_with_trying_every_move():
    rng = Rng(5)
    states = [late_position(rng) for _ in range(150)]
    verdicts = [is_stuck(state) for state in states]
    assert verdicts == [not can_be_won(state, set()) for state in states]
    assert 30 < sum(verdicts) < 120


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("hands", "table", "opened", "options"),
    [
        (["p2 p3 g5", "g6 g5"], [], False, NO_JOKERS),
        (["p3", "y5 y5"], ["p5 b5 g5"], True, NO_JOKERS),
        (["p3", "g6", "g5 y2"], [], False, {"knocking": True}),
    ],
    ids=["one hand can open", "the needed cards are in a lost hand", "only a knock helps"],
)
def test_computer_players_end_a_round_that_barely_can_be(level, hands, table, opened, options):
    match = position(hands, table, opened, options)
    while match.view().turn is not None:
        match.play(next_move(match, [level] * len(hands)))
        assert match.played < 1500
