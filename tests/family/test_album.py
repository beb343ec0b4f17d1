"""The album: its pages, stickers and scores, its size, and merging it."""

import json
from dataclasses import replace
from itertools import permutations

import pytest

from lapboard import GAME_IDS, Match, Record, finish
from lapboard.files.album import MINUTE, AlbumPage, Highlight, Volume, volumes_of
from lapboard.files.backup import Person
from lapboard.games import find_game
from lapboard.help.coach import Finding
from lapboard.practice.review import Review
from lapboard.replay import Timeline
from lapboard.rng import Rng
from lapboard_ui.screens.stickers import all_stickers, earned_by
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.library import FINISHED_GAMES_KEPT
from tests.family.household import (
    A_DAY,
    BEN,
    MAX,
    MIA,
    PEOPLE,
    RIVAL,
    at_home,
    finish_game,
    to_the_shelf,
    whole_game,
)
from tests.test_kept_saves import FOLDER, both_ways, from_released_storage
from tests.ui.fake_device import FakeTablet


def pages_of(tablet):
    return finish(tablet.library.album.all_pages())


def duel(tablet, seed, winner=0, **more):
    return finish_game(tablet, whole_game("coup", 2, seed * 50, winner), (MIA, BEN), **more)


def backup_of(tablet):
    tablet.app.go.shelf()
    tablet.app.go.export()
    tablet.wait()
    if "share" in tablet.app.page.top.render():
        tablet.app.page.top.on_share("")
    return tablet.device.shared[-1][1].encode()


def take_in(tablet, *files):
    for file in files:
        tablet.app.go.shelf()
        tablet.app.receive_file(file)
        tablet.wait()
    return tablet


def records(tablet):
    return [(person.id, person.wins, person.played) for person in tablet.family.people()]


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_finished_game_leaves_a_page_with_its_best_moment(game_id):
    tablet = at_home()
    record = whole_game(game_id, 4)
    finish_game(tablet, record, (*PEOPLE, RIVAL))
    [page] = pages_of(tablet.reloaded())
    assert (page.game, page.winners) == (game_id, Match(record).winners)
    assert [seat.person for seat in page.seats] == ["a-mia", "b-ben", "c-max", None]
    assert page.highlight.seat in (0, 1, 2)
    line = tablet.text
    to_the_shelf(tablet).tap("album")
    told = tablet.html.split('<span class="note">')[1]
    assert told.partition("<")[0] in line and "15 Jan 2027" in tablet.text


def test_the_page_outlasts_its_record_and_a_kept_game_stays_whole():
    tablet = at_home()
    kept, pruned = duel(tablet, 0), duel(tablet, 1)
    to_the_shelf(tablet).tap("album", f"keep-{kept.id}")
    for seed in range(2, 2 + FINISHED_GAMES_KEPT):
        duel(tablet, seed)
    left = [save.id for save in tablet.library.contents()[0]]
    assert kept.id in left and pruned.id not in left
    assert len(pages_of(tablet)) == FINISHED_GAMES_KEPT + 2
    to_the_shelf(tablet).tap("album", f"review-{kept.id}", "escape", f"keep-{kept.id}")
    duel(tablet, 99)
    assert kept.id not in [save.id for save in tablet.library.contents()[0]]


def test_months_are_turned_and_scores_count_only_games_that_both_played():
    tablet = at_home()
    for seed, winner in enumerate((0, 0, 1)):
        duel(tablet, seed, winner)
        tablet.device.now += 20 * A_DAY
    duel(tablet, 7, marks=("same-deal",))
    finish_game(tablet, whole_game("coup", 2, 900, 0), (MIA, MAX))
    to_the_shelf(tablet).tap("album")
    assert "Mar 2027" in tablet.text
    tablet.tap("month-1", "month-1", "month-1")
    assert "Jan 2027" in tablet.text
    tablet.tap("part-scores")
    assert "Coup 3 games together 2 1" in tablet.text
    tablet.tap("person-c-max")
    assert "Coup 1 game together 1 0" in tablet.text


def test_a_small_child_earns_stickers_on_the_first_day_and_each_only_once():
    tablet = at_home()
    finish_game(tablet, whole_game("junior-rummy", 2, 0, 0), (MIA, RIVAL))
    first = tablet.mode.keepsakes.stickers[0]
    assert {"first-game", "first-win", "rainbow", "star", "beat-junior-rummy-fair"} <= set(first)
    assert 'aria-label="First rainbow"' in tablet.html
    finish_game(tablet, whole_game("junior-rummy", 2, 50, 0), (MIA, RIVAL))
    assert not set(first) & set(tablet.mode.keepsakes.stickers[0])


