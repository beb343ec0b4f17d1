"""The state machine that says who may see, in every state that it can reach."""

from e2e.kit.player import seats
from lapboard_ui.play.secrets.sight import Sight

PEOPLE = (0, 1, 2)
INPUTS = [
    *((name, seat) for name in ("handed_to", "lifted_by", "held_at") for seat in PEOPLE),
    ("handed_to", None),
    ("after_warning",),
    ("released",),
    ("concealed",),
]


def transitions():
    reached = [Sight.at_start(seats("Ann", "Ben", "Cleo"), open_hands=False)]
    for before in reached:
        for name, *seat in INPUTS:
            after = getattr(before, name)(*seat)
            if after not in reached:
                reached.append(after)
            yield before, (name, *seat), after


def test_a_hand_shows_only_after_an_act_on_its_own_seat():
    openings = [
        (before, given, after.viewer)
        for before, given, after in transitions()
        if after.viewer not in (None, before.viewer)
    ]
    assert {viewer for _, _, viewer in openings} == set(PEOPLE)
    for before, given, viewer in openings:
        by_curtain = given == ("lifted_by", viewer) and before.awaited == viewer
        by_hold = given == ("after_warning",) and before.pressed == viewer
        assert by_curtain or by_hold


def test_nothing_shows_after_a_hold_a_pause_or_a_handing_on():
    for before, given, after in transitions():
        ends_a_hold = given == ("released",) and before.pressed is not None
        if ends_a_hold or given[0] in ("concealed", "held_at"):
            assert after.viewer is None


def test_among_several_people_only_what_is_public_is_said():
    for _, _, sight in transitions():
        assert [owner for owner in (None, *PEOPLE) if sight.may_say(owner)] == [None]


def test_a_lone_person_always_sees_and_hears_their_own():
    sight = Sight.at_start(seats("easy", "Ann"), open_hands=False)
    for after in (sight.concealed(), sight.handed_to(None), sight.held_at(0).after_warning()):
        assert (after.viewer, after.may_say(1), after.may_show(0)) == (1, True, False)
