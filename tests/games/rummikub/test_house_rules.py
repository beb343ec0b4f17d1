"""The options, and the third copy, beyond what the cases show."""

from collections import Counter

import pytest

from bench.games.rummikub.positions import random_puzzle, three_copy_puzzles, view_for
from lapboard import Match, Record
from lapboard.errors import Refusal
from lapboard.games.rummikub.game import GAME
from lapboard.games.rummikub.help.draft import NEW_ROW, Draft, Step
from lapboard.games.rummikub.help.draft_hints import hint_from
from lapboard.games.rummikub.help.hints import hint, hinted_table, hinted_tiles
from lapboard.games.rummikub.help.steps import steps_toward
from lapboard.games.rummikub.help.verdict import verdict_on
from lapboard.games.rummikub.rules.openings import opening_points
from lapboard.games.rummikub.rules.variant import Variant
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import finish
from tests.games.rummikub import brute_force
from tests.games.rummikub.positions import draft_of, match_of
from tests.games.rummikub.test_rules import refusal_of


def after_rounds(winner, *rounds):
    """Each round is dealt, then given these racks, and ends with everyone passing."""
    variant = GAME.variant({"rounds": len(rounds), "winner": winner})
    state = GAME.deal(len(rounds[0]), variant, 1, 0)
    for racks in rounds:
        assert state.winners == ()
        if state.turn is None:
            state = GAME.apply(state, Move(0, "next"))
        state = state._replace(racks=tuple(tuple(rack.split()) for rack in racks), pool=())
        while state.turn is not None:
            state = GAME.apply(state, Move(state.turn, "pass"))
    return state


@pytest.mark.parametrize(
    ("rounds", "by_points", "by_rounds"),
    [
        # Two narrow wins against a large one.
        ([("k1", "k2"), ("k1", "k2"), ("k13", "k1")], (1,), (0,)),
        # One round each: the total decides.
        ([("k1", "k2"), ("k9", "k1")], (1,), (1,)),
        # Equal in both: the match is shared.
        ([("k1", "k5"), ("k5", "k1")], (0, 1), (0, 1)),
        # A round that scores nothing is still won.
        ([("k5", "k2 k3"), ("k5", "k2 k3")], (0, 1), (0,)),
        # The total decides only among those with the most rounds.
        (
            [*[("k1", "k2", "k2")] * 2, *[("k3", "k1", "k2")] * 2, ("k13", "k13", "k1")],
            (2,),
            (1,),
        ),
    ],
)
def test_the_ranking_of_a_match(rounds, by_points, by_rounds):
    assert after_rounds("points", *rounds).winners == by_points
    assert after_rounds("rounds", *rounds).winners == by_rounds


@pytest.mark.parametrize(("seats", "copies"), [(2, 2), (4, 2), (5, 3), (6, 3)])
def test_five_or_six_players_get_a_third_copy(seats, copies):
    state = GAME.deal(seats, Variant(), 7, None)
    counts = Counter(GAME.cards(state))
    assert (counts.pop("J"), len(counts), set(counts.values())) == (2, 52, {copies})
    assert [len(rack) for rack in state.racks] == [14] * seats


def test_a_third_copy_with_four_players_is_named():
    with pytest.raises(Refusal, match="'r5': a third copy needs 5 or 6 players, not 4"):
        Match(Record("rummikub", setup={"hands": ["r5", "r5", "r5", "k1"]}))


def test_only_a_seat_with_a_timer_runs_out_of_time():
    match = match_of("", "k1", options={"timer": [60, 0], "penalty": 3}, pool="r7 r8 r9 y1")
    assert Move(0, "timeout") in match.legal_moves(0)
    match.play("0 timeout")
    assert match.view(0).drawn == ("r7", "r8", "r9")
    assert "r8" not in repr(match.view(1)) + repr(match.view())
    assert Move(1, "timeout") not in match.legal_moves(1)
    assert refusal_of(match, "1 timeout") == "no-timer"