def test_a_marked_game_earns_nothing():
    tablet = at_home()
    duel(tablet, 0, marks=("stand-in",))
    assert earned_by(tablet.family.find(MIA.person)) == []
    assert [page.counts for page in pages_of(tablet)] == [False]


MORD = {"hands": ["CJ C7", "S9 ST", "H9 HT", "D9 DT"]}
TRICKS = ("1 play S9", "2 play H9", "3 play D9", "0 play C7", "1 play ST", "2 play HT", "3 play DT")
PASSES = ("1 pass", "2 pass", "3 pass")
LAST_CARDS = {"lost": ["", "duke"], "coins": [4, 0]}


@pytest.mark.parametrize(
    ("game_id", "setup", "moves", "feats"),
    [
        ("brandeln", MORD, ("0 bid mord", *PASSES, "0 trump C", "0 play CJ", *TRICKS), {"mord"}),
        ("brandeln", MORD, ("0 bid bettel", *PASSES, "0 play CJ", *TRICKS[:3]), set()),
        (
            "rummikub",
            {"hands": ["r1 r2 r3 r4 r5 r6 r7 r8 r9 r10", "k1"]},
            ("0 play r1 r2 r3 r4 r5 r6 r7 r8 r9 r10",),
            {"ten-tiles"},
        ),
        (
            "rummikub",
            {"hands": ["r2 r3 r4 r5 r6 r7 r8 r9 r10", "k1"]},
            ("0 play r2 r3 r4 r5 r6 r7 r8 r9 r10",),
            set(),
        ),
        (
            "junior-rummy",
            {"hands": ["p1 p2 p3 p4 p5 b1 b3", "g1"], "stock": "p6"},
            ("0 draw stock", "0 meld p1 p2 p3 p4 p5", "0 add 0 p6"),
            {"rainbow", "whole-rainbow"},
        ),
        *(
            (
                "coup",
                {"hands": [hand, "captain"], **LAST_CARDS},
                ("0 tax", "1 allow", "1 income", "0 coup 1", "1 lose captain"),
                feats,
            )
            for hand, feats in (("duke contessa", {"honest-win"}), ("contessa contessa", set()))
        ),
    ],
)
def test_a_sticker_takes_the_very_feat(game_id, setup, moves, feats):
    timeline = Timeline(Record(game_id, setup=setup, moves=moves))
    assert finish(Review(timeline).feats(0)) == feats
    assert feats <= set(all_stickers())


def with_games(count):
    """A family of six, at full tables, with the longest of ids and names."""
    family = [Person(f"19b5e2c0a11-0c5d77e{n}", "Maximiliane-Theresia", "fox") for n in range(6)]
    tablet, rng, pages = at_home(family), Rng(1), []
    for day in range(count):
        game_id = rng.choice(GAME_IDS)
        seats = rng.shuffled(map(seat_for, family))[: find_game(game_id).seat_counts()[-1]]
        scores = tuple(-rng.below(200) for _ in seats)
        highlight = Highlight(1, "called-bluff", {"card": "ambassador", "target": 2})
        ended = (tablet.device.now - day * A_DAY) // MINUTE
        key = f"{rng.next() >> 16:012x}"
        pages.append(AlbumPage(key, ended, game_id, tuple(seats), (0,), scores, True, highlight))
    for volume in volumes_of(pages):
        tablet.app.store.write(f"album:{volume.id}", volume.to_json())
    return tablet


def test_ten_years_of_daily_play_fit_in_half_of_storage_and_in_a_backup():
    tablet = with_games(3653)
    # Safari counts two bytes for each character.
    assert 2 * sum(len(key + text) for key, text in tablet.device.storage.items()) < 5 * 2**20 / 2
    assert pages_of(take_in(FakeTablet(), backup_of(tablet))) == pages_of(tablet)
    assert len(pages_of(tablet)) == 3653


def test_the_shelf_reads_no_more_with_3000_games_than_with_30():
    def read_at_the_start(count):
        storage, texts = with_games(count).device.storage, []

        class Watched(dict):
            def get(self, key):
                texts.append(super().get(key) or "")
                return super().get(key)

        FakeTablet(Watched(storage)).wait()
        return len(texts), sum(map(len, texts))

    assert read_at_the_start(3000) == read_at_the_start(30) > (0, 0)


