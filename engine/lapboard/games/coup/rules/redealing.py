"""Another way that the cards could lie, for all that one seat knows."""

from lapboard.rng import Rng

from .state import State


def redeal(state: State, seat: int | None, rng: Rng) -> State:
    piles = [list(pile) for pile in (*state.hands, state.drawn, state.court)]
    places = _unknown_places(state, seat)
    cards = rng.shuffled(piles[pile][index] for pile, index in places)
    for (pile, index), card in zip(places, cards, strict=True):
        piles[pile][index] = card
    *hands, drawn, court = map(tuple, piles)

    def in_place_of(holder: int, card: str) -> str:
        """What others were shown changes with the hand that it came from."""
        return hands[holder][state.hands[holder].index(card)]

    sightings = (
        each._replace(card=in_place_of(each.holder, each.card)) for each in state.sightings
    )
    shown, target = state.shown, state.turn.target
    if shown is not None and target is not None:
        shown = in_place_of(target, shown)
    over = state.turn.phase == "over"
    return state._replace(
        hands=tuple(hands),
        drawn=drawn,
        court=court,
        shown=shown,
        sightings=tuple(dict.fromkeys(sightings)),
        bluffs=tuple(bluff for bluff in state.bluffs if over or bluff.seat == seat),
        seed=rng.next(),
    )


def _unknown_places(state: State, seat: int | None) -> list[tuple[int, int]]:
    """Each as a pile and a place in it. The piles are the hands, the drawn cards and the Court."""
    over = state.turn.phase == "over"
    owners = (*range(len(state.hands)), state.turn.seat)
    is_open = [*(over or owner == seat for owner in owners), False]
    examined = {
        (each.holder, state.hands[each.holder].index(each.card))
        for each in state.sightings
        if each.examiner == seat
    }
    return [
        (pile, index)
        for pile, cards in enumerate((*state.hands, state.drawn, state.court))
        for index in range(len(cards))
        if not is_open[pile] and (pile, index) not in examined
    ]
