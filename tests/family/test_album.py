"""The album: its pages, stickers and scores, and its size."""

import json
import time

import pytest

from lapboard import Match, Record, finish
from lapboard.files.history import Entry, Highlight, Volume, volumes_of
from lapboard.files.result import Result
from lapboard.help.coach import Finding
from lapboard.practice.review import Review
from lapboard.replay import Timeline
from lapboard_ui.screens.stickers import all_stickers, earned_by
from lapboard_ui.storage.lineups import Lineup
from tests.family.household import (
    A_DAY,
    BEN,
    MAX,
    MIA,
    PEOPLE,
    RIVAL,
    at_home,
    duel,
    entries_of,
    finish_game,
    to_the_shelf,
    whole_game,
)
from tests.family.years import with_games
from tests.games.features import WITH_A_COACH
from tests.ui.fake_device import FakeTablet, Storage


@pytest.mark.parametrize("game_id", WITH_A_COACH)
def test_a_finished_game_leaves_a_page_with_its_best_moment(game_id):
    tablet = at_home()
    record = whole_game(game_id, 4)
    finish_game(tablet, record, (*PEOPLE, RIVAL))
    [page] = entries_of(tablet.reloaded())
    assert (page.game, page.result.winners) == (game_id, Match(record).winners)
    assert [seat.person for seat in page.seats] == ["a-mia", "b-ben", "c-max", None]
    assert page.highlight.seat in (0, 1, 2)
    line = tablet.text
    to_the_shelf(tablet).tap("album")
    told = tablet.html.split('<span class="note">')[1]
    assert told.partition("<")[0] in line and "15 Jan 2027" in tablet.text


@pytest.mark.parametrize("has_a_database", [True, False])
def test_every_finished_game_keeps_its_moves(has_a_database):
    tablet = at_home()
    tablet.device.database = {} if has_a_database else None
    saves = [duel(tablet, seed) for seed in range(14)]
    to_the_shelf(tablet).wait()
    assert len(tablet.library.finished()) == (0 if has_a_database else 14)
    tablet.tap("album", f"review-{saves[0].result.id}")
    tablet.wait(1)
    assert tablet.mode.timeline.moves == saves[0].record.moves
    assert "family-album" in tablet.reloaded().elements


def test_moves_that_are_gone_are_said_to_be_and_the_result_stays():
    tablet = at_home()
    save = duel(tablet, 0)
    to_the_shelf(tablet).wait()
    tablet.device.database.clear()
    tablet.tap("album", f"review-{save.result.id}")
    tablet.wait(1)
    assert "can't be read" in tablet.notice and "Mia wins!" in tablet.text


def test_a_game_is_filed_under_the_day_on_which_it_was_played_wherever_it_is_read(monkeypatch):
    def travel_to(zone):
        monkeypatch.setenv("TZ", zone)
        time.tzset()

    tablet = at_home()
    tablet.device.now = 1_798_768_800_000  # 18:00 on 31 December 2026 in Los Angeles
    try:
        travel_to("PST8")
        duel(tablet, 0)
        travel_to("JST-9")
        to_the_shelf(tablet).tap("album")
    finally:
        monkeypatch.undo()
        time.tzset()
    assert tablet.text.count("Dec 2026") == 2 and "31 Dec" in tablet.text
    assert "2027" not in tablet.text


def test_the_album_says_when_a_backup_last_left_the_app():
    tablet = at_home()
    duel(tablet, 0)
    tablet.device.dismisses_sharing = True
    tablet.backup()
    tablet.tap("album")
    assert "No backup yet" in tablet.text
    tablet.device.dismisses_sharing = False
    tablet.backup()
    tablet.tap("album")
    assert "Last backup: 15 Jan 2027" in tablet.text


def test_a_game_that_was_left_before_its_stickers_gets_them_in_the_album():
    tablet = at_home()
    lineup = Lineup([MIA, RIVAL], {})
    tablet.app.go.resume(tablet.library.begin(whole_game("junior-rummy", 2, 0, 0), lineup))
    tablet.app.go.shelf()
    tablet.wait()
    assert not tablet.family.find(MIA.person).stickers
    tablet.tap("album")
    tablet.wait()
    assert "rainbow" in tablet.family.find(MIA.person).stickers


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
    first = tablet.mode.awards.stickers[0]
    assert {"first-game", "first-win", "rainbow", "star", "beat-junior-rummy-fair"} <= set(first)
    assert 'aria-label="First rainbow"' in tablet.html
    finish_game(tablet, whole_game("junior-rummy", 2, 50, 0), (MIA, RIVAL))
    assert not set(first) & set(tablet.mode.awards.stickers[0])


def test_a_marked_game_earns_nothing():
    tablet = at_home()
    duel(tablet, 0, marks=("stand-in",))
    assert earned_by(tablet.family.find(MIA.person), tablet.home) == []
    assert [entry.marks for entry in entries_of(tablet)] == [("stand-in",)]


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


def test_ten_years_of_daily_play_fit_in_half_of_storage():
    storage = with_games(3653).device.storage
    # Safari counts two bytes for each character.
    assert 2 * sum(len(key + text) for key, text in storage.items()) < 5 * 2**20 / 2


def test_the_start_and_the_album_read_one_month_however_many_there_are():
    months = set()

    class Watched(Storage):
        def get(self, key):
            if ":history:" in key:
                months.add(key)
            return super().get(key)

    tablet = FakeTablet(Watched(with_games(3000).device.storage))
    tablet.wait()
    assert months == set()
    tablet.tap("album", "part-stickers", "part-scores")
    tablet.wait()
    assert months == {"lapboard:history:2027-01"}


def test_a_busy_month_takes_several_pages_that_show_each_game_once():
    tablet = with_games(70, apart=60_000).reloaded()
    tablet.tap("album")
    pages = []
    for _ in range(3):
        pages.append([key for key in tablet.elements if key.startswith("picture-")])
        tablet.tap("month-1")
    assert list(map(len, pages)) == [31, 31, 8]
    assert len({key for page in pages for key in page}) == 70


@pytest.mark.parametrize(
    "highlight", [[0, "from-a-later-version", {}], [0, "bluffed", {"card": "<b>"}], None]
)
def test_a_page_whose_moment_means_nothing_here_is_shown_without_it(highlight):
    tablet = at_home()
    duel(tablet, 0)
    volume = json.loads(tablet.device.storage["lapboard:history:2027-01"])
    volume["entries"][0][-1] = highlight
    tablet.app.store.write("history:2027-01", volume)
    to_the_shelf(tablet).tap("album")
    assert "Mia wins!" in tablet.text and "<b>" not in tablet.html


def test_a_best_moment_that_names_no_card_is_stored_like_any_other():
    finding = Finding("safe-coins", 1)
    best = Highlight(0, finding.reason, finding.params)
    entry = Entry(Result("one", 20270101, 1, (0,)), "coup", (MIA, BEN), highlight=best)
    [volume] = volumes_of([entry])
    assert Volume.from_json(json.loads(json.dumps(volume.to_json()))) == volume
