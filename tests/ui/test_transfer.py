"""Exporting, and merging an import into what is there."""

import gettext
import json
import re
from dataclasses import replace

import pytest

from lapboard import Match, Record, finish
from lapboard.arena import play_out
from lapboard.files.backup import Backup, write_backup
from lapboard.importing import read_backup
from lapboard_ui.kit import i18n
from lapboard_ui.kit.art import shown_name
from tests.core.samples import ZOE, random_record, save_of
from tests.ui.fake_device import FakeTablet

SAVE = save_of("junior-rummy")
DUEL = replace(SAVE, seats=SAVE.seats[:2])


def holding(*saves):
    tablet = FakeTablet()
    for save in saves:
        tablet.library.keep(save)
    return tablet


def take_in(tablet, *saves, family=()):
    if "sheet-Importing" in tablet.elements:
        tablet.tap("close-done")
    tablet.app.receive_file(write_backup(Backup(saves, family)).encode())
    tablet.wait()
    return tablet.text


def saves_of(tablet):
    return tablet.library.contents()[0]


@pytest.mark.parametrize("moves", [30, 10])
def test_a_game_that_is_here_already_or_further_on_is_left_alone(moves):
    tablet = holding(SAVE)
    assert "1 game was here already" in take_in(tablet, save_of("junior-rummy", moves))
    assert saves_of(tablet) == [SAVE]


def test_a_game_that_went_on_elsewhere_replaces_its_earlier_copy():
    tablet = holding(SAVE)
    later = save_of("junior-rummy", 40)
    assert "1 game was brought up to date" in take_in(tablet, later)
    assert "here already" in take_in(tablet, later)
    assert [(save.id, save.record) for save in saves_of(tablet)] == [(SAVE.id, later.record)]


def test_a_game_that_went_on_differently_in_two_places_is_kept_twice():
    ways = [Record("coup", 2, first=0, moves=(f"0 {action}",)) for action in ("tax", "income")]
    here, there = (replace(DUEL, record=Match(record).record) for record in ways)
    tablet = holding(here)
    assert "both are kept" in take_in(tablet, there)
    assert {save.record.moves for save in saves_of(tablet)} == {("0 tax",), ("0 income",)}


@pytest.mark.parametrize("order", [("game", "backup"), ("backup", "game"), ("game", "game")])
def test_a_game_that_was_finished_elsewhere_counts_once(order):
    whole = play_out(Record("coup", 2, seed=1), ["strong", "random"])
    assert whole.winners == (0,)
    begun = replace(DUEL, record=replace(whole.record, moves=whole.record.moves[:4]))
    tablet = holding(begun)
    tablet.family.keep(ZOE)
    said = [
        take_in(tablet, replace(begun, record=whole.record), family=(ZOE,) * (file == "backup"))
        for file in order
    ]
    assert "1 game was brought up to date" in said[0] and "added" not in said[0]
    assert saves_of(tablet) == []
    assert tablet.tally("zoe") == ({"coup": 1}, {"coup": 1})


def test_a_later_copy_of_the_open_game_is_taken_up_and_not_overwritten():
    tablet = FakeTablet(holding(SAVE).device.storage, SAVE.id)
    later = save_of("junior-rummy", 40)
    tablet.tap("pause", "settings")
    take_in(tablet, later)
    tablet.tap("close-done", "close", "play-on")
    assert tablet.session.match.record.moves[:40] == later.record.moves


@pytest.mark.parametrize("notes", [{"order": 5, "kept": "a"}, {"order": None, "kept": "a"}, [], 7])
def test_an_odd_note_costs_only_that_note(notes):
    tablet = FakeTablet()
    saves = [{**SAVE.to_json(), "notes": notes}, save_of("coup").to_json()]
    tablet.app.receive_file(json.dumps({"format": 1, "saves": saves}).encode())
    tablet.wait()
    assert "2 games were added" in tablet.text
    assert tablet.library.read(SAVE.id).notes == ({"kept": "a"} if "kept" in str(notes) else {})


def test_an_import_that_does_not_fit_says_so_and_changes_nothing():
    tablet = holding(SAVE)
    storage, write = tablet.device.storage, tablet.device.write
    before = dict(storage)
    tablet.device.write = lambda key, text: len({**storage, key: text}) <= 2 and write(key, text)
    said = take_in(tablet, save_of("junior-rummy", 40), save_of("coup"), save_of("brandeln"))
    assert "can't be imported This device has no room" in said
    assert "added" not in said
    assert storage == before


