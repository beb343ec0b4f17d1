from collections import Counter

import pytest

from lapboard import Match, Record
from lapboard.arena import next_move
from lapboard.games.brandeln.players import ranking
from lapboard.games.brandeln.players.bitsets import bits_of, cards_of
from lapboard.games.brandeln.players.sampling import LikelyDeals, PossibleDeals, ruled_out
from lapboard.rng import Rng
from lapboard.slices import finish
from tests.games.brandeln.positions import HANDS, declared, start

BETTEL_HANDS = [HANDS[3], *HANDS[:3]]


def choice(match, player):
    return str(finish(match.think(match.to_act[0], player)))


def hint(match):
    return finish(match.hint(match.to_act[0]))


def test_a_discard_shows_that_the_suit_and_trumps_are_gone():
    deal = declared("5", "H", "CA CQ CT C9 C7 H9").view().deal
    assert {card[0] for card in cards_of(ruled_out(deal)[1])} == {"C"}
    deal = declared("mord", "S", "CA DK", ["CA S7", "DA DK", "C7 HA", "C9 HK"]).view().deal
    assert {card[0] for card in cards_of(ruled_out(deal)[1])} == {"C", "S"}


def test_failing_to_go_higher_in_a_bettel_shows_that_nothing_higher_is_held():
    deal = declared("bettel", None, "HT HQ HJ", ["HT S7", "HQ H9", "HJ CK", "HA CA"]).view().deal
    assert cards_of(ruled_out(deal)[2]) == ("HK", "HA")
    assert ruled_out(deal)[1] == 0


@pytest.mark.parametrize("contract", ["3", "bettel"])
def test_every_sampled_deal_could_have_been_played_the_same_way(contract):
    rng = Rng(2)
    for seed in range(12):
        dealt = Match(Record("brandeln", seed=seed)).summary()["hands"]
        match = declared(contract, "C" if contract == "3" else None, hands=dealt)
        while (seat := match.view().deal.turn) is not None:
            view = match.view(seat)
            drawn = finish(LikelyDeals(view, rng).draw())
            hands = [" ".join(cards_of(drawn[s]) + view.deal.played_by(s)) for s in range(4)]
            twin = start(";".join(match.record.moves), hands).view(seat)
            assert (twin.deal, sorted(twin.hand)) == (view.deal, sorted(view.hand))
            lacking = ruled_out(view.deal)
            assert not any(bits_of(match.view(s).hand) & lacking[s] for s in range(4))
            match.play(rng.choice(match.legal_moves(seat)))


def test_possible_deals_are_drawn_equally_often():
    match = declared("mord", "C", "CJ CQ CT C9 C7 H9 HJ H7 CA SQ ST S7 CK SK SJ S9 SA HK HQ HT")
    match.play("0 play HA")
    possible, rng = PossibleDeals(match.view(0)), Rng(1)
    drawn = Counter(possible.draw(rng) for _ in range(9000))
    assert possible.count == len(drawn) == 90
    assert 60 < min(drawn.values()) <= max(drawn.values()) < 140


def test_every_possible_deal_is_listed_once():
    match = declared("mord", "C", "CJ CQ CT C9 C7 H9 HJ H7 CA SQ ST S7 CK SK SJ S9 SA HK HQ HT")
    listed = list(PossibleDeals(match.view(0)).each(Rng(1)))
    assert len(listed) == len(set(listed)) == 90


def test_samples_give_a_high_bidder_the_top_trumps():
    def jacks_with_the_declarer(contract):
        likely = LikelyDeals(declared(contract, "C").view(1), Rng(1))
        return sum("CJ" in cards_of(finish(likely.draw())[0]) for _ in range(200))

    assert jacks_with_the_declarer("6") > 150 > jacks_with_the_declarer("3")


