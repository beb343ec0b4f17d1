"""When tiles are better kept on the rack. Strong, the hint and the coach all ask here.

A tile on the rack serves its owner as well as one on the table, which serves everyone. But holding
back all game long would make a dull opponent, so it takes a reason.
"""

from itertools import islice, takewhile

from lapboard.seats import with_entry

from ..rules.pieces import full_set, penalty_of, tiles_of, without
from ..rules.view import View

_CLOSE_TO_OUT = 3
# Fewer, and it would also hold back from many who simply have nothing to lay.
_MANY_TILES = 11
_TURNS_WATCHED = 2


def reason_to_hold(view: View) -> str | None:
    """Why the seat should lay nothing, unless it can go out."""
    if not view.has_opened:
        return None
    rivals = [seat for seat in range(len(view.opened)) if seat != view.seat]
    if any(_hoards(view, seat) for seat in rivals):
        return "rival-hoards"
    # In the last lap before the pool is empty, a low rack counts for more.
    has_time = view.pool_size >= len(view.rack_sizes)
    is_close = any(view.rack_sizes[seat] <= _CLOSE_TO_OUT for seat in rivals)
    return "rival-nearly-out" if has_time and is_close else None


def going_out_loses(view: View) -> bool:
    """Whether it would end a match behind on points, which the rivals' next draws may change."""
    variant, seat = view.variant, view.seat or 0
    is_last_round = 1 < variant.rounds == len(view.sheet) + 1
    if not is_last_round or view.pool_size < len(view.rack_sizes):
        return False
    rivals = [each for each in range(len(view.opened)) if each != seat]
    if variant.winner == "rounds":
        won = with_entry(view.rounds_won, seat, view.rounds_won[seat] + 1)
        # Points only settle a tie for the most rounds.
        contenders = [each for each in rivals if won[each] == won[seat] == max(won)]
    else:
        contenders = rivals
    unseen = without(
        full_set(variant.jokers, len(view.opened)), (*view.rack, *tiles_of(view.table))
    )
    a_tile = penalty_of(unseen, variant.joker_points) / len(unseen)
    own = view.scores[seat] + a_tile * sum(view.rack_sizes[each] for each in rivals)
    return any(view.scores[each] - a_tile * view.rack_sizes[each] > own for each in contenders)


def _hoards(view: View, seat: int) -> bool:
    """It has opened and holds many tiles, and its last turns have not made them fewer."""
    if not view.opened[seat] or view.rack_sizes[seat] < _MANY_TILES:
        return False
    this_round = takewhile(lambda event: event.kind != "deal", reversed(view.log))
    turns = (event for event in this_round if event.seat == seat and event.kind != "timeout")
    latest = list(islice(turns, _TURNS_WATCHED))
    laid = sum(len(event.cards) for event in latest if event.kind == "lay")
    return bool(latest) and laid <= max(1, sum(event.amount for event in latest))
