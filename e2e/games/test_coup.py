"""Coup on one panel in a browser, by touch."""

import re

from playwright.sync_api import expect

from e2e.kit.harness import TABLET_QUIRKS
from e2e.kit.player import seats
from e2e.scenes.coup import FAMILY, six_seats
from lapboard import Record
from lapboard.games.coup.rules.choices import targets
from lapboard.slices import finish

PASSED = {"coup-passed": True}
HIDDEN_FACES = ":is(.card, .corner)[role=img]:not(.lost, #shown-card *)"
# Notes each hidden card that is ever in the page, however briefly.
_WATCH = f"""() => {{
  window.seen = new Set();
  new MutationObserver(() => {{
    for (const card of document.querySelectorAll("{HIDDEN_FACES}")) {{
      seen.add(card.ariaLabel.toLowerCase());
    }}
  }}).observe(document, {{ childList: true, subtree: true, attributes: true }});
}}"""
_SEEN_SINCE_LAST_ASKED = "() => { const cards = [...seen]; seen.clear(); return cards; }"
# Unlike a bounding box, this leaves out how far a button has sunk under a finger.
_LAID_OUT = "(it) => [it.offsetLeft, it.offsetTop, it.offsetWidth, it.offsetHeight]"


def shown_cards(player):
    names = "(cards) => cards.map((card) => card.ariaLabel.toLowerCase())"
    return player.page.locator(HIDDEN_FACES).evaluate_all(names)


def wishes(match):
    """What each of the people who are asked would like to do."""
    return [finish(match.think(seat, "coin-flip")) for seat in match.to_act]


def pick_cards(player, view, move):
    if move.verb != "keep" and len(view.hand) == 1:
        player.tap("turn-over")
        return
    player.tap(f"lift-curtain-{move.seat}")
    offered = shown_cards(player)
    assert sorted(offered) == sorted(view.hand + view.drawn)
    for card in move.args:
        index = offered.index(card)
        offered[index] = None
        player.tap(f"card-{index}")
    player.tap("confirm")


def close_the_window(player):
    player.page.wait_for_selector("#pass[aria-disabled=false]")
    player.tap("pass")


def decide(player, view, move):
    player.tap(f"lift-curtain-{move.seat}")
    assert shown_cards(player) == [view.shown]
    player.tap(f"decide-{move.verb}")


def take_a_step(player, match):
    play(player, match, next((wish for wish in wishes(match) if wish.verb != "allow"), None))


def play(player, match, move):
    """Without a move, the open claim is let pass."""
    if move is None:
        close_the_window(player)
    elif move.verb in match.view().variant.actions:
        player.spot(f"action-{move.verb}")
        assert shown_cards(player) == []
        player.tap(f"action-{move.verb}")
        if move.args and len(targets(match.view(), move.verb)) > 1:
            player.tap(f"target-{move.args[0]}")
    elif move.verb in ("challenge", "block"):
        player.tap("_".join((f"{move.verb}-{move.seat}", *move.args)))
    elif move.verb in ("return", "replace"):
        decide(player, match.view(move.seat), move)
    else:
        pick_cards(player, match.view(move.seat), move)


def test_three_people_play_a_whole_game(player):
    who = seats("Ann", "Ben", "Cleo")
    player.open_game(Record("coup", 3, seed=11), who, PASSED)
    while not (match := player.match()).winners:
        take_a_step(player, match)
    kinds = {event.kind for event in match.view().log}
    assert kinds >= {"block", "proved", "caught", "keep"}
    expect(player.page.locator("#ending h2")).to_contain_text("wins!")
    expect(player.page.locator(".fib")).to_have_count(len(set(match.view().bluffs)))


def inquisitive_move(match):
    """Each person examines, then launches a Coup, in turn. Nobody challenges."""
    view = match.view(match.to_act[0])
    moves = match.legal_moves(view.me)
    if view.turn.phase == "challenge":
        return None
    if view.turn.phase == "action":
        deeds = sum(event.kind == "action" and event.seat == view.me for event in view.log)
        verb = "coup" if deeds % 2 else "examine"
        return min(move for move in moves if move.verb == verb)
    examinations = sum(event.kind == "show" for event in view.log)
    return moves[examinations % len(moves)]


def entitled_to(match):
    """The cards that may be in the page while the next move is made."""
    view = match.view(match.to_act[0])
    if view.turn.phase == "decide":
        return {view.shown}
    is_a_pick = view.turn.phase in ("show", "lose") and len(view.hand) > 1
    return set(view.hand) if is_a_pick else set()


