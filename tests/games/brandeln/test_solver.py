import pytest

from bench.games.brandeln.plain import solve_plainly
from lapboard import Match
from lapboard.errors import Refusal
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.players import search
from lapboard.games.brandeln.players.bitsets import bits_of
from lapboard.games.brandeln.players.solver import Solver, solve_hands
from lapboard.games.brandeln.rules.dealing import deal_hands
from lapboard.games.brandeln.rules.pieces import DECK, SUITS
from lapboard.games.brandeln.rules.tricks import duty
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.slices import finish
from tests.games.brandeln.positions import HANDS, declared


def short_hands(size, rng):
    """Small hands from two or three suits have the long suits that try the shortcuts hardest."""
    pack = rng.shuffled(DECK[: max(4 * size, rng.choice([14, 21, 28]))])
    return [tuple(pack[seat * size : (seat + 1) * size]) for seat in range(4)]


@pytest.mark.parametrize(("size", "count"), [(1, 30), (2, 150), (3, 400), (4, 400), (5, 80)])
def test_the_solver_agrees_with_a_plain_search(size, count):
    """One solver takes them all, so a wrong entry in its table would show."""
    rng, solver = Rng(size), Solver()
    for _ in range(count):
        hands, declarer = short_hands(size, rng), rng.below(4)
        bits, trump = tuple(map(bits_of, hands)), rng.choice(SUITS)
        tricks = finish(solver.most_tricks(bits, declarer, trump))
        assert {"tricks": tricks} == solve_plainly(hands, declarer, trump), (hands, declarer, trump)
        made = finish(solver.makes_bettel(bits, declarer))
        assert {"made": made} == solve_plainly(hands, declarer, None), (hands, declarer)


def made_by_the_rules(record):
    """Minimax over the engine's own moves."""
    match = Match(record)
    if match.view().sheet:
        return match.view().sheet[0].made
    seat = match.to_act[0]
    results = (made_by_the_rules(after(record, move)) for move in match.legal_moves(seat))
    return any(results) if seat == 0 else all(results)


def after(record, move):
    match = Match(record)
    match.play(move)
    return match.record


@pytest.mark.parametrize(("contract", "trump"), [("3", "C"), ("mord", "S"), ("bettel", None)])
def test_cards_in_the_middle_of_a_trick_are_judged_as_the_rules_would(contract, trump):
    rng, results = Rng(3), set()
    while len(results) < 8:
        hands = [" ".join(hand) for hand in short_hands(4 if contract == "3" else 3, rng)]
        match = declared(contract, trump, hands=hands)
        while (seat := match.view().deal.turn) is not None:
            view = match.view(seat)
            cards = duty(view.deal, view.hand).cards
            if len(view.hand) <= 2:
                bits = tuple(bits_of(match.view(other).hand) for other in range(4))
                found = finish(Solver().makes_after(bits, view.deal, cards))
                moves = match.legal_moves(seat)
                assert found == [made_by_the_rules(after(match.record, move)) for move in moves]
                results.add((len(view.deal.trick.cards), found[0]))
            match.play(f"{seat} play {rng.choice(cards)}")


def test_pausing_often_changes_no_answer(monkeypatch):
    rng = Rng(9)
    deals = [deal_hands(0, rng) for _ in range(6)]
    answers = [solve_hands(hands, 0, trump) for hands in deals for trump in ("H", None)]
    monkeypatch.setattr(search, "SLICE", 20)
    assert [solve_hands(hands, 0, trump) for hands in deals for trump in ("H", None)] == answers


def test_a_long_search_pauses_after_little_work():
    rng, solver, stretches = Rng(4), Solver(), []
    for _ in range(20):
        before = solver.work
        for _ in solver.most_tricks(tuple(map(bits_of, deal_hands(0, rng))), 0, "C"):
            stretches.append(solver.work - before)
            before = solver.work
    assert len(stretches) > 20
    assert max(stretches) < 3 * search.SLICE


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": HANDS[:3]}, "4 hands, not 3"),
        ({"hands": ["CA", "CA", "SA", "HA"]}, "'CA' is repeated"),
        ({"hands": ["CA", "S8", "SA", "HA"]}, "'S8' is an eight"),
        ({"hands": ["CA CK", "DA", "SA", "HA"]}, "unequal"),
        ({"hands": [""] * 4}, "empty"),
        ({"trump": "X"}, "'trump' must be"),
        ({"trump": ""}, "'trump' must be"),
        ({"trump": 1}, "'trump' must be"),
        ({"declarer": 4}, "'declarer' must be"),
    ],
)
def test_a_bad_position_names_its_cause(change, cause):
    position = Position({"hands": HANDS, "declarer": 0, "trump": "C", **change}, GAME.spell)
    with pytest.raises(Refusal, match=cause):
        GAME.solve(position, {})
