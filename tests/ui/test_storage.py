"""Saving, storage faults and two tabs, without a browser."""

import json
from dataclasses import replace

import pytest

from e2e.kit.player import seats
from lapboard import GAME_IDS, Match, Record, finish
from lapboard.arena import play_out
from lapboard.files.edited import Person
from lapboard.files.save import Save
from lapboard.games import find_game
from lapboard.importing import checked
from lapboard_ui.storage.family import seat_for
from lapboard_ui.tables import lesson_steps
from tests.ui.fake_device import SAVE_ID, FakeTablet
from tests.ui.test_shell import pass_the_gate

KEY = f"lapboard:save:{SAVE_ID}"
START = Record("junior-rummy", 2, seed=3)
PAIR = seats("Ann", "easy")
FINISHED = play_out(START, ["easy", "easy"]).record


def stored_moves(tablet, key=KEY):
    return tuple(json.loads(tablet.device.storage[key])["moves"])


def play_moves(tablet, count):
    goal = tablet.session.match.played + count
    for _ in range(2000):
        if tablet.session.match.played >= goal or not tablet.step():
            return
    raise AssertionError(f"no move was made: {tablet.text}")


def keep_finished(tablet, count):
    """On a device without a database."""
    tablet.device.database = tablet.device.storage.database = None
    for number in range(count):
        save = finish(checked(Save(f"old-{number:02}", FINISHED, PAIR, number)))
        tablet.library.keep(replace(save, result=save.result._replace(id=save.id)))
    tablet.home.filing.catch_up()


def saved_ids(tablet):
    return sorted(save.id for save in tablet.library.contents()[0])


def against_computers(game_id):
    players = find_game(game_id).seat_counts()[0]
    who = seats("Ann", *["easy"] * (players - 1))
    return FakeTablet.at_table(Record(game_id, players, seed=4), who)


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_move_is_shown_before_it_is_stored_and_each_can_be_resumed(game_id):
    tablet = against_computers(game_id)
    match, paint = tablet.session.match, tablet.device.paint
    moments = {}

    def checked_paint(frame):
        assert stored_moves(tablet) == match.record.moves
        moments[match.played] = (dict(tablet.device.storage), match.summary())
        paint(frame)

    tablet.device.paint = checked_paint
    play_moves(tablet, 16)
    assert len(moments) > 6
    for storage, summary in moments.values():
        reopened = FakeTablet(storage, SAVE_ID)
        assert reopened.session.match.summary() == summary
        play_moves(reopened, 1)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_table_ignores_notes_that_it_cannot_use(game_id):
    for junk in ("<b>", "-1 99 , ,", "[[]]", '{"a": 1}', "null", "9" * 5000):
        tablet = against_computers(game_id)
        tablet.mode.host.notes.get = lambda name, junk=junk: junk
        tablet.mode.set_position(tablet.session.match, {})
        play_moves(tablet, 3)
        assert len(stored_moves(tablet)) >= 3


def at_the_last_move():
    """Ann's discard will end the game."""
    ann = Person("ann", "Ann", "fox")
    setup = {"hands": ["b2", "g1"], "opened": [True, True], "stars": [2, 0], "discard": "p4"}
    record = Record("junior-rummy", setup={**setup, "table": ["p1 p2 p3"]})
    moves = ("0 draw discard", "0 add 0 p4")
    tablet = FakeTablet.at_table(replace(record, moves=moves), (seat_for(ann), PAIR[1]))
    tablet.family.keep(ann)
    keep_finished(tablet, 1)
    return tablet


@pytest.mark.parametrize("failing_write", range(3))
def test_one_failed_write_at_a_games_end_costs_nothing(failing_write):
    tablet = at_the_last_move()
    write, outcomes = tablet.device.write, [True] * failing_write + [False]
    tablet.device.write = lambda key, text: (not outcomes or outcomes.pop(0)) and write(key, text)
    tablet.play()
    tablet.app.receive("visibility", "hidden")
    reopened = FakeTablet(tablet.device.storage)
    assert not outcomes
    assert reopened.library.read(SAVE_ID).finished
    assert reopened.tally("ann").wins == {"junior-rummy": 1}
    assert saved_ids(reopened) == ["old-00", SAVE_ID]


def test_a_win_is_not_stored_without_its_game():
    tablet = at_the_last_move()
    write = tablet.device.write
    tablet.device.write = lambda key, text: key != KEY and write(key, text)
    tablet.play()
    assert "storage-warning" in tablet.elements
    reopened = FakeTablet(tablet.device.storage, SAVE_ID)
    reopened.play()
    assert reopened.tally("ann").wins == {"junior-rummy": 1}


def test_storage_that_recovers_is_not_mistaken_for_another_tab():
    tablet = FakeTablet.at_table(START, PAIR)
    tablet.device.refuses_writes = True
    play_moves(tablet, 3)
    assert "storage-warning" in tablet.elements
    tablet.device.refuses_writes = False
    tablet.app.settings.toggle("muted")
    play_moves(tablet, 3)
    assert "storage-warning" not in tablet.elements
    assert stored_moves(tablet) == tablet.session.match.record.moves


def test_a_full_storage_asks_and_then_gives_up_only_as_many_finished_games_as_it_must():
    tablet = FakeTablet.at_table(START, PAIR)
    keep_finished(tablet, 3)
    storage, write = tablet.device.storage, tablet.device.write
    room = sum(map(len, storage.values()))

    def write_if_it_fits(key, text):
        return sum(map(len, {**storage, key: text}.values())) <= room and write(key, text)

    tablet.device.write = write_if_it_fits
    play_moves(tablet, 2)
    assert saved_ids(tablet) == ["old-00", "old-01", "old-02", SAVE_ID]
    tablet.tap("make-room")
    pass_the_gate(tablet)
    assert saved_ids(tablet) == ["old-01", "old-02", SAVE_ID]
    assert "storage-warning" not in tablet.elements


