"""Exporting, and merging an import into what is there."""

import json
from dataclasses import replace

import pytest

from lapboard import finish
from lapboard.backup import Backup, read_backup, write_backup
from lapboard_ui.art import shown_name
from lapboard_ui.library import FINISHED_GAMES_KEPT
from tests.core.samples import ZOE, random_record, save_of
from tests.ui.fake_device import FakeTablet

SAVE = save_of("junior-rummy")


def holding(*saves):
    tablet = FakeTablet()
    for save in saves:
        tablet.app.library.keep(save)
    return tablet


def take_in(tablet, *saves, family=()):
    tablet.app.receive_file(write_backup(Backup(saves, family)).encode())
    tablet.wait()
    return tablet.text


def saves_of(tablet):
    return tablet.app.library.contents()[0]


@pytest.mark.parametrize("moves", [30, 10])
def test_a_game_that_is_here_already_or_further_on_is_left_alone(moves):
    tablet = holding(SAVE)
    assert "1 game was here already" in take_in(tablet, save_of("junior-rummy", moves))
    assert saves_of(tablet) == [SAVE]


def test_a_game_that_went_on_elsewhere_is_kept_beside_its_copy_once():
    tablet = holding(SAVE)
    later = save_of("junior-rummy", 40)
    assert "both are kept" in take_in(tablet, later)
    assert "here already" in take_in(tablet, later)
    assert tablet.app.library.read(SAVE.id) == SAVE
    assert sorted(len(save.record.moves) for save in saves_of(tablet)) == [30, 40]


def test_an_import_does_not_replace_a_save_that_is_set_aside():
    key = f"lapboard:save:{SAVE.id}"
    tablet = FakeTablet({key: '{"format": 99}'})
    take_in(tablet, SAVE)
    assert tablet.device.storage[key] == '{"format": 99}'
    assert [save.record for save in saves_of(tablet)] == [SAVE.record]


def test_an_import_prunes_nothing_and_says_when_it_was_not_stored():
    done = replace(SAVE, record=random_record("coup", 500), finished=True)
    done = replace(done, seats=save_of("coup").seats)
    tablet = holding(*(replace(done, id=f"old-{number}") for number in range(FINISHED_GAMES_KEPT)))
    before = dict(tablet.device.storage)
    tablet.device.refuses_writes = True
    take_in(tablet, replace(done, record=random_record("coup", 500, seed=2)))
    assert tablet.text.count("not saving") == 2
    assert tablet.device.storage == before


def test_a_known_person_keeps_their_name_and_gains_the_longer_record():
    tablet = FakeTablet()
    here = ZOE._replace(name="Zo", wins={"brandeln": 2}, played={"brandeln": 5, "coup": 1})
    tablet.app.family.keep(here)
    there = ZOE._replace(played={"brandeln": 1, "coup": 3})
    assert "1 record of wins" in take_in(tablet, family=(there,))
    both = here._replace(wins={"brandeln": 2, "coup": 1}, played={"brandeln": 5, "coup": 3})
    assert tablet.app.family.people() == [both]


def test_a_save_with_a_damaged_move_does_not_spoil_a_backup():
    damaged = json.dumps({**SAVE.to_json(), "id": "bad", "moves": ["0 fly"]})
    tablet = holding(SAVE)
    tablet.device.storage["lapboard:save:bad"] = damaged
    tablet.tap("settings", "export-everything-settings")
    assert finish(read_backup(tablet.device.shared[0][1].encode())).saves == (SAVE,)
    assert "unreadable-bad" in tablet.elements
    assert tablet.device.storage["lapboard:save:bad"] == damaged


def test_a_name_cannot_turn_the_text_around_it_round():
    assert shown_name("\u202eAnn\0\n", "fox") == "Ann"
    assert shown_name("\u2067", "fox") == "Fox"
