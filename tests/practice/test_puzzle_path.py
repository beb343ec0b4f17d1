"""Which puzzle a person gets, and what is kept of their progress."""

import re
from dataclasses import replace

from lapboard import Match, Record, finish
from lapboard.files.edited import Person
from lapboard.files.puzzle_path import PuzzlePath, Rating
from lapboard.files.result import Result
from lapboard.files.save import Save, Seat
from tests.practice.solving import at_the_path, path_of, play_the_solution, solve
from tests.ui.fake_device import FakeTablet

MIA = Seat("Mia", "fox", person="mia")
A_DAY = 24 * 60 * 60 * 1000
MISSED = Record(
    "rummikub",
    setup={"opened": [True, True], "hands": ["y1 y5", "k3"], "table": ["k1 k2 k3 k4 k5"]},
    moves=("0 draw", "1 draw"),
)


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


def test_the_bulb_s_move_counts_as_help_also_after_a_reload():
    tablet = at_the_path("brandeln")
    tablet.tap("level-2")
    while not tablet.session.scene.hint:
        tablet.tap("hint")
    tablet = tablet.reloaded()
    play_the_solution(tablet)
    assert path_of(tablet, "brandeln").rating.form == -1
