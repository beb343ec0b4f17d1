"""The state of a game, and the ways to start a round."""

from itertools import chain
from typing import Literal, NamedTuple

from lapboard.games.junior_rummy.cards import COLOURS, Cards, Variant
from lapboard.games.junior_rummy.table import Table, new_meld
from lapboard.log import Event, Log
from lapboard.melds import card_of
from lapboard.position import Position, unnamed_cards
from lapboard.rng import Rng
from lapboard.seats import with_entry

HAND_SIZE = 8
STARS_TO_WIN = 3
STARS_PER_COLOUR = 3
# The discard, the penalty, and a card for the player on turn.
CARDS_FOR_A_KNOCK = 3

Phase = Literal["draw", "play", "star", "next", "over"]
Crowns = tuple[tuple[str, ...], ...]


class State(NamedTuple):
    """Piles are top first. `quiet_turns` counts turns since a card was laid or knocked for."""

    variant: Variant
    seed: int
    log: Log
    round: int
    starter: int
    stars: tuple[int, ...]
    crowns: Crowns
    minus: tuple[int, ...]
    hands: tuple[Cards, ...]
    stock: Cards
    discard: Cards
    opened: tuple[bool, ...]
    turn: int | None
    phase: Phase = "draw"
    table: Table = ()
    owners: tuple[int | None, ...] = ()
    drawn: str | None = None
    discarder: int | None = None
    knockers: tuple[int, ...] = ()
    quiet_turns: int = 0
    round_winner: int | None = None
    winners: tuple[int, ...] = ()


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


def free_colours(crowns: Crowns) -> tuple[str, ...]:
    """The colours of which a star is left."""
    taken = list(chain(*crowns))
    return tuple(colour for colour in COLOURS if taken.count(colour) < STARS_PER_COLOUR)


def default_colour(crowns: Crowns, seat: int) -> str:
    """The seat's last choice again, or else the colour of which most stars are left."""
    free = free_colours(crowns)
    if crowns[seat] and crowns[seat][-1] in free:
        return crowns[seat][-1]
    return min(free, key=list(chain(*crowns)).count)


def crowned(crowns: Crowns, seat: int, colour: str) -> Crowns:
    return with_entry(crowns, seat, (*crowns[seat], colour))