@pytest.mark.parametrize("player", ["medium", "strong"])
def test_good_players_know_a_mord_a_bettel_and_a_pass(player):
    mord = ["CJ C7 CA CK SA HA DA", "CQ SK SQ HK H9 D9 DK", *HANDS[2:]]
    assert choice(start(hands=mord), player) == "0 bid mord"
    bettel = ["C9 C7 S9 S7 H9 H7 D7", "CJ CQ CA CK SA HA D9", "CT SK SQ HK HT DA DK"]
    assert choice(start(hands=[*bettel, "SJ ST HQ HJ DQ DJ DT"]), player) == "0 bid bettel"
    assert choice(start("0 bid 5"), player) == "1 pass"
    assert choice(start("0 bid 3; 1 pass; 2 pass; 3 bid mord", mord), player) == "0 hold"


@pytest.mark.parametrize("player", ["beginner", "fair"])
def test_a_defender_does_not_waste_a_card_on_a_partner_s_trick(player):
    hands = ["H7 CJ C7 CA S7 S9 D7", "HK CK SA SK DA DK DQ", "H9 CQ SQ SJ ST DJ DT"]
    assert choice(declared("3", "C", "H7 HK H9", [*hands, "HA HT HQ HJ CT C9 D9"]), player) in {
        "3 play HT",
        "3 play HJ",
        "3 play HQ",
    }


def test_strong_defenders_count_each_other_s_tricks_as_their_own():
    """The partner's king has sunk the Mord whichever card follows it."""
    match = declared(
        "mord", "C", "D9 DK", [*HANDS[:2], "CT SJ ST HQ HJ DQ D7", "C9 S9 S7 HT H7 DT DJ"]
    )
    assert hint(match).reason == "team-has-it"
    assert hint(match).params["odds"] == 10


def test_strong_keeps_the_card_that_stops_a_mord():
    hands = ["CJ C7 CA CK CQ CT HK", "C9 SA SK SQ SJ ST S9", "S7 H7 H9 HT HJ HQ D7"]
    played = "CJ C9 S7 D9 C7 S9 D7 DT CA ST H7 DJ CK SJ H9 DQ CQ SQ HT DK CT SK HJ"
    match = declared("mord", "C", played, [*hands, "HA DA DK DQ DJ DT D9"])
    assert choice(match, "strong") == "3 play DA"


def test_thinking_repeats_and_is_bounded_by_work(monkeypatch):
    match = declared("4", "C", "D9", HANDS)
    slices = sum(1 for _ in match.think(1, "strong"))
    assert slices == sum(1 for _ in match.think(1, "strong"))
    match = declared("5", "S")
    slices = sum(1 for _ in match.think(0, "strong"))
    monkeypatch.setattr(ranking, "BUDGET", 0)
    assert sum(1 for _ in match.think(0, "strong")) < slices


def test_a_bid_hint_gives_suit_tricks_and_odds():
    advice = hint(start())
    assert (str(advice.move), advice.reason) == ("0 bid 6", "good-contract")
    assert (advice.params["suit"], advice.params["tricks"]) == ("C", 6)
    assert advice.params["odds"] >= 9


def test_hints_say_what_a_card_is_for():
    assert hint(start("0 bid mord")).reason == "weak-hand"
    assert str(hint(declared("6")).move) == "0 trump C"
    assert hint(declared("6", "C")).reason == "draw-trumps"
    assert hint(declared("6", "C", "CJ")).reason == "only-card"
    assert hint(declared("6", "C", "SA")).reason == "cannot-win"
    assert hint(declared("bettel", hands=BETTEL_HANDS)).reason == "stay-under"
    assert finish(declared("6", "C").hint(1)) is None


@pytest.mark.parametrize("player", ["easy", "beginner", "fair", "medium", "strong"])
@pytest.mark.parametrize("contract", ["3", "bettel", "mord"])
def test_players_cope_with_any_contract_and_with_short_hands(player, contract):
    for size in (1, 3, 7):
        match = declared(contract, hands=[hand[: 3 * size] for hand in BETTEL_HANDS])
        while not match.view().sheet:
            match.play(next_move(match, [player] * 4))
        assert sum(match.points) == 0 != match.points[0]
