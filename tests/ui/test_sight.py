"""The state machine that says who may see, in every state that it can reach."""

from e2e.kit.player import seats
from lapboard_ui.play.secrets.sight import Sight

PEOPLE = (0, 1, 2)
ON_A_SEAT = ("handed_to", "lifted_by", "held_at", "after_warning", "released")
INPUTS = [
    *((name, seat) for name in ON_A_SEAT for seat in PEOPLE),
    ("handed_to", None),
    ("concealed",),
    ("laid", True),
    ("laid", False),
]


def transitions(who=("Ann", "Ben", "Cleo")):
    reached = [Sight.at_start(seats(*who), has_curtain=True)]
    for before in reached:
        for name, *seat in INPUTS:
            after = getattr(before, name)(*seat)
            if after not in reached:
                reached.append(after)
            yield before, (name, *seat), after


def shown(sight):
    return {seat for seat in PEOPLE if sight.may_show(seat)}


def test_a_hand_shows_only_after_an_act_on_its_own_seat():
    openings = [
        (before, given, seat)
        for before, given, after in transitions()
        for seat in shown(after) - shown(before)
    ]
    assert {seat for _, _, seat in openings} == set(PEOPLE)
    for before, given, seat in openings:
        by_curtain = given == ("lifted_by", seat) and before.awaited == seat
        by_hold = given == ("after_warning", seat) and seat in before.pressed
        assert by_curtain or by_hold


def test_nothing_shows_after_a_hold_a_pause_or_a_change_of_layout():
    for before, (name, *seat), after in transitions():
        if name == "concealed" or after.lies_flat != before.lies_flat:
            assert shown(after) == set()
        if name == "released" and seat[0] in before.pressed:
            assert shown(after) == shown(before) - {*seat}


def test_a_flat_tablet_shows_only_held_seats_and_a_passed_one_only_one():
    states = {sight for _, _, sight in transitions()}
    flat = {sight for sight in states if sight.lies_flat}
    assert all(shown(it) <= it.pressed and it.viewer is it.awaited is None for it in flat)
    assert max(len(shown(sight)) for sight in flat) == len(PEOPLE)
    assert max(len(shown(sight)) for sight in states - flat) == 1


def test_among_several_people_only_what_is_public_is_said():
    for _, _, sight in transitions():
        assert [owner for owner in (None, *PEOPLE) if sight.may_say(owner)] == [None]


def test_a_lone_person_always_sees_and_hears_their_own():
    sight = Sight.at_start(seats("easy", "Ann"), has_curtain=False)
    for after in (sight.concealed(), sight.handed_to(None), sight.held_at(0).after_warning(0)):
        assert (after.viewer, after.may_say(1), after.may_show(0)) == (1, True, False)


def test_the_last_person_playing_lifts_the_curtain_once_and_again_after_a_pause():
    sight = Sight.at_start(seats("easy", "Ann"), has_curtain=True).handed_to(1)
    assert shown(sight) == set()
    playing = sight.lifted_by(1).handed_to(None)
    assert (shown(playing), shown(playing.concealed())) == ({1}, set())
