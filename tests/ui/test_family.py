"""Who joins the family, and what follows a change to it."""

from dataclasses import replace

from lapboard import Record
from lapboard.arena import play_out
from lapboard.files.edited import Person
from lapboard.files.save import Seat
from lapboard_ui.kit.art import PEOPLE_AVATARS
from lapboard_ui.storage.family import seat_for
from tests.ui.fake_device import FakeTablet
from tests.ui.test_shell import pass_the_gate
from tests.ui.test_transfer import take_in

ANN, BEN = Person("ann", "Ann", "fox"), Person("ben", "Ben", "owl")
WHOLE_GAME = play_out(Record("coup", 2), ["easy"] * 2).record


def at_the_table(record=WHOLE_GAME, **save_fields):
    tablet = FakeTablet.at_table(record, map(seat_for, (ANN, BEN)), **save_fields)
    for person in (ANN, BEN):
        tablet.family.keep(person)
    return tablet


def pictures(tablet):
    return [person.avatar for person in tablet.family.people()]


def test_looking_at_a_set_up_screen_adds_nobody():
    tablet = FakeTablet()
    tablet.tap("game-coup", "fold", "option-duel", "seat-1", "close", "lesson", "end-lesson")
    tablet.tap(
        "seat-1",
        "new-person",
        "reading-some",
        "close",
        "shelf",
        "family",
        "new-person",
        "reading-some",
        "close",
    )
    assert pictures(tablet) == []


def test_the_suggested_person_joins_with_their_first_game_or_a_companion():
    alone, in_company = FakeTablet(), FakeTablet()
    alone.tap("game-coup", "start")
    in_company.tap("game-coup", "seat-1", "new-person", "reading-some", "avatar-fox", "close-done")
    assert pictures(alone) == ["fox"]
    assert sorted(pictures(in_company)) == ["fox", "rabbit"]


def test_a_removed_person_does_not_return_in_a_rematch():
    tablet = at_the_table(finished=True)
    tablet.family.remove(BEN.id)
    tablet.tap("rematch")
    assert "Ann" in tablet.text
    assert "Ben" not in tablet.text
    tablet.tap("start")
    assert [seat.person for seat in tablet.session.seats] == ["ann", None]


def test_a_new_name_reaches_every_screen():
    tablet = at_the_table(finished=True)
    begun = replace(tablet.mode.save, id="begun", record=replace(WHOLE_GAME, moves=()))
    tablet.library.keep(replace(begun, finished=False))
    tablet = FakeTablet(tablet.device.storage)
    tablet.family.keep(ANN._replace(name="Zoë"))
    for taps in (["ticket-begun", "delete"], ["close", "album"]):
        tablet.tap(*taps)
        assert ("Zoë" in tablet.html, "Ann" in tablet.html) == (True, False), taps
    tablet.look_back()
    assert ("Zoë" in tablet.html, "Ann" in tablet.html) == (True, False)


def test_a_new_name_from_another_tab_reaches_an_open_game():
    tablet = at_the_table(replace(WHOLE_GAME, moves=()))
    tablet.family.keep(ANN._replace(name="Zoë"))
    tablet.app.receive("storage")
    assert ("Zoë" in tablet.html, "Ann" in tablet.html) == (True, False)


def test_an_imported_person_gets_a_free_picture():
    tablet = FakeTablet()
    tablet.family.keep(ANN)
    strangers = (Person("cleo", "Cleo", "fox"), Person("dan", "Dan", "rabbit"))
    said = take_in(tablet, family=strangers)
    assert pictures(tablet) == ["fox", "bear", "rabbit"]
    assert "1 person got another picture" in said


def test_a_family_never_outgrows_its_pictures():
    tablet = FakeTablet()
    tablet.tap(
        "family", *["new-person", "reading-some", "close-done"] * len(PEOPLE_AVATARS), "new-person"
    )
    assert "Every picture is taken" in tablet.notice
    assert sorted(pictures(tablet)) == sorted(PEOPLE_AVATARS)
    tablet.tap(f"remove-person-{tablet.family.people()[0].id}")
    pass_the_gate(tablet)
    tablet.tap("new-person", "reading-some", "close-done")
    assert sorted(pictures(tablet)) == sorted(PEOPLE_AVATARS)


def test_two_people_at_a_table_never_look_alike():
    tablet = FakeTablet.at_table(Record("coup", 2), (Seat("Gone", "fox"), seat_for(ANN)))
    tablet.family.keep(ANN)
    assert [seat.avatar for seat in tablet.reloaded().session.seats] == ["rabbit", "fox"]
