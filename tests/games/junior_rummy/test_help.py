"""What the table asks the engine, and the computer players' choices."""

from collections import Counter

import pytest

from lapboard import Match, Record, finish
from lapboard.arena import next_move
from lapboard.games.junior_rummy.help.aids import study
from lapboard.games.junior_rummy.players.memory import seen_taken
from lapboard.games.junior_rummy.rules.choices import (
    card_moves,
    could_become_meld,
    meld_moves,
    targets,
)
from lapboard.games.junior_rummy.rules.pieces import by_colour, by_number
from tests.games.junior_rummy.positions import at, in_play, play, refusal


def words(moves):
    return [str(move).removeprefix("0 ") for move in moves]


@pytest.mark.parametrize(
    ("cards", "wrap", "melds"),
    [
        ("p3 p1 p2", False, ["p1 p2 p3"]),
        ("J p4 p2", False, ["p2 J=p3 p4"]),
        ("p3 J p2", False, ["J=p1 p2 p3", "p2 p3 J=p4"]),
        ("p1 J p2", False, ["p1 p2 J=p3"]),
        ("p1 J p2", True, ["p1 p2 J=p3", "J=p6 p1 p2"]),
        ("b3 J p3", False, ["p3 b3 J=g3"]),
        ("J p1 J", False, ["p1 J=p2 J=p3", "p1 J=b1 J=g1"]),
        ("p6 p5 p4 p3 p2 p1", True, ["p1 p2 p3 p4 p5 p6"]),
    ],
)
def test_what_a_selection_can_mean(cards, wrap, melds):
    match = in_play(f"{cards} y5", wrap=wrap)
    moves = meld_moves(match.view(0), cards.split())
    assert words(moves) == [f"meld {meld}" for meld in melds]
    for move in moves:
        match.check(move)


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("p1 p2", "meld-too-short"),
        ("p1 p1 J", "set-repeats-colour"),
        ("p1 p5 J", "run-has-gap"),
        ("p1 p2 b3", "mixed-meld"),
        ("p1 p2 p3", "not-in-hand"),
    ],
)
def test_why_a_selection_is_no_meld(cards, code):
    assert refusal(meld_moves, in_play("p1 p1 p2 p5 b3 J").view(0), cards.split()) == code


def test_a_selection_waits_for_the_draw_and_leaves_a_card():
    cards = ["p1", "p2", "p3"]
    assert refusal(meld_moves, at("p1 p2 p3 b5").view(0), cards) == "draw-first"
    assert refusal(meld_moves, in_play("p1 p2 p3").view(0), cards) == "keep-a-card"


def test_what_a_card_can_do_on_a_meld():
    view = in_play("J g5 y5 p1", "g2 g3 g4", "p5 b5 J=g5").view(0)
    assert words(card_moves(view, "J", 0)) == ["add 0 J=g5", "add 0 J=g1"]
    assert words(card_moves(view, "J", 1)) == ["add 1 J=y5"]
    assert words(card_moves(view, "y5", 1)) == ["swap 1 y5", "add 1 y5"]
    assert refusal(card_moves, view, "p1", 0) == "run-needs-colour"
    assert [targets(view, card) for card in view.hand] == [[0, 1], [0, 1], [1], []]


@pytest.mark.parametrize(
    ("cards", "hopeful"),
    [
        ("", True),
        ("p1", True),
        ("p1 p6", True),
        ("p1 b1", True),
        ("p1 p1", False),
        ("p1 b2", False),
    ],
)
def test_whether_a_selection_could_become_a_meld(cards, hopeful):
    assert could_become_meld(at("p1").view(0), cards.split()) == hopeful


def test_sorting():
    hand = ["J", "y1", "p3", "b1", "p2"]
    assert by_colour(hand) == ("p2", "p3", "b1", "y1", "J")
    assert by_number(hand) == ("b1", "y1", "p2", "p3", "J")


@pytest.mark.parametrize(
    ("hand", "opened", "grouped"),
    [
        ("b6 p3 g4 y2 p1 y6 p2 b1", True, "meld p1 p2 p3, fits g4, pair b6 y6, rest b1 y2"),
        ("b6 p3 g4 y2 p1 y6 p2 b1", False, "meld p1 p2 p3, fits g4, pair b6 y6, rest b1 y2"),
        ("b6 g4 y2 y6 b1", False, "pair b6 y6, rest b1 g4 y2"),
        ("g4 g4 b1", True, "fits g4, rest b1 g4"),
        ("g5 g4 b1", True, "fits g4 g5, rest b1"),
        ("b6 y6 b1", True, "rest b1 b6 y6"),
    ],
)
def test_a_hand_is_grouped(hand, opened, grouped):
    found = finish(study(in_play(hand, "g1 g2 g3", opened=opened).view(0))).groups
    assert ", ".join(" ".join((kind, *cards)) for kind, cards in found) == grouped


