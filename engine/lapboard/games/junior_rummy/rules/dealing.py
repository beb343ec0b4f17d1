"""How a game begins: from a shuffle, or from a given position."""

from itertools import chain

from lapboard.log import Event, Log
from lapboard.melds import card_of
from lapboard.position import Position, unnamed_cards
from lapboard.rng import Rng

from .melds import new_meld
from .state import STARS_TO_WIN, Crowns, State, crowned, default_colour
from .variant import Variant

HAND_SIZE = 8


def new_game(seats: int, variant: Variant, seed: int, starter: int) -> State:
    zeros = (0,) * seats
    empty = ((),) * seats
    blank = State(variant, seed, Log(), 0, 0, zeros, empty, zeros, empty, (), (), (), None)
    return dealt(blank, 1, starter)


def dealt(state: State, number: int, starter: int) -> State:
    """A fresh round, with the stars and minus points so far."""
    rng = Rng(state.seed)
    deck = tuple(rng.shuffled(state.variant.deck))
    seats = len(state.hands)
    in_hands = seats * HAND_SIZE
    return State(
        variant=state.variant,
        seed=rng.seed,
        log=state.log.add(Event("deal", starter, (deck[in_hands],), amount=number)),
        round=number,
        starter=starter,
        stars=state.stars,
        crowns=state.crowns,
        minus=state.minus,
        hands=tuple(deck[seat:in_hands:seats] for seat in range(seats)),
        stock=deck[in_hands + 1 :],
        discard=(deck[in_hands],),
        opened=(False,) * seats,
        turn=starter,
    )


def arranged(setup: Position, seats: int, variant: Variant, seed: int) -> State:
    hands, stock, discard = setup.piles("hands", seats), setup.pile("stock"), setup.pile("discard")
    melds = setup.piles("table")
    unnamed = unnamed_cards(
        variant.deck, chain(*hands, stock, discard, map(card_of, chain(*melds)))
    )
    rng = Rng(seed)
    stock += tuple(rng.shuffled(unnamed))
    stars = setup.counts("stars", seats, high=STARS_TO_WIN - 1)
    minus = setup.counts("minus", seats)
    starter = setup.seat("first", seats)
    crowns: Crowns = ((),) * seats
    for seat, count in enumerate(stars):
        for _ in range(count):
            crowns = crowned(crowns, seat, default_colour(crowns, seat))
    return State(
        variant=variant,
        seed=rng.seed,
        log=Log(),
        round=sum(stars) + 1,
        starter=starter,
        stars=stars,
        crowns=crowns,
        minus=minus if variant.minus_points else (0,) * seats,
        hands=hands,
        stock=stock,
        discard=discard,
        opened=setup.flags("opened", seats),
        turn=starter,
        table=tuple(new_meld(meld, variant.melds) for meld in melds),
        owners=(None,) * len(melds),
    )
