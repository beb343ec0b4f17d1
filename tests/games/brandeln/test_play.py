import pytest

from lapboard import Match, Record
from lapboard.arena import play_out
from lapboard.errors import Refusal
from lapboard.games.brandeln.rules.dealing import deal_hands
from lapboard.games.brandeln.rules.pieces import DECK, by_rank, of_suit
from lapboard.rng import Rng
from tests.games.brandeln.positions import HANDS, declared, refusal, start

THREE_TRICKS = "CJ CQ CT C9  SA SQ ST S7  HA H9 HJ H7"


def test_trumps_rank_jack_and_seven_first():
    assert " ".join(by_rank(of_suit(DECK, "H"), "H")) == "HJ H7 HA HK HQ HT H9"
    assert " ".join(by_rank(of_suit(DECK, "H"), "C")) == "HA HK HQ HJ HT H9 H7"
    assert by_rank(["CA", "D9", "SJ", "DJ"], "D") == ("DJ", "D9", "CA", "SJ")


def test_cards_come_in_packets_of_two_three_and_two_from_forehand():
    pack = Rng(5).shuffled(DECK)
    assert deal_hands(1, Rng(5))[2] == (*pack[0:2], *pack[8:11], *pack[20:22])


@pytest.mark.parametrize(
    ("contract", "trump", "cards", "move", "code"),
    [
        ("3", "C", "SA", "1 play HK", "follow-suit"),
        ("3", "C", "SA", "1 play CQ", "follow-suit"),
        ("3", "D", "CA CQ CT C9 C7", "1 play HK", "must-trump"),
        ("3", "C", "", "0 play SK", "not-in-hand"),
        ("3", "C", "", "0 play C8", "not-in-hand"),
        ("bettel", None, "D9 DK DQ", "3 play S7", "follow-suit"),
    ],
)
def test_a_wrong_card_names_the_rule(contract, trump, cards, move, code):
    assert refusal(declared(contract, trump, cards), move) == code


def test_only_a_bettel_makes_you_go_higher():
    hands = ["HT S7", "HK H9", "CA CK", "HA HQ"]
    assert refusal(declared("bettel", None, "HT", hands), "1 play H9") == "must-go-higher"
    assert refusal(declared("bettel", None, "HT HK CA", hands), "3 play HQ") == "must-go-higher"
    assert declared("mord", "S", "HT H9", hands).to_act == (2,)


def test_a_deal_ends_with_the_trick_that_makes_it_and_shows_the_rest():
    match = declared("3", "C", THREE_TRICKS)
    assert match.summary()["scores"] == [9, -3, -3, -3]
    assert match.summary()["turn"] is None
    assert [len(hand) for hand in match.view().shown] == [4, 4, 4, 4]
    assert refusal(match, "0 play CA") == "wrong-phase"


def test_a_deal_ends_when_the_contract_is_out_of_reach():
    match = declared("6", "C", "D9 DA DJ D7")
    assert match.view().shown == ()
    match = declared("6", "H", "D9 DA DJ D7  CQ CT C9 CA  CK H9 HJ H7")
    assert match.summary()["scores"] == [-18, 6, 6, 6]


def test_a_single_award_changes_only_what_a_made_contract_pays():
    assert declared("3", "C", THREE_TRICKS, single_award=True).points == (3, 0, 0, 0)
    assert declared("mord", "C", "D9 DA DJ D7", single_award=True).points == (-24, 8, 8, 8)


@pytest.mark.parametrize(
    ("contract", "trump", "hand", "points"),
    [("mord", "C", 0, 24), ("bettel", None, 3, 21)],
)
def test_a_mord_and_a_bettel_are_made_with_the_last_trick(contract, trump, hand, points):
    mord = ["CJ C7 CA CK SA HA DA", "CQ SK SQ HK H9 D9 DK", *HANDS[2:]]
    match = declared(contract, trump, hands=mord[hand:] + mord[:hand])
    while match.summary()["turn"] is not None:
        match.play(match.legal_moves(match.to_act[0])[0])
    assert sum(match.summary()["tricks"]) == 7
    assert match.points[0] == points


@pytest.mark.parametrize("deals", [4, 8, 12, 16])
def test_a_game_has_its_number_of_deals_and_the_dealer_moves_on(deals):
    match = play_out(Record("brandeln", options={"deals": deals}, seed=deals), ["easy"] * 4)
    view = match.view()
    dealers = [event.seat for event in view.log if event.kind == "deal"]
    redeals = sum(event.kind == "all-pass" for event in view.log)
    assert len(view.sheet) == deals == len(dealers) - redeals
    assert dealers == [(3 + number) % 4 for number in range(len(dealers))]
    assert match.winners == tuple(s for s in range(4) if view.scores[s] == max(view.scores))


def test_a_call_can_be_taken_back_but_a_shown_card_cannot():
    assert declared("3", "C").can_undo
    assert not declared("3", "C", "CJ").can_undo


def test_first_names_forehand():
    assert Match(Record("brandeln", first=2)).to_act == (2,)


@pytest.mark.parametrize(
    ("first_hand", "cause"),
    [
        ("CJ CJ CA CK SA HA D9", "'CJ' is repeated"),
        ("CQ C7 CA CK SA HA D9", "'CQ' is repeated"),
        ("C8 C7 CA CK SA HA D9", "'C8' is an eight"),
        ("CJ C7 CA CK SA HA", "unequal: they hold 6, 7, 7, 7"),
        ("XJ C7 CA CK SA HA D9", "no 'XJ'"),
    ],
)
def test_an_impossible_setup_names_its_cause(first_hand, cause):
    with pytest.raises(Refusal, match=cause):
        start(hands=[first_hand, *HANDS[1:]])