def test_three_people_examine_each_other_to_the_end_and_nothing_leaks(player):
    setup = {
        "hands": ["assassin", "duke contessa", "captain"],
        "lost": ["captain", "", "inquisitor"],
        "coins": [9, 9, 9],
    }
    record = Record("coup", options={"inquisitor": True}, setup=setup)
    player.page.add_init_script(TABLET_QUIRKS)
    player.open_game(record, seats("Ann", "Ben", "Cleo"), {**PASSED, "speech": "always"})
    player.page.evaluate(_WATCH)
    while not (match := player.match()).winners:
        move = inquisitive_move(match)
        play(player, match, move)
        seen = set(player.page.evaluate(_SEEN_SINCE_LAST_ASKED))
        if not player.match().winners:
            assert seen == entitled_to(match), move
            assert shown_cards(player) == []
    assert {event.kind for event in match.view().log} >= {"show", "return", "replace"}
    expect(player.page.locator("#ending h2")).to_contain_text("wins!")

    spoken = player.page.evaluate("tablet.spoken")
    assert any("look at the card" in words for words in spoken)
    naming = [words for words in spoken if re.search("Duke|Assassin|Captain|Contessa", words)]
    assert all("loses a card" in words for words in naming)


def test_the_buttons_of_an_examination_lie_in_the_same_places_for_any_cards(player):
    def places_of(button):
        return [player.page.locator(button).evaluate(_LAID_OUT) for _ in player.at_every_size()]

    layouts = []
    for card in ("captain", "inquisitor", "contessa"):
        setup = {"hands": ["duke duke", f"{card} {card}"]}
        moves = ("0 examine 1", "* allow")
        record = Record("coup", options={"inquisitor": True}, setup=setup, moves=moves)
        player.open_game(record, seats("Ann", "Ben"), PASSED)
        player.tap("lift-curtain-1")
        showing = places_of("#confirm")
        player.tap("card-0", "confirm", "lift-curtain-0")
        layouts.append((showing, places_of("#decide-return")))
    assert layouts[0] == layouts[1] == layouts[2]


def test_one_person_plays_five_computer_players(player):
    who = seats("Ann", "easy", "medium", "strong", "medium", "strong")
    player.open_game(Record("coup", 6, seed=3, first=0), who)
    assert shown_cards(player) == list(player.match().view(0).hand)
    player.play()
    match = player.match()
    assert match.winners
    assert {move[0] for move in match.record.moves} == set("012345")


def test_a_reload_resumes_a_challenge_and_an_exchange_with_the_same_cards(player):
    player.open_game(six_seats(), seats(*FAMILY), PASSED)
    player.tap("action-exchange", "challenge-3", "lift-curtain-0")
    player.reload()
    assert shown_cards(player) == []
    player.tap("lift-curtain-0")
    assert shown_cards(player) == ["duke", "contessa"]

    player.tap("card-1", "confirm", "action-exchange")
    close_the_window(player)
    player.tap("lift-curtain-1")
    offered = shown_cards(player)
    assert len(offered) == 4
    player.reload()
    assert shown_cards(player) == []
    player.tap("lift-curtain-1")
    assert shown_cards(player) == offered
    player.tap("card-2", "card-3", "confirm")
    assert list(player.match().view(1).hand) == offered[2:]


def test_a_second_tap_does_not_answer_the_next_question(unhurried):
    unhurried.open_game(six_seats("0 steal 3"), seats(*FAMILY), PASSED)
    unhurried.page.wait_for_selector("#pass[aria-disabled=false]")
    # Both taps come in one task, so that a slow machine can't let the guard run out between them.
    unhurried.page.evaluate("() => [1, 2].forEach(() => document.getElementById('pass').click())")
    assert unhurried.match().view().turn.phase == "block"
    close_the_window(unhurried)
    assert unhurried.match().view().turn.phase == "action"


def test_a_claimant_cannot_hurry_the_window_shut(unhurried):
    unhurried.open_game(six_seats(), seats(*FAMILY), PASSED)
    unhurried.tap("action-tax", "pass")
    assert "Wait a moment" in unhurried.text("notice")
    assert unhurried.match().view().turn.phase == "challenge"
    close_the_window(unhurried)
    assert unhurried.match().view().turn.phase == "action"
