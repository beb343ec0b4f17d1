"""The Coup table, without a browser."""

import re
from dataclasses import replace

import pytest

from e2e.kit.player import seats
from lapboard import Record
from lapboard.arena import play_out
from lapboard.games.coup.game import GAME
from lapboard.rng import Rng
from lapboard_ui.tables.coup.box import FACING
from tests.games.coup.positions import THREE, position
from tests.ui.fake_device import SAVE_ID, FakeTablet

PEOPLE = ("Ann", "Ben", "Cleo")
ALONE = ("Ann", "strong", "strong")
TABLET = (1156, 720)


def table(who=PEOPLE, hands=THREE, moves="", help="some", **setup):
    seated = [seat._replace(help=help) for seat in seats(*who)]
    return FakeTablet.at_table(position(hands, moves, **setup).record, seated)


def moves_of(tablet):
    return list(tablet.session.match.record.moves)


def faces(tablet):
    return re.findall(r'class="card (\w+)" role', tablet.html)


@pytest.mark.slow
@pytest.mark.parametrize("size", [TABLET, (374, 700)])
def test_the_public_screen_its_labels_the_log_and_the_delays_ignore_hidden_cards(size):
    def public_face(start, state):
        tablet = FakeTablet.at_table(start, seats("Ann", "strong", "Ben", "easy"))
        session = tablet.session
        session.match._state = state
        tablet.mode.position_changed(None, None)
        list(tablet.mode.turns.present(()))
        latest = list(state.log)[-4:]
        delays = [
            (
                session.table.pacing.computer_pause(seat),
                len(list(session.match.think(seat, "strong"))),
            )
            for seat in state.turn.waiting
        ]
        pauses = list(session.table.pacing.after(latest))
        tablet.resize(ring=size)
        tablet.tap("log-table")
        return tablet.html, tablet.frame["effects"], delays, pauses

    phases = set()
    for seed in range(3):
        record = play_out(Record("coup", 4, seed=seed), ["random"] * 4).record
        start = Record("coup", 4, seed=seed, first=0)
        state = GAME.deal(4, GAME.variant({}), seed, None)
        for move in record.moves[:-1]:
            state = GAME.apply(state, GAME.read_move(move))
            twin = GAME.redeal(state, None, Rng(len(state.log)))
            assert public_face(start, state) == public_face(start, twin)
            phases.add(state.turn.phase)
    assert phases == {"action", "challenge", "block", "counter", "reveal", "lose", "keep"}


def test_a_computer_player_answers_at_the_same_moment_whatever_it_holds():
    def answered_after(hand):
        tablet = table(("Ann", "strong"), ["captain", hand], lost=["duke", ""])
        tablet.tap("action-tax")
        waited = 0
        while len(moves_of(tablet)) == 1:
            tablet.wait(10)
            waited += 10
        return waited

    assert answered_after("duke duke") == answered_after("contessa assassin") >= 900


def test_computer_players_leave_people_the_first_word():
    tablet = table(("Ann", "strong", "Ben"), ["captain", "duke duke", "contessa"], "0 tax")
    tablet.wait(60_000)
    assert moves_of(tablet) == ["0 tax"]


def test_cards_show_only_while_they_are_held():
    tablet = table()
    assert faces(tablet) == []
    tablet.hold("seat-1")
    assert faces(tablet) == ["duke", "ambassador"]
    assert tablet.frame["effects"]["private_words"] == "Holds: Duke and Ambassador."
    tablet.release()
    assert faces(tablet) == []
    assert tablet.frame["effects"]["private_words"] == ""


def test_a_lone_person_sees_their_hand_and_which_claims_are_true():
    assert faces(table(ALONE)) == ["assassin", "captain"]
    assert "You have this card" in table(ALONE).elements["action-steal"]["aria-label"]
    assert "You have this card" not in table(ALONE, help="none").html + table(PEOPLE).html


@pytest.mark.parametrize(
    ("help", "at_once", "later"),
    [("none", False, False), ("some", False, True), ("full", True, True)],
)
def test_a_hint_comes_only_during_a_look_at_the_cards(help, at_once, later):
    tablet = table(moves="0 tax", help=help)
    tablet.hold("seat-1")
    assert ("in 100" in tablet.text) == at_once
    tablet.wait(2500)
    assert ("in 100" in tablet.text) == later
    tablet.release()
    tablet.wait(10_000)
    assert "in 100" not in tablet.text + "".join(tablet.effects("speech"))
    # The hand shows a child how to go on, whatever their cards are.
    assert tablet.frame["pointer"] == ("pass" if help == "full" else None)


@pytest.mark.parametrize(
    ("coins", "taps", "reason"),
    [
        ([2, 2, 2], ["action-coup"], "That costs 7 coins."),
        ([10, 2, 2], ["action-tax"], "With 10 coins or more, you must launch a Coup."),
        ([2, 0, 0], ["action-steal"], "Nobody has a coin to steal."),
    ],
)
def test_an_unavailable_action_says_why(coins, taps, reason):
    tablet = table(coins=coins)
    tablet.tap(*taps)
    assert (tablet.notice, moves_of(tablet)) == (reason, [])


def test_one_s_own_seat_is_no_target():
    tablet = table(ALONE)
    tablet.tap("action-steal", "seat-0")
    assert (tablet.notice, moves_of(tablet)) == ("Pick somebody else.", [])


