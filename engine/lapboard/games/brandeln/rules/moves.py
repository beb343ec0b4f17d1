"""From one state to the next."""

from lapboard.errors import Refusal
from lapboard.log import Event
from lapboard.move import EVERYONE, Move, malformed, not_your_turn
from lapboard.seats import with_entry, without

from . import auction, tricks
from .contracts import CONTRACTS, payments
from .dealing import start_deal
from .pieces import SEATS, SUITS
from .state import Deal, Result, State

_WAITING_FOR = {
    "auction": "the auction is still going on",
    "trump": "the declarer has to name trumps",
    "play": "a card has to be played",
    "scored": "the deal is over",
    "passed": "everyone has passed",
}


def apply(state: State, move: Move) -> State:
    deal, seat = state.deal, move.seat
    match move.verb, move.args:
        case "play", (card,):
            _expect(deal, seat, "play")
            return _play(state, seat, card)
        case "pass", ():
            _expect(deal, seat, "auction")
            return _call(state, auction.drop_out(deal, seat))
        case "hold", ():
            _expect(deal, seat, "auction")
            return _call(state, auction.hold(deal, seat))
        case "bid", (name,) if name in CONTRACTS:
            _expect(deal, seat, "auction")
            return _call(state, auction.bid(deal, seat, CONTRACTS[name]))
        case "trump", (suit,) if suit in SUITS:
            return _name_trumps(state, seat, suit)
        case "next", ():
            _expect(deal, seat, "scored", "passed")
            return start_deal(state, (deal.dealer + 1) % SEATS)
    raise malformed(move)


def _expect(deal: Deal, seat: int, *phases: str) -> None:
    if deal.phase not in phases:
        raise Refusal("wrong-phase", "not now: " + _WAITING_FOR[deal.phase], phase=deal.phase)
    if seat == EVERYONE or deal.turn not in (seat, None):
        raise not_your_turn(seat)


def _call(state: State, deal: Deal) -> State:
    call = deal.calls[-1]
    events = [Event(call.verb, call.seat, detail=call.contract.name if call.contract else "")]
    if deal.phase == "passed":
        events.append(Event("all-pass"))
    elif deal.phase != "auction" and deal.contract:
        events.append(Event("declare", deal.bidder, detail=deal.contract.name))
    return state._replace(deal=deal, log=state.log.add(*events))


def _name_trumps(state: State, seat: int, suit: str) -> State:
    if state.deal.phase == "play" and state.deal.is_bettel:
        raise Refusal("no-trumps", "a Bettel has no trumps")
    _expect(state.deal, seat, "trump")
    return state._replace(
        deal=state.deal._replace(phase="play", trump=suit),
        log=state.log.add(Event("trump", seat, detail=suit)),
    )


def _play(state: State, seat: int, card: str) -> State:
    hand = state.hands[seat]
    tricks.check_card(state.deal, hand, card)
    deal = tricks.after_card(state.deal, seat, card)
    events = [Event("play", seat, (card,))]
    made = None
    if not deal.trick.cards:
        last = deal.finished[-1]
        events.append(Event("trick", last.winner, last.cards, amount=deal.won[last.winner]))
        made = tricks.outcome(deal)
    state = state._replace(
        hands=with_entry(state.hands, seat, without(hand, card)),
        deal=deal,
        log=state.log.add(*events),
    )
    return state if made is None else _score(state, made)


def _score(state: State, made: bool) -> State:
    deal = state.deal
    assert deal.bidder is not None and deal.contract is not None
    paid = payments(deal.contract, deal.bidder, made, state.variant.single_award)
    kind = "made" if made else "failed"
    event = Event(kind, deal.bidder, amount=abs(paid[deal.bidder]), detail=deal.contract.name)
    return state._replace(
        deal=deal._replace(phase="scored", turn=None),
        scores=tuple(score + points for score, points in zip(state.scores, paid, strict=True)),
        sheet=(*state.sheet, Result(deal.bidder, deal.contract, deal.trump, made, paid)),
        log=state.log.add(event),
    )
