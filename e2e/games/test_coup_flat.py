"""Coup on a tablet that lies between the players, with several fingers at once."""

import pytest
from playwright.sync_api import expect

from e2e.games.test_coup import HIDDEN_FACES, shown_cards
from e2e.kit.flat_coup import FlatCoup
from e2e.kit.harness import wait_until_cached
from e2e.kit.player import Player, children, seats
from e2e.scenes.coup import FAMILY, WAITING, six_seats
from lapboard import Record

# Notes any card that is in the page at a paint without a finger on its seat.
WATCH = f"""() => {{
  window.leaks = [];
  const fingers = new Map();
  const seatOf = (element) => element.closest(".station")?.ariaLabel;
  addEventListener("pointerdown", (it) => fingers.set(it.pointerId, seatOf(it.target)), true);
  addEventListener("pointerup", (it) => fingers.delete(it.pointerId), true);
  (function look() {{
    const table = document.querySelector(".coup-table");
    const isOver = table?.querySelectorAll(".seat:not(.out)").length < 2;
    for (const secret of isOver ? [] : document.querySelectorAll("{HIDDEN_FACES}, .own-hint")) {{
      const isHeld = [...fingers.values()].includes(seatOf(secret) ?? "the middle");
      if (!isHeld && !secret.closest(".flight")) leaks.push(secret.outerHTML);
    }}
    requestAnimationFrame(look);
  }})();
}}"""
COLOURS_IN_CORNERS = """(corners) => [...new Set(corners.flatMap((corner) =>
  [corner, ...corner.querySelectorAll("*")].map((each) => getComputedStyle(each).color)
    .concat(getComputedStyle(corner).background)))]"""


def new_moves(player, since):
    return player.saved().record.moves[len(since.moves) :]


@pytest.mark.parametrize(
    ("who", "options", "seed"),
    [(("Ann", "Ben", "Cleo"), {}, 34), (("Ann", "easy", "Cleo", "Dan"), {"inquisitor": True}, 16)],
    ids=["three people", "with a computer player and the Inquisitor"],
)
def test_a_whole_game_is_played_offline_and_no_card_shows_without_its_owner_s_finger(
    open_page, own_server, who, options, seed
):
    player = Player(open_page(), own_server.url)
    player.open_game(Record("coup", len(who), options, seed), seats(*who), WAITING)
    wait_until_cached(player.page)
    own_server.stop()
    player.reload()
    player.page.evaluate(WATCH)
    match = FlatCoup(player, "coin-flip", everybody_answers=True).play_to_the_end()
    kinds = {event.kind for event in match.view().log}
    assert kinds >= {"block", "proved", "caught", "show" if options else "keep"}
    expect(player.page.locator("#ending h2")).to_contain_text("win")
    assert player.page.evaluate("leaks") == []


def test_three_people_peek_while_a_fourth_plays(unhurried):
    player, start = unhurried, six_seats()
    player.open_game(start, seats(*FAMILY))
    ben, oma, tom, income = map(player.spot, ("seat-1", "seat-2", "seat-3", "action-income"))
    player.finger("touchStart", ben, oma, tom)
    corners = player.page.locator(".corner")
    expect(corners).to_have_count(5)
    assert len(corners.evaluate_all(COLOURS_IN_CORNERS)) == 2, "one ink on one paper"
    player.finger("touchStart", ben, oma, tom, income)
    player.lift_one(3, income)
    expect(player.page.locator("#purse-0")).to_have_text("5")
    player.lift_one(0, ben)
    expect(corners).to_have_count(3)
    assert shown_cards(player) == ["ambassador", "duke", "captain"]
    player.finger("touchEnd")
    expect(corners).to_have_count(0)


@pytest.mark.parametrize("lifts_first", [0, 1])
def test_a_challenge_counts_although_a_neighbour_lets_it_pass_at_the_same_moment(
    unhurried, lifts_first
):
    player, start = unhurried, six_seats("0 tax")
    player.open_game(start, seats(*FAMILY), WAITING)
    fingers = [player.spot("allow-1"), player.spot("challenge-2")]
    player.finger("touchStart", fingers[0])
    player.page.wait_for_timeout(40)
    player.finger("touchStart", *fingers)
    for number in (lifts_first, 1 - lifts_first):
        player.lift_one(number, fingers[number])
        player.page.wait_for_timeout(150)
    player.spot("prove")
    assert new_moves(player, start) == ("1 allow", "2 challenge")[lifts_first:]


def test_a_finger_on_challenge_holds_the_ring_open_and_then_counts(unhurried):
    player, start = unhurried, six_seats()
    player.open_game(start, seats(*FAMILY))
    player.tap("action-tax")
    player.finger("touchStart", player.spot("challenge-4"))
    player.page.wait_for_timeout(5000)
    player.finger("touchEnd")
    player.spot("prove")
    assert new_moves(player, start) == ("0 tax", "4 challenge")