def longest_stretch(tablet, monkeypatch):
    """Returns a list whose largest entry is the most moves replayed without a break."""
    stretches, play, receive = [0], Match.play, tablet.app.receive

    def counted(match, move):
        stretches[-1] += 1
        tablet.device.now += 1
        play(match, move)

    def after_a_break(*message):
        stretches.append(0)
        receive(*message)

    monkeypatch.setattr(Match, "play", counted)
    tablet.app.receive = after_a_break
    return stretches


def test_import_and_export_replay_games_in_slices(monkeypatch):
    saves = [
        replace(SAVE, id=f"game-{seed}", record=random_record("junior-rummy", 200, seed))
        for seed in range(3)
    ]
    tablet = holding(*saves)
    stretches = longest_stretch(tablet, monkeypatch)
    tablet.tap("settings")
    assert "3 games were here already" in take_in(tablet, *saves)
    tablet.tap("close-done", "export-everything-settings")
    tablet.wait()
    assert len(tablet.device.shared) == 1
    assert sum(stretches) >= 1200
    assert max(stretches) <= 40


def test_after_a_long_check_the_backup_waits_for_a_new_tap():
    tablet = holding(SAVE)
    tablet.device.is_in_gesture = lambda: False
    tablet.tap("settings", "export-everything-settings")
    assert ("The backup is ready" in tablet.text, tablet.device.shared) == (True, [])
    tablet.tap("share")
    assert SAVE.id in tablet.device.shared[0][1]


BAD_FILES = [
    b"",
    b"{",
    b"\x89PNG",
    b"[]",
    b"[" * 100 + b"]" * 100,
    b'{"a": 1, "a": 2}',
    b'{"format": 99, "saves": []}',
    *(
        json.dumps({"format": 1, "saves": [{**SAVE.to_json(), **change}]}).encode()
        for change in (
            {"seed": "x"},
            {"moves": ["0 fly"]},
            {"options": {"wrap": 3}},
            {"setup": {"hands": ["p1 p1 p1", "p2"]}},
            {"seats": [{"name": "n" * 99, "avatar": "fox"}] * 2},
        )
    ),
]


def test_each_cause_of_a_refused_import_is_named_in_the_familys_language(monkeypatch):
    class Marking(gettext.NullTranslations):
        def gettext(self, message):
            return f"«{message}»"

    monkeypatch.setattr(i18n, "_catalogue", Marking())
    causes = set()
    for data in BAD_FILES:
        tablet = FakeTablet()
        tablet.app.receive_file(data)
        tablet.wait()
        said = re.findall(r"<p[^>]*>([^<]*)", tablet.html.partition("sheet-body")[2])
        assert [text for text in said if not re.fullmatch("«.*»", text)] == []
        causes.add(said[0])
    assert len(causes) == len(BAD_FILES) - 1


def test_an_import_does_not_replace_a_save_that_is_set_aside():
    key = f"lapboard:save:{SAVE.id}"
    tablet = FakeTablet({key: '{"format": 99}'})
    take_in(tablet, SAVE)
    assert tablet.device.storage[key] == '{"format": 99}'
    assert [save.record for save in saves_of(tablet)] == [SAVE.record]


def test_an_import_says_when_it_was_not_stored():
    tablet = holding(SAVE)
    before = dict(tablet.device.storage)
    tablet.device.refuses_writes = True
    take_in(tablet, save_of("coup", 500))
    assert "does not let Lapboard save" in tablet.text
    assert tablet.device.storage == before


def test_a_save_with_a_damaged_move_does_not_spoil_a_backup():
    damaged = json.dumps({**SAVE.to_json(), "id": "bad", "moves": ["0 fly"]})
    tablet = holding(SAVE)
    tablet.device.storage["lapboard:save:bad"] = damaged
    backup = finish(read_backup(tablet.backup()))
    assert (backup.saves, backup.set_aside) == ((SAVE,), (("save:bad", damaged),))
    assert "unreadable-bad" in tablet.elements
    assert tablet.device.storage["lapboard:save:bad"] == damaged


def test_a_name_cannot_turn_the_text_around_it_round():
    assert shown_name("\u202eAnn\0\n", "fox") == "Ann"
    assert shown_name("\u2067", "fox") == "Fox"
