"""The Inquisitor's rules, and who knows what after an examination."""

import pytest

from lapboard import Record
from lapboard.conformance import BrokenInvariant, check_playthrough
from lapboard.errors import Refusal
from lapboard.games.coup.game import GAME
from lapboard.games.coup.rules.state import Sighting
from lapboard.rng import Rng
from tests.games.coup.positions import INQUISITOR, inquisition, position

SHOWN = "0 examine 1, * allow, 1 show duke"
RETURNED = f"{SHOWN}, 0 return"


def known_to(match, seat):
    return {each.card for each in match.view(seat).sightings if each.examiner == seat}


def random_states(seeds):
    for seed in seeds:
        rng = Rng(seed)
        state = GAME.deal(2 + seed % 5, GAME.variant(INQUISITOR), seed, None)
        while state.turn.waiting:
            moves = GAME.legal_moves(GAME.view(state, state.turn.waiting[0]))
            # With fewer challenges, more examinations take place.
            is_passed = moves[0].verb == "allow" and rng.chance(0.8)
            state = GAME.apply(state, moves[0] if is_passed else rng.choice(moves))
            yield state


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ("", "0 examine", "malformed-move"),
        ("", "0 examine 0", "target-self"),
        ("", "0 return", "not-now"),
        ("0 examine 1, * allow", "0 show captain", "not-your-turn"),
        ("0 examine 1, * allow", "1 show contessa", "not-held"),
        ("0 examine 1, * allow", "1 show duke assassin", "malformed-move"),
        ("0 examine 1, * allow", "0 replace", "not-now"),
        (SHOWN, "0 replace duke", "malformed-move"),
        (SHOWN, "* return", "not-your-turn"),
        ("0 steal 1, * allow", "1 block ambassador", "absent-character"),
        ("0 exchange, * allow", "0 keep captain ambassador", "absent-character"),
    ],
)
def test_a_wrong_move_is_refused_with_its_cause(moves, move, code):
    with pytest.raises(Refusal) as refusal:
        inquisition(moves).play(move)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: position(moves="0 examine 1"), "'examine' needs the option 'inquisitor'"),
        (lambda: position(moves="0 steal 1, * allow, 1 block inquisitor"), "'inquisitor' is off"),
        (lambda: position(["inquisitor", "duke"]), "no 'inquisitor', because .* is off"),
        (lambda: inquisition(court="ambassador"), "no 'ambassador', because .* is on"),
        (lambda: inquisition(court="inquisitor " * 3), "too many copies of 'inquisitor'"),
    ],
)
def test_what_the_option_rules_out_is_named(attempt, message):
    with pytest.raises(Refusal, match=message):
        attempt()


def test_an_empty_court_can_replace_nothing():
    rest = "inquisitor inquisitor captain captain duke assassin assassin contessa contessa"
    match = inquisition(SHOWN, lost=["", "", rest])
    assert [move.verb for move in match.legal_moves(0)] == ["return"]
    with pytest.raises(Refusal, match="the Court has no card"):
        match.play("0 replace")


def test_a_target_who_survives_its_challenge_shows_the_card_that_is_left():
    match = inquisition("0 examine 1, 1 challenge, 0 reveal inquisitor, 1 lose duke")
    assert [str(move) for move in match.legal_moves(1)] == ["1 show assassin"]
    assert "double-loss" not in {event.kind for event in match.view().log}


def test_only_the_two_know_the_card():
    match = inquisition(SHOWN)
    assert [match.view(seat).shown for seat in (0, 1, 2, None)] == ["duke", "duke", None, None]
    match.play("0 return")
    assert match.view(0).sightings == match.view(1).sightings == (Sighting(0, 1, "duke"),)
    assert match.view(0).shown is None


@pytest.mark.parametrize("decision", ["return", "replace"])
def test_the_others_see_the_same_whichever_card_is_shown(decision):
    one, other = (
        inquisition(f"0 examine 1, * allow, 1 show {card}, 0 {decision}")
        for card in ("duke", "assassin")
    )
    assert (one.view(), one.view(2)) == (other.view(), other.view(2))


@pytest.mark.parametrize(
    ("later", "known"),
    [
        ("1 income, 2 coup 1, 1 lose assassin", {"duke"}),
        ("1 income, 2 coup 1, 1 lose duke", set()),
        ("1 tax, 2 challenge, 1 reveal duke", set()),
        ("1 exchange, * allow, 1 keep duke assassin", set()),
        ("1 income, 2 examine 1, * allow, 1 show assassin, 2 return", {"duke"}),
        ("1 income, 2 examine 1, * allow, 1 show assassin, 2 replace", set()),
        ("1 income, 2 income, 0 examine 1, * allow, 1 show duke, 0 replace", set()),
        ("1 income, 2 income, 0 examine 1, * allow, 1 show assassin, 0 replace", {"duke"}),
        ("1 income, 2 income, 0 examine 1, * allow, 1 show assassin", {"duke", "assassin"}),
    ],
)
def test_a_card_is_known_until_it_may_have_left_the_hand(later, known):
    assert known_to(inquisition(f"{RETURNED}, {later}", coins=[2, 2, 7]), 0) == known


def test_a_redeal_keeps_what_the_examiner_knows_and_nothing_more():
    state = inquisition(SHOWN)._state
    for_examiner = [GAME.redeal(state, 0, Rng(seed)) for seed in range(40)]
    assert all("duke" in twin.hands[1] for twin in for_examiner)
    assert len({twin.hands[1] for twin in for_examiner}) > 3
    assert len({GAME.redeal(state, 2, Rng(seed)).shown for seed in range(40)}) == 5


def test_every_sighting_is_true_and_no_redeal_changes_a_view():
    checked = 0
    for state in random_states(range(15)):
        for seat in (None, *range(len(state.hands))) if state.sightings else ():
            twin = GAME.redeal(state, seat, Rng(checked))
            assert GAME.view(twin, seat) == GAME.view(state, seat)
            for each in (state, twin):
                assert all(card in each.hands[holder] for _, holder, card in each.sightings)
            checked += 1
    assert checked > 1000


@pytest.mark.parametrize("field", ["shown", "sightings"])
def test_the_conformance_suite_finds_an_examination_that_leaks(monkeypatch, field):
    view = GAME.view

    def leaking(state, seat):
        return view(state, seat)._replace(**{field: getattr(state, field)})

    monkeypatch.setattr(GAME, "view", leaking)
    with pytest.raises(BrokenInvariant, match="holds nothing hidden"):
        for seed in range(10):
            check_playthrough(Record("coup", 5, INQUISITOR, seed), probe_rate=1, levels=())
