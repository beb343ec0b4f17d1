"""The table, without a browser."""

from dataclasses import replace

import pytest

from bench.games.rummikub.positions import varied_puzzles, view_for
from e2e.kit.player import seats
from lapboard import Record
from lapboard.games import find_game
from lapboard.games.rummikub.help.draft import NEW_ROW, Step
from lapboard.games.rummikub.players.solver import most_tiles
from lapboard.games.rummikub.rules.choices import move_for
from lapboard.rng import Rng
from lapboard.slices import finish
from lapboard_ui.tables.rummikub.taps.meaning import tap_tile
from lapboard_ui.tables.rummikub.taps.route import Route
from lapboard_ui.tables.rummikub.ui_state import UiState
from tests.games.rummikub.positions import match_of, shown
from tests.ui.fake_device import SAVE_ID, FakeTablet

TWO_PEOPLE = seats("Ann", "Ben")
ALONE = seats("Ann", "easy")


def sit(table, rack, who=ALONE, **position):
    tablet = FakeTablet.at_table(match_of(table, rack, **position).record, who)
    return lifted(tablet)


def lifted(tablet):
    tablet.tap(*(key for key in tablet.elements if key.startswith("lift-curtain")))
    return tablet


def reloaded(tablet):
    return FakeTablet(tablet.device.storage, SAVE_ID)


def table_of(tablet):
    return shown(tablet.session.table.ui.draft)


def rack_of(tablet):
    """From left to right, and tier by tier."""
    ui = tablet.session.table.ui
    return " ".join(ui.draft.cards_of(list(ui.rack.without(ui.draft.laid).slots)))


def places(tablet):
    return sorted(tablet.places("row-").values())


def test_ending_is_refused_with_the_reason_until_the_table_is_legal():
    tablet = sit("k1 k2 k3", "r7 r8 r9 y1")
    tablet.tap("done")
    assert "at least one tile" in tablet.notice
    tablet.tap("tile-r7a", "tile-r8a", "new-row", "done")
    assert "at least three" in tablet.notice
    assert "1 more" in tablet.text
    tablet.tap("draw")
    assert "go back to your rack" in tablet.notice
    tablet.tap("tile-r9a", "tile-r7a", "done")
    assert tablet.session.match.summary()["table"] == ["k1 k2 k3", "r7 r8 r9"]


def test_undo_goes_step_by_step_and_put_back_all_the_way():
    tablet = sit("k1 k2 k3", "k4 k5 y1")
    tablet.tap("tile-k4a", "tile-k1a", "tile-k5a", "tile-k1a", "undo")
    assert table_of(tablet) == "k1 k2 k3 k4"
    tablet.tap("tile-k3a", "tile-k3a", "new-row")
    assert table_of(tablet) == "k1 k2, k3 k4"
    tablet.tap("put-back")
    assert (table_of(tablet), rack_of(tablet)) == ("k1 k2 k3", "k4 k5 y1")


def test_an_opening_shows_its_total_and_keeps_off_the_table():
    tablet = sit("k1 k2 k3", "k4 r7 r8 r9", opened=False)
    tablet.tap("tile-k4a", "tile-k3a")
    assert "First lay tiles of your own" in tablet.notice
    tablet.tap("tile-r7a", "tile-r8a", "tile-r9a", "new-row")
    assert "24 / 30" in tablet.text


def test_a_joker_says_what_it_stands_for_and_why_it_is_locked():
    tablet = sit("k5 b5 J=r5", "y5 k1")
    assert tablet.elements["tile-Ja"]["aria-label"] == "locked joker, stands for: red 5 or yellow 5"
    tablet.tap("tile-Ja")
    assert "stays this tile until you lay the real one: red 5 or yellow 5" in tablet.text
    tablet.tap("tile-Ja", "tile-y5a", "tile-k5a")
    assert tablet.elements["tile-Ja"]["aria-label"] == "free joker, stands for: red 5"


