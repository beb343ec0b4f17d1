"""The coach at the real tables."""

from functools import cache

import pytest

from lapboard import Record
from lapboard.arena import play_out
from lapboard.files.save import Seat
from tests.command import lapboard
from tests.games.features import WITH_A_COACH
from tests.ui.fake_device import SAVE_ID, FakeTablet

MIA, BEN = Seat("<b>Mia", "fox", person="mia"), Seat("Ben", "owl")
RIVALS = (Seat("", "robot", "fair"), Seat("", "ghost", "fair"))


@cache
def careless_game(game_id):
    seats = 4 if game_id == "brandeln" else 3
    players = ["easy" if game_id == "coup" else "random", *["fair"] * (seats - 1)]
    return play_out(Record(game_id, seats, seed=8 if game_id == "brandeln" else 2), players).record


def coached(game_id, first=MIA):
    record = careless_game(game_id)
    tablet = FakeTablet.at_table(record, (first, BEN, *RIVALS)[: record.players], finished=True)
    tablet.tap("coach")
    tablet.wait(10)
    return tablet


def make(tablet, move):
    tablet.app._safely(lambda: tablet.mode.play(move))
    tablet.wait(20_000)


def shown_moments(tablet):
    moments = [tablet.mode.moment]
    while "next-moment" in tablet.elements:
        tablet.tap("next-moment")
        tablet.wait(60_000)
        moments.append(tablet.mode.moment)
    return moments


@pytest.mark.slow
@pytest.mark.parametrize("game_id", WITH_A_COACH)
def test_the_app_shows_the_moments_that_the_command_prints(game_id, tmp_path):
    tablet = coached(game_id)
    moments = shown_moments(tablet)
    (tmp_path / "save.json").write_text(tablet.library.text_of(SAVE_ID))
    [printed] = lapboard("review", tmp_path / "save.json").results
    assert [moment.to_json() for moment in moments] == printed["moments"]
    assert {moment.seat for moment in moments} == {0, 1}
    assert "<b>" not in "".join(frame["html"] for frame in tablet.device.frames)
    tablet.tap("escape-done")
    assert "ending" in tablet.elements


@pytest.mark.parametrize("game_id", WITH_A_COACH)
def test_a_slip_is_acted_out_both_ways_with_only_that_seats_cards(game_id):
    tablet = coached(game_id)
    while not tablet.mode.moment.better:
        tablet.tap("next-moment")
    slip, match = tablet.mode.moment, tablet.session.match
    assert (match.played, tablet.session.scene.viewer) == (slip.move, slip.seat)
    assert tablet.session.scene.open_views == ()
    tablet.wait(120_000)
    assert match.played == slip.move and "Can you find it?" in tablet.html
    tablet.tap("answer")
    tablet.wait(120_000)
    assert match.record.moves[slip.move :] == tuple(map(str, slip.better))
    tablet.tap("act-out-played")
    tablet.wait(120_000)
    assert match.record.moves == careless_game(game_id).moves[: slip.move + 1]
    tablet.tap("step--1")
    assert tablet.mode.moment is None and tablet.session.scene.open_views


@pytest.mark.parametrize("game_id", WITH_A_COACH)
def test_a_person_looks_for_the_better_move_and_gets_an_answer(game_id):
    tablet = coached(game_id)
    while not tablet.mode.moment.better:
        tablet.tap("next-moment")
    slip, stored = tablet.mode.moment, dict(tablet.device.storage)
    played = tablet.mode.timeline.move_at(slip.move)._replace(seat=slip.seat)
    tablet.tap("quiz")
    assert "hint" not in tablet.elements
    make(tablet, played)
    assert "quiz-wrong" in tablet.elements and tablet.session.match.played == slip.move + 1
    tablet.tap("try-again")
    for move in slip.better:
        make(tablet, move)
    assert "quiz-right" in tablet.elements
    tablet.tap("answer")
    assert tablet.mode.moment == slip and "act-out-better" in tablet.elements
    assert tablet.device.storage == stored


