"""What each release stored and exported. The figures are those that it showed itself."""

import json
from itertools import permutations

import pytest

from lapboard.games import find_game
from tests.command import lapboard
from tests.family.household import A_DAY, entries_of, records, take_in
from tests.history.faults import CrampedTablet, after_each_fault
from tests.test_kept_saves import FOLDER, read
from tests.ui.fake_device import FakeTablet, Storage

SHOWN = {
    "3fe5816": [
        ("ann", {"coup": 8}, {"brandeln": 1, "coup": 14}),
        ("ben", {"coup": 6}, {"brandeln": 1, "coup": 14}),
    ],
    "4cb99bd": [
        ("ann", {"coup": 16}, {"brandeln": 1, "coup": 29}),
        ("ben", {"coup": 12}, {"brandeln": 1, "coup": 29}),
        ("cleo", {"coup": 1, "junior-rummy": 1}, {"coup": 3, "junior-rummy": 1}),
    ],
}
ENTRIES = {"3fe5816": 12, "4cb99bd": 29}
NOW = 1_800_000_000_000
each_release = pytest.mark.parametrize("release", SHOWN)


def storage_of(release):
    return Storage(read(FOLDER / release / "storage.json"))


def file_of(release, name="backup"):
    return (FOLDER / release / f"{name}.json").read_bytes()


def moves_in(tablet):
    return {save["id"]: save["moves"] for save in json.loads(unlocked(tablet).backup())["saves"]}


def unlocked(tablet):
    tablet.app.settings.change("child_lock", False)
    return tablet


def assert_whole(tablet, release):
    assert records(tablet) == SHOWN[release]
    assert len(entries_of(tablet)) == ENTRIES[release]
    saves = json.loads(file_of(release))["saves"]
    assert moves_in(tablet) == {save["id"]: save["moves"] for save in saves}


@each_release
def test_its_storage_opens_whole_and_its_own_backup_adds_nothing(release):
    tablet = FakeTablet(storage_of(release))
    tablet.wait()
    assert "Last won by Pip" in tablet.html
    assert tablet.library.finished() == []
    assert_whole(tablet, release)
    assert_whole(take_in(tablet, file_of(release)), release)


@each_release
def test_its_backup_opens_whole_and_the_command_reads_it(release):
    assert_whole(take_in(FakeTablet(), file_of(release)), release)
    results = lapboard("replay", FOLDER / release / "backup.json").results
    saves = json.loads(file_of(release))["saves"]
    assert [result["played"] for result in results] == [len(save["moves"]) for save in saves]


def test_files_of_all_ages_count_each_game_once_in_any_order():
    files = [file_of("3fe5816"), file_of("4cb99bd"), file_of("4cb99bd", "one-game")]
    files.append(unlocked(FakeTablet(storage_of("4cb99bd"))).backup())
    for order in list(permutations(files))[::5]:
        tablet = take_in(FakeTablet(), *order)
        assert (records(tablet), len(entries_of(tablet))) == (SHOWN["4cb99bd"], 29)


def test_the_night_the_cup_the_rules_the_puzzles_and_the_lessons_go_on():
    tablet = FakeTablet(storage_of("4cb99bd"))
    assert 'aria-label="1 cup"' in tablet.html and tablet.frame["theme"] == "dark"
    tablet.tap("night")
    assert "Total 1 0 3" in tablet.text and "Play Coup" in tablet.text
    assert [rules.name for rules in tablet.home.rule_sets.playable(find_game("rummikub"))] == [
        "Sundays"
    ]
    path = tablet.family.puzzles.of("ann", "rummikub")
    assert (path.solved, path.days) == ((3, 1, 0, 0, 0), (20270104,))
    assert ["junior-rummy" in it.learned for it in tablet.family.people()] == [True, False, False]


def test_a_single_game_brings_its_people():
    tablet = take_in(FakeTablet(), file_of("4cb99bd", "one-game"))
    assert records(tablet) == [("cleo", {"junior-rummy": 1}, {"junior-rummy": 1})]


@pytest.mark.slow
@each_release
def test_a_fault_at_any_write_of_the_migration_loses_nothing(release):
    faults = 0
    for fault, storage in after_each_fault(storage_of(release), NOW, lambda tablet: tablet.wait()):
        print(fault)
        assert_whole(FakeTablet(storage), release)
        faults += 1
    assert faults > 40