@pytest.mark.parametrize(
    ("options", "rack", "after", "code"),
    [
        ({"opening": 0}, "k5", "k1 k2 k3 J=k4 k5", "no-own-meld"),
        ({"opening": 0}, "k5 r1 r2 r3", "k1 k2 k3 J=k4 k5, r1 r2 r3", None),
        ({}, "k5 r8 r9 r10", "k1 k2 k3 J=k4 k5, r8 r9 r10", "own-melds-too-low"),
        # The table's joker is no tile of the opening, and keeps its rule.
        ({"joker_rule": "free"}, "r12 r13", "k1 k2 k3, J=r11 r12 r13", "own-melds-too-low"),
        ({}, "r10 r11 r12", "k1 k2 k3, r10 r11 r12 J=r13", "joker-locked"),
        ({"joker_rule": "table"}, "r9 r10 r11", "k1 k2 k3, r9 r10 r11 J=r12", "joker-needs-tile"),
        ({}, "k4 r10 r11 r12", "k1 k2 k3 k4, r10 r11 r12 J=r13", None),
    ],
)
def test_an_opening_with_the_table(options, rack, after, code):
    match = match_of("k1 k2 k3 J=k4", rack, False, options={"opening_table": True, **options})
    assert refusal_of(match, f"0 play {after}") == code


def test_the_worth_of_an_opening_agrees_with_brute_force():
    rng = Rng(5)
    for _ in range(80):
        low = rng.choice((1, 4, 8))
        rack = random_puzzle(rng, 0, 3 + rng.below(7), Variant(), range(low, low + 6), 6).rack
        melds = list(brute_force.fillings(Counter(rack)))
        for needed in (1, 25, 30, 40, 50):
            expected = brute_force.can_open(Counter(rack), needed, melds)
            assert (opening_points(rack, needed) >= needed) == expected, (rack, needed)


@pytest.mark.parametrize(
    ("table", "locked"),
    [
        ("k1 k2 J=k3, b3 r3 y3", 1),
        ("k1 k2 J=k3, k3 r3 y3", 0),
        ("k1 k2 J=k3, J=k3 k4 k5, k3 r3 y3", 1),
        # Both red fives could free only the same joker.
        ("k5 b5 J=r5 J=y5, r5 r6 r7, r3 r4 r5", 1),
    ],
)
def test_the_table_rule_leaves_a_padlock_only_on_a_joker_without_a_key(table, locked):
    jokers = verdict_on(draft_of(table, "y1", joker_rule="table")).jokers
    assert sum(bool(joker.locked_to) for joker in jokers.values()) == locked


def test_a_draft_counts_opening_tiles_wherever_they_lie():
    draft = draft_of("k7 k8 k9, b7 b8 b9, r7 r8 r9", "k10 b10 r10 y1", False, opening_table=True)
    points = []
    for row, tile in enumerate(draft.own[:3]):
        draft = draft.moved(Step((tile,), row))
        points.append(verdict_on(draft).points)
    assert points == [0, 0, 30]
    assert verdict_on(draft).move
    assert draft.put_back().restored(draft.to_note()) == draft


def test_a_hint_completes_an_opening_that_began_on_the_table():
    draft = draft_of("k1 k2 k3", "k4 r1 r2 r3 y8 y9 y10 b1", False, opening_table=True)
    draft = draft.moved(Step(draft.own[:1], 0)).moved(Step(draft.own[1:4], NEW_ROW))
    tiles = hinted_tiles(draft.view, finish(hint_from(draft)))
    assert sorted(tiles) == ["k4", "r1", "r2", "r3", "y10", "y8", "y9"]


def test_hints_with_three_copies_can_be_followed_step_by_step():
    followed = 0
    for puzzle in three_copy_puzzles(30, seed=2):
        view = view_for(puzzle)
        if target := hinted_table(finish(hint(view))):
            *_, (_step, draft) = steps_toward(Draft.begin(view), target)
            assert verdict_on(draft).move, puzzle
            followed += 1
    assert followed > 20
