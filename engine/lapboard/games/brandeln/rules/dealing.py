"""Hands from a shuffle, or from a set position."""

from itertools import chain

from lapboard.errors import Refusal
from lapboard.log import Event, Log
from lapboard.position import Position, unnamed_cards
from lapboard.rng import Rng
from lapboard.seats import clockwise

from .pieces import DECK, PACKETS, SEATS, Cards
from .state import Deal, State
from .variant import Variant

_LARGEST_SCORE = 1_000_000


def new_game(variant: Variant, seed: int, forehand: int) -> State:
    return start_deal(State(variant, seed, (), Deal(0, None), Log()), (forehand - 1) % SEATS)


def arranged(setup: Position, variant: Variant, seed: int) -> State:
    hands, aside = read_hands(setup)
    dealer = setup.seat("dealer", SEATS, default=SEATS - 1)
    deal = Deal(dealer, (dealer + 1) % SEATS, size=len(hands[0]))
    scores = setup.counts("scores", SEATS, low=-_LARGEST_SCORE, high=_LARGEST_SCORE)
    return State(variant, seed, hands, deal, Log().add(Event("deal", dealer)), aside, scores)


def start_deal(state: State, dealer: int) -> State:
    rng = Rng(state.seed)
    hands = deal_hands(dealer, rng)
    return state._replace(
        seed=rng.seed,
        hands=hands,
        aside=(),
        deal=Deal(dealer, (dealer + 1) % SEATS),
        log=state.log.add(Event("deal", dealer)),
    )


def deal_hands(dealer: int, rng: Rng) -> tuple[Cards, ...]:
    """Each hand keeps the order in which its cards came."""
    pack = rng.shuffled(DECK)
    hands: list[Cards] = [()] * SEATS
    for size in PACKETS:
        for seat in clockwise(dealer + 1, SEATS):
            hands[seat] += tuple(pack[:size])
            del pack[:size]
    return tuple(hands)


def read_hands(position: Position) -> tuple[tuple[Cards, ...], Cards]:
    """Four hands of one size, and the cards that they leave out."""
    hands = position.piles("hands")
    if len(hands) != SEATS:
        raise Refusal("hand-count", "Brandeln needs 4 hands, not {hands}", hands=len(hands))
    _check_cards(tuple(chain(*hands)))
    aside = unnamed_cards(DECK, chain(*hands))
    if len(set(map(len, hands))) > 1:
        raise Refusal(
            "unequal-hands",
            "the hands are unequal: they hold {sizes} cards",
            sizes=", ".join(str(len(hand)) for hand in hands),
        )
    if not hands[0]:
        raise Refusal("empty-hands", "the hands are empty")
    return hands, aside


def _check_cards(cards: Cards) -> None:
    for place, card in enumerate(cards):
        if len(card) == 2 and card[1] == "8":
            raise Refusal("no-eights", "'{card}' is an eight, and Brandeln has none", card=card)
        if card in DECK and card in cards[:place]:
            raise Refusal("repeated-card", "'{card}' is repeated: the pack has one", card=card)
