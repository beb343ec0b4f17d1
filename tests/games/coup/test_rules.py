import pytest

from lapboard import Match, Record
from lapboard.errors import Refusal
from lapboard.games.coup.rules.choices import blocks_for
from lapboard.games.coup.rules.state import Bluff
from tests.games.coup.positions import position


@pytest.mark.parametrize(
    ("setup", "move", "code"),
    [
        ({"coins": [10, 2, 2]}, "0 assassinate 1", "must-coup"),
        ({}, "0 assassinate 1", "too-few-coins"),
        ({"coins": [2, 0, 0]}, "0 steal 1", "nobody-to-rob"),
        ({"coins": [2, 0, 1]}, "0 steal 1", "target-broke"),
        ({}, "0 steal 0", "target-self"),
        ({}, "0 steal 3", "no-such-seat"),
        ({"hands": ["duke", "", "duke"]}, "0 steal 1", "target-out"),
        ({}, "0 steal", "malformed-move"),
        ({}, "0 steal -1", "malformed-move"),
        ({}, "0 tax 1", "malformed-move"),
        ({}, "0 dance", "malformed-move"),
        ({}, "1 tax", "not-your-turn"),
        ({}, "* tax", "not-your-turn"),
        ({}, "* allow", "not-now"),
        ({"moves": "0 tax"}, "0 challenge", "not-your-turn"),
        ({"moves": "0 tax"}, "* challenge", "not-your-turn"),
        ({"moves": "0 tax, 1 allow"}, "1 challenge", "not-your-turn"),
        ({"moves": "0 tax, 1 challenge"}, "2 challenge", "not-now"),
        ({"moves": "0 tax, 1 challenge"}, "0 reveal duke", "not-held"),
        ({"moves": "0 tax, 1 challenge"}, "0 lose captain", "not-now"),
        ({"moves": "0 steal 1"}, "1 block captain", "not-now"),
        ({"moves": "0 steal 1, * allow"}, "1 block duke", "wrong-blocker"),
        ({"moves": "0 aid, 1 block duke"}, "2 block duke", "not-now"),
        ({"moves": "0 exchange, * allow"}, "0 keep captain", "keep-count"),
    ],
)
def test_a_wrong_move_is_refused_with_its_cause(setup, move, code):
    with pytest.raises(Refusal) as refusal:
        position(**setup).play(move)
    assert refusal.value.code == code


def test_a_table_without_any_hidden_card_is_refused():
    with pytest.raises(Refusal, match="at least one hand"):
        position(["", ""])


def test_a_window_runs_clockwise_from_the_claimant():
    match = position(moves="0 steal 1, * allow, 1 block captain")
    assert match.to_act == (2, 0)


def test_the_given_seat_starts_and_the_duel_costs_it_a_coin():
    duel = Match(Record("coup", 2, {"duel": True}, first=1))
    assert (duel.to_act, duel.view().coins) == ((1,), (2, 1))
    assert Match(Record("coup", 3, {"duel": True})).view().coins == (2, 2, 2)


def test_any_seat_may_start_a_first_game():
    assert {Match(Record("coup", 4, seed=seed)).to_act[0] for seed in range(30)} == {0, 1, 2, 3}


def test_a_proved_card_is_shuffled_in_before_its_replacement_is_drawn():
    moves = "0 steal 1, 1 challenge, 0 reveal captain"
    hands = ["captain", "captain captain"]
    fresh = {position(hands, moves, seed).view(0).hand for seed in range(80)}
    assert len(fresh) == 5


def test_the_game_ends_before_the_action_takes_effect():
    match = position(["captain", "duke"], "0 steal 1, 1 challenge, 0 reveal captain, 1 lose duke")
    assert match.winners == (0,)
    assert match.summary()["coins"] == [2, 2]
    assert match.summary()["turn"] is None


def test_only_the_exchanging_seat_sees_the_drawn_cards():
    match = position(moves="0 exchange, * allow", court="duke contessa")
    assert [match.view(seat).drawn for seat in (0, 1, None)] == [("duke", "contessa"), (), ()]


def test_an_action_can_be_undone_until_somebody_answers():
    assert position(moves="0 tax").can_undo
    for answers in ("1 allow", "1 challenge", "* allow"):
        assert not position(moves=f"0 tax, {answers}").can_undo


def test_bluffs_that_got_through_appear_only_at_the_end():
    moves = "0 tax, * allow, 1 steal 0, * allow, 0 block ambassador, * allow, 0 coup 1"
    match = position(["contessa", "captain"], moves, coins=[4, 2])
    assert match.view(0).bluffs == match.view().winning_hand == ()
    match.play("1 lose captain")
    assert match.view().bluffs == (
        Bluff(0, "duke", "tax", False),
        Bluff(0, "ambassador", "steal", True),
    )
    assert match.view().winning_hand == ("contessa",)


def test_a_target_may_think_of_its_block_while_the_claim_is_still_open():
    table = position(moves="0 steal 1").view()
    assert [blocks_for(table, seat) for seat in range(3)] == [(), ("captain", "ambassador"), ()]
