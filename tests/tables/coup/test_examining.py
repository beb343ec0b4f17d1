"""The Inquisitor at the table, on one panel."""

import pytest

from lapboard_ui.tables import rule_pages
from tests.games.coup.positions import INQUISITOR, WITH_INQUISITOR
from tests.tables.coup.test_table import ALONE, PEOPLE, faces, moves_of, table

ASKED = "0 examine 1, * allow"
SHOWN = f"{ASKED}, 1 show duke"


def inquisition(moves="", who=PEOPLE, hands=WITH_INQUISITOR, **more):
    return table(who, hands, moves, options=INQUISITOR, **more)


def test_the_target_picks_in_private_and_then_only_the_examiner_sees():
    tablet = inquisition()
    tablet.tap("action-examine", "target-1")
    tablet.wait()
    tablet.tap("pass")
    tablet.wait()
    assert faces(tablet) == []
    tablet.tap("lift-curtain-1")
    assert faces(tablet) == ["duke", "assassin"]
    tablet.tap("card-1", "confirm")
    assert faces(tablet) == []
    tablet.wait()
    tablet.tap("lift-curtain-0")
    assert faces(tablet) == ["assassin"]
    tablet.tap("decide-return")
    assert faces(tablet) == []
    assert moves_of(tablet)[-2:] == ["1 show assassin", "0 return"]


@pytest.mark.parametrize("decision", ["return", "replace"])
def test_all_but_the_two_private_screens_are_the_same_for_any_card(decision):
    def witnessed(hand, pick):
        tablet = inquisition(ASKED, hands=["inquisitor captain", hand, "contessa duke"])
        tablet.app.settings.change("speech", "always")
        for taps in (["lift-curtain-1", pick, "confirm"], ["lift-curtain-0", f"decide-{decision}"]):
            tablet.tap(*taps)
            tablet.wait()
        tablet.tap("log-table")
        frames = tablet.device.frames
        public = [each["html"] for each in frames if 'class="private' not in each["html"]]
        assert tablet.effects("speech")
        return public, [each["effects"] for each in frames]

    assert witnessed("duke assassin", "card-0") == witnessed("contessa contessa", "card-1")


def test_a_look_at_another_seat_shows_only_that_seat_s_cards():
    tablet = inquisition(f"{ASKED}, 1 show assassin")
    tablet.tap("lift-curtain-0")
    tablet.hold("seat-2", 4000)
    assert "Contessa" in tablet.text
    assert "Assassin" not in tablet.text
    tablet.release()
    assert faces(tablet) == []
    assert "lift-curtain-0" in tablet.elements


@pytest.mark.parametrize(("moves", "seat"), [(ASKED, 1), (SHOWN, 0)])
def test_back_and_a_reload_drop_the_curtain(moves, seat):
    tablet = inquisition(moves)
    tablet.tap(f"lift-curtain-{seat}")
    shown = faces(tablet)
    assert "duke" in shown
    reloaded = tablet.reloaded()
    tablet.back()
    assert faces(tablet) == faces(reloaded) == []
    reloaded.tap(f"lift-curtain-{seat}")
    assert faces(reloaded) == shown
    assert reloaded.elements["undo"]["aria-disabled"] == "true"


def test_a_last_card_is_shown_without_turning_up():
    tablet = inquisition(ASKED, hands=["inquisitor captain", "duke", "contessa duke"])
    assert "Show your last card" in tablet.text
    tablet.tap("turn-over")
    tablet.wait()
    assert moves_of(tablet)[-1] == "1 show duke"
    assert not any("card duke" in frame["html"] for frame in tablet.device.frames)


def test_a_replaced_card_is_new_until_its_owner_has_looked():
    tablet = inquisition(f"{SHOWN}, 0 replace")
    is_new = ["New card" in tablet.elements[f"seat-{seat}"]["aria-label"] for seat in range(3)]
    assert is_new == [False, True, False]
    tablet.hold("seat-1")
    tablet.release()
    assert "New card" not in tablet.html


@pytest.mark.parametrize(
    ("moves", "seat", "advice", "pointer"),
    [
        (ASKED, 1, "need least: Assassin", "card-1"),
        (SHOWN, 0, "Have it replaced.", "decide-replace"),
    ],
)
def test_the_bulb_helps_each_of_the_two_behind_their_curtain(moves, seat, advice, pointer):
    tablet = inquisition(moves)
    tablet.tap("hint")
    assert tablet.frame["pointer"] is None
    tablet.tap(f"lift-curtain-{seat}", "hint")
    tablet.wait(100)
    assert advice in tablet.text
    assert tablet.frame["pointer"] == pointer


def test_a_lone_person_sees_nothing_of_what_computer_players_show_each_other():
    tablet = inquisition("2 examine 1, * allow", who=ALONE, first=2)
    tablet.wait(20_000)
    assert "1 show assassin" in moves_of(tablet)
    assert not any("card assassin" in frame["html"] for frame in tablet.device.frames)


def test_hints_lead_a_lone_person_through_a_whole_game():
    tablet = inquisition(ASKED, who=ALONE)
    tablet.play()
    assert tablet.session.match.winners


def test_the_crib_and_the_rules_name_only_the_characters_in_play():
    def described(tablet, options):
        tablet.tap("crib")
        return (tablet.html + repr(rule_pages("coup", options))).lower()

    standard, variant = described(table(), {}), described(inquisition(), INQUISITOR)
    assert "ambassador" in standard
    assert "inquisitor" not in standard
    assert "ambassador" not in variant
    assert "swap one card" in variant
    assert "the inquisitor examines" in variant


def test_the_rules_mention_the_duel_only_where_it_is_played():
    titles = [{page.title for page in rule_pages("coup", {"duel": on})} for on in (True, False)]
    assert titles[0] - titles[1] == {"Fair duel"}