def test_storage_that_refuses_every_write_loses_no_finished_game():
    tablet = at_the_last_move()
    keep_finished(tablet, 12)
    before = dict(tablet.device.storage)
    tablet.device.refuses_writes = True
    tablet.play()
    assert tablet.device.storage == before
    assert "storage-warning" in tablet.elements
    assert "make-room" not in tablet.elements


def test_lasting_storage_is_asked_for_once():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-coup", "start", "pause", "shelf", "game-coup", "start")
    again = FakeTablet(tablet.device.storage)
    again.tap("game-coup", "start")
    assert tablet.device.requests + again.device.requests == ["persist"]


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_lesson_goes_on_after_a_reload_at_any_point(game_id):
    tablet = FakeTablet.of_a_child()
    tablet.tap(f"game-{game_id}", "lesson")
    steps = set()
    while tablet.step() and "lesson-done" not in tablet.elements:
        lesson, session = tablet.mode, tablet.session
        if lesson.step_number not in steps or session.match.played % 2:
            again = FakeTablet(dict(tablet.device.storage), tablet.frame["openSave"] or "")
            assert f"lesson-{game_id}" in again.elements
            assert again.session.match.record == session.match.record or session.busy
            assert again.mode.step_number >= lesson.step_number
        steps.add(lesson.step_number)
    again.play()
    assert "lesson-done" in again.elements
    assert len(steps) > min(5, len(lesson_steps(game_id)) - 1)


def test_a_lesson_that_was_left_goes_on_from_its_step():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-coup", "lesson", "next-step", "next-step")
    tablet.back()
    tablet.tap("close-play-on")
    assert "Step 3 of" in tablet.text
    tablet.back()
    tablet.back()
    tablet.tap("lesson")
    assert "Step 3 of" in tablet.text


def two_tabs():
    first = FakeTablet.at_table(START, PAIR)
    second = FakeTablet(first.device.storage, SAVE_ID)
    second.device.now += 1
    first.wait()
    return first, second


def test_a_tab_that_missed_the_news_stops_at_its_next_move():
    late, other = two_tabs()
    play_moves(other, 1)
    stale = late.mode
    for move in ("0 draw stock", f"0 discard {Match(START).view(0).hand[0]}"):
        stale.play(find_game(START.game).read_move(move))
    late.app.receive("act", "")
    assert "another tab" in late.text
    late.tap("resume")
    late.wait(60_000)
    assert stored_moves(late) == late.session.match.record.moves == other.session.match.record.moves


@pytest.mark.parametrize("hears_of_it", [True, False])
def test_unsaved_moves_neither_overwrite_another_tabs_nor_get_lost(hears_of_it):
    blocked, other = two_tabs()
    blocked.device.refuses_writes = True
    play_moves(blocked, 6)
    unsaved = blocked.mode.save.record
    play_moves(other, 1)
    blocked.device.refuses_writes = False
    blocked.app.receive("storage" if hears_of_it else "visibility", "hidden")
    blocked.app.go.shelf()
    records = [save.record for save in blocked.library.contents()[0]]
    assert stored_moves(other) == other.session.match.record.moves
    assert sorted(records, key=lambda record: len(record.moves))[1:] == [unsaved]
    assert not blocked.app.store.failing


def test_a_game_deleted_in_another_tab_is_saved_again():
    tablet = FakeTablet.at_table(START, PAIR)
    del tablet.device.storage[KEY]
    tablet.tap("pause", "play-on")
    play_moves(tablet, 1)
    assert len(stored_moves(tablet)) == 1


def test_a_save_that_is_mended_elsewhere_opens_again():
    tablet = FakeTablet.at_table(START, PAIR)
    storage, whole = tablet.device.storage, tablet.device.storage[KEY]
    storage[KEY] = json.dumps({**json.loads(whole), "moves": ["0 fly"]})
    tablet = FakeTablet(storage, SAVE_ID)
    assert "Move 1" in tablet.text
    tablet.tap("close")
    storage[KEY] = whole
    tablet.app.receive("storage")
    assert f"resume-{SAVE_ID}" in tablet.elements


@pytest.mark.parametrize("junk", ["", "{", "[]", "null", '{"seats": 1, "who": [], "pace": {}}'])
def test_damage_to_any_other_key_does_no_harm(junk):
    names = (
        "settings",
        "person:ann",
        "member:ann",
        "night",
        "night:one",
        "history:2027-01",
        "removed:person:ann",
        "earlier:ann",
        "totals",
        "format-1",
        "lineup:latest",
        "lineup:junior-rummy",
        "winner:junior-rummy",
        "lesson:junior-rummy",
    )
    tablet = FakeTablet.of_a_child({f"lapboard:{name}": junk for name in names})
    tablet.tap("family", "close", "game-junior-rummy", "lesson", "end-lesson", "start")
    assert len(saved_ids(tablet)) == 1


def test_making_room_repeats_no_id_of_the_table_below():
    exchanging = Record("coup", 2, first=0, moves=("0 exchange", "1 allow"))
    tablet = FakeTablet.at_table(exchanging, PAIR)
    keep_finished(tablet, 1)
    write = tablet.device.write
    tablet.device.write = lambda key, text: "old" in key and write(key, text)
    tablet.app.settings.toggle("muted")
    tablet.tap("card-0", "make-room")
    assert {"confirm", "pass-gate"} <= set(tablet.elements)


def test_a_stored_game_that_only_claims_to_be_finished_goes_on():
    tablet = FakeTablet.at_table(START, PAIR, finished=True)
    play_moves(tablet, 1)
    assert not tablet.library.read(SAVE_ID).finished