@pytest.mark.parametrize(
    ("hand", "opened", "missed"),
    [
        ("p4 p2 p3 p1 b6 y2", False, ["meld p1 p2 p3 p4"]),
        ("g4 b6 y2", True, ["add 0 g4"]),
        ("g4 b6 y2", False, []),
        ("p1 p2 p3", False, []),
    ],
)
def test_a_missed_move_is_noticed(hand, opened, missed):
    assert words(finish(study(in_play(hand, "g1 g2 g3", opened=opened).view(0))).moves) == missed


@pytest.mark.parametrize(
    ("hand", "moves", "move", "reason"),
    [
        ("b2 b3 p5 y2", [], "0 draw discard", "take-to-lay"),
        ("p4 p5 g4 g5", [], "0 draw stock", "draw-stock"),
        ("y4 y5 p1 b3", ["0 draw stock"], "0 meld y4 y5 y6", "lay-meld"),
        ("p2 p3 b2 b3", ["0 draw stock"], "0 discard y6", "discard-loner"),
        ("y4 y5 p1", ["0 draw stock", "0 meld y4 y5 y6"], "0 discard p1", "discard-to-win"),
    ],
)
def test_a_hint_has_a_reason(hand, moves, move, reason):
    hint = finish(at(hand, moves=moves).simple_hint(0))
    assert (str(hint.move), hint.reason) == (move, reason)


@pytest.mark.parametrize(
    ("hand", "moves", "reason"),
    [("y1", [], "take-to-go-out"), ("b5 g5", ["0 draw stock"], "discard-least-useful")],
)
def test_a_hint_claims_no_more_than_is_true(hand, moves, reason):
    setup = {"table": ["y2 y3 y4"], "opened": [True, True], "discard": "p5", "stock": "b2"}
    assert finish(at(hand, "g1 g2", moves=moves, **setup).hint(0)).reason == reason


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_win_that_needs_a_swap_is_found(level):
    match = in_play("p1 p2 p3 g1 b4 b5 y2", "J=g1 g2 g3", opened=False)
    while match.view().turn == 0:
        match.play(finish(match.think(0, level)))
    assert match.view().round_winner == 0


def test_strong_holds_a_meld_back_unless_minus_points_threaten():
    hand = "p1 p2 p3 b5 b6 y2 g4"
    assert finish(in_play(hand, opened=False).think(0, "strong")).verb == "discard"
    assert finish(in_play(hand, opened=False, minus_points=True).think(0, "strong")).verb == "meld"


def test_a_player_knocks_only_for_a_card_that_makes_a_meld():
    moves = ["0 draw stock", "0 discard p5"]
    match = at("p1 p5", "g1", "p4 p6 b2", "y2 g4 b6", moves=moves, options={"knocking": True})
    assert [finish(match.think(seat, "medium")) for seat in (2, 3)] == [(2, "knock", ()), None]


def test_cards_taken_in_the_open_are_remembered_until_played():
    match = at("p1 p5", moves=["0 draw discard", "0 discard p5"])
    assert seen_taken(match.view(1))[0] == {"b1": 1}
    play(match, "1 draw stock", "1 discard y6", "0 draw stock", "0 discard b1")
    assert not seen_taken(match.view(1))[0]


def test_the_tables_questions_agree_with_the_rules_through_a_game():
    match = Match(Record("junior-rummy", 3, {"wrap": True, "knocking": True}, seed=3))
    checked = 0
    while not match.winners:
        view = match.view(match.to_act[-1])
        aid = finish(study(view))
        found = aid.groups
        laid = play(Match(match.record), *aid.moves).view(view.seat).hand if aid.moves else None
        if laid is not None:
            assert Counter(view.hand) - Counter(laid) <= Counter(aid.gathered)
            assert not (Counter(laid) - (Counter(view.hand) - Counter(aid.gathered))).keys() - {"J"}
        assert sorted(card for group in found for card in group.cards) == sorted(view.hand)
        for card in view.hand:
            for target in targets(view, card):
                for move in card_moves(view, card, target):
                    match.check(move)
                    checked += 1
        match.play(next_move(match, ["easy"] * 3))
    assert checked > 20
