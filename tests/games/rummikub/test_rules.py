import pytest

from lapboard import Match, Record
from lapboard.errors import Refusal
from lapboard.games.rummikub.rules.dealing import draw_for_start
from lapboard.slices import finish
from tests.games.rummikub.positions import match_of

FOUR_JOKERS = {"jokers": 4}


def refusal_of(match, move):
    try:
        match.check(move)
    except Refusal as refusal:
        return refusal.code
    return None


@pytest.mark.parametrize(
    ("table", "rack", "after", "code"),
    [
        # The freeing tile must come from the rack, and may end up anywhere.
        ("k1 k2 J=k3, k3 b3 r3 y3", "r8 r9", "k1 k2 k3, b3 r3 y3, r8 r9 J=r10", "joker-locked"),
        ("k1 k2 J=k3, k3 b3 r3", "k3 r8 r9", "k1 k2 k3, k3 b3 r3, r8 r9 J=r10", None),
        ("J=k3 k4 k5 k6", "k3 b3 r3 r8 r9", "k4 k5 k6, k3 b3 r3, r8 r9 J=r10", None),
        # One tile frees one joker.
        (
            "J=k3 k4 k5 k6, J=k3 k4 k5 k6",
            "k3 r8",
            "k3 k4 k5 k6, k4 k5 k6, r8 J=r9 J=r10",
            "joker-locked",
        ),
        ("J=k3 k4 k5, J=k3 k4 k5", "k3 k3 r8", "k3 k4 k5, k3 k4 k5, r8 J=r9 J=r10", None),
        # A group's label binds nothing, before or after.
        ("k5 b5 J=r5, y5 y6 y7 y8", "y9", "k5 b5 y5 J=r5, y6 y7 y8 y9", None),
        ("k5 b5 J=r5", "r5 y6 y7 J", "k5 b5 r5, J=y5 y6 y7 J=y8", None),
        ("k1 k2 k3 J=k4", "r4 b4", "k1 k2 k3, r4 b4 J=y4", None),
        ("k1 k2 k3 J=k4, k4 k5 k6 k7", "r4", "k1 k2 k3, k5 k6 k7, k4 r4 J=y4", "joker-locked"),
        # Two jokers of one group are two colours.
        ("k5 b5 J=r5 J=y5", "r5 y5 k9", "k5 b5 r5 y5, k9 J=k10 J=k11", None),
        ("k5 b5 J=r5 J=y5", "r5 r5 r6 r7 k9", "k5 b5 r5, r5 r6 r7, k9 J=k10 J=k11", "joker-locked"),
        # Only the right matching works: the group's joker must take the red tile.
        ("k5 b5 J=y5, J=y5 y6 y7", "r5 k8 k9", "k5 b5 r5, J=y5 y6 y7, k8 k9 J=k10", None),
        ("k1 k2 J=k3", "k4", "J=k1 k2 k1 k4", "run-has-gap"),
        ("J=k2 k3 k4", "k5", "k3 k4 k5 J=k6", "joker-locked"),
        ("k1 k2 k3", "J J J", "k1 k2 k3, J=k1 J=k2 J=k3", None),
        ("k1 k2 k3", "k5", "k1 k2 k3 k4", "not-on-rack"),
        ("k1 k2 k3", "k4", "k1 k2 k3 k4,", "meld-too-short"),
    ],
)
def test_the_referee(table, rack, after, code):
    assert refusal_of(match_of(table, rack, options=FOUR_JOKERS), f"0 play {after}") == code


def test_an_opening_may_respell_the_table_but_not_recut_it():
    match = match_of("k5 b5 J=r5, r1 r2 r3, r4 r5 r6", "k11 k12 k13 y1", opened=False)
    assert not refusal_of(match, "0 play k13 k12 k11, J=y5 b5 k5, r1 r2 r3, r4 r5 r6")
    assert refusal_of(match, "0 play k11 k12 k13, k5 b5 J=r5, r1 r2 r3 r4 r5 r6") == "open-first"


def test_jokers_and_ties_draw_again_for_the_start():
    starter, events = draw_for_start(3, ["k9", "J", "r9", "b2", "k1", "y4"][::-1])
    assert starter == 1
    assert [event.seat for event in events] == [0, 1, 1, 2, 0, 1]


def test_the_seat_that_drew_highest_starts_with_all_tiles_back():
    for seed in range(20):
        view = Match(Record("rummikub", 4, seed=seed)).view()
        last = {e.seat: e.cards[0] for e in view.log if e.kind == "start-draw"}
        assert (view.rack_sizes, view.pool_size) == ((14,) * 4, 50)
        if len(view.log) == 5:
            assert int(last[view.turn][1:]) == max(int(tile[1:]) for tile in last.values())


@pytest.mark.parametrize(
    ("hands", "first", "winner", "scores"),
    [
        (["k1 k4", "b5", "r9"], 0, 1, [0, 4, -4]),
        (["k5", "r9", "b5"], 1, 2, [0, -4, 4]),
        (["k5", "b5", "r5"], 1, 1, [0, 0, 0]),
    ],
)
def test_ties_with_an_empty_pool(hands, first, winner, scores):
    match = Match(Record("rummikub", setup={"hands": hands, "first": first, "pool_ends": True}))
    for _ in hands:
        match.play(f"{match.to_act[0]} pass")
    assert (match.winners, list(match.points)) == ((winner,), scores)


def test_a_play_restarts_the_count_of_passes_and_a_timeout_is_one():
    match = match_of("y10 y11 y12", "k1", other="y13 k9", options={"timer": 60}, pool_ends=True)
    assert refusal_of(match, "0 draw") == "pool-empty"
    for move in ("0 pass", "1 play y10 y11 y12 y13", "0 timeout"):
        match.play(move)
    assert not match.winners
    match.play("1 pass")
    assert match.winners == (0,)


def test_a_setup_may_have_an_empty_rack():
    match = match_of("", "", pool="r7")
    match.play(finish(match.think(0, "strong")))
    assert match.view(0).rack == ("r7",)


def test_a_timeout_needs_a_timer():
    assert refusal_of(match_of("", "k1"), "0 timeout") == "no-timer"


def test_a_match_keeps_totals_and_moves_the_start():
    match = match_of("k1 k2 k3", "k4", options={"rounds": 2})
    assert refusal_of(match, "0 next") == "round-not-over"
    match.play("0 play k1 k2 k3 k4")
    assert (match.winners, match.to_act, match.summary()["turn"]) == ((), (0, 1), None)
    assert refusal_of(match, "1 draw") == "round-over"
    match.play("1 next")
    view = match.view(0)
    assert (view.turn, view.scores, view.table, view.opened) == (1, (13, -13), (), (False, False))


def test_only_its_owner_sees_a_drawn_tile():
    match = match_of("", "k1", pool="r7")
    match.play("0 draw")
    assert match.view(0).drawn == ("r7",)
    assert "r7" not in repr(match.view(1)) + repr(match.view())
