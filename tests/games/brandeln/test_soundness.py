"""Medium, strong and the hint keep every chance that they can see. Easy and fair stay sensible."""

import pytest

from bench.games.brandeln.slips import card_choices, results_of, verdict
from lapboard import Match, Record
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.players import heuristics
from lapboard.games.brandeln.players.sampling import PossibleDeals
from lapboard.games.brandeln.players.trials import FEW_DEALS
from lapboard.games.brandeln.rules.pieces import of_suit
from lapboard.games.brandeln.rules.tricks import duty
from lapboard.rng import Rng
from lapboard.slices import finish
from tests.games.brandeln.positions import HANDS, declared

SOUND = ["medium", "strong", "hint"]


def move_by(player, view, seed=0):
    if player == "hint":
        return finish(GAME.hint(view, Rng(seed))).move
    return finish(GAME.player(player)(view, Rng(seed)))


def last_deal(hands, scores, moves):
    """A set position, as if it were the fourth deal of four."""
    match = Match(Record("brandeln", setup={"hands": hands, "scores": scores}, moves=moves))
    sheet = declared("mord", "C", "D9 DA DJ D7").view().sheet
    return match.view(match.to_act[0])._replace(sheet=sheet * 3)


@pytest.fixture(scope="module")
def choices():
    return list(card_choices(seed=3, deals=60))


@pytest.fixture(scope="module")
def endings(choices):
    """Positions with few possible deals, and each card's result in all of them."""
    few = [view for view in choices if sum(view.counts) < 14]
    few = [view for view in few if PossibleDeals(view).count <= FEW_DEALS]
    return [(view, results_of(view, Rng(0))) for view in few]


def test_the_rules_of_thumb_alone_slip_in_these_endings(endings):
    assert any(verdict(heuristics.sound_card(view), results) for view, results in endings)


@pytest.mark.parametrize("player", SOUND)
def test_no_card_is_chosen_that_another_outdoes_in_the_possible_deals(player, endings):
    for view, results in endings:
        own = results[move_by(player, view).args[0]]
        for other in results.values():
            assert other == own or any(map(bool.__gt__, own, other))


@pytest.mark.parametrize("player", SOUND)
def test_a_mord_is_played_in_the_only_suit_that_can_make_it(player):
    """Hearts look better but lack the jack. Clubs win one deal in 25, which a sample may miss."""
    hands = ["CJ CA HA HT H9 H7 SA", "CK CQ DJ DT D7 SK SQ", "DA DK D9 HK HJ SJ ST"]
    view = declared("mord", hands=[*hands, "CT C9 C7 DQ HQ S9 S7"]).view(0)
    assert heuristics.choices(view)[0] == "H"
    assert sum(move_by(player, view, seed).args == ("C",) for seed in range(5)) >= 4


def test_the_full_ranking_starts_with_strong_s_card_and_rates_the_others():
    view = declared("6", "C").view(0)
    ranked = finish(GAME.rank(view, Rng(0)))
    assert ranked[0].move == move_by("strong", view)
    assert {each.move.args[0] for each in ranked} == set(heuristics.choices(view))
    assert ranked[0].value > ranked[-1].value


@pytest.mark.parametrize("player", ["strong", "hint"])
def test_the_last_bid_of_a_game_depends_on_the_score(player):
    hands = ["CJ C7 CA SA SQ H9 D9", "CQ SK H7 HK HA DA DK", HANDS[2], "C9 S9 S7 HT CK DT D7"]
    assert move_by(player, last_deal(hands, [0, 0, 0, 0], ())).args in {("3",), ("4",)}
    # Five tricks are unlikely, but four would close a gap of only 16.
    assert str(move_by(player, last_deal(hands, [-9, 9, 0, 0], ()))) == "0 bid 5"


@pytest.mark.parametrize("player", ["easy", "fair"])
def test_a_weak_player_neither_throws_a_high_card_away_nor_ducks_the_declarer(player, choices):
    replies = [view for view in choices if view.deal.trick.cards and not view.deal.is_bettel]
    assert len(replies) > 100
    for seed, view in enumerate(replies):
        [card] = move_by(player, view, seed).args
        legal = duty(view.deal, view.hand).cards
        if not heuristics.winning(view, (card,)):
            assert card == heuristics.lowest(of_suit(legal, card[0]), view.deal.trump)
            assert heuristics.team_is_winning(view) or not heuristics.winning(view, legal)