def test_an_early_block_waits_for_the_others_and_survives_a_reload():
    tablet = table(moves="0 steal 1")
    tablet.tap("block-1_ambassador")
    assert "challenge-2" in tablet.elements
    assert "Ben will block" in tablet.text
    tablet = FakeTablet(tablet.device.storage, SAVE_ID)
    tablet.wait()
    tablet.tap("pass")
    assert moves_of(tablet)[1:] == ["1 allow", "2 allow", "1 block ambassador"]


def test_a_target_is_asked_again_after_somebody_else_has_challenged():
    tablet = table(hands=["captain", "duke duke", "contessa"], moves="0 steal 1")
    tablet.tap("block-1_captain", "challenge-2")
    for _ in range(2):
        tablet.wait()
        tablet.tap("turn-over")
    tablet.wait()
    assert moves_of(tablet)[-1] == "2 lose contessa"
    assert "block-1_captain" in tablet.elements


def test_nobody_challenges_does_not_waive_the_targets_block():
    tablet = table(moves="0 steal 1")
    tablet.wait()
    tablet.tap("pass")
    assert tablet.session.match.view().turn.phase == "block"
    assert "block-1_captain" in tablet.elements


def test_the_hint_never_points_past_a_true_block():
    tablet = table(
        ("strong", "Ann"), ["duke duke", "contessa captain"], "0 assassinate 1", coins=[3, 2]
    )
    tablet.tap("hint")
    tablet.wait(100)
    assert tablet.frame["pointer"] in ("block-1_contessa", "challenge-1")


def test_a_double_loss_and_a_refund_are_explained():
    caught_contessa = "0 assassinate 1, * allow, 1 block contessa, 0 challenge, 1 reveal duke"
    assert "Ben loses a second card" in table(moves=caught_contessa, coins=[3, 2, 2]).text
    plain = table(moves="0 assassinate 1, * allow, * allow", coins=[3, 2, 2])
    assert "second card" not in plain.text
    caught = table(moves="0 assassinate 1, 2 challenge, 0 reveal captain", coins=[3, 2, 2])
    assert "Ann gets the 3 coins back" in caught.text


def test_nobody_who_is_out_is_said_to_get_coins_back():
    hands = ("captain", *THREE[1:])
    caught = "0 assassinate 1, 2 challenge, 0 reveal captain"
    tablet = table(hands=hands, moves=caught, coins=[3, 2, 2], lost=["assassin", "", ""])
    tablet.tap("log-table")
    assert "Ann is out" in tablet.text
    assert "coins back" not in tablet.text


def test_the_warning_of_a_double_loss_names_the_one_who_risks_it():
    assert "Careful, Cleo:" in table(moves="0 assassinate 2", coins=[3, 2, 2]).text


def test_whoever_is_told_to_pick_an_action_sees_the_way_to_the_actions():
    tablet = table()
    tablet.tap("action-income")
    assert "Ben, pick an action" in tablet.text
    assert "Foreign Aid" not in tablet.text
    assert "Next" in tablet.text
    tablet.tap("skip")
    assert "Foreign Aid" in tablet.text


def test_the_other_card_is_gone_as_soon_as_one_is_chosen():
    tablet = table(moves="0 tax, 1 challenge")
    assert faces(tablet) == []
    tablet.tap("lift-curtain-0", "card-1")
    seen = len(tablet.device.frames)
    tablet.tap("confirm")
    tablet.wait()
    assert not any("card assassin" in each["html"] for each in tablet.device.frames[seen:])


def test_a_child_is_nudged_before_conceding_a_true_claim():
    tablet = table(ALONE, moves="0 steal 1, 1 challenge", help="full")
    tablet.tap("card-0", "confirm")
    assert "your other card" in tablet.notice
    tablet.tap("confirm")
    assert moves_of(tablet)[-1] == "0 reveal assassin"


def test_undo_ends_with_a_reaction_or_a_look():
    def can_undo(*taps):
        tablet = table()
        tablet.tap("action-tax")
        tablet.wait()
        tablet.tap(*taps)
        tablet.wait(1000)
        tablet.release()
        return tablet.elements["undo"]["aria-disabled"] == "false"

    assert can_undo()
    assert not can_undo("pass")
    assert not can_undo("challenge-1")
    assert not can_undo("seat-2")


def test_prompts_turn_to_face_a_seat_only_with_the_option():
    tablet = table(moves="0 income")
    assert "edge-" not in tablet.html
    tablet.app.settings.toggle(FACING)
    tablet.tap("action-steal")
    assert "floor edge-2" in tablet.html


def test_the_end_shows_the_bluffs_and_the_winner_starts_the_rematch():
    moves = "1 tax, * allow, 0 income, 1 coup 0"
    tablet = table(PEOPLE[:2], ["duke", "captain"], moves, coins=[2, 4], first=1)
    assert "Bluffs" not in tablet.text
    tablet.tap("turn-over")
    tablet.wait()
    assert re.search(r"Bluffs that got through\s+Ben\s+Duke\s+Tax", tablet.text)
    tablet.tap("rematch")
    assert tablet.session.match.record.first == 1


def test_every_position_of_a_game_can_be_resumed():
    record = play_out(Record("coup", 3, seed=4), ["random"] * 3).record
    for played in range(len(record.moves)):
        start = replace(record, moves=record.moves[:played])
        tablet = FakeTablet.at_table(start, seats("Ann", "easy", "medium"))
        for _ in range(8):
            tablet.step()
        assert tablet.session.match.played > played
