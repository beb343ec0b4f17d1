"""The levels' habits, and the search that keeps the upper ones from throwing a round away."""

import pytest

from lapboard import Match, Record, finish
from lapboard.arena import next_move
from lapboard.games.junior_rummy.help.aids import study
from lapboard.games.junior_rummy.players.going_out import way_out
from lapboard.games.junior_rummy.players.levels import PLAYERS
from lapboard.games.junior_rummy.players.memory import known_hands
from lapboard.games.junior_rummy.players.planning import best_plan, plans
from lapboard.rng import Rng
from tests.games.junior_rummy.positions import all_but, at, in_play, play

CAREFUL = pytest.mark.parametrize("who", ["medium", "strong", "hint"])


def choice(match, who):
    return finish(match.hint(0)).move if who == "hint" else finish(match.think(0, who))


def turn(match, who):
    """The moves of the rest of seat 0's turn, which are played."""
    moves = []
    while match.view().turn == 0:
        match.play(choice(match, who))
        moves.append(str(match.last_move).removeprefix("0 "))
    return moves


def choices_of(match, level):
    view = match.view(0)
    return {str(finish(PLAYERS[level](view, Rng(seed)))).removeprefix("0 ") for seed in range(40)}


def rival_took(card, hand, kept="", table=("y1 y2 y3",), opened=False, **setup):
    """The rival holds `card`, which it took in the open, and `kept`. Seat 0 is to draw."""
    moves = ("1 draw discard", "1 discard b1")
    setup = {"table": list(table), "opened": [opened, True], "discard": card, "first": 1, **setup}
    return at(hand, f"b1 {kept}", moves=moves, **setup)


@pytest.mark.parametrize("level", ["easy", "fair"])
def test_a_lower_level_always_lays_its_melds_and_keeps_its_jokers(level):
    assert choices_of(in_play("p1 p2 p3 b5 y2 g4", opened=False), level) == {"meld p1 p2 p3"}
    assert "discard J" not in choices_of(in_play("J p1 b5 y3", opened=False), level)
    assert choices_of(at("p1 b5 y3", discard="J"), level) == {"draw discard"}


def test_easy_overlooks_the_table_unless_it_took_the_card_for_it():
    assert {"add 0 g4", "discard b6"} <= choices_of(in_play("b6 y2 g4", "g1 g2 g3"), "easy")
    setup = {"table": ["g1 g2 g3"], "opened": [True, True], "discard": "g4"}
    assert choices_of(at("b6 y2", "y1", moves=["0 draw discard"], **setup), "easy") == {"add 0 g4"}


@pytest.mark.parametrize(
    ("who", "rival", "verb"),
    [
        ("medium", "g1 g2 y4", "discard"),
        ("medium", "g1 g2", "meld"),
        ("strong", "g1 g2", "discard"),
        ("hoarder", "g1 g2", "discard"),
        ("hint", "g1 g2 y4", "discard"),
    ],
)
def test_who_holds_a_meld_back(who, rival, verb):
    move = choice(at("p1 p2 p3 b5 y2 g4", rival, moves=["0 draw stock"]), who)
    assert move.verb == verb
    assert (verb == "meld") == ("p2" in move.args)


def test_the_hoarder_goes_out_when_it_can():
    assert turn(in_play("p1 p2 p3 b5", opened=False), "hoarder") == ["meld p1 p2 p3", "discard b5"]


@pytest.mark.parametrize("wrap", [False, True])
def test_the_search_for_a_way_out_agrees_with_trying_everything(wrap):
    rng, found = Rng(5), 0
    for number in range(150):
        table = ("g2 J=g3 g4", "p5 b5 y5")
        deck = all_but(*table, "y1").split()
        hand = rng.shuffled(deck)[: 3 + number % 4]
        view = in_play(" ".join(hand), *table, opened=number % 3 > 0, wrap=wrap).view(0)
        can_go_out = finish(plans(view, view.hand, most=10**6))[-1].goes_out
        assert (finish(way_out(view, view.hand)) is not None) == can_go_out, hand
        found += can_go_out
    assert found > 10


@CAREFUL
def test_a_way_out_among_very_many_plans_is_found(who):
    match = in_play("g3 p5 y2 y6 b2 b5 J J J", "g2 J=g3 g4", "p5 b5 y5")
    assert not finish(best_plan(match.view(0), match.view(0).hand)).goes_out
    turn(match, who)
    assert match.view().round_winner == 0