def test_a_draft_survives_a_reload_and_stays_behind_the_curtain():
    tablet = sit("k1 k2 k3", "k4 r9 y1", TWO_PEOPLE)
    public = reloaded(tablet).html
    tablet.tap("tile-k4a", "tile-k1a")
    tablet.drop("r9a", "felt", 0.7, 0.7)
    again = reloaded(tablet)
    assert again.html == public
    assert (table_of(lifted(again)), places(again)) == ("k1 k2 k3 k4, r9", places(tablet))
    again.app.receive("visibility", "hidden")
    assert "k4" not in again.html
    assert "red 9" not in again.html


def test_no_tile_name_betrays_a_twin_on_another_rack():
    tablet = sit("k1 k2 k3", "k4 k4", TWO_PEOPLE)
    tablet.tap("tile-k4b", "tile-k1a", "done")
    tablet.wait()
    assert [key for key in tablet.elements if key.startswith("tile-k4")] == ["tile-k4a"]


@pytest.mark.parametrize(
    "note",
    [
        "",
        "x",
        "0,9 9|;;;",
        "5 99 99;" * 4,
        "0:",
        "0://k4 k4/-",
        "99:3 0 999",
        "0:\ud800 J J",
        "0 0",
    ],
)
def test_damaged_notes_are_ignored(note):
    record = match_of("k1 k2 k3", "k4", options={"timer": 60}).record
    notes = dict.fromkeys(("draft", "table", "rack-0", "clock"), note)
    tablet = FakeTablet.at_table(record, ALONE, notes=notes)
    tablet.tap("tile-k4a", "tile-k1a", "done")
    assert tablet.session.match.winners == (0,)


def test_the_rack_keeps_its_order_and_marks_what_is_new():
    tablet = sit("y10 y11 y12", "r2 k9 b2 k1", other="y13 k6", pool="k2")
    tablet.tap("sort-groups")
    assert rack_of(reloaded(tablet)) == "k1 b2 r2 k9"
    tablet.drop("k9a", "rack", 0.01, 0.1)
    tablet.tap("tile-r2a", "shift--1", "draw")
    tablet.wait()
    again = reloaded(tablet)
    assert rack_of(again) == "k9 k1 r2 b2 k2"
    marked = [key for key, each in again.elements.items() if "fresh" in each.get("class", "")]
    assert marked == ["tile-y13a", "tile-k2a"]


def test_a_computer_turn_is_acted_out_tile_by_tile_and_nothing_moves_after_it():
    tablet = sit("k1 k2 k3", "y1", other="r7 r8 r9 k4 b13")
    tablet.tap("draw")
    counts, acted = [], None
    while tablet.session.match.played < 2:
        acted = places(tablet)
        counts.append(sum(key.startswith("tile-") for key in tablet.elements))
        tablet.wait(100)
    assert sorted(set(counts)) == [5, 6, 7, 8, 9]
    assert places(tablet) == acted


def test_a_hint_comes_in_three_steps():
    tablet = sit("k1 k2 k3 k4 k5", "k3 y1", other="y9 y11 r1 b13")
    tablet.tap("hint")
    tablet.wait()
    assert "you can lay something" in tablet.text
    assert "hinted" not in tablet.html
    tablet.tap("hint")
    assert tablet.elements["tile-k3b"]["aria-label"] == "black 3, suggested"
    tablet.tap("hint")
    tablet.wait()
    assert (table_of(tablet), tablet.frame["pointer"]) == ("k1 k2 k3, k3 k4 k5", "done")
    tablet.tap("undo")
    assert table_of(tablet) == "k1 k2 k3 k4 k5"


def test_full_help_nudges_once_before_a_needless_draw():
    child = (ALONE[0]._replace(help="full"), ALONE[1])
    tablet = sit("k1 k2 k3", "k4 y1", child)
    tablet.tap("draw")
    assert "glowing" in tablet.notice
    tablet.tap("draw")
    assert tablet.session.match.played == 1


