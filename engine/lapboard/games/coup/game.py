"""Coup behind the protocol that all games share."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice

from lapboard.errors import Refusal
from lapboard.game import Game
from lapboard.games.coup import choices, rules
from lapboard.games.coup.cards import DECK, HAND_SIZE, STARTING_COINS
from lapboard.games.coup.flow import begin_turn
from lapboard.games.coup.state import State, Turn, View, view_of
from lapboard.move import Move
from lapboard.options import Option, Options
from lapboard.position import Position, unnamed_cards
from lapboard.rng import Rng
from lapboard.seats import with_entry
from lapboard.thinking import Hint, Player, Thinking, in_one_slice


class Coup(Game[State, View]):
    id = "coup"
    seat_counts = range(2, 7)
    options = (Option("duel", False),)

    def deal(self, seats: int, options: Options, seed: int, first: int | None) -> State:
        rng = Rng(seed)
        deck = iter(rng.shuffled(DECK))
        hands = tuple(tuple(islice(deck, HAND_SIZE)) for _ in range(seats))
        if first is None:
            first = rng.below(seats)
        coins = _starting_coins(seats, options, first)
        turn = Turn(first, "action", (first,))
        return State(hands, ((),) * seats, coins, tuple(deck), turn, rng.seed)

    def arrange(self, setup: Position, seats: int, options: Options, seed: int) -> State:
        hands, lost = setup.piles("hands", seats), setup.piles("lost", seats)
        court, first = setup.pile("court"), setup.seat("first", seats)
        if not any(hands):
            raise Refusal("nobody-in", "at least one hand must hold a card")
        rng = Rng(seed)
        court += tuple(rng.shuffled(unnamed_cards(DECK, chain(*hands, *lost, court))))
        coins = _starting_coins(seats, options, first)
        if "coins" in setup:
            coins = setup.counts("coins", seats)
        turn = Turn(first, "action", (first,))
        return begin_turn(State(hands, lost, coins, court, turn, rng.seed), first)

    def apply(self, state: State, move: Move) -> State:
        return rules.apply(state, move)

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state, seat)

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.turn.waiting

    def legal_moves(self, view: View) -> Sequence[Move]:
        return choices.legal_moves(view)

    def can_take_back(self, before: State, move: Move, after: State) -> bool:
        return before.turn.phase == "action"

    def winners(self, state: State) -> tuple[int, ...]:
        return (state.turn.seat,) if state.turn.phase == "over" else ()

    def summary(self, state: State) -> dict[str, object]:
        winners = self.winners(state)
        return {
            "turn": None if winners else state.turn.seat,
            "hands": [" ".join(hand) for hand in state.hands],
            "lost": [" ".join(cards) for cards in state.lost],
            "coins": list(state.coins),
            "winners": list(winners),
        }

    def cards(self, state: State) -> Sequence[str]:
        return tuple(chain(*state.hands, *state.lost, state.court, state.drawn))

    def redeal(self, state: State, seat: int | None, rng: Rng) -> State:
        over = state.turn.phase == "over"
        piles = [*state.hands, state.drawn, state.court]
        known = [over or owner == seat for owner in (*range(len(state.hands)), state.turn.seat)]
        unknown = [index for index, seen in enumerate((*known, False)) if not seen]
        deck = iter(rng.shuffled(card for index in unknown for card in piles[index]))
        for index in unknown:
            piles[index] = tuple(islice(deck, len(piles[index])))
        *hands, drawn, court = piles
        bluffs = tuple(bluff for bluff in state.bluffs if over or bluff.seat == seat)
        return state._replace(
            hands=tuple(hands), drawn=drawn, court=court, bluffs=bluffs, seed=rng.next()
        )

    def players(self) -> Mapping[str, Player[View]]:
        from lapboard.games.coup.players import PLAYERS

        return PLAYERS

    def hint(self, view: View, rng: Rng) -> Thinking[Hint | None]:
        from lapboard.games.coup.hints import hint

        return in_one_slice(hint)(view, rng)


def _starting_coins(seats: int, options: Options, first: int) -> tuple[int, ...]:
    coins = (STARTING_COINS,) * seats
    if options["duel"] and seats == 2:
        return with_entry(coins, first, 1)
    return coins


GAME = Coup()
