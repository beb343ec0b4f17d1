import pytest

from lapboard import Record
from lapboard.arena import play_out
from lapboard.games.rummikub.help.hints import hinted_tiles
from lapboard.games.rummikub.players.levels import PLAYERS
from lapboard.games.rummikub.rules.pieces import laid_tiles
from lapboard.rng import Rng
from lapboard.slices import finish
from tests.games.rummikub.positions import match_of

MANY = "y1 y3 y5 y7 y9 y11"
FOUR_RUNS = "k1 k2 k3, b1 b2 b3, r1 r2 r3 r4, k4 b4 y4"
TWO_STEPS = ("k1 k2 k3 k4, r1 r2 r3 r4", "b4 y13")


def laid_by(player, table, rack, other=MANY, **position):
    match = match_of(table, rack, other=other, **position)
    before = match.view().table
    match.play(finish(match.think(0, player)))
    return " ".join(sorted(laid_tiles(before, match.view().table)))


@pytest.mark.parametrize(
    ("player", "table", "rack", "laid"),
    [
        ("easy", "k1 k2 k3", "k4 k5 r7 b7 y7 r13", "b7 k4 k5 r7 y7"),
        ("beginner", "k1 k2 k3 k4 k5", "k3 r13", "k3"),
        ("beginner", *TWO_STEPS, ""),
        ("medium", *TWO_STEPS, ""),
        ("medium", TWO_STEPS[0], "b4", "b4"),
        ("beginner", TWO_STEPS[0], "b4", ""),
        (
            "medium",
            "",
            "k1 k2 k3 k4 b4 r4 k5 k6 k7 y4 b7 r7",
            "b4 b7 k1 k2 k3 k4 k5 k6 k7 r4 r7 y4",
        ),
        ("most-tiles", "k1 k2 k3", "k4 J r13", "J k4"),
        ("strong", "k1 k2 k3", "k4 J r13", "k4"),
        ("strong", "k1 k2 k3", "k5 J", "J k5"),
    ],
)
def test_each_player_has_its_ways(player, table, rack, laid):
    assert laid_by(player, table, rack) == laid


@pytest.mark.parametrize(("player", "times"), [("easy", range(1, 10)), ("fair", range(80, 99))])
def test_a_lower_level_may_overlook_a_split_but_never_a_tile_that_fits(player, times):
    view = match_of("k1 k2 k3 k4 k5, r5 r6 r7", "k3 r8 y13").view(0)
    moves = [finish(PLAYERS[player](view, Rng(seed))) for seed in range(100)]
    assert all("r8" in move.args for move in moves)
    assert sum(move.args.count("k3") == 2 for move in moves) in times


def test_strong_gives_a_rival_who_is_nearly_out_nothing_until_the_pool_ends():
    assert laid_by("strong", "k1 k2 k3", "k4 r13", other="k5") == ""
    assert laid_by("strong", "k1 k2 k3", "k4 r13", other="k5", pool_ends=True) == "k4"


@pytest.mark.parametrize("player", ["easy", "fair", "beginner", "medium", "strong"])
def test_each_player_uses_the_table_in_its_opening_only_where_it_may(player):
    position = {"table": "k1 k2 k3", "rack": "r10 r11 r12 k4 y1", "opened": False}
    assert laid_by(player, **position) == "r10 r11 r12"
    assert laid_by(player, **position, options={"opening_table": True}) == "k4 r10 r11 r12"
    no_meld = {"opening_table": True, "opening": 0}
    assert laid_by(player, "k1 k2 k3", "k4 y1", opened=False, options=no_meld) == ""


@pytest.mark.parametrize(("player", "rack"), [("medium", "r8 r9"), ("strong", "r8 r9 y1")])
def test_a_player_takes_a_joker_that_a_table_tile_frees(player, rack):
    position = ("k1 k2 k3 J=k4, k4 b4 r4", rack)
    assert laid_by(player, *position) == ""
    assert laid_by(player, *position, options={"joker_rule": "table"}) == "r8 r9"


def test_six_players_finish_a_game_under_house_rules():
    options = {"jokers": 4, "joker_rule": "table", "opening_table": True, "opening": 40}
    players = ["easy", "fair", "medium", "strong", "most-tiles", "random"]
    match = play_out(Record("rummikub", 6, options, 3), players)
    assert len(match.winners) == 1
    assert sum(match.points) == 0


@pytest.mark.parametrize("joker_rule", ["rack", "table", "free"])
def test_every_player_plays_a_legal_match(joker_rule):
    options = {"jokers": 4, "joker_rule": joker_rule, "rounds": 2}
    match = play_out(Record("rummikub", 4, options, 3), ["easy", "medium", "strong", "beginner"])
    assert match.winners
    assert [sum(line) for line in match.view().sheet] == [0, 0]


@pytest.mark.parametrize(
    ("table", "rack", "opened", "reason", "tiles"),
    [
        ("k1 k2 k3", "k4 r9", True, "lay", ("k4",)),
        ("k1 k2 k3", "k4 r9 J", True, "lay", ("k4",)),
        ("k1 k2 k3", "k4", True, "go-out", ("k4",)),
        (*TWO_STEPS, True, "rearrange", ("b4",)),
        (FOUR_RUNS + ", b10 b11 b12", "b13 y2 y13", True, "lay", ("b13",)),
        (FOUR_RUNS + ", b10 b11 b12", "b13 y2", True, "go-out", ("y2", "b13")),
        ("k1 k2 k3", "r9", True, "nothing-fits", ()),
        ("k1 k2 k3", "k4 r9", False, "cannot-open", ()),
        ("", "k9 k10 k11 r1", False, "open", ("k9", "k10", "k11")),
    ],
)
def test_a_hint_has_a_reason_and_tiles(table, rack, opened, reason, tiles):
    match = match_of(table, rack, opened)
    hint = finish(match.simple_hint(0))
    assert (hint.reason, hinted_tiles(match.view(0), hint)) == (reason, tiles)
    match.check(hint.move)
