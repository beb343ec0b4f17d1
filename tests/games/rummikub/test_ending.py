"""With the pool empty, medium, strong and the hint throw no round away."""

import pytest

from lapboard import finish
from lapboard.games.rummikub.rules.pieces import full_set, laid_tiles, without
from tests.games.rummikub.positions import match_of

pytestmark = pytest.mark.parametrize("who", ["medium", "strong", "hint"])


def choice(match, who):
    return finish(match.hint(0)).move if who == "hint" else finish(match.think(0, who))


def laid(match, who):
    before = match.view().table
    match.play(choice(match, who))
    return " ".join(sorted(laid_tiles(before, match.view().table)))


def after_a_pass(table, rack, other):
    match = match_of(table, rack, other=other, pool_ends=True, first=1)
    match.play("1 pass")
    return match


def test_a_play_that_needs_two_melds_is_not_passed_over(who):
    match = after_a_pass("k1 k2 k3 k4, r1 r2 r3 r4", "b4 y13", "y1")
    assert laid(match, who) == "b4"


def test_points_count_before_tiles(who):
    match = after_a_pass("k5 k6 k7", "J r1 r2 r4 r5 y12 y13", "b9")
    assert laid(match, who) == "J y12 y13"


def test_a_pass_that_is_sure_to_win_is_made(who):
    match = after_a_pass("k2 k3 k4", "k1 y1", "b7 b9 r8")
    if who == "hint":
        assert finish(match.hint(0)).reason == "better-to-pass"
    match.play(choice(match, who))
    assert match.winners == (0,)


def test_tiles_that_would_let_a_known_rack_go_out_are_kept(who):
    def rival_goes_out_after(player):
        match = match_of(table, rack, other=" ".join(rest), options={"jokers": 1})
        match.play(choice(match, player))
        match.play(finish(match.think(1, "most-tiles")))
        return match.winners == (1,)

    # The rival holds all the other tiles, and its two k1 have no place yet.
    table, rack = "k3 k4 k5, k3 k4 k5", "k2 k2 b1 b1 r1 r1 J"
    rest = without(full_set(jokers=1, seats=2), f"{table} {rack}".replace(",", "").split())
    assert rival_goes_out_after("most-tiles")
    assert not rival_goes_out_after(who)
