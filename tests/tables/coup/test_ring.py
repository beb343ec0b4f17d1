"""Coup on a tablet that lies between the players."""

from itertools import combinations

import pytest

from lapboard_ui.kit.pieces import Size
from lapboard_ui.tables.coup.box import PASSED
from lapboard_ui.tables.coup.ring.seating import SPOTS, STATION, place_of
from tests.tables.coup.test_table import ALONE, PEOPLE, TABLET, moves_of, table

PHONE = (374, 700)


def lying(*arguments, **setup):
    return table(*arguments, **setup).resize(ring=TABLET)


def turns(tablet):
    return [place.turn for place in tablet.places("station-").values()]


def stations_showing(tablet, text):
    ring = tablet.html.parts["ring"]
    return [piece.id for piece in ring if text in piece.face]


@pytest.mark.parametrize("size", [TABLET, (1000, 520), (796, 1080), (1900, 980)])
def test_six_stations_lie_apart_on_the_table_and_face_their_own_edges(size):
    boxes = []
    for spot in SPOTS:
        x, y, scale, turn = place_of(spot, SPOTS, Size(*size))
        across, down = (side * scale / 2 for side in (STATION[::-1] if turn % 180 else STATION))
        box = (x - across, y - down, x + across, y + down)
        to_edge = {0: size[1] - box[3], 90: box[0], 180: box[1], 270: size[0] - box[2]}
        assert to_edge[turn] == pytest.approx(0)
        assert min(to_edge.values()) > -0.01
        boxes.append(box)
    for a, b in combinations(boxes, 2):
        assert min(a[2], b[2]) <= max(a[0], b[0]) or min(a[3], b[3]) <= max(a[1], b[1])


def test_a_phone_a_passed_tablet_and_a_lone_person_get_one_panel():
    assert turns(lying()) == [0, 90, 270]
    assert turns(table().resize(ring=PHONE)) == turns(lying(ALONE)) == []
    passed = table()
    passed.app.settings.toggle(PASSED)
    assert turns(passed.resize(ring=TABLET)) == []


def test_the_window_closes_at_once_when_everybody_has_answered():
    tablet = lying()
    tablet.tap("action-tax", "allow-2")
    assert tablet.session.match.to_act == (1,)
    tablet.tap("allow-1")
    assert tablet.session.match.view().coins[0] == 5


def test_on_one_panel_the_shared_button_counts_down_first():
    tablet = table()
    tablet.tap("action-tax")
    for left in (2, 1):
        assert f'<span class="countdown">{left}</span>' in tablet.html
        tablet.tap("pass")
        assert (moves_of(tablet), tablet.notice[:13]) == (["0 tax"], "Wait a moment")
        tablet.wait(1000)
    tablet.tap("pass")
    assert moves_of(tablet) == ["0 tax", "1 allow", "2 allow"]


@pytest.mark.parametrize(
    ("before", "after"),
    [(["pause"], ["play-on"]), (["seat-0"], []), ([], ["undo", "action-exchange"])],
    ids=["a pause", "a peek", "a claim that is taken back"],
)
def test_on_one_panel_the_claimant_has_no_way_round_the_wait(before, after):
    tablet = table()
    tablet.tap("action-tax", *before)
    tablet.wait(10_000)
    tablet.release()
    tablet.tap(*after, "pass")
    assert len(moves_of(tablet)) == 1


def test_a_lone_person_does_not_wait():
    tablet = lying(ALONE, moves="0 income, 1 tax")
    tablet.tap("pass")
    assert moves_of(tablet)[-1] == "0 allow"


def test_a_target_who_lets_it_pass_is_not_asked_again():
    tablet = lying(moves="0 steal 1")
    tablet.tap("allow-1", "allow-2")
    assert tablet.session.match.view().coins[:2] == (4, 0)


def test_changed_places_outlast_a_reload_and_a_rematch():
    tablet = lying(PEOPLE[:2], ["duke", "captain"], coins=[7, 2])
    assert turns(tablet) == [0, 180]
    tablet.tap("reseat", "spot-0", "spot-1")
    tablet.drop("spot-3", "spot-4")
    tablet.tap("reseated")
    tablet = tablet.reloaded().resize(ring=TABLET)
    assert turns(tablet) == [90, 270]
    assert "floor turn-90" in tablet.html
    tablet.tap("action-coup")
    tablet.wait()
    tablet.tap("rematch")
    assert (moves_of(tablet), turns(tablet)) == ([], [90, 270])


@pytest.mark.parametrize("note", ["0 0 1", "0 1", "0 1 9", "x y z"])
def test_a_damaged_note_gives_the_usual_places(note):
    tablet = table()
    tablet.mode.host.notes.keep({"lasting:spots": note})
    assert turns(tablet.resize(ring=TABLET)) == [0, 90, 270]
