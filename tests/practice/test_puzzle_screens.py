"""Puzzles on the real tables."""

import json

import pytest

from lapboard import Match, Record, finish
from lapboard.files.puzzle_path import PUZZLE_LEVELS, PuzzlePath
from lapboard.move import Move
from lapboard.practice.puzzles import make_puzzle, themes_of
from lapboard.rng import Rng
from lapboard_ui.tables.brandeln.pieces import card_name
from tests.practice.solving import at_the_path, path_of, solve
from tests.ui.fake_device import FakeTablet

GAMES = ("junior-rummy", "rummikub", "brandeln", "coup")


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.parametrize(("level", "help_level"), [(1, "full"), (3, "none"), (5, "some")])
def test_the_hints_lead_to_the_goal_and_the_path_goes_on(game_id, level, help_level):
    tablet = at_the_path(game_id, help_level)
    tablet.tap(f"level-{level}")
    assert tablet.mode.puzzle == finish(make_puzzle(game_id, level, 0)).record
    solve(tablet)
    assert path_of(tablet, game_id).solved[level - 1] == sum(path_of(tablet, game_id).solved) == 1
    assert tablet.library.contents() == ([], [])
    assert tablet.tally("mia").played == {}
    tablet.tap("next-puzzle")
    assert tablet.mode.puzzle == finish(make_puzzle(game_id, level, 1)).record


@pytest.mark.parametrize("game_id", GAMES)
def test_a_hint_gives_clues_before_it_gives_the_move_away(game_id):
    tablet = at_the_path(game_id)
    tablet.tap("level-4")
    said = []
    while not tablet.session.scene.hint:
        assert tablet.frame["pointer"] is None
        tablet.tap("hint")
        said.append(tablet.frame["effects"]["private_words"])
    assert len(set(said)) == len(said) >= 2


def test_nothing_is_given_away_to_a_child_who_is_thinking():
    tablet = at_the_path("junior-rummy", "full")
    assert tablet.frame["pointer"] == "level-1"
    tablet.tap("level-1")
    tablet.wait(8000)
    assert tablet.frame["pointer"] is None
    assert "prompt-pictures" in tablet.html
    tablet.wait(10_000)
    assert tablet.frame["pointer"] == "hint"


def play_plainly(tablet):
    """Until a Brandeln puzzle's trap has shut."""
    for _ in range(200):
        if "puzzle-failed" in tablet.elements:
            return
        if tablet.session.match.to_act == (0,):
            plain = finish(Match(tablet.session.match.record).think(0, "beginner"))
            tablet.drop(plain.args[0], "middle")
        tablet.wait(1000)


def at_a_missed_win(game_id, setup):
    tablet, record = FakeTablet(), Record(game_id, setup=setup)
    tablet.family.puzzles.add(PuzzlePath("mia", game_id, missed={"a": record}))
    at_the_path(game_id, tablet=tablet).tap("missed")
    return tablet


def at_a_trap(level):
    tablet = FakeTablet()
    tablet.family.puzzles.add(PuzzlePath("mia", "brandeln", (0, 0, 1, 1, 0)))
    at_the_path("brandeln", tablet=tablet).tap(f"level-{level}")
    return tablet


def test_a_wrong_card_is_punished_and_can_be_taken_back():
    tablet = at_a_trap(3)
    play_plainly(tablet)
    assert path_of(tablet, "brandeln").solved == (0, 0, 1, 1, 0)
    made = len(tablet.mode.tried)
    tablet.tap("undo-failed")
    tablet.wait(1000)
    assert len(tablet.mode.tried) < made
    tablet.drop(finish(Match(tablet.session.match.record).think(0, "beginner")).args[0], "middle")
    tablet.wait(20_000)
    tablet.tap("hint")
    assert tablet.frame["pointer"] == "undo" and "Take a move back" in tablet.text
    solve(tablet)


def test_starting_again_gives_the_whole_hand_back():
    tablet = at_a_trap(3)
    tablet.wait()
    hand = tablet.session.scene.view.hand
    play_plainly(tablet)
    tablet.tap("start-again")
    tablet.wait()
    assert tablet.session.scene.view.hand == hand


def test_a_turn_that_leaves_tiles_on_the_rack_is_refused():
    tablet = at_the_path("rummikub")
    tablet.tap("level-2")
    assert not tablet.mode.play(Move(0, "draw"))
    tablet.app.receive("storage")
    assert "every tile must leave" in tablet.notice and tablet.mode.tried == ()


@pytest.mark.parametrize("game_id", GAMES)
def test_work_outlasts_a_reload_and_a_look_at_the_path(game_id):
    tablet = at_the_path(game_id)
    tablet.tap("level-5")
    while not (tablet.mode.tried or tablet.mode.can_undo()):
        tablet.step()
    tablet.wait()
    work = (tablet.mode.tried, tablet.mode.host.notes.kept)
    tablet = tablet.reloaded()
    assert (tablet.mode.tried, tablet.mode.host.notes.kept) == work
    tablet.back()
    tablet.tap("level-5")
    assert (tablet.mode.tried, tablet.mode.host.notes.kept) == work
    solve(tablet)


@pytest.mark.parametrize(
    "damage", [{"moves": ["0 play ZZ"]}, {"level": 9}, {"record": {"game": "coup"}}]
)
def test_a_damaged_puzzle_is_dropped(damage):
    tablet = at_the_path("brandeln")
    tablet.tap("level-1")
    storage, key = tablet.device.storage, "lapboard:puzzle:brandeln"
    storage[key] = json.dumps(json.loads(storage[key]) | damage)
    assert {"setup-brandeln", "puzzles-brandeln"} & set(tablet.reloaded().elements)


