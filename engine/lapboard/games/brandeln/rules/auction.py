"""The auction: who may call what, and who speaks next."""

from lapboard.errors import Refusal
from lapboard.move import Move
from lapboard.seats import clockwise

from .contracts import CONTRACTS, Contract
from .pieces import SEATS
from .state import Call, Deal, Trick


def may_hold(deal: Deal, seat: int) -> bool:
    """Whether `seat` sits before the high bidder, counting from forehand."""
    if deal.bidder is None:
        return False
    order = clockwise(deal.forehand, SEATS)
    return order.index(seat) < order.index(deal.bidder)


def legal_calls(deal: Deal, seat: int) -> list[Call]:
    """The pass, any hold, then the bids from the lowest up."""
    calls = [Call(seat, "pass")]
    if may_hold(deal, seat):
        calls.append(Call(seat, "hold", deal.contract))
    calls += [Call(seat, "bid", bid) for bid in CONTRACTS.values() if _outbids(deal, bid)]
    return calls


def must_pass(deal: Deal) -> bool:
    """Whether the seat on turn faces a Mord that it may not hold."""
    return deal.phase == "auction" and len(legal_calls(deal, deal.turn or 0)) == 1


def still_to_speak(deal: Deal) -> set[int]:
    """The seats that will be asked even if all of them pass."""
    passed = {call.seat for call in deal.calls if call.verb == "pass"}
    return {seat for seat in range(SEATS) if seat not in passed and seat != deal.bidder}


def move_of(call: Call) -> Move:
    if call.verb == "bid" and call.contract:
        return Move(call.seat, "bid", (call.contract.name,))
    return Move(call.seat, call.verb)


def bid(deal: Deal, seat: int, contract: Contract) -> Deal:
    if deal.contract and not _outbids(deal, contract):
        raise Refusal(
            "bid-too-low", "a bid must be higher than '{contract}'", contract=deal.contract.name
        )
    return _after(deal, Call(seat, "bid", contract))


def hold(deal: Deal, seat: int) -> Deal:
    if deal.contract is None:
        raise Refusal("nothing-to-hold", "there is no bid to hold")
    if not may_hold(deal, seat):
        raise Refusal("cannot-hold", "only a player who sits before the high bidder may hold")
    return _after(deal, Call(seat, "hold", deal.contract))


def drop_out(deal: Deal, seat: int) -> Deal:
    return _after(deal, Call(seat, "pass"))


def _outbids(deal: Deal, contract: Contract) -> bool:
    return deal.contract is None or contract.points > deal.contract.points


def _after(deal: Deal, call: Call) -> Deal:
    calls = (*deal.calls, call)
    bidder = call.seat if call.contract else deal.bidder
    contract = call.contract or deal.contract
    deal = deal._replace(calls=calls, bidder=bidder, contract=contract)
    waiting = still_to_speak(deal)
    for seat in clockwise(call.seat + 1, SEATS):
        if seat in waiting:
            return deal._replace(turn=seat)
    if bidder is None:
        return deal._replace(turn=None, phase="passed")
    return deal._replace(
        turn=bidder, phase="play" if deal.is_bettel else "trump", trick=Trick(bidder, bidder)
    )
