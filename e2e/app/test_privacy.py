"""Hands stay hidden while a game is set up or in the background, and names stay text."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from e2e.games.test_coup import HIDDEN_FACES
from e2e.kit.harness import PATIENCE_MS, TABLET_QUIRKS
from e2e.kit.inspection import keep_whole_frames
from e2e.kit.player import SAVE_ID, Player, seats
from e2e.kit.storage import import_file, shared_file, smallest_table, stored
from lapboard import GAME_IDS, Match
from lapboard.files.edited import Person
from lapboard.files.save import Save
from lapboard.games import find_game
from lapboard.rng import Rng
from lapboard_ui.storage.family import seat_for
from tests.ui.fake_device import FakeTablet

NAMES = ("Ann", "Ben", "Cleo", "Dan")
MARKUP_NAMES = ("\"'><x-y z=1>{0}%s&lt;", "</p><x-y>[[volm 0]]../\\{name}")

ZONE_SIZES = """() => Object.fromEntries([...document.querySelectorAll(".zone")].map(
  (zone) => [zone.id, [zone.clientWidth, zone.clientHeight]]).filter(([, [width]]) => width))"""
SET_HIDDEN = "(hidden) => tablet.setHidden(hidden)"
WATCH_FOR_MARKUP = """
  window.injected = false;
  new MutationObserver(() => {
    window.injected ||= Boolean(document.querySelector("x-y, [z]"));
  }).observe(document, { childList: true, subtree: true, attributes: true });
"""


@pytest.fixture
def player(warm_page, server):
    warm_page.add_init_script(TABLET_QUIRKS + WATCH_FOR_MARKUP)
    return Player(warm_page, server.url)


def seats_in_the_log(player):
    """The log passes over Coup's `allow`."""
    return {move[0] for move in player.saved().record.moves if not move.endswith("allow")}


def pages_with_other_cards(player, game_id, monkeypatch):
    """What the app shows up to the first touch, had everything hidden been dealt otherwise."""
    game = find_game(game_id)
    deal = game.deal
    monkeypatch.setattr(game, "deal", lambda *start: game.redeal(deal(*start), None, Rng(1)))
    pages = []
    # The first frame is drawn before the zones have been measured.
    for sizes in ({}, player.page.evaluate(ZONE_SIZES)):
        tablet = FakeTablet(stored(player.page), player.saved().id).resize(**sizes)
        tablet.wait(60_000)
        pages += [frame["html"] for frame in tablet.device.frames]
    return pages


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_no_hand_shows_while_a_game_is_set_up(player, game_id, monkeypatch):
    count = find_game(game_id).seat_counts()[0]
    people = [Person(seat.avatar, seat.name, seat.avatar) for seat in seats(*NAMES[:count])]
    lineup = {"seats": [seat_for(person)._asdict() for person in people]}
    family = {f"member:{person.id}": person.to_json() for person in people}
    player.open({**family, f"lineup:{game_id}": lineup})
    player.tap(f"game-{game_id}")
    keep_whole_frames(player.page)
    player.tap("start")
    if player.page.locator("#who-starts").count():
        player.tap("first-0")
    player.spot("pause")
    expected = pages_with_other_cards(player, game_id, monkeypatch)
    settled = "(last) => wholeFrames.at(-1) === last"
    player.page.wait_for_function(settled, arg=expected[-1], timeout=PATIENCE_MS)
    at_the_table = {page for page in player.page.evaluate("wholeFrames") if "table-area" in page}
    assert at_the_table <= set(expected)


@pytest.mark.parametrize("game_id", [game_id for game_id in GAME_IDS if game_id != "coup"])
def test_switching_to_another_app_keeps_the_game_and_drops_the_curtain(player, game_id):
    player.open_game(*smallest_table(game_id, "Ann", "Ben"))
    player.play_moves(3)
    curtain = player.page.locator(".curtain-lift")
    player.play(until=lambda: curtain.count() > 0)
    player.tap(curtain.get_attribute("id"))
    player.page.evaluate(SET_HIDDEN, True)
    before = player.saved().record.moves
    assert curtain.count() == 1
    player.page.wait_for_timeout(400)
    assert player.saved().record.moves == before
    player.page.evaluate(SET_HIDDEN, False)
    player.play_moves(2)
    assert player.saved().record.moves[: len(before)] == before


def test_switching_to_another_app_keeps_a_game_of_coup_and_ends_a_look_at_cards(player):
    record, who = smallest_table("coup", "Ann", "Ben")
    player.open_game(replace(record, first=0, moves=("0 income",)), who)
    faces = player.page.locator(HIDDEN_FACES)
    player.finger("touchStart", player.spot("seat-1"))
    expect(faces).to_have_count(2, timeout=PATIENCE_MS)
    player.page.evaluate(SET_HIDDEN, True)
    assert faces.count() == 0
    player.page.evaluate(SET_HIDDEN, False)
    player.finger("touchEnd")
    player.tap("action-income")
    player.page.wait_for_function("() => Object.values(localStorage).join().includes('1 income')")
    assert player.saved().record.moves == ("0 income", "1 income")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_imported_names_stay_text_and_the_log_names_each_player(player, game_id):
    record, who = smallest_table(game_id, *MARKUP_NAMES)
    player.open({"settings": {"speech": "always"}})
    player.tap("settings")
    # Where hands are hidden, Coup has no hints for the test to follow.
    save = Save(SAVE_ID, Match(record).record, who, open_hands=game_id == "coup")
    import_file(player, json.dumps(save.to_json()).encode())
    player.tap("close")
    assert MARKUP_NAMES[0] in player.page.locator(".ticket-players").get_attribute("aria-label")
    player.tap(f"resume-{SAVE_ID}")
    player.play(until=lambda: {"0", "1"} <= seats_in_the_log(player))
    player.tap("pause")
    player.tap("log")
    log = player.page.locator(".move-log").inner_text()
    assert all(name in log for name in MARKUP_NAMES)
    player.tap("close", "shelf", f"ticket-{SAVE_ID}")
    assert re.fullmatch(rf"lapboard-{game_id}-[\d-]+\.txt", shared_file(player, "export")[0])
    assert not re.search(r"\byour?\b", log, re.IGNORECASE)
    spoken = " ".join(player.page.evaluate("tablet.spoken"))
    assert "x-y" in spoken
    assert not re.search(r"[<>\[\]]", spoken)
    assert player.page.evaluate("window.injected") is False


def test_a_typed_name_stays_text(player):
    name = MARKUP_NAMES[0][:20]
    player.open({"member:ann": Person("ann", "Ann", "fox").to_json()})
    player.tap("family", "edit-person-ann")
    player.page.locator("#name").fill(name)
    player.tap("close-done")
    assert name in player.text("sheet-FamilySheet")
    player.tap("close", "game-junior-rummy", "start")
    assert name in player.text("seat-0")
    player.play_moves(1)
    assert player.saved().seats[0].name == name
    assert player.page.evaluate("window.injected") is False
