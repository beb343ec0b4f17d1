"""A game with all cards known."""

from itertools import chain
from typing import Literal, NamedTuple

from lapboard.log import Log
from lapboard.seats import with_entry

from .melds import Table
from .pieces import COLOURS, Cards
from .variant import Variant

STARS_PER_COLOUR = 3
# The discard, the penalty, and a card for the player on turn.
CARDS_FOR_A_KNOCK = 3

Phase = Literal["draw", "play", "star", "next", "over"]
Crowns = tuple[tuple[str, ...], ...]


class State(NamedTuple):
    """Piles are top first. `quiet_turns` counts turns since a card was laid or knocked for.

    Partners have the same `stars` and `minus`. `crowns` holds the colours that were chosen.
    """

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

    def team(self, seat: int) -> range:
        return self.variant.team(seat, len(self.hands))

    @property
    def star_chooser(self) -> int | None:
        """Who has won a star that has no colour yet. For the last star, the game does not wait."""
        winner = self.round_winner
        if winner is None or len(self.crowns[self.team(winner)[0]]) == self.stars[winner]:
            return None
        return winner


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
