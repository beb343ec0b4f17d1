"""The path of puzzles, and puzzles on the real tables."""

import json
from dataclasses import replace

import pytest

from lapboard import Match, Record, finish
from lapboard.files.edited import Person
from lapboard.files.puzzle_path import PuzzlePath
from lapboard.files.result import Result
from lapboard.files.save import Save, Seat
from lapboard.move import Move
from lapboard.practice.puzzles import make_puzzle
from lapboard_ui.screens.practice.levels import BEADS
from tests.ui.fake_device import FakeTablet

GAMES = ("junior-rummy", "rummikub", "brandeln")
MIA = Seat("Mia", "fox", person="mia")
A_DAY = 24 * 60 * 60 * 1000
MISSED = Record(
    "rummikub",
    setup={"opened": [True, True], "hands": ["y1 y5", "k3"], "table": ["k1 k2 k3 k4 k5"]},
    moves=("0 draw", "1 draw"),
)


def at_the_path(game_id, help_level="some", tablet=None):
    tablet = tablet or FakeTablet()
    tablet.family.keep(Person("mia", "Mia", "fox", help_level))
    tablet.tap(f"game-{game_id}", "puzzles")
    tablet.wait(200)
    return tablet


def solve(tablet):
    for _ in range(400):
        if "puzzle-solved" in tablet.elements:
            return
        tablet.step()
    raise AssertionError(f"not solved: {tablet.text}")


def path_of(tablet, game_id, person="mia"):
    return tablet.family.puzzles.of(person, game_id)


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


def test_a_game_without_puzzles_offers_none():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-coup")
    assert "puzzles" not in tablet.elements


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


def test_a_wrong_card_is_punished_and_can_be_taken_back():
    tablet = at_the_path("brandeln")
    tablet.tap("level-3")
    play_plainly(tablet)
    assert path_of(tablet, "brandeln").solved == (0,) * 5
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
    tablet = at_the_path("brandeln")
    tablet.tap("level-3")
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


def test_opening_another_puzzle_wipes_nobody_s_work():
    tablet = FakeTablet()
    tablet.family.keep(Person("tom", "Tom", "owl"))
    at_the_path("brandeln", tablet=tablet)
    work = {}
    for is_back in (False, True):
        for who, level in (("mia", 5), ("tom", 5), ("mia", 4)):
            tablet.tap(f"solver-{who}", f"level-{level}")
            tablet.wait(5000)
            if not is_back:
                tablet.mode.play(tablet.session.match.legal_moves(0)[len(work) % 2])
                tablet.wait(20_000)
                work[who, level] = tablet.mode.tried
            assert tablet.mode.tried == work[who, level] != ()
            tablet.back()


def test_a_failed_puzzle_goes_back_to_the_move_that_lost_it():
    tablet = at_the_path("brandeln")
    tablet.tap("level-4")
    tablet.wait(5000)
    fork = None
    while tablet.mode.outcome is None:
        if finish(tablet.mode.match.hint(0)):
            fork = tablet.mode.tried
        tablet.mode.play(finish(Match(tablet.mode.match.record).think(0, "beginner")))
        tablet.wait(20_000)
    assert len(tablet.mode.tried) > len(fork) + 4
    tablet.tap("undo-failed")
    tablet.wait(1000)
    assert tablet.mode.tried == fork and "went wrong here" in tablet.text


def test_each_person_has_their_own_path_and_full_beads_lead_on():
    tablet = FakeTablet()
    tablet.family.keep(Person("tom", "Tom", "owl"))
    tablet.family.puzzles.add(PuzzlePath("tom", "junior-rummy", (BEADS - 1, 0, 0, 0, 0)))
    at_the_path("junior-rummy", tablet=tablet).tap("solver-tom", "level-1")
    solve(tablet)
    tablet.tap("next-puzzle")
    assert "Level 2, puzzle 1" in tablet.text
    assert path_of(tablet, "junior-rummy").solved == (0,) * 5
    tablet.family.remove("tom")
    tablet.family.bring_back("tom")
    assert tablet.family.puzzles.of("tom", "junior-rummy").solved[0] == 8


def test_the_puzzle_of_the_day_is_the_same_on_two_devices_and_new_the_next_day():
    puzzles = []
    for storage, later in (({}, 0), ({"other": "device"}, 1000), ({}, A_DAY)):
        tablet = FakeTablet(storage)
        tablet.device.now += later
        at_the_path("rummikub", tablet=tablet).tap("day")
        puzzles.append(tablet.mode.puzzle)
    assert puzzles[0] == puzzles[1] != puzzles[2]
    solve(tablet)
    tablet.tap("escape-solved")
    assert 'aria-label="Solved!"' in tablet.html


def test_a_missed_win_comes_back_until_it_is_solved():
    tablet = FakeTablet()
    seated = (Seat("", "robot", "easy"), MIA)
    lost = Result("lost", 20270115, 1, winners=(0,))
    tablet.library.keep(Save("lost", Match(MISSED).record, seated, finished=True, result=lost))
    tablet = at_the_path("rummikub", tablet=tablet.reloaded())
    tablet.device.database.clear()
    tablet.tap("missed")
    assert tablet.session.scene.view.rack == ("k3",)
    solve(tablet)
    tablet.tap("escape-solved")
    tablet.wait()
    assert "missed" not in tablet.elements


def test_the_timer_ends_puzzles_too():
    tablet = at_the_path("junior-rummy")
    tablet.app.store.write("play-time", {"minutes": 10, "since": tablet.device.now - 11 * 60_000})
    tablet.tap("level-1")
    assert type(tablet.app.page.screen).__name__ == "Rest"


def test_progress_travels_in_a_backup_and_merges_in_any_order():
    waiting = replace(MISSED, moves=())
    paths = (
        PuzzlePath("mia", "rummikub", (3, 0, 1, 0, 0), (20270101,), {"a": waiting, "b": waiting}),
        PuzzlePath("mia", "rummikub", (1, 2, 0, 0, 0), (20270102,), {"a": None, "c": waiting}),
    )
    tablets, files = [FakeTablet(), FakeTablet()], []
    for tablet, path in zip(tablets, paths, strict=True):
        tablet.family.puzzles.add(path)
        tablet.tap("settings", "export-everything-settings")
        files.append(tablet.device.shared[-1][1].encode())
    for tablet in tablets:
        for file in files * 2:
            tablet.app.receive_file(file)
            tablet.wait()
        merged = path_of(tablet, "rummikub")
        assert (merged.solved, merged.days) == ((3, 2, 1, 0, 0), (20270101, 20270102))
        assert list(merged.waiting) == ["c", "b"]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_puzzle_shows_nothing_that_only_a_whole_game_needs(game_id):
    tablet = at_the_path(game_id)
    tablet.tap("level-2")
    assert not {"draw", "scores", "score-sheet"} & set(tablet.elements)
    assert not any(f'class="{name}"' in tablet.html for name in ("crown", "points", "calls"))


def test_a_child_has_a_mat_from_the_start_and_cannot_discard_too_early():
    tablet = at_the_path("junior-rummy", "full")
    tablet.tap("level-2")
    assert "lay" in tablet.elements
    card = next(each["data-drag"] for each in tablet.elements.values() if "data-drag" in each)
    tablet.drop(card, "discard")
    assert tablet.notice == "Lay down your other cards first."
    assert tablet.mode.tried == ()
