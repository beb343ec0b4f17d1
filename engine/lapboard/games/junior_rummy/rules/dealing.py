"""How a game begins: from a shuffle, or from a given position."""

from itertools import chain

from lapboard.errors import Refusal
from lapboard.log import Event, Log
from lapboard.melds import JOKER, card_of
from lapboard.position import Position, unnamed_cards
from lapboard.rng import Rng
from lapboard.seats import without

from .melds import new_meld
from .pieces import Cards
from .state import Crowns, State, crowned, default_colour
from .variant import Variant

HAND_SIZE = 8


def new_game(seats: int, variant: Variant, seed: int, starter: int) -> State:
    zeros = (0,) * seats
    empty = ((),) * seats
    ahead = {each for seat in variant.favoured("star", seats) for each in variant.team(seat, seats)}
    stars = tuple(int(seat in ahead) for seat in range(seats))
    crowns = _crowns_with(stars, variant)
    blank = State(variant, seed, Log(), 0, 0, stars, crowns, zeros, empty, (), (), (), None)
    return dealt(blank, 1, starter)


def dealt(state: State, number: int, starter: int) -> State:
    """A fresh round, with the stars and minus points so far."""
    rng = Rng(state.seed)
    seats = len(state.hands)
    deck = _shuffled(
        state.variant, state.variant.favoured("joker", seats) if number == 1 else [], rng
    )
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
    stars = setup.counts("stars", seats, high=variant.stars_to_win - 1)
    minus = setup.counts("minus", seats)
    if len({(stars[seat], minus[seat]) for seat in variant.team(0, seats)}) > 1:
        raise Refusal("team-differs", "seats that play together share their 'stars' and 'minus'")
    starter = setup.seat("first", seats)
    crowns = _crowns_with(stars, variant)
    return State(
        variant=variant,
        seed=rng.seed,
        log=Log(),
        round=sum(map(len, crowns)) + 1,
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


def _shuffled(variant: Variant, with_joker: list[int], rng: Rng) -> Cards:
    """The first card dealt to each of these seats is a joker."""
    deck = rng.shuffled(without(variant.deck, *[JOKER] * len(with_joker)))
    for seat in with_joker:
        deck.insert(seat, JOKER)
    return tuple(deck)


def _crowns_with(stars: tuple[int, ...], variant: Variant) -> Crowns:
    crowns: Crowns = ((),) * len(stars)
    for keeper in sorted({variant.team(seat, len(stars))[0] for seat in range(len(stars))}):
        for _ in range(stars[keeper]):
            crowns = crowned(crowns, keeper, default_colour(crowns, keeper))
    return crowns
