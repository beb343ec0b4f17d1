"""What one seat, or the whole table, may know."""

from itertools import chain, islice
from typing import NamedTuple

from lapboard.log import Log
from lapboard.rng import Rng

from .melds import Table
from .moves import may_knock, round_minus
from .pieces import Cards
from .state import Crowns, Phase, State, default_colour, free_colours
from .variant import Variant


class View(NamedTuple):
    """`left_over` and `round_minus` have an entry per seat once a round has ended.

    `partner_hands` has one too, which is empty but for the seat's partners.
    """

    seat: int | None
    log: Log
    variant: Variant
    round: int
    phase: Phase
    turn: int | None
    hand: Cards
    partner_hands: tuple[Cards, ...]
    drawn: str | None
    hand_sizes: tuple[int, ...]
    stock_size: int
    discard: Cards
    table: Table
    owners: tuple[int | None, ...]
    opened: tuple[bool, ...]
    knockers: tuple[int, ...]
    may_knock: tuple[int, ...]
    quiet_turns: int
    stars: tuple[int, ...]
    crowns: Crowns
    minus: tuple[int, ...]
    round_winner: int | None
    star_chooser: int | None
    round_minus: tuple[int, ...]
    left_over: tuple[Cards, ...]
    winners: tuple[int, ...]

    @property
    def free_colours(self) -> tuple[str, ...]:
        return free_colours(self.crowns)

    def team(self, seat: int) -> range:
        return self.variant.team(seat, len(self.stars))

    def crown(self, seat: int) -> tuple[str, ...]:
        """The colours on the crown that the seat plays for."""
        return self.crowns[self.team(seat)[0]]

    def usual_colour(self, seat: int) -> str:
        """Of the seat's next star, unless it chooses another."""
        return default_colour(self.crowns, self.team(seat)[0])

    @property
    def can_draw_stock(self) -> bool:
        """An empty stock is refilled from the discards under the top one."""
        return self.stock_size > 0 or len(self.discard) > 1

    @property
    def has_opened(self) -> bool:
        return self.seat is not None and self.opened[self.seat]


def view_of(state: State, seat: int | None) -> View:
    left_over = state.hands if state.turn is None else ()
    partners = set() if seat is None else {*state.team(seat)} - {seat}
    return View(
        seat=seat,
        log=state.log,
        variant=state.variant,
        round=state.round,
        phase=state.phase,
        turn=state.turn,
        hand=() if seat is None else state.hands[seat],
        partner_hands=tuple(
            hand if each in partners else () for each, hand in enumerate(state.hands)
        ),
        drawn=state.drawn if seat == state.turn else None,
        hand_sizes=tuple(map(len, state.hands)),
        stock_size=len(state.stock),
        discard=state.discard,
        table=state.table,
        owners=state.owners,
        opened=state.opened,
        knockers=state.knockers,
        may_knock=may_knock(state),
        quiet_turns=state.quiet_turns,
        stars=state.stars,
        crowns=state.crowns,
        minus=state.minus,
        round_winner=state.round_winner,
        star_chooser=state.star_chooser,
        round_minus=round_minus(state) if left_over else (),
        left_over=left_over,
        winners=state.winners,
    )


def redealt(state: State, seat: int | None, rng: Rng) -> State:
    """The state with all that `seat` cannot see shuffled."""
    seen = () if seat is None else state.team(seat)
    others = [
        each for each in range(len(state.hands)) if each not in seen and state.turn is not None
    ]
    unseen = iter(rng.shuffled(chain(*(state.hands[each] for each in others), state.stock)))
    hands = tuple(
        tuple(islice(unseen, len(hand))) if each in others else hand
        for each, hand in enumerate(state.hands)
    )
    drawn = state.drawn
    if drawn and state.turn is not None and state.turn in others:
        drawn = hands[state.turn][-1]
    return state._replace(hands=hands, stock=tuple(unseen), drawn=drawn, seed=rng.next())