def test_two_devices_count_each_game_once_in_any_order_and_any_number_of_times():
    here = at_home()
    here.family.keep(here.family.find(MIA.person)._replace(wins={"coup": 5}, played={"coup": 9}))
    duel(here, 0)
    there = take_in(FakeTablet({"another": "device"}), backup_of(here))
    duel(here, 1)
    duel(there, 2, winner=1)
    duel(there, 3)
    files = backup_of(here), backup_of(there)
    expected = [
        ("a-mia", {"coup": 8}, {"coup": 13}),
        ("b-ben", {"coup": 1}, {"coup": 4}),
        ("c-max", {}, {}),
    ]
    merged = [take_in(FakeTablet(), *order, *order) for order in permutations(files)]
    merged += [take_in(tablet, *files, *files) for tablet in (here, there)]
    merged.append(take_in(here, backup_of(there), backup_of(merged[0])))
    for tablet in merged:
        assert records(tablet) == expected
        assert pages_of(tablet) == pages_of(here) and len(pages_of(tablet)) == 4
        assert tablet.family.people() == here.family.people()


def test_a_game_that_comes_by_itself_and_then_in_a_backup_counts_once():
    here, there = at_home(), at_home()
    save = duel(there, 0)
    here.library.keep(replace(save, record=replace(save.record, moves=()), finished=False, page=""))
    alone = json.dumps(save.to_json()).encode()
    assert records(take_in(here, alone)) == records(there)
    assert records(take_in(here, backup_of(there), alone)) == records(there)
    assert pages_of(here) == pages_of(there)


@both_ways
def test_the_first_releases_wins_carry_over_and_its_games_get_pages(arrive):
    tablet = arrive()
    tablet.tap("album")
    tablet.wait()
    take_in(tablet, (FOLDER / "format-1" / "backup.json").read_bytes(), backup_of(tablet))
    [page], winner = pages_of(tablet), tablet.family.people()[0]
    assert (page.game, page.winners, bool(page.highlight)) == ("junior-rummy", (0,), True)
    assert winner.wins == winner.played == {"junior-rummy": 1}
    assert {"first-game", "first-win", "star"} <= set(earned_by(winner))


def test_an_older_game_gets_its_page_before_it_is_pruned():
    tablet = from_released_storage()
    tablet.device.now += A_DAY
    for seed in range(FINISHED_GAMES_KEPT):
        duel(tablet, seed)
    assert "junior-rummy" not in [
        it.record.game for it in tablet.library.contents()[0] if it.finished
    ]
    assert pages_of(tablet)[0].game == "junior-rummy"


@pytest.mark.parametrize(
    "highlight", [[0, "from-a-later-version", {}], [0, "bluffed", {"card": "<b>"}], None]
)
def test_a_page_whose_moment_means_nothing_here_is_shown_without_it(highlight):
    tablet = at_home()
    tablet.library.delete(duel(tablet, 0).id)
    volume = json.loads(tablet.device.storage["lapboard:album:2027-01"])
    volume["pages"][0][-1] = highlight
    tablet.app.store.write("album:2027-01", volume)
    to_the_shelf(tablet).tap("album")
    assert "Mia wins!" in tablet.text and "<b>" not in tablet.html


def test_a_damaged_month_is_set_aside_and_a_damaged_backup_changes_nothing():
    tablet = at_home()
    tablet.device.storage["lapboard:album:2027-01"] = "{torn"
    duel(tablet, 0)
    assert "{torn" in tablet.device.storage["lapboard:damaged-album:2027-01"]
    torn = take_in(FakeTablet({"lapboard:album:2027-01": "{torn"}), backup_of(tablet))
    assert "{torn" in torn.device.storage["lapboard:damaged-album:2027-01"]
    backup = json.loads(backup_of(tablet))
    backup["album"][0]["pages"][0][3] = [0, 7]
    other = take_in(FakeTablet(), json.dumps(backup).encode())
    assert "can't be imported" in other.text and other.device.storage == {}


def test_a_best_moment_that_names_no_card_is_stored_like_any_other():
    finding = Finding("safe-coins", 1)
    best = Highlight(0, finding.reason, finding.params)
    [volume] = volumes_of([AlbumPage("one", 1, "coup", (MIA, BEN), (0,), highlight=best)])
    assert Volume.from_json(json.loads(json.dumps(volume.to_json()))) == volume