def test_a_failed_puzzle_goes_back_to_the_move_that_lost_it():
    tablet = at_a_trap(4)
    tablet.wait(5000)
    fork = None
    while tablet.mode.outcome is None:
        if finish(tablet.mode.match.hint(0)):
            fork = tablet.mode.tried
        tablet.mode.play(finish(Match(tablet.mode.match.record).think(0, "beginner")))
        tablet.wait(20_000)
    assert len(tablet.mode.tried) > len(fork) + 4
    wrong = tablet.mode.tried[len(fork)]
    tablet.tap("undo-failed")
    tablet.wait(1000)
    assert tablet.mode.tried == fork
    assert f"went wrong here: {card_name(wrong.split()[-1])}" in tablet.text


def test_a_dead_end_says_so_unasked():
    tablet = at_the_path("junior-rummy")
    tablet.tap("level-3")
    start, rng = tablet.mode.puzzle, Rng(1)
    while "can't be done" not in tablet.text:
        moves = [it for it in tablet.mode.match.legal_moves(0) if it.verb != "discard"]
        if len(tablet.session.scene.view.hand) == 1:
            tablet.mode.start_again()
        else:
            tablet.mode.play(rng.choice(moves))
        tablet.wait(3000)
    assert finish(tablet.mode.match.hint(0)) is None and tablet.mode.puzzle == start
    tablet.tap("undo")
    assert finish(tablet.mode.match.hint(0)) and "went wrong here" in tablet.text


def test_rummikub_s_clues_go_on_from_the_tiles_already_moved():
    setup = {"hands": ["k3 r3", "y9"], "table": ["k1 k2 k3 k4 k5", "r1 r2 r3 r4 r5"]}
    tablet = at_a_missed_win("rummikub", setup | {"opened": [True, True]})
    tablet.tap("hint")
    assert "takes 2 runs" in tablet.text
    tablet.drop("k4a", "felt", 0.8, 0.9)
    tablet.drop("k3b", "felt", 0.2, 0.9)
    tablet.tap("hint")
    assert "Take this apart: red 1" in tablet.text


@pytest.mark.parametrize("game_id", GAMES)
def test_a_puzzle_shows_nothing_that_only_a_whole_game_needs(game_id):
    tablet = at_the_path(game_id)
    tablet.tap("level-2")
    assert not {"draw", "scores", "score-sheet"} & set(tablet.elements)
    assert not any(f'class="{name}"' in tablet.html for name in ("crown", "points", "calls"))


@pytest.mark.parametrize("level", PUZZLE_LEVELS)
def test_every_task_at_junior_rummy_comes_in_pictures(level):
    for seed in range(len(themes_of("junior-rummy", level))):
        tablet = FakeTablet()
        tablet.family.puzzles.add(PuzzlePath("mia", "junior-rummy", (seed,) * len(PUZZLE_LEVELS)))
        at_the_path("junior-rummy", "full", tablet).tap(f"level-{level}")
        tablet.wait(1000)
        assert "prompt-pictures" in tablet.html


def test_a_child_has_a_mat_from_the_start_and_cannot_discard_too_early():
    tablet = at_the_path("junior-rummy", "full")
    tablet.tap("level-2")
    assert "lay" in tablet.elements
    card = next(each["data-drag"] for each in tablet.elements.values() if "data-drag" in each)
    tablet.drop(card, "discard")
    assert tablet.notice == "Lay down your other cards first."
    assert tablet.mode.tried == ()


@pytest.mark.slow
@pytest.mark.parametrize("game_id", ["junior-rummy", "brandeln", "coup"])
@pytest.mark.parametrize("seed", range(5))
def test_after_any_moves_undo_leads_back_to_where_it_can_be_solved(game_id, seed):
    tablet, rng = FakeTablet(), Rng(seed)
    tablet.family.puzzles.add(PuzzlePath("mia", game_id, (seed,) * 5))
    at_the_path(game_id, tablet=tablet).tap("level-3")
    tablet.wait(5000)
    while tablet.mode.outcome is None and not tablet.mode.is_dead_end:
        tablet.mode.play(rng.choice(tablet.mode.match.legal_moves(0)))
        tablet.wait(20_000)
    if not tablet.mode.outcome:
        tablet = tablet.reloaded()
        tablet.wait(5000)
        tablet.tap("undo" if tablet.mode.outcome is None else "undo-failed")
        tablet.wait(1000)
        assert "went wrong here" in tablet.text
    solve(tablet)


def test_a_slower_win_at_coup_is_traced_to_the_move_that_dawdled():
    tablet = at_a_missed_win("coup", {"hands": ["duke contessa", "captain"], "coins": [9, 0]})
    tablet.tap("action-income")
    tablet.wait(20_000)
    tablet.tap("undo-failed")
    tablet.wait(1000)
    assert "went wrong here: Income" in tablet.text and tablet.mode.tried == ()


def test_a_failed_coup_puzzle_says_what_the_rival_did():
    tablet = at_a_missed_win("coup", {"hands": ["assassin", "contessa"], "coins": [7, 0]})
    tablet.tap("action-assassinate")
    tablet.wait(20_000)
    assert "Contessa" in tablet.html.partition('id="puzzle-failed"')[2]
