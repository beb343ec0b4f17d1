"""Medium, strong and the hint never throw a game away."""

from itertools import product

import pytest

from lapboard.games.coup.players.foresight import hopeful_moves
from lapboard.slices import finish
from tests.games.coup.positions import inquisition, position
from tests.games.coup.test_players import choices


def hopeful(match):
    return {str(move) for move in hopeful_moves(match.view(0))}


def sound_moves(match):
    picked = choices(match, 0, "medium", tries=4) + choices(match, 0, "strong", tries=4)
    return {str(move) for move in (*picked, finish(match.hint(0)).move)}


@pytest.mark.parametrize("card", ["duke", "contessa"])
@pytest.mark.parametrize("rival", ["captain", "captain assassin"])
def test_a_last_card_facing_a_coup_does_what_may_stop_it(card, rival):
    for mine, theirs in product(range(8), (7, 8, 9)):
        match = position([card, rival], coins=[mine, theirs])
        ways_out = {"0 steal 1"} if theirs < 9 else set()
        if rival == "captain":
            prices = {"0 assassinate 1": 3, "0 coup 1": 7}
            ways_out |= {move for move, price in prices.items() if mine >= price}
        if ways_out:
            assert hopeful(match) == ways_out
            assert sound_moves(match) <= ways_out


@pytest.mark.parametrize(
    ("coins", "answers"), [(5, {"0 allow", "0 challenge"}), (6, {"0 challenge"})]
)
def test_a_tax_must_be_challenged_once_a_steal_cannot_undo_it(coins, answers):
    match = position(["contessa", "duke captain"], "1 tax", coins=[0, coins], first=1)
    assert hopeful(match) == answers
    assert sound_moves(match) <= answers


def test_foreign_aid_must_be_blocked_by_a_bluff_if_nothing_else_helps():
    match = position(["contessa", "duke captain"], "1 aid", coins=[0, 7], first=1)
    assert hopeful(match) == sound_moves(match) == {"0 block duke"}


def test_of_two_rivals_the_one_who_could_strike_back_goes_first():
    match = position(["duke", "captain", "contessa"], coins=[7, 0, 8])
    assert "0 coup 1" not in hopeful(match)
    assert "0 coup 2" in hopeful(match)
    assert "0 coup 1" not in sound_moves(match)


def test_an_assassin_is_challenged_when_no_contessa_is_left_to_claim():
    lost = ["contessa", "contessa", "contessa"]
    match = position(
        ["duke", "captain", "duke"], "1 assassinate 0", lost=lost, coins=[0, 3, 0], first=1
    )
    assert hopeful(match) == sound_moves(match) == {"0 challenge"}


def test_a_card_that_was_shown_closes_a_way_out():
    seen = "0 examine 1, * allow, 1 show captain, 0 return, 1 income"
    match = inquisition(seen, ["inquisitor", "captain"], coins=[3, 6])
    assert hopeful(match) == sound_moves(match) == {"0 assassinate 1"}


def test_a_lost_game_still_has_its_moves():
    match = position(["duke", "captain assassin"], coins=[0, 9])
    assert hopeful(match) == {"0 income", "0 aid", "0 tax", "0 steal 1", "0 exchange"}


def test_a_hint_says_when_its_move_is_the_only_chance():
    taxed = position(["contessa", "duke captain"], "1 tax", coins=[0, 6], first=1)
    assert finish(taxed.hint(0)).reason == "only-chance"
    threatened = position(["contessa", "duke captain"], coins=[0, 7])
    assert finish(threatened.hint(0)).reason == "last-chance"
