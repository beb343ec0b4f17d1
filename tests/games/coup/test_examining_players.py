"""What computer players and hints make of an examination."""

import pytest

from lapboard import Record
from lapboard.arena import play_out
from lapboard.games.coup.game import GAME
from lapboard.games.coup.players.memory import Memory
from lapboard.games.coup.rules.choices import claim_of
from lapboard.seats import LEVELS
from lapboard.slices import finish
from tests.games.coup.positions import INQUISITOR, inquisition
from tests.games.coup.test_players import choices

every_player = pytest.mark.parametrize("player", GAME.players())


def after_showing(card, later="", **setup):
    return inquisition(f"0 examine 1, * allow, 1 show {card}, 0 return, {later}", **setup)


def verbs(match, seat, player):
    return {move.verb for move in choices(match, seat, player)}


@every_player
def test_nobody_challenges_a_card_that_they_were_shown(player):
    assert verbs(after_showing("duke", "1 tax"), 0, player) == {"allow"}


@every_player
def test_a_last_card_that_was_shown_gives_every_bluff_away(player):
    match = after_showing("contessa", "1 tax", hands=["inquisitor captain", "contessa"])
    assert verbs(match, 0, player) == {"challenge"}


@every_player
def test_nobody_bluffs_a_rival_who_has_seen_their_whole_hand(player):
    match = after_showing("contessa", hands=["inquisitor captain", "contessa"])
    assert {claim_of(match.view(), move) for move in choices(match, 1, player)} == {None}


@every_player
def test_nobody_sends_an_assassin_to_a_contessa_that_they_were_shown(player):
    hands = ["inquisitor assassin", "contessa duke"]
    match = after_showing("contessa", "1 income", hands=hands, coins=[3, 2])
    assert "assassinate" not in verbs(match, 0, player)


@every_player
def test_an_examiner_is_shown_the_card_that_they_know_already(player):
    again = after_showing("duke", "1 income, 2 income, 0 examine 1, * allow")
    stranger = after_showing("duke", "1 income, 2 examine 1, * allow")
    assert {move.args for move in choices(again, 1, player)} == {("duke",)}
    assert {move.args for move in choices(stranger, 1, player)} == {("assassin",)}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("own", "shown", "decision"),
    [
        ("captain", "duke", "replace"),
        ("captain", "assassin", "replace"),
        ("contessa", "assassin", "return"),
        ("assassin", "contessa", "replace"),
        ("duke", "contessa", "return"),
    ],
)
def test_a_card_is_replaced_if_it_is_in_the_examiner_s_way(level, own, shown, decision):
    match = inquisition(f"0 examine 1, * allow, 1 show {shown}", [f"inquisitor {own}", shown])
    assert verbs(match, 0, level) == {decision}


def test_a_replaced_card_ends_its_owner_s_story():
    match = inquisition("1 tax, * allow, 2 income, 0 examine 1, * allow, 1 show duke", first=1)
    assert set(Memory(match.view(2)).seats[1].story) == {"duke"}
    match.play("0 replace")
    assert not Memory(match.view(2)).seats[1].story


def test_a_hint_uses_what_its_own_seat_was_shown():
    match = after_showing("duke", "1 tax")
    examiner, bystander = finish(match.hint(0)), finish(match.hint(2))
    assert (examiner.reason, examiner.params["chance"]) == ("shown-truth", 100)
    assert bystander.params["chance"] < 100
    lie = after_showing("contessa", "1 tax", hands=["inquisitor captain", "contessa"])
    assert finish(lie.hint(0)).reason == "shown-lie"


@every_player
def test_a_table_of_equal_players_finishes(player):
    for seats in (2, 5):
        assert play_out(Record("coup", seats, INQUISITOR, seed=seats), [player] * seats).winners


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_uses_all_that_the_inquisitor_can_do(level):
    games = (play_out(Record("coup", 4, INQUISITOR, seed), [level] * 4) for seed in range(12))
    played = {move.split()[1] for match in games for move in match.record.moves}
    assert played >= {"examine", "exchange", "return", "replace"}