@CAREFUL
def test_the_card_that_a_rival_is_known_to_go_out_with_is_kept(who):
    # With y4 it would add y4 and y5, and discard the card that nobody has seen.
    match = play(rival_took("y5", "p2 p3 b3 y4", kept="p6", stock="g3"), "0 draw stock")
    assert "discard y4" not in turn(match, who)
    match = play(rival_took("y5", "p2 p3 y4", kept="p6", stock="p5"), "0 draw stock")
    assert "discard y4" not in turn(match, who)


def test_a_hint_says_when_a_discard_is_the_safe_one():
    match = play(rival_took("y5", "p2 p3 y4", kept="p6", stock="p5"), "0 draw stock")
    assert finish(match.hint(0)).reason == "discard-safe"


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_the_rivals_card_is_kept_in_a_round_that_drags(level):
    match = play(rival_took("y5", "p2 p3 y4", kept="p6", stock="p5"), "0 draw stock")
    view = match.view(0)._replace(quiet_turns=99)
    assert all(finish(PLAYERS[level](view, Rng(seed))).args != ("y4",) for seed in range(40))


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_meld_on_which_a_rival_would_go_out_is_not_laid(level):
    minus = {"minus_points": True}
    safe = rival_took("b6", "p2 p3 p4 g1 b3", options=minus)
    assert "meld p2 p3 p4" in turn(play(safe, "0 draw stock"), level)
    fatal = rival_took("p5", "p2 p3 p4 g1 b3", options=minus)
    assert len(turn(play(fatal, "0 draw stock"), level)) == 1


@CAREFUL
def test_in_a_lost_round_only_the_stock_gives_a_chance(who):
    assert choice(rival_took("p6", "b2 b3 g5"), who).args == ("discard",)
    # The rival goes out next with its y4, and the open b1 would leave two cards too many.
    assert choice(rival_took("p6", "b2 b3 g5 p5"), who).args == ("discard",)
    assert choice(rival_took("y4", "b2 b3 g5 p5"), who).args == ("stock",)


@CAREFUL
def test_a_partner_is_given_the_card_that_it_goes_out_with(who):
    match = at(
        "p1 p2 b2 b3", "p3 b3 g6", "g1 g2", moves=["0 draw stock"], options={"together": True}
    )
    assert choice(match, who).args == ("y6",)
    match = at(
        "p1 p2 b2 b3", "b4 b5 g6", "g1 g2", moves=["0 draw stock"], options={"together": True}
    )
    assert choice(match, who).args == ("b3",)
    assert finish(match.hint(0)).reason == "discard-for-partner"


@pytest.mark.parametrize("level", ["medium", "strong"])
@pytest.mark.parametrize(
    ("stars", "minus", "goes_out"),
    [
        ([2, 0], [50, 0], False),
        ([2, 0], [3, 0], True),
        ([1, 0], [50, 0], True),
        ([2, 2], [50, 0], True),
    ],
)
def test_the_last_star_is_not_taken_where_it_loses_the_game(level, stars, minus, goes_out):
    match = at("y4 y5 b2", "g1 g3", options={"minus_points": True}, stars=stars, minus=minus)
    turn(play(match, "0 draw stock"), level)
    assert (match.view().round_winner == 0) == goes_out


def test_with_minus_points_strong_and_the_hint_shed_a_dear_card():
    hands = ("p1 b1 g3 p6", "g1 g2 y4", "b2 b4 y3")
    match = at(*hands, moves=["0 draw stock"], stock="y2", options={"minus_points": True})
    assert choice(match, "strong").args == choice(match, "hint").args == ("p6",)


def test_a_hand_is_known_once_the_stock_is_empty_and_a_swapped_joker_is_remembered():
    match = at("p1", "g2 g5", stock="y6", discard=all_but("p1 g2 g5 y6"), moves=["0 draw stock"])
    assert sorted(known_hands(match.view(0))[1]) == ["g2", "g5"]
    match = play(in_play("g3 b5 p1", "g2 J=g3 g4"), "0 swap 0 g3", "0 discard p1")
    assert known_hands(match.view(1))[0] == ("J", "")


def test_a_hint_lays_as_many_cards_as_the_table_gathers():
    match = Match(Record("junior-rummy", 3, {"minus_points": True}, seed=3))
    turns_that_lay = 0
    while not match.winners:
        view = match.view(0)
        if view.turn != 0 or view.phase != "play":
            match.play(next_move(match, ["fair"] * 3))
            continue
        gathered = play(Match(match.record), *finish(study(view)).moves).view(0).hand
        turns_that_lay += len(turn(match, "hint")) > 1
        assert len(match.view(0).hand) == len(gathered) - 1
    assert turns_that_lay > 3
