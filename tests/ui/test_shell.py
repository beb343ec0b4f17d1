"""The shelf, set-up, the family and the curtain, without a browser."""

import pytest

from e2e.kit.player import seats
from lapboard import Record
from lapboard.arena import play_out
from lapboard_ui.kit.html import div, tag
from tests.ui.fake_device import FakeTablet

TWO_HANDS = {"hands": ["p1 p2 p3 b5", "g1 g2 y4"], "stock": "y6 g6", "discard": "b1"}


def table(*who, moves=(), setup=TWO_HANDS, **save_fields):
    record = Record("junior-rummy", setup=setup, moves=moves)
    return FakeTablet.at_table(record, seats(*who), **save_fields)


def hand(tablet):
    return sorted(key for key in tablet.elements if key.startswith("card-"))


def pass_the_gate(tablet, born="1988"):
    if "answer" in tablet.elements:
        tablet.type("answer", born)
        tablet.tap("pass-gate")
    if "digit-0" in tablet.elements:
        tablet.enter_code()


def test_text_is_escaped_and_markup_is_not():
    markup = div("a", '<i>"', tag("b", 0, None, False), title='"<')
    assert markup == '<div class="a" title="&quot;&lt;">&lt;i&gt;&quot;<b>0</b></div>'


def test_two_taps_start_a_game_with_the_last_players_and_options():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-coup", "add-seat", "computer-strong", "fold", "option-duel", "start")
    first = tablet.mode.save
    again = FakeTablet(tablet.device.storage)
    again.tap("game-coup", "start")
    second = again.mode.save
    assert (second.seats, second.record.options) == (first.seats, {"duel": True})
    assert second.seats[-1].level == "strong"
    assert second.id != first.id


def test_a_game_needs_a_person():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-junior-rummy", "seat-0", "computer-easy", "start")
    assert "must be a person" in tablet.notice


def test_nobody_sits_in_two_seats():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-junior-rummy", "seat-1")
    [seated] = [key for key in tablet.elements if key.startswith("person-")]
    tablet.tap(seated, "start")
    assert [seat.level for seat in tablet.session.seats] == ["easy", None]


def test_deleting_a_game_takes_the_right_answer():
    tablet = table("Ann", "Ben")
    tablet.tap("pause", "shelf", "ticket-test-game", "delete")
    pass_the_gate(tablet, born="2021")
    assert "lapboard:save:test-game" in tablet.device.storage
    pass_the_gate(tablet)
    assert "lapboard:save:test-game" not in tablet.device.storage


def test_a_person_keeps_their_record_and_can_be_edited_and_removed():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-junior-rummy", "start")
    tablet.play()
    won = int(tablet.session.match.winners == (0,))
    [person] = tablet.family.people()
    tablet.tap("shelf-ended", "family", f"edit-person-{person.id}", "avatar-owl", "help-none")
    tablet.type("name", "Zoë")
    assert f"Junior Rummy: won {won} of 1" in tablet.text
    tablet.tap("close-done")
    assert "Zoë No help" in tablet.text
    assert tablet.family.find(person.id)[1:4] == ("Zoë", "owl", "none")
    tablet.tap(f"remove-person-{person.id}")
    pass_the_gate(tablet)
    assert tablet.family.people() == []


def test_the_curtain_falls_for_the_deal_each_turn_a_pause_and_the_background():
    tablet = table("Ann", "Ben")
    tablet.wait()
    assert hand(tablet) == []
    tablet.tap("lift-curtain-0", "pause", "play-on")
    assert hand(tablet) == []
    tablet.tap("lift-curtain-0")
    tablet.app.receive("visibility", "hidden")
    assert hand(tablet) == []
    tablet.app.receive("visibility", "visible")
    tablet.tap("lift-curtain-0", "stock", "card-b5-0", "discard")
    tablet.wait()
    assert hand(tablet) == []
    tablet.tap("lift-curtain-1")
    assert hand(tablet) == ["card-g1-0", "card-g2-0", "card-y4-0"]


@pytest.mark.parametrize(("who", "open_hands"), [("easy", False), ("Ben", True)])
def test_no_curtain_for_one_person_or_with_open_hands(who, open_hands):
    tablet = table("Ann", who, open_hands=open_hands)
    assert len(hand(tablet)) == 4
    assert ("green 1" in tablet.html) == open_hands


def test_undo_goes_back_to_the_last_hidden_card_and_is_saved():
    tablet = table("Ann", "easy")
    tablet.tap("stock", "card-p3-0", "card-p1-0", "card-p2-0", "lay", "undo", "undo")
    assert tablet.library.read("test-game").record.moves == ("0 draw stock",)
    assert tablet.elements["undo"]["aria-disabled"] == "true"


def test_computer_players_wait_while_the_game_is_paused():
    tablet = table("easy", "Ann")
    tablet.tap("pause")
    tablet.wait(60_000)
    assert tablet.session.match.played == 0
    tablet.tap("play-on")
    tablet.wait(60_000)
    assert tablet.session.match.to_act == (1,)


def test_a_wrong_move_in_a_lesson_gets_a_kind_word_and_is_not_played():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-junior-rummy", "lesson")
    tablet.wait()
    tablet.tap("discard")
    assert "Good try" in tablet.notice
    assert tablet.session.match.played == 0
    assert tablet.effects("speech")[-1] == tablet.notice


@pytest.mark.parametrize(
    ("speech", "help_level", "spoken"),
    [
        ("children", "full", True),
        ("children", "some", False),
        ("always", "none", True),
        ("never", "full", False),
    ],
)
def test_prompts_are_read_aloud_as_the_settings_say(speech, help_level, spoken):
    ann, robot = seats("Ann", "easy")
    record = Record("junior-rummy", setup=TWO_HANDS)
    tablet = FakeTablet.at_table(record, (ann._replace(help=help_level), robot))
    tablet.app.settings.change("speech", speech)
    tablet.device.frames[:-1] = []
    tablet.tap("stock")
    assert bool(tablet.frame["effects"]["speech"]) == spoken


def test_two_people_never_get_the_same_picture():
    tablet = FakeTablet.of_a_child()
    tablet.tap("family", "new-person", "reading-some", "avatar-fox")
    assert tablet.notice == "Somebody else has this picture."
    tablet.tap("close-done")
    assert sorted(person.avatar for person in tablet.family.people()) == ["fox", "rabbit"]


def test_a_new_seat_is_not_offered_to_someone_who_is_seated():
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-coup", "add-seat")
    assert not [key for key in tablet.elements if key.startswith("person-")]
    tablet.tap("close", "seat-1")
    assert [key for key in tablet.elements if key.startswith("person-")]


def test_looking_back_covers_no_round_with_its_result_and_returns_to_where_it_began():
    whole = play_out(Record("junior-rummy", 2), ["medium"] * 2).record
    tablet = FakeTablet.at_table(whole, seats("Ann", "easy"), finished=True)
    tablet.tap("shelf-ended", "album")
    tablet.look_back()
    for _ in range(tablet.mode.timeline.round_starts()[1]):
        assert "round-result" not in tablet.elements
        tablet.tap("step-1")
    assert tablet.session.match.last_move.verb == "next"
    tablet.tap("escape")
    assert "family-album" in tablet.elements
