"""The turns that a player has missed since their own."""

from typing import NamedTuple

from lapboard.log import Event

from ..rules.pieces import Table
from ..rules.view import View

_TURN_ENDS = ("open", "lay", "draw", "pass")


class PastTurn(NamedTuple):
    """`previous` is the seat that left the table as it was `before`."""

    event: Event
    seat: int
    previous: int
    before: Table
    after: Table


def turns_since(view: View, seat: int) -> list[PastTurn]:
    """Oldest first, and from public facts alone."""
    events: list[tuple[int, Event]] = []
    for event in reversed(view.log):
        if event.kind == "deal" or (event.kind in _TURN_ENDS and event.seat == seat):
            break
        if event.kind in _TURN_ENDS and event.seat is not None:
            events.append((event.seat, event))
    turns, previous = [], seat
    for player, event in reversed(events):
        turns.append(PastTurn(event, player, previous, view.seen[previous], view.seen[player]))
        previous = player
    return turns
