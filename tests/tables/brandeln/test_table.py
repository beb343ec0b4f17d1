"""The Brandeln table, without a browser."""

import re

import pytest

from lapboard import Match, Record
from lapboard.arena import play_out
from lapboard.files.save import Seat
from lapboard.move import Move
from lapboard.slices import finish
from lapboard.thinking import Hint
from lapboard_ui.play.session import ShownHint
from lapboard_ui.tables.brandeln.advice import explain_hint
from lapboard_ui.tables.brandeln.lesson import steps
from tests.games.brandeln.positions import declared, start
from tests.ui.fake_device import FakeTablet

PEOPLE = tuple(Seat(name, "fox") for name in ("Ann", "Ben", "Cleo", "Dan"))
ROBOTS = (Seat("", "robot", "easy"),) * 3


def table(match, help="some"):
    """With open hands, so that no curtain falls."""
    seats = [seat._replace(help=help) for seat in PEOPLE]
    return FakeTablet.at_table(match.record, seats, open_hands=True)


def said_in_company(match):
    tablet = FakeTablet.at_table(match.record, [seat._replace(help="full") for seat in PEOPLE])
    tablet.tap("lift-curtain-1")
    return " ".join(tablet.effects("speech") + tablet.effects("announcements"))


def cards_with(tablet, look):
    held = {key: element.get("class", "").split() for key, element in tablet.elements.items()}
    return [key[-2:] for key, looks in held.items() if look in looks]


def test_the_deal_is_shown_in_packets_of_two_three_and_two():
    tablet = FakeTablet.at_table(Record("brandeln", seed=1), (PEOPLE[0], *ROBOTS))
    sizes = []
    for _ in range(40):
        sizes.append(len(cards_with(tablet, "held-card")))
        tablet.wait(100)
    assert sorted(set(sizes)) == [0, 2, 5, 7]
    assert sizes == sorted(sizes)


def test_a_dimmed_card_says_why_and_is_not_played():
    match = declared("3", "D", "CA CQ CT C9 C7")
    tablet = table(match)
    assert sorted(cards_with(tablet, "barred")) == ["H9", "HK", "SK", "SQ"]
    tablet.tap("card-HK")
    assert "must play a trump" in tablet.notice
    assert tablet.session.match.played == match.played


def test_a_card_is_played_only_by_a_second_deliberate_tap():
    match = declared("3", "C")
    tablet = table(match)
    tablet.tap("play-card")
    assert "Pick a card" in tablet.notice
    tablet.tap("card-SA", "card-SA", "card-HA")
    assert tablet.session.match.played == match.played
    tablet.tap("play-card")
    assert str(tablet.session.match.last_move) == "0 play HA"


def test_a_finished_trick_stays_to_be_read():
    tablet = table(declared("3", "C", "CJ CQ CT"))
    tablet.tap("play-card")
    tablet.wait(1500)
    assert cards_with(tablet, "played") == ["CJ", "CQ", "CT", "C9"]
    assert cards_with(tablet, "takes") == ["CJ"]
    tablet.wait(1500)
    assert cards_with(tablet, "played") == []


@pytest.mark.parametrize(("help", "taps"), [("full", 2), ("some", 2), ("none", 1)])
def test_any_help_questions_a_rash_bid(help, taps):
    tablet = table(start("0 pass; 1 pass; 2 pass"), help)
    for _ in range(taps - 1):
        tablet.tap("call-mord")
        assert "big promise" in tablet.notice
        assert tablet.session.match.played == 3
    tablet.tap("call-mord")
    assert tablet.session.match.played == 4


def test_a_hinted_bid_is_never_questioned():
    tablet = table(start("0 pass; 1 pass; 2 pass"))
    tablet.session.hint = ShownHint(Hint(Move(3, "bid", ("mord",)), "good-contract"), 1)
    tablet.tap("call-mord")
    assert tablet.session.match.played == 4


def lesson_at(words):
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-brandeln", "lesson")
    while words not in tablet.text:
        assert tablet.step()
    return tablet


def test_the_lesson_says_why_not_to_bid_higher():
    tablet = lesson_at("Start low")
    tablet.tap("call-4")
    assert "no more than you must" in tablet.notice
    assert tablet.session.match.played == 0


