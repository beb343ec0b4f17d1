"""Brandeln behind the protocol that all games share."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice

from lapboard.game import Game
from lapboard.games.brandeln import auction, rules, tricks
from lapboard.games.brandeln.cards import SEATS, SUITS
from lapboard.games.brandeln.dealing import read_hands
from lapboard.games.brandeln.state import Deal, State, View
from lapboard.log import Event, Log
from lapboard.move import Move
from lapboard.options import Option, Options
from lapboard.position import Position
from lapboard.rng import Rng
from lapboard.seats import clockwise, leaders
from lapboard.thinking import Hint, Player, Thinking

_LARGEST_SCORE = 1_000_000


class Brandeln(Game[State, View]):
    id = "brandeln"
    seat_counts = range(SEATS, SEATS + 1)
    options = (Option("deals", 4, (4, 8, 12, 16)), Option("single_award", False))

    def deal(self, seats: int, options: Options, seed: int, first: int | None) -> State:
        dealer = ((first or 0) - 1) % SEATS
        return rules.start_deal(_empty_table(options, seed), dealer)

    def arrange(self, setup: Position, seats: int, options: Options, seed: int) -> State:
        hands, aside = read_hands(setup)
        dealer = setup.seat("dealer", SEATS, default=SEATS - 1)
        return _empty_table(options, seed)._replace(
            hands=hands,
            aside=aside,
            deal=Deal(dealer, (dealer + 1) % SEATS, size=len(hands[0])),
            scores=setup.counts("scores", SEATS, low=-_LARGEST_SCORE, high=_LARGEST_SCORE),
            log=Log().add(Event("deal", dealer)),
        )

    def apply(self, state: State, move: Move) -> State:
        return rules.apply(state, move)

    def view(self, state: State, seat: int | None) -> View:
        return View(
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            counts=tuple(map(len, state.hands)),
            shown=state.hands if state.deal.phase == "scored" else (),
            deal=state.deal,
            deals=state.deals,
            single_award=state.single_award,
            scores=state.scores,
            sheet=state.sheet,
            log=state.log,
        )

    def to_act(self, state: State) -> tuple[int, ...]:
        if state.deal.turn is not None:
            return (state.deal.turn,)
        return () if state.is_over else clockwise(state.deal.forehand, SEATS)

    def legal_moves(self, view: View) -> Sequence[Move]:
        seat, deal = view.seat, view.deal
        if seat is None or view.is_over or deal.turn not in (seat, None):
            return []
        if deal.phase == "auction":
            return [auction.move_of(call) for call in auction.legal_calls(deal, seat)]
        if deal.phase == "trump":
            return [Move(seat, "trump", (suit,)) for suit in SUITS]
        if deal.phase == "play":
            return [Move(seat, "play", (card,)) for card in tricks.duty(deal, view.hand).cards]
        return [Move(seat, "next")]

    def can_take_back(self, before: State, move: Move, after: State) -> bool:
        return move.verb not in ("play", "next") and not auction.must_pass(before.deal)

    def winners(self, state: State) -> tuple[int, ...]:
        return leaders(state.scores) if state.is_over else ()

    def points(self, state: State) -> tuple[int, ...]:
        return state.scores

    def summary(self, state: State) -> dict[str, object]:
        deal = state.deal
        return {
            "turn": deal.turn,
            "dealer": deal.dealer,
            "declarer": deal.declarer,
            "contract": deal.contract.name if deal.contract and deal.phase != "auction" else None,
            "trump": deal.trump,
            "hands": [" ".join(hand) for hand in state.hands],
            "trick": " ".join(deal.trick.cards),
            "tricks": list(deal.won),
            "scores": list(state.scores),
            "winners": list(self.winners(state)),
        }

    def cards(self, state: State) -> Sequence[str]:
        return [*chain(*state.hands), *state.aside, *state.deal.played]

    def redeal(self, state: State, seat: int | None, rng: Rng) -> State:
        is_open = state.deal.phase == "scored"
        hidden = [other for other in range(SEATS) if other != seat and not is_open]
        pack = iter(rng.shuffled(chain(*(state.hands[other] for other in hidden), state.aside)))
        hands = tuple(
            tuple(islice(pack, len(hand))) if other in hidden else hand
            for other, hand in enumerate(state.hands)
        )
        return state._replace(hands=hands, aside=tuple(pack), seed=rng.next())

    def players(self) -> Mapping[str, Player[View]]:
        from lapboard.games.brandeln.players import PLAYERS

        return PLAYERS

    def hint(self, view: View, rng: Rng) -> Thinking[Hint | None]:
        from lapboard.games.brandeln.hints import hint

        return hint(view, rng)

    def solve(self, position: Position, options: Options) -> dict[str, object]:
        from lapboard.games.brandeln.solver import solve

        return solve(position)

    def spell(self, word: str) -> str:
        return word.upper() if len(word) <= 2 else word


def _empty_table(options: Options, seed: int) -> State:
    deals, single_award = int(options["deals"]), bool(options["single_award"])
    return State(deals, single_award, seed, hands=(), deal=Deal(0, None), log=Log())


GAME = Brandeln()