def test_holding_a_card_that_could_be_lost_is_a_peek_and_sliding_off_ends_it(player):
    start = six_seats("0 assassinate 1", "* allow", "* allow")
    player.open_game(start, seats(*FAMILY))
    corners = player.page.locator(".corner")
    player.finger("touchStart", player.spot("card-0"))
    expect(corners).to_have_count(2)
    player.finger("touchMove", (590, 410))
    expect(corners).to_have_count(0)
    player.finger("touchEnd")
    player.tap("card-1")
    assert new_moves(player, start) == ("1 lose assassin",)


def test_a_person_holds_their_seat_and_picks_slowly_with_the_other_hand(player):
    player.open_game(six_seats("0 exchange", "* allow"), seats(*FAMILY))
    plate = player.page.locator("#seat-0 .name").bounding_box()
    seat, card = (plate["x"] + 5, plate["y"] + 5), player.spot("card-3")
    player.finger("touchStart", seat)
    expect(player.page.locator(".corner")).to_have_count(4)
    player.finger("touchStart", seat, card)
    player.page.wait_for_timeout(300)
    player.lift_one(1, card)
    expect(player.page.locator("#card-3")).to_have_attribute("aria-pressed", "true")
    assert player.page.locator(".corner").count() == 4


def test_a_hint_covers_none_of_a_target_s_answers(player):
    player.open_game(six_seats("0 steal 3"), seats(*FAMILY))
    answers = ("challenge-3", "block-3_captain", "block-3_ambassador", "allow-3")
    player.finger("touchStart", player.spot("seat-3"))
    expect(player.page.locator(".own-hint")).to_be_visible()
    assert all(player.spot(answer, patience=500) for answer in answers)


@pytest.mark.parametrize(("seat", "turn"), [(0, 0), (1, 90), (3, 180), (4, 270)])
def test_the_pointing_hand_comes_from_its_child_s_edge(player, seat, turn):
    who = list(seats(*FAMILY))
    [who[seat]] = children([who[seat]])
    player.open_game(Record("coup", 6, seed=1, first=seat), who)
    hand = player.page.locator("#pointing-hand")
    for target in (f"seat-{seat}", "action-income"):
        expect(hand).to_have_attribute("data-target", target)
        box, aim = hand.bounding_box(), player.page.locator(f"#{target}").bounding_box()
        across, down = (
            box[at] + box[side] / 2 - aim[at] - aim[side] / 2
            for at, side in (("x", "width"), ("y", "height"))
        )
        assert {0: down, 90: -across, 180: -down, 270: across}[turn] > 25
        player.tap(target)


def test_a_lost_card_s_name_can_be_read_at_six_seats(player):
    """In French the Ambassador has the widest name of all."""
    hands, lost = ["duke", "duke", "duke", "captain", "captain", "captain"], ["ambassador"] * 3
    record = Record("coup", setup={"hands": hands, "lost": [*lost, "", "", ""]})
    player.open_game(record, seats(*FAMILY), {"language": "fr"})
    is_legible = """(name) => {
      const { width, height } = name.getBoundingClientRect();
      const scale = Math.max(width, height) / name.offsetWidth;
      const pixels = parseFloat(getComputedStyle(name).fontSize) * scale;
      return pixels >= 11 && name.scrollWidth <= name.clientWidth || [pixels, name.scrollWidth];
    }"""
    names = player.page.locator(".lost .card-name")
    for size in player.at_every_size(["tablet", "tablet-upright"]):
        assert [name.evaluate(is_legible) for name in names.all()] == [True] * 3, size


def test_cards_show_only_under_a_finger_or_a_held_key(player):
    player.open_game(six_seats(), seats(*FAMILY))
    player.finger("touchStart", player.spot("seat-1"))
    expect(player.page.locator(HIDDEN_FACES)).to_have_count(2)
    assert shown_cards(player) == ["captain", "assassin"]
    player.finger("touchEnd")
    expect(player.page.locator(HIDDEN_FACES)).to_have_count(0)

    player.tab_to("seat-4")
    player.page.keyboard.down("Enter")
    expect(player.page.locator(HIDDEN_FACES)).to_have_count(1)
    assert shown_cards(player) == ["contessa"]
    player.page.keyboard.up("Enter")
    assert shown_cards(player) == []

    player.drag("action-steal", "seat-3")
    assert "0 steal 3" in player.match().record.moves


def test_a_person_is_dragged_to_another_edge_and_looks_at_their_cards_there(player):
    player.open_game(Record("coup", 2, seed=1, first=0), seats("Ann", "Ben"))
    player.tap("reseat")
    player.drag("spot-3", "spot-1")
    player.tap("reseated")
    player.reload()
    player.finger("touchStart", player.spot("seat-1"))
    expect(player.page.locator(HIDDEN_FACES)).to_have_count(2)
    peek = player.page.locator(".corner").first.bounding_box()
    assert peek["x"] + peek["width"] < 200
