"""The page is sent what has changed, and no more."""

import json

from e2e.kit.player import seats
from e2e.scenes.rummikub import crowded_record
from lapboard_ui.kit.html import div, part
from lapboard_ui.kit.patches import Patches
from lapboard_ui.kit.pieces import CARD, Piece, Place, zone
from tests.ui.fake_device import FakeTablet

ACE, KING = (Piece(name, div(name), CARD, Place(0, 0)) for name in ("ace", "king"))


def page(words, *pieces):
    return div("", part("", words, id="words"), zone("", pieces, id="hand"))


def test_a_piece_that_moves_is_sent_without_its_face_and_the_others_by_name():
    patches = Patches()
    patches.towards(page("one", ACE, KING))
    assert patches.towards(page("one", ACE, KING._replace(place=Place(5, 0)))) == {
        "parts": {"app": None, "words": None},
        "zones": {"hand": [("ace",), ("king", None, CARD, Place(5, 0), "")]},
    }


def test_a_part_changes_alone_and_its_words_stay_words():
    patches = Patches()
    patches.towards(page("one", ACE))
    assert patches.towards(page("<b>", ACE)) == {
        "parts": {"app": None, "words": "&lt;b&gt;"},
        "zones": {"hand": None},
    }


def test_picking_up_a_tile_sends_a_fraction_of_a_crowded_table():
    tablet = FakeTablet.at_table(crowded_record(), seats("Ann", *["easy"] * 3))
    patches = Patches()
    whole = json.dumps(patches.towards(tablet.html))
    tablet.tap("tile-k13a")
    assert len(json.dumps(patches.towards(tablet.html))) < len(whole) / 4
