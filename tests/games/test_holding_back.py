"""When not to lay, and when not to go out: strong, the bulb and the coach agree."""

import pytest

from lapboard import Match, Record, finish
from lapboard.games.rummikub.players.patience import going_out_loses
from lapboard.practice.review import Review
from lapboard.replay import Timeline
from lapboard.seats import LEVELS

HOARD = "k1 k2 k4 b1 b2 b9 r1 r12 y3 y7 y13"


def rummikub(*moves, rival=HOARD, own="k7 k8 k9 r5 y1"):
    setup = {"hands": [own, rival], "table": ["b3 b4 b5 b6"], "opened": [True] * 2, "first": 1}
    return Match(Record("rummikub", setup={**setup, "pool": "y9"}, moves=moves))


def test_nobody_feeds_a_hoarder_but_a_child_s_hint():
    match = rummikub("1 draw")
    hint = finish(match.hint(0))
    assert (hint.move, hint.reason) == (finish(match.think(0, "strong")), "rival-hoards")
    assert (hint.move.verb, finish(match.simple_hint(0)).move.verb) == ("draw", "play")
    match.play(hint.move)
    review = Review(Timeline(match.record))
    finish(review.work())
    assert not [moment for moment in review.moments[0] if moment.better]


@pytest.mark.parametrize(
    "match",
    [
        rummikub("1 draw", rival="k1 k2 r1 r12 y3"),
        rummikub("1 play b1 b2 b3 b4 b5 b6", rival=f"{HOARD} k12 k13"),
    ],
)
def test_strong_lays_against_somebody_who_lays_or_is_only_stuck(match):
    assert finish(match.think(0, "strong")).verb == finish(match.hint(0)).move.verb == "play"


@pytest.mark.parametrize(
    ("winner", "rounds_won", "scores", "waits"),
    [
        ("points", (1, 1), (-200, 200), True),
        ("points", (1, 1), (-20, 20), False),
        ("rounds", (1, 1), (-200, 200), False),
        ("rounds", (0, 1), (-200, 200), True),
    ],
)
def test_going_out_waits_only_if_points_would_lose_the_match(winner, rounds_won, scores, waits):
    view, played = rummikub("1 draw").view(0), sum(rounds_won)
    variant = view.variant.__class__(rounds=played + 1, winner=winner)
    view = view._replace(
        variant=variant, sheet=((0, 0),) * played, scores=scores, rounds_won=rounds_won
    )
    assert going_out_loses(view) == waits


def test_the_bulb_holds_a_meld_back_at_junior_rummy_and_says_so():
    setup = {"hands": ["p1 p2 p3 b5 g1 y4 y6", "g2 b1 b3 y1 y2"], "stock": "g5"}
    match = Match(Record("junior-rummy", setup=setup, moves=("0 draw stock",)))
    hint = finish(match.hint(0))
    assert (hint.move, hint.reason) == (finish(match.think(0, "strong")), "hold-back")
    assert finish(match.simple_hint(0)).move.verb == "meld"


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("minus", "goes_out"), [([60, 0], False), ([0, 60], True)])
def test_no_level_takes_a_last_star_that_loses(level, minus, goes_out):
    setup = {"hands": ["p1 p2 p3", "g2 b1"], "stock": "g5", "stars": [2, 0], "minus": minus}
    match = Match(Record("junior-rummy", options={"minus_points": True}, setup=setup))
    match.play("0 draw stock")
    while match.to_act == (0,) and not match.winners:
        match.play(finish(match.think(0, level)))
    assert bool(match.winners) == goes_out