@pytest.mark.parametrize("game_id", WITH_A_COACH)
def test_full_help_gets_only_praise_in_pictures(game_id):
    tablet = coached(game_id, MIA._replace(help="full"))
    assert "prompt-pictures" in tablet.html and tablet.frame["pointer"] == "next-moment"
    assert tablet.effects("speech")
    assert {moment.kind for moment in shown_moments(tablet) if moment.seat == 0} == {"good"}


@pytest.mark.slow
@pytest.mark.parametrize("game_id", WITH_A_COACH)
def test_a_try_plays_to_the_end_and_stores_nothing(game_id):
    tablet = coached(game_id)
    moment, stored = tablet.mode.moment, dict(tablet.device.storage)
    tablet.tap("try")
    assert tablet.session.scene.people == (0,)
    assert tablet.session.match.record.moves == careless_game(game_id).moves[: moment.move]
    for _ in range(8000):
        if "try-ended" not in tablet.elements:
            tablet.step()
    tablet.tap("try-again")
    tablet.back()
    assert tablet.mode.moment == moment and tablet.device.storage == stored


def test_the_timeline_marks_rounds_and_moments_and_jumps_anywhere():
    tablet = coached("brandeln")
    moments = tablet.mode.moments
    assert tablet.html.count('class="moment-mark') == len(moments)
    assert tablet.html.count('class="round-mark') >= 4
    last = len(careless_game("brandeln").moves)
    for typed in ("nonsense", "99999"):
        tablet.type("jump", typed)
    assert tablet.session.match.played == last
    tablet.type("jump", str(moments[0].move))
    assert tablet.mode.moment.move == moments[0].move
    tablet.type("jump", str(moments[0].move + 1))
    assert (tablet.mode.moment, tablet.session.match.played) == (None, moments[0].move + 1)


def test_the_first_moment_shows_while_the_search_for_slips_goes_on():
    tablet = coached("brandeln")
    frames = [frame["html"] for frame in tablet.device.frames]
    with_a_moment = [html for html in frames if ' id="try"' in html]
    assert "<progress" in with_a_moment[0] and "<progress" not in with_a_moment[-1]


def test_a_try_heeds_the_timer():
    tablet = coached("brandeln")
    tablet.app.home.time.start(10, is_daily=False)
    tablet.tap("try")
    tablet.wait(11 * 60_000)
    assert "last-round" in tablet.elements
    tablet.back()
    assert "resting" in tablet.elements


def test_a_game_that_was_put_away_cannot_be_tried():
    tablet = coached("coup")
    for name in ("child_lock", "hidden-coup"):
        tablet.app.settings.change(name, True)
    tablet.tap("try")
    assert "home" in tablet.elements and "put this game away" in tablet.notice


def test_a_reload_with_the_coach_or_in_a_try_comes_back_to_the_ending():
    tablet = coached("rummikub")
    tablet.wait(60_000)
    assert "ending" in tablet.reloaded().elements
    tablet.tap("try")
    assert "ending" in tablet.reloaded().elements


def test_the_better_move_marks_the_tiles_that_it_laid_or_moved():
    table = ["k1 k2 k3 k4 k5", "r1 r2 r3"]
    setup = {"hands": ["k3", "r4"], "table": table, "opened": [True, True]}
    record = Record("rummikub", setup=setup, moves=("0 draw", f"1 play {', '.join(table)} r4"))
    tablet = FakeTablet.at_table(record, (MIA, RIVALS[0]), finished=True)
    tablet.tap("coach")
    tablet.wait()
    tablet.tap("answer")
    tablet.wait(20_000)
    tiles = {name: it["class"] for name, it in tablet.elements.items() if name.startswith("tile-")}
    marked = sorted(name[5:7] for name, style in tiles.items() if "laid" in style)
    assert marked in (["k3", "k4", "k5"], ["k3", "k3", "k4", "k5"])
