"""What holds for every game's table, checked without a browser."""

import re
from dataclasses import replace

import pytest

from e2e.kit.player import seats
from lapboard import GAME_IDS, Match, Record
from lapboard.arena import play_out
from lapboard.conformance import check_playthrough, option_combinations
from lapboard.games import find_game
from lapboard.rng import Rng
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.tabletop.table import Venue
from lapboard_ui.screens.playing.frame import TableScreen
from lapboard_ui.tables import find_box, lesson_steps, rule_pages, table_type
from tests.ui.fake_device import FakeTablet

pytestmark = pytest.mark.parametrize("game_id", GAME_IDS)

NAMES = ("Ann", "Ben", "Cleo", "Dan", "Eva", "Finn")
MONKEY_GESTURES = 200
FIVE_MINUTES = 5 * 60 * 1000
# A generous allowance for a child to listen to a step and find a control.
READING_TIME, TAPPING_TIME = 8000, 2500


class BareScreen(TableScreen):
    def way_out(self):
        return None


def test_the_lesson_is_legal_move_for_move(game_id):
    for step in lesson_steps(game_id):
        if step.start:
            match = Match(step.start)
        for move in step.moves:
            match.play(move)
    assert match.played > 0


def test_the_pointing_hand_leads_through_the_lesson_in_five_minutes(game_id):
    tablet = FakeTablet.of_a_child()
    tablet.tap(f"game-{game_id}", "lesson")
    started, taps = tablet.device.now, 0
    while "lesson-done" not in tablet.elements and taps < 200:
        taps += tablet.frame["pointer"] is not None
        tablet.step()
        assert tablet.device.now - started < FIVE_MINUTES
    assert "lesson-done" in tablet.elements
    reading = len(lesson_steps(game_id)) * READING_TIME
    assert tablet.device.now - started + reading + taps * TAPPING_TIME < FIVE_MINUTES


def test_every_option_and_rule_page_can_be_shown(game_id):
    assert set(find_box(game_id).options) == {each.name for each in find_game(game_id).options}
    tablet = FakeTablet.of_a_child()
    tablet.tap(f"game-{game_id}", "fold", "rules")
    for page in rule_pages(game_id, {})[:-1]:
        assert page.title in tablet.text
        tablet.tap("turn-1")
    tablet.tap("close-done")
    assert "house-rules" in tablet.elements


@pytest.mark.parametrize("way", [(), ("pause",), ("pause", "shelf")])
def test_no_sheet_repeats_an_id_of_the_screen_below(game_id, way):
    def arrive():
        count = find_game(game_id).seat_counts()[0]
        tablet = FakeTablet.at_table(Record(game_id, count), seats(*NAMES[:count]))
        tablet.tap(*way)
        return tablet

    controls = [key for key, each in arrive().elements.items() if "data-act" in each]
    sheets_opened = 0
    for control in controls:
        tablet = arrive()
        if tablet.elements[control]["usable"]:
            tablet.tap(control)
            ids = re.findall(r' id="([^"]+)"', tablet.html)
            assert len(ids) == len(set(ids)), control
            sheets_opened += bool(tablet.app.page.sheets)
    assert sheets_opened


@pytest.mark.slow
def test_two_people_finish_a_game_by_following_hints(game_id):
    players = max(find_game(game_id).seat_counts()[0], 2)
    who = seats("Ann", "Ben", *["easy"] * (players - 2))
    tablet = FakeTablet.at_table(Record(game_id, players, seed=5), who, open_hands=True)
    tablet.play()
    assert tablet.session.match.winners
    assert tablet.library.read("test-game").finished


def test_a_finished_game_can_be_stepped_through_with_no_move_played_again(game_id, monkeypatch):
    players = find_game(game_id).seat_counts()[0]
    record = play_out(Record(game_id, players, seed=2), ["medium"] * players).record
    tablet = FakeTablet.at_table(record, seats(*NAMES[:players]))
    tablet.tap("coach")
    tablet.type("jump", "0")
    opening = tablet.html
    monkeypatch.setattr(find_game(game_id), "apply", None)
    tablet.tap("step-1", "step--1")
    assert tablet.html == opening
    for _ in range(0, len(record.moves), 10):
        tablet.tap("step-10")
    assert tablet.session.match.winners
    assert len(tablet.session.scene.open_views) == players


def test_hidden_cards_do_not_change_the_screen(game_id):
    players = find_game(game_id).seat_counts()[-1]
    record = Record(game_id, players, seed=11)
    people = [seat._replace(help="full") for seat in seats(*NAMES[:players])]
    compared = []

    def screen(state, seat):
        tablet = FakeTablet()
        match = Match(record)
        match._state = state
        venue = Venue(tablet.app.page, tablet.app.settings, table_type(game_id))
        mode = Mode(venue, match, tuple(people))
        session = mode.session
        due = session.game.turn_order.seat_to_see(match.view(), session.company)
        sight = session.sight.handed_to(due if seat is None else seat)
        session.pass_device(sight.lifted_by(seat) if seat is not None else sight)
        bare = BareScreen(tablet.app.go, mode)
        bare.settle()
        return bare.render(), tablet.app.page.effects

    def compare(state, twin, seat):
        assert screen(state, seat) == screen(twin, seat)
        compared.append(seat)

    check_playthrough(record, probe_rate=0.25, levels=(), inspect=compare)
    assert set(compared) == {None, *range(players)}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_a_child_who_taps_and_drags_anything_never_meets_an_error(game_id, seed):
    game, rng = find_game(game_id), Rng(seed)
    players = rng.choice(game.seat_counts())
    who = [
        seat._replace(help=rng.choice(("some", "full")))
        for seat in seats("Ann", *(rng.choice(("Ben", "easy")) for _ in range(players - 1)))
    ]
    options = rng.choice(list(option_combinations(game)))
    whole = play_out(Record(game_id, players, options, seed), ["easy"] * players).record
    midway = replace(whole, moves=whole.moves[: len(whole.moves) // 3])
    tablet = FakeTablet.at_table(midway, who)
    for _ in range(MONKEY_GESTURES):
        tablet.touch_anything(rng)
    # Whatever the mess, the hints lead on from it.
    match = tablet.session.match
    played = match.played
    for _ in range(MONKEY_GESTURES):
        if match.played == played and not match.winners:
            tablet.touch_anything(rng, obedience=0.9)
    assert match.played != played or match.winners
