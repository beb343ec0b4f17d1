"""Drawing a frame changes nothing, and a frame that says nothing new is not sent."""

from dataclasses import replace
from functools import cached_property, partial

import pytest

from e2e.kit.player import seats
from lapboard import GAME_IDS, Record
from lapboard.arena import play_out
from lapboard.games import find_game
from lapboard.rng import Rng
from lapboard_ui.kit.html import tag
from lapboard_ui.kit.memo import forget_drawings
from lapboard_ui.kit.offer import Offer
from lapboard_ui.kit.pieces import CARD, Piece, Place, zone
from tests.ui.fake_device import FakeTablet

each_game = pytest.mark.parametrize("game_id", GAME_IDS)

GESTURES = 60
# Worked out from the rest when they are first needed.
CACHES = {"_scene", "_verdict", "_fresh", "_shown", "_route", "lapboard:totals"}


def state_of(thing, seen):
    """All that can be reached through the front end's own objects, as plain values."""
    if isinstance(thing, dict):
        return {key: state_of(value, seen) for key, value in thing.items() if key not in CACHES}
    if isinstance(thing, list | set):
        return [state_of(each, seen) for each in thing]
    kind = type(thing)
    is_ours = kind.__module__.startswith(("lapboard_ui.play", "lapboard_ui.tables"))
    if not is_ours or not hasattr(thing, "__dict__") or isinstance(thing, str):
        return thing
    if id(thing) in seen:
        return kind
    seen.add(id(thing))
    return {
        name: state_of(value, seen)
        for name, value in vars(thing).items()
        if name not in CACHES and not isinstance(getattr(kind, name, None), cached_property)
    }


def midway(game_id, people):
    players = max(find_game(game_id).seat_counts()[0], 2)
    who = seats(*["Ann", "Ben"][:people], *["easy"] * (players - people))
    whole = play_out(Record(game_id, players, seed=4), ["easy"] * players).record
    return FakeTablet.at_table(replace(whole, moves=whole.moves[: len(whole.moves) // 3]), who)


@each_game
@pytest.mark.parametrize("people", [1, 2])
def test_every_frame_can_be_drawn_twice_with_nothing_changed(game_id, people):
    tablet, rng = midway(game_id, people), Rng(people)
    page, screen = tablet.app.page, tablet.app.page.screen
    render, drawn = screen.render, []

    def state():
        things = (screen.mode, vars(page.effects), tablet.device.storage)
        return [state_of(each, set()) for each in things]

    def render_twice():
        before, markup = state(), render()
        forget_drawings()
        drawn.append((markup == render(), state() == before))
        return markup

    screen.render = render_twice
    for _ in range(GESTURES):
        tablet.touch_anything(rng, obedience=0.7)
    assert len(drawn) > 20 and set(drawn) == {(True, True)}


@each_game
def test_a_timer_that_changes_nothing_sends_no_frame(game_id):
    tablet = midway(game_id, 1)
    tablet.wait()
    sent = []
    tablet.device.paint = sent.append
    page = tablet.app.page
    tablet.fire(page.timers.after(0, page.want_paint))
    assert sent == []
    page.effects.sounds.append("card")
    tablet.fire(page.timers.after(0, page.want_paint))
    assert len(sent) == 1


def test_a_control_works_whatever_the_order_of_its_attributes():
    for markup in (tag("button", act="card", arg="7"), tag("button", arg="7", id="x", act="card")):
        assert Offer(markup).takes_act("card", "7", "")
        assert not Offer(markup).takes_act("card", "8", "")


def test_a_timer_that_only_moves_a_piece_sends_a_frame():
    tablet = FakeTablet()
    page, sent = tablet.app.page, []
    tablet.device.paint = sent.append
    for x in (10, 20):
        piece = Piece("card", tag("span"), CARD, Place(x, 0))
        page.screen.render = partial(zone, "hand", [piece], id="hand")
        tablet.fire(page.timers.after(0, page.want_paint))
    assert [frame["html"].parts["hand"][0].place.x for frame in sent] == [10, 20]
