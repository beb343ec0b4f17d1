"""Brandeln in the browser, by touch."""

import re

from e2e.kit.player import seats
from e2e.scenes.brandeln import HANDS, position
from lapboard import Record

PEOPLE = seats("Ann", "Ben", "Cleo", "Dan")
ALONE = seats("Ann", "easy", "medium", "strong")
MORD_HANDS = ("CJ C7 CA CK SA HA DA", "CQ SK SQ HK H9 D9 DK", "CT SJ ST HQ HJ DQ DJ", HANDS[3])
_ANY_CALL = "[data-act=call]"


def ids(player, selector):
    return player.page.eval_on_selector_all(selector, "all => all.map(each => each.id)")


def wait_for(player, selector):
    player.page.wait_for_selector(selector, state="attached")


def play_on(player, until, bid="3"):
    """Lift curtains, make this bid while it is open, and play the first card that may be."""
    choices = (
        until,
        ".curtain-lift",
        "#play-card.ready",
        ".table-area:has(#play-card) .held-card:not(.barred)",
        f"#call-{bid}",
        "#call-pass",
        "#trump-H",
        ".cover .go",
        ".table-area:has(.south .on-turn) .held-card:not(.barred)",
    )
    find = """(choices) => choices.map((choice) => document.querySelector(
        `${choice}:not([inert] *)`)?.id).find(Boolean)"""
    while True:
        found = player.page.wait_for_function(find, arg=choices, polling=10).json_value()
        if f"#{found}" == until:
            return
        yield found
        before = player.page.inner_html("#table-area")
        player.tap(found)
        changed = "(before) => document.getElementById('table-area').innerHTML !== before"
        player.page.wait_for_function(changed, arg=before, polling=10)


def test_one_person_plays_a_whole_game_without_a_curtain(player):
    player.open_game(Record("brandeln", seed=5), ALONE)
    tapped = list(play_on(player, "#ending"))
    match = player.match()
    assert len(match.view().sheet) == 4
    assert not any("curtain" in control for control in tapped)
    assert tapped.count("next") >= 3
    assert "win" in player.text("ending")
    assert f"+{max(match.points)}" in player.text("ending")


def test_four_people_play_a_whole_game_and_see_only_their_own_cards(player):
    player.open_game(Record("brandeln", seed=2), PEOPLE)
    curtains = 0
    for control in play_on(player, "#ending", bid="6"):
        if control.startswith("lift-curtain"):
            curtains += 1
            trick = player.match().view().deal.trick.cards
            assert ids(player, "[id^=card-], .played") == [f"played-{card}" for card in trick]
            assert player.page.locator("#app .french-card[class*=suit-]").count() == len(trick)
    assert player.match().winners
    assert curtains > 40


def test_a_hold_is_offered_explained_and_wins_the_auction(player):
    player.open_game(position("0 bid 3; 1 bid 4; 2 pass; 3 pass"), PEOPLE)
    player.tap("lift-curtain-0")
    wait_for(player, "#call-hold")
    offered = ["hold", "5", "6", "bettel", "mord", "pass"]
    assert ids(player, _ANY_CALL) == [f"call-{call}" for call in offered]
    assert "You sit before Ben" in player.text("prompt")
    assert re.search(r"Win 4 tricks\s+\+12\s+−12", player.text("call-hold"))
    player.tap("call-hold", "lift-curtain-1")
    wait_for(player, "#call-pass")
    assert "call-hold" not in ids(player, _ANY_CALL)
    assert "Hold" in player.text("seat-0")
    player.tap("call-pass", "lift-curtain-0", "trump-C")
    wait_for(player, ".rank-mark")
    assert ids(player, ".held-card")[:3] == ["card-CJ", "card-C7", "card-CK"]
    assert ids(player, ".held-card:has(.rank-mark)") == ["card-CJ", "card-C7"]
    assert re.search(r"(?s)Clubs.*Brandel\s4.*Ann.*0 of 4", player.text("plaque"))


def test_when_all_pass_the_next_dealer_deals_the_same_deal_again(player):
    player.open_game(position("0 pass; 1 pass; 2 pass"), PEOPLE)
    player.tap("lift-curtain-3", "call-pass")
    wait_for(player, "#all-passed")
    assert "Ann deals next" in player.text("all-passed")
    player.tap("next")
    wait_for(player, "#lift-curtain-1")
    assert "Dealer" in player.text("seat-0")
    assert "Deal 1 of 4" in player.text("table-area")


def test_a_bettel_makes_you_go_higher_and_ends_with_the_declarer_s_first_trick(player):
    record = position("0 bid bettel; 1 pass; 2 pass; 3 pass", "HQ")
    player.open_game(record, PEOPLE, open_hands=True)
    wait_for(player, "#card-H9.barred")
    assert "No trumps" in player.text("plaque")
    player.tap("card-H9")
    assert "must go higher" in player.text("notice")
    player.tap("card-DA")
    assert "must follow suit" in player.text("notice")
    list(play_on(player, "#deal-result"))
    assert "A Bettel is lost with the first trick" in player.text("deal-result")
    assert player.match().points == (-21, 7, 7, 7)
    left = sum(player.match().view().counts)
    assert player.page.locator("#deal-result .french-card").count() == left > 0


def test_a_mord_is_bid_dragged_home_and_scored(player):
    player.open_game(position(hands=MORD_HANDS), ALONE)
    player.tap("call-mord", "trump-C")
    wait_for(player, ".rank-mark")
    player.drag("card-CJ", "middle")
    wait_for(player, "#won-0 .won-count")
    player.tap("last-trick")
    assert player.page.locator(".recalled").count() == 4
    assert "Ann wins the trick" in player.page.inner_text(".last-trick")
    player.tap("close")
    list(play_on(player, "#deal-result"))
    assert "Ann makes Mord!" in player.text("deal-result")
    totals = re.findall(r"Total\s+(\S+)", player.text("deal-result"))
    assert totals == ["+24", "−8", "−8", "−8"]


def test_the_four_colour_option_gives_every_suit_its_own_colour(player):
    colours = "all => new Set(all.map(card => getComputedStyle(card).color)).size"
    for settings, count in (({}, 2), ({"four-colours": True}, 4)):
        player.open_game(position("0 bid 3; 1 bid 4; 2 pass; 3 pass"), ALONE, settings)
        assert player.page.eval_on_selector_all("#hand .french-card", colours) == count


def test_a_card_is_dragged_along_the_hand_and_stays_there(player):
    player.open_game(position("0 bid 3; 1 bid 4; 2 pass; 3 pass"), ALONE)
    first, *others = ids(player, ".held-card")
    player.drag(first, others[-1])
    player.reload()
    assert ids(player, ".held-card") == [*others, first]


def test_the_warning_of_a_rash_bid_covers_no_bid(player):
    hands = ["C7 C9 S7 S9 H7 H9 D7", "CT CQ CK CA CJ ST SQ", "SK SA SJ HT HQ HK HA"]
    hands.append("HJ D9 DT DQ DK DA DJ")
    player.open_game(Record("brandeln", setup={"hands": hands}), ALONE)
    for size, bid in zip(player.at_every_size(["phone", "tablet"]), ("mord", "6"), strict=True):
        player.tap(f"call-{bid}")
        assert "big promise" in player.text("notice")
        notice, top_row = (player.page.locator(it).bounding_box() for it in ("#notice", "#call-3"))
        assert notice["y"] + notice["height"] <= top_row["y"], size