def test_each_deal_of_the_lesson_has_new_cards():
    hands = [set(Match(step.start).view(0).hand) for step in steps() if step.start]
    assert len(hands[0] & hands[1]) < 4


def test_the_lesson_shows_the_cards_that_it_names():
    assert lesson_at("the nine of diamonds").mode._wanted_move().args == ("D9",)
    assert lesson_at("Crowns mark").html.count("rank-mark") == 2
    assert cards_with(lesson_at("Beat the ten of spades"), "played") == ["ST"]


def test_hopeless_odds_are_left_out_of_a_hint():
    view = declared("mord", "C").view(0)
    params = {"contract": "mord", "tricks": 7, "suit": "C"}
    for reason in ("top-card", "good-contract", "risky-contract"):
        hopeless, slim = (Hint(Move(0, "pass"), reason, {**params, "odds": n}) for n in (0, 1))
        assert "of 10" not in explain_hint(hopeless, view)
        assert "1 of 10" in explain_hint(slim, view)


def test_a_hint_calls_a_bid_against_the_odds_a_risk():
    params = {"contract": "5", "tricks": 5, "suit": "C"}
    bold, safe = (Hint(Move(0, "hold"), "good-contract", {**params, "odds": n}) for n in (3, 8))
    assert explain_hint(bold, start().view(0)).startswith("A risk")
    assert "risk" not in explain_hint(safe, start().view(0))


def test_the_prompt_tells_of_a_raised_card_unless_others_would_learn_from_it():
    match = declared("3", "C", "CJ")
    assert "Ben, tap the table" in table(match).text
    assert "Ben, tap a card, then the table" in said_in_company(match)


def test_pass_comes_last_and_the_plaque_counts_the_defenders_tricks():
    tablet = table(start("0 pass"))
    assert [key for key in tablet.elements if key.startswith("call-")][-1] == "call-pass"
    assert "Tricks to stop it: 0 of 5" in table(declared("3", "C")).text


def test_one_panel_ends_a_deal():
    tablet = table(declared("mord", "C", "D9 DA DJ D7"))
    assert "Cards left in hand" in tablet.text
    assert re.findall(r"Total\s+(\S+)", tablet.text) == ["−24", "+8", "+8", "+8"]
    tablet.tap("next")
    assert tablet.session.match.view().deal_number == 2


def test_the_end_screen_adds_the_deals_up_and_crowns_all_who_share_the_lead():
    tablet = table(play_out(Record("brandeln", seed=4), ["easy"] * 4))
    sheet = tablet.html.partition("added-up")[2].partition("</table>")[0]
    assert sheet.count("contract-played") == 4
    totals = re.findall(r'class="final">(<svg.*?</svg>)?([+−]\d+)', sheet)
    assert [int(total.replace("−", "-")) for _, total in totals] == [*tablet.session.match.points]
    assert [total for crown, total in totals if crown] == ["+6", "+6"]


def test_full_help_marks_good_cards():
    tablet = table(declared("3", "C", "D9"), help="full")
    assert cards_with(tablet, "promising") == ["DA", "DK"]
    assert cards_with(table(declared("3", "C", "D9")), "promising") == []


def test_a_bid_hint_gives_the_odds_in_words():
    tablet = table(start())
    tablet.tap("hint")
    tablet.wait()
    assert re.search(r"Clubs make 6 tricks in \d+ of 10 deals like this", tablet.text)
    assert tablet.frame["pointer"] == "call-6"


def test_every_hint_of_a_game_has_words():
    played = play_out(Record("brandeln", seed=4), ["easy"] * 4).record
    match, texts = Match(Record("brandeln", seed=4)), set()
    for move in played.moves[:60]:
        seat = match.to_act[0]
        texts.add(explain_hint(finish(match.hint(seat)), match.view(seat)))
        match.play(move)
    assert len(texts) > 12
    assert not any("{" in text for text in texts)


def test_onlookers_can_hurry_four_computer_players_on_to_the_next_deal():
    tablet = FakeTablet.at_table(declared("mord", "C", "D9 DA DJ D7").record, (*ROBOTS, ROBOTS[0]))
    tablet.wait(3000)
    tablet.tap("next")
    assert tablet.session.match.view().deal_number == 2


