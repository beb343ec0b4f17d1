"""The path of puzzles, and puzzles on the real tables."""

import json
import re
from dataclasses import replace

import pytest

from lapboard import Match, Record, finish
from lapboard.files.edited import Person
from lapboard.files.puzzle_path import PuzzlePath, Rating
from lapboard.files.result import Result
from lapboard.files.save import Save, Seat
from lapboard.move import Move
from lapboard.practice.puzzles import make_puzzle
from lapboard.rng import Rng
from lapboard_ui.tables.brandeln.pieces import card_name
from tests.ui.fake_device import FakeTablet

GAMES = ("junior-rummy", "rummikub", "brandeln", "coup")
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


def play_the_solution(tablet):
    while tablet.mode.outcome is None:
        tablet.mode.play(finish(tablet.mode.match.hint(0)).move)
        tablet.wait(20_000)


def test_the_next_puzzle_follows_the_results():
    tablet = at_the_path("junior-rummy")
    tablet.tap("level-1")
    names = []
    for solver in (*[play_the_solution] * 3, solve, solve):
        tablet.wait(5000)
        solver(tablet)
        tablet.tap("next-puzzle")
        names.append(re.search(r"Level (\d), puzzle (\d)", tablet.text).groups())
        tablet = tablet.reloaded()
    assert names == [("1", "2"), ("1", "3"), ("2", "1"), ("2", "2"), ("1", "4")]


def test_puzzles_follow_the_rules_on_the_set_up_screen():
    tablet = FakeTablet()
    tablet.app.store.write("lineup:junior-rummy", {"options": {"jokers": False}})
    at_the_path("junior-rummy", tablet=tablet).tap("level-3")
    assert "J" not in str(tablet.mode.puzzle.setup)
    assert tablet.session.scene.view.variant.jokers is False


def test_an_earlier_day_s_puzzle_is_the_one_that_that_day_had():
    then = at_the_path("coup")
    day = then.app.store.today()
    then.tap("day")
    now = FakeTablet()
    now.device.now += 20 * A_DAY
    at_the_path("coup", tablet=now).tap("days", f"earlier-day-{day}")
    assert now.mode.puzzle == then.mode.puzzle
    solve(now)
    assert path_of(now, "coup").days == (day,)


def test_the_path_remembers_who_was_solving():
    tablet = FakeTablet()
    tablet.family.keep(Person("tom", "Tom", "owl"))
    at_the_path("coup", tablet=tablet)
    for who in ("mia", "tom"):
        tablet.tap(f"solver-{who}")
        tablet = tablet.reloaded()
        tablet.tap("game-coup", "puzzles")
        assert tablet.elements[f"solver-{who}"]["aria-pressed"] == "true"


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
    tablet = FakeTablet()
    setup = {"hands": ["k3 r3", "y9"], "table": ["k1 k2 k3 k4 k5", "r1 r2 r3 r4 r5"]}
    record = Record("rummikub", setup=setup | {"opened": [True, True]})
    tablet.family.puzzles.add(PuzzlePath("mia", "rummikub", missed={"a": record}))
    at_the_path("rummikub", tablet=tablet).tap("missed")
    tablet.tap("hint")
    assert "takes 2 runs" in tablet.text
    tablet.drop("k4a", "felt", 0.8, 0.9)
    tablet.drop("k3b", "felt", 0.2, 0.9)
    tablet.tap("hint")
    assert "Take this apart: red 1" in tablet.text


def test_a_person_s_page_names_what_they_often_miss_and_leads_to_puzzles_about_it():
    tablet = FakeTablet()
    tablet.family.keep(Person("mia", "Mia", "fox"))
    setup = {"hands": ["assassin", "duke", ""], "lost": ["contessa", "contessa", "contessa duke"]}
    moves = ("0 income", "1 coup 0", "0 lose assassin")
    record = Match(Record("coup", setup=setup | {"coins": [3, 7, 0]}, moves=moves)).record
    seated = (MIA, Seat("", "robot", "easy"), Seat("", "dragon", "easy"))
    for number, is_often in enumerate((False, True)):
        lost = Result(f"lost{number}", 20270115, number, winners=(1,))
        tablet.library.keep(Save(lost.id, record, seated, finished=True, result=lost))
        tablet = tablet.reloaded()
        tablet.tap("family", "edit-person-mia")
        tablet.wait(1000)
        assert ("Counting the Contessas" in tablet.text) == is_often
    tablet.tap("drill-coup_count-contessas")
    for _ in range(2):
        assert finish(tablet.mode.match.hint(0)).move.verb == "assassinate"
        solve(tablet)
        tablet.tap("next-puzzle")


def test_each_person_has_their_own_path():
    tablet = FakeTablet()
    tablet.family.keep(Person("tom", "Tom", "owl"))
    almost = PuzzlePath("tom", "junior-rummy", (7, 0, 0, 0, 0), rating=Rating(7, 1, 2))
    tablet.family.puzzles.add(almost)
    at_the_path("junior-rummy", tablet=tablet).tap("solver-tom", "level-1")
    play_the_solution(tablet)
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
    tablet = FakeTablet()
    record = Record("coup", setup={"hands": ["duke contessa", "captain"], "coins": [9, 0]})
    tablet.family.puzzles.add(PuzzlePath("mia", "coup", missed={"a": record}))
    at_the_path("coup", tablet=tablet).tap("missed", "action-income")
    tablet.wait(20_000)
    tablet.tap("undo-failed")
    tablet.wait(1000)
    assert "went wrong here: Income" in tablet.text and tablet.mode.tried == ()


def test_the_bulb_s_move_counts_as_help_also_after_a_reload():
    tablet = at_the_path("brandeln")
    tablet.tap("level-2")
    while not tablet.session.scene.hint:
        tablet.tap("hint")
    tablet = tablet.reloaded()
    play_the_solution(tablet)
    assert path_of(tablet, "brandeln").rating.form == -1


def test_a_failed_coup_puzzle_says_what_the_rival_did():
    tablet = FakeTablet()
    record = Record("coup", setup={"hands": ["assassin", "contessa"], "coins": [7, 0]})
    tablet.family.puzzles.add(PuzzlePath("mia", "coup", missed={"a": record}))
    at_the_path("coup", tablet=tablet).tap("missed", "action-assassinate")
    tablet.wait(20_000)
    assert "Contessa" in tablet.html.partition('id="puzzle-failed"')[2]
