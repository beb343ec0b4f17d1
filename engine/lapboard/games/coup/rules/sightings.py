"""What examiners know of other hands, and when they can no longer be sure of it.

A sighting ends on what its examiner has seen, never on where the card really went: otherwise its
ending would tell them something.
"""

from .state import Sighting, State


def after_showing(state: State, examiner: int, holder: int, card: str) -> State:
    """The same character, shown twice, may be the same card."""
    sighting = Sighting(examiner, holder, card)
    if sighting in state.sightings:
        return state
    return state._replace(sightings=(*state.sightings, sighting))


def after_turning_up(state: State, holder: int, card: str) -> State:
    """The card was lost, or proved and shuffled in."""
    left = (each for each in state.sightings if (each.holder, each.card) != (holder, card))
    return state._replace(sightings=tuple(left))


def after_exchange(state: State, holder: int) -> State:
    left = (each for each in state.sightings if each.holder != holder)
    return state._replace(sightings=tuple(left))


def after_replacing(state: State, examiner: int, holder: int, card: str) -> State:
    """Only this examiner knows which of the holder's cards has gone."""
    left = (
        each
        for each in state.sightings
        if each.holder != holder or (each.examiner == examiner and each.card != card)
    )
    return state._replace(sightings=tuple(left))