def test_the_last_deal_s_result_is_shown_before_the_end_screen():
    record = play_out(Record("brandeln", seed=4), ["easy"] * 4).record
    match = Match(record)
    *earlier, last = record.moves
    tablet = table(Match(Record("brandeln", seed=4, moves=tuple(earlier))))
    card = f"card-{last.split()[-1]}"
    if tablet.elements[card]["aria-pressed"] == "false":
        tablet.tap(card)
    tablet.tap("play-card")
    tablet.wait(60_000)
    assert "deal-result" in tablet.elements
    assert "ending" not in tablet.elements
    tablet.tap("ranking")
    tablet.wait(500)
    assert "ending" in tablet.elements
    assert tablet.effects("sounds")[-1] == "brandeln-won"
    assert f"+{max(match.points)}" in tablet.text


def test_nobody_is_handed_the_device_only_to_pass():
    tablet = FakeTablet.at_table(start("0 bid mord").record, PEOPLE)
    tablet.wait()
    assert tablet.session.match.record.moves[1:] == ("1 pass", "2 pass", "3 pass")
    assert not any("lift-curtain-1" in frame["html"] for frame in tablet.device.frames)
    assert "lift-curtain-0" in tablet.elements
    assert not tablet.mode.can_undo()


@pytest.mark.parametrize(("trump", "words"), [("S", "so play a trump"), ("C", "so play any card")])
def test_the_prompt_says_what_to_do_without_the_suit_but_not_in_company(trump, words):
    hands = ["CJ C7 HA", "SK SQ DA", "CT SJ HQ", "C9 S9 H7"]
    match = declared("3", trump, "HA", hands)
    assert words in table(match).text
    assert "Hearts are led" in said_in_company(match)
    assert words not in said_in_company(match)


def test_no_curtain_falls_for_the_person_who_still_holds_the_device():
    hands = ["SA HA D9", "S7 H7 D7", "S9 H9 DT", "ST HT DJ"]
    match = declared("3", "C", "SA S7", hands)
    ann, ben = PEOPLE[:2]
    tablet = FakeTablet.at_table(match.record, (ann, ROBOTS[0], ben, ROBOTS[0]))
    tablet.tap("lift-curtain-2", "card-S9", "play-card")
    tablet.wait()
    assert "lift-curtain-0" in tablet.elements

    match = start("0 pass; 1 pass", hands)
    tablet = FakeTablet.at_table(match.record, (ann, ROBOTS[0], ben, ROBOTS[0]))
    tablet.tap("lift-curtain-2", "call-mord")
    if tablet.session.match.played == 2:
        tablet.tap("call-mord")
    lifted_at = len(tablet.device.frames)
    tablet.wait()
    assert "trump-C" in tablet.elements
    assert not any("curtain" in frame["html"] for frame in tablet.device.frames[lifted_at:])


def test_the_hand_is_hidden_as_soon_as_the_device_is_sure_to_go_on():
    ann, ben = PEOPLE[:2]
    tablet = FakeTablet.at_table(start().record, (ann, ROBOTS[0], ben, ROBOTS[0]))
    tablet.wait()
    tablet.tap("lift-curtain-0", "call-pass")
    tablet.wait(500)
    assert (tablet.session.match.to_act, cards_with(tablet, "held-card")) == ((1,), [])


@pytest.mark.parametrize("seed", range(12))
def test_the_stars_mark_the_suit_that_the_hint_would_bid_on(seed):
    match = Match(Record("brandeln", seed=seed, first=0))
    hint = finish(match.hint(0))
    tablet = table(match, help="full")
    tablet.wait()
    suit = hint.params["suit"] if hint.move.verb == "bid" else ""
    advised = {card for card in match.view(0).hand if suit and (card[0] == suit or card[1] == "A")}
    assert set(cards_with(tablet, "promising")) == advised


def test_a_warning_of_a_big_promise_lapses():
    tablet = table(start("0 pass; 1 pass; 2 pass"))
    tablet.tap("call-mord")
    tablet.wait(10_000)
    tablet.tap("call-mord")
    assert tablet.session.match.played == 3