def test_taps_that_follow_the_hand_reach_any_play():
    table = sit("", "k1").session.table
    for puzzle in varied_puzzles(50, seed=3):
        if target := finish(most_tiles(puzzle)):
            scene = replace(table.scene, view=view_for(puzzle))
            ui = UiState(table.host.notes, table.host.size_of, scene, None)
            guide = Route(move_for(ui.view, target))
            for _ in range(600):
                element = guide.next_element(ui)
                if element == "done":
                    break
                step = Step(ui.selection, NEW_ROW)
                if element != "new-row":
                    step = tap_tile(ui, ui.tile_named(element.removeprefix("tile-")))
                if step:
                    ui.board, ui.selection = (
                        ui.board._replace(draft=ui.draft.moved(step)),
                        (),
                    )
            assert find_game("rummikub").same_move(ui.verdict.move, guide.move)


def test_the_clock_stops_when_it_should_and_then_puts_the_table_back():
    record = match_of("k1 k2 k3", "k4 y1", options={"timer": 30}, pool="r7").record
    tablet = FakeTablet.at_table(record, TWO_PEOPLE)
    tablet.wait(60_000)
    lifted(tablet).tap("tile-k4a", "tile-k1a")
    tablet.wait(20_000)
    tablet.tap("pause")
    tablet.wait(60_000)
    tablet = lifted(reloaded(tablet))
    assert tablet.elements["clock"]["aria-label"] == "10 seconds"
    tablet.wait(10_000)
    assert tablet.session.match.record.moves == ("0 timeout",)
    assert (table_of(tablet), rack_of(tablet)) == ("k1 k2 k3", "k4 y1 r7")


def test_the_draw_for_the_start_is_shown():
    tablet = FakeTablet.at_table(Record("rummikub", 2, seed=4), TWO_PEOPLE)
    assert "start-draw" in tablet.elements
    tablet.wait()
    assert "start-draw" not in tablet.elements


def test_a_tile_dropped_just_past_a_run_joins_it_and_the_others_stay_put():
    tablet = sit("k4 k5 k6, r1 r2 r3", "k7 y1")
    grid = tablet.session.table.ui.grid
    line, x = grid.spots[0]
    tablet.drop("k7a", "felt", (x + 8) / grid.width, (line + 0.5) / grid.lines)
    assert table_of(tablet) == "k4 k5 k6 k7, r1 r2 r3"
    assert tablet.session.table.ui.grid.spots == grid.spots


@pytest.mark.parametrize("who", [ALONE, seats("Ann", "Ben", "medium")])
def test_random_taps_and_drops_do_no_harm(who):
    """The fake tablet fails on any error in the app, and on two elements with one id."""
    rng = Rng(len(who))
    options = {"opening": 0, "timer": 30, "jokers": 4}
    tablet = FakeTablet.at_table(Record("rummikub", len(who), options, seed=8), who)
    for _ in range(150):
        elements = lifted(tablet).elements
        tiles = [each["data-drag"] for each in elements.values() if "data-drag" in each]
        targets = ["", *(each["data-drop"] for each in elements.values() if "data-drop" in each)]
        taps = [key for key, each in elements.items() if each.get("data-act") and each["usable"]]
        if tiles and rng.chance(0.4):
            tablet.drop(rng.choice(tiles), rng.choice(targets), rng.fraction(), rng.fraction())
        elif (key := rng.choice(taps)) not in (
            "pause",
            "rules",
            "scores",
            "shelf",
            "coach",
        ):
            tablet.tap(key)
        tablet.wait(rng.below(1500))
        if "hand-on" in tablet.elements and rng.chance(0.5):
            tablet.tap("hand-on")
    draft = tablet.session.table.ui.draft
    assert tablet.session.match.played > 4
    assert sorted([*draft.rack, *(t for row in draft.rows for t in row.tiles)]) == [
        *range(len(draft.cards))
    ]
