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


def test_the_first_box_asks_once_who_plays_here_and_nobody_is_stored_unasked():
    tablet = FakeTablet()
    tablet.tap("game-rummikub", "welcome")
    assert "Tap a picture" in tablet.notice
    tablet.tap("close")
    assert pictures(tablet) == [] and "puzzles" not in tablet.elements
    tablet.tap("game-rummikub", "join-full_fox", "join-some_rabbit", "join-full_bear")
    tablet.type("name-rabbit", " Oma ")
    tablet.tap("leave-out-fox", "reads-bear", "welcome")
    told = {(it.name, it.avatar, it.help) for it in tablet.family.people()}
    assert told == {("Oma", "rabbit", "some"), ("", "bear", "some")}
    assert "Oma" in tablet.text and "Bear" in tablet.text
    tablet.tap("shelf", "game-coup")
    assert "setup-coup" in tablet.elements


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
    tablet = FakeTablet.of_a_child()
    others = ["new-person", "reading-some", "close-done"] * (len(PEOPLE_AVATARS) - 1)
    tablet.tap("family", *others, "new-person")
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
