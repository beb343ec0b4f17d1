import pytest

from lapboard.errors import Refusal
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.rules.contracts import CONTRACTS
from lapboard.move import Move
from tests.games.brandeln.positions import ALL_PASS, refusal, start

EVERY_CALL = [("pass", ()), ("hold", ()), *(("bid", (name,)) for name in CONTRACTS)]


def accepted_calls(state):
    for verb, args in EVERY_CALL:
        move = Move(state.deal.turn, verb, args)
        try:
            yield move, GAME.apply(state, move)
        except Refusal:
            continue


@pytest.mark.parametrize("forehand", range(4))
def test_every_possible_auction_ends(forehand):
    """Auctions that stand alike go on alike, so each standing is walked once for all of them."""
    walked = {}

    def walk(state):
        deal = state.deal
        passed = frozenset(call.seat for call in deal.calls if call.verb == "pass")
        if deal.phase != "auction":
            assert passed == set(range(4)) - {deal.bidder}
            assert deal.turn == deal.bidder
            return 1, 0
        standing = (deal.turn, deal.bidder, deal.contract, passed)
        if standing not in walked:
            walked[standing] = None
            assert deal.turn not in {*passed, deal.bidder}
            calls = dict(accepted_calls(state))
            assert list(calls) == GAME.legal_moves(GAME.view(state, deal.turn))
            ends = [walk(after) for after in calls.values()]
            walked[standing] = sum(n for n, _ in ends), 1 + max(length for _, length in ends)
        assert walked[standing] is not None, "the auction went round in a circle"
        return walked[standing]

    assert walk(GAME.deal(4, GAME.variant({}), 1, forehand)) == count_by_the_rules()


def count_by_the_rules(active=(0, 1, 2, 3), level=0, high=None):
    """The number of auctions and the longest, call by call. `active[0]` speaks."""
    if not active or active == (high,):
        return 1, 0
    seat, *others = active
    may_hold = high is not None and seat < high
    levels = range(level if may_hold else level + 1, len(CONTRACTS) + 1)
    ends = [count_by_the_rules(tuple(others), level, high)]
    ends += [count_by_the_rules((*others, seat), bid, seat) for bid in levels]
    return sum(n for n, _ in ends), 1 + max(length for _, length in ends)


@pytest.mark.parametrize("contract", ["bettel", "mord"])
def test_the_highest_contracts_may_be_held(contract):
    match = start(f"0 bid 3; 1 pass; 2 bid {contract}; 3 pass; 0 hold; 2 pass")
    assert (match.summary()["declarer"], match.summary()["contract"]) == (0, contract)


def test_holding_counts_from_forehand():
    match = start("3 bid 3; 0 bid 4; 1 pass; 2 pass; 3 hold", dealer=2)
    assert refusal(match, "0 hold") == "cannot-hold"


def test_the_summary_names_no_declarer_during_the_auction():
    summary = start("0 bid 4").summary()
    assert (summary["declarer"], summary["contract"], summary["trump"]) == (None, None, None)


def test_after_four_passes_the_next_dealer_deals_and_nothing_counts():
    match = start(ALL_PASS)
    assert match.summary()["turn"] is None
    assert match.view().shown == ()
    match.play("2 next")
    view = match.view(1)
    assert (view.deal.dealer, view.deal.turn, view.deal_number, view.sheet) == (0, 1, 1, ())
    assert view.counts == (7, 7, 7, 7)


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ("", "0 hold", "nothing-to-hold"),
        ("0 bid 5", "1 bid 4", "bid-too-low"),
        ("", "0 bid 7", "malformed-move"),
        ("", "0 bid 3 4", "malformed-move"),
        ("", "* pass", "not-your-turn"),
        ("", "0 play CJ", "wrong-phase"),
        ("", "0 next", "wrong-phase"),
        (ALL_PASS, "* next", "not-your-turn"),
        ("0 bid 3; 1 pass; 2 pass; 3 pass", "0 play CJ", "wrong-phase"),
        ("0 bid 3; 1 pass; 2 pass; 3 pass", "1 trump C", "not-your-turn"),
        ("0 bid 3; 1 pass; 2 pass; 3 pass", "0 trump X", "malformed-move"),
        ("0 bid 3; 1 pass; 2 pass; 3 pass; 0 trump C", "0 trump S", "wrong-phase"),
        ("0 bid bettel; 1 pass; 2 pass; 3 pass", "0 trump C", "no-trumps"),
    ],
)
def test_a_wrong_call_names_its_cause(moves, move, code):
    assert refusal(start(moves), move) == code