@pytest.mark.parametrize("month", ["2026-09", "2026-12", "2027-01"])
@pytest.mark.parametrize("key", ["lapboard:album:", "lapboard:damaged-album:"])
def test_a_damaged_month_costs_no_win_and_none_doubles_when_it_comes_back(key, month):
    storage = storage_of("4cb99bd")
    del storage[f"lapboard:album:{month}"]
    storage[key + month] = "{torn"
    tablet = FakeTablet(storage)
    assert records(tablet) == SHOWN["4cb99bd"] and "{torn" in storage.values()
    assert_whole(take_in(tablet, file_of("4cb99bd")), "4cb99bd")


def with_an_old_tab(release):
    """`later.json` is what that release then wrote, in a tab that stayed open."""
    tablet = FakeTablet(storage_of(release))
    tablet.wait()
    tablet.family.keep(tablet.family.find("ann")._replace(name="Annie"))
    tablet.device.storage.update(read(FOLDER / release / "later.json"))
    tablet.app.receive("storage")
    return tablet


def test_a_game_in_a_tab_of_the_first_release_counts_once():
    tablet = with_an_old_tab("3fe5816")
    assert records(tablet)[0] == ("ann", {"coup": 9}, {"brandeln": 1, "coup": 15})
    assert len(entries_of(tablet)) == 13


def test_all_that_a_tab_of_the_second_release_does_is_taken_over():
    tablet = with_an_old_tab("4cb99bd")
    assert records(tablet)[0] == ("ann", {"coup": 17}, {"brandeln": 1, "coup": 30})
    assert [person.name for person in tablet.family.people()] == ["Annie", "Benno", "Cléo"]
    assert tablet.home.nights.current().points == ((1, 0, 3), (3, 0, 1))
    [rules] = tablet.home.rule_sets.playable(find_game("rummikub"))
    assert rules.options == {"jokers": 4, "opening": 0}
    assert tablet.family.puzzles.of("ann", "rummikub").days == (20270104, 20270105)
    for key in ("lapboard:person:cleo", "lapboard:night"):
        del tablet.device.storage[key]
    tablet.app.receive("storage")
    assert (len(tablet.family.people()), tablet.home.nights.current()) == (2, None)


def test_the_old_keys_go_after_a_month_and_take_nobody_with_them():
    storage = storage_of("4cb99bd")
    FakeTablet(storage).wait()
    FakeTablet(storage, now=NOW + 31 * A_DAY)
    assert not any(
        ":person:" in key or ":album:" in key or key.endswith(":night") for key in storage
    )
    tablet = FakeTablet(storage, now=NOW + 32 * A_DAY)
    assert records(tablet) == SHOWN["4cb99bd"] and tablet.home.nights.current()


@each_release
def test_without_a_database_the_games_stay_in_storage_and_are_migrated_once(release):
    tablet = FakeTablet(dict(storage_of(release)))
    tablet.wait()
    saves = [json.loads(text) for key, text in tablet.device.storage.items() if ":save:" in key]
    assert {save["format"] for save in saves if save["finished"]} == {2}
    assert_whole(tablet.reloaded(), release)


@pytest.mark.parametrize("month", ["2026-12", "2027-01"])
def test_a_backup_that_lacks_a_month_doubles_no_win_beside_a_whole_one(month):
    lacking = json.loads(file_of("4cb99bd"))
    lacking["album"] = [volume for volume in lacking["album"] if volume["month"] != month]
    lacking["saves"] = lacking["saves"][:3]
    for order in permutations((json.dumps(lacking), file_of("4cb99bd"))):
        assert records(take_in(FakeTablet(), *order)) == SHOWN["4cb99bd"]


def test_an_old_tab_keeps_its_album_because_its_totals_are_wrong_without_it():
    storage = storage_of("4cb99bd")
    FakeTablet(storage).wait()
    old = {key: text for key, text in storage_of("4cb99bd").items() if ":save:" not in key}
    assert old.items() <= storage.items()


@pytest.mark.parametrize("free", [0, 500, 3000])
def test_a_storage_that_is_full_gets_its_room_from_the_database(free):
    storage = storage_of("4cb99bd")
    room = sum(map(len, storage.values())) + free
    tablet = CrampedTablet(storage, room)
    tablet.wait()
    assert not tablet.app.store.failing
    later = CrampedTablet(storage, room)
    later.wait()
    assert "storage-warning" not in later.elements
    assert_whole(later, "4cb99bd")
