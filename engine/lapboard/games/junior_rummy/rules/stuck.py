"""Noticing a round that nobody can finish.

Any card off the table can reach any hand by way of the discard pile. So only the table, the
sizes of the hands and who has opened matter, and the answer gives nothing hidden away.
"""

from collections.abc import Iterator
from typing import NamedTuple

from lapboard.seats import with_entry

from .melds import Table
from .pieces import Cards
from .state import CARDS_FOR_A_KNOCK, State
from .steps import steps
from .variant import Variant

# Past this the round goes on: so much can still be laid that it will be looked at again.
_MOST_POSITIONS = 200


class _Holder(NamedTuple):
    size: int
    opened: bool


class _Outlook(NamedTuple):
    table: Table
    loose: Cards
    holders: tuple[_Holder, ...]


def is_stuck(state: State) -> bool:
    """Between turns: true only if nobody could go out, even with everyone's help."""
    loose = sum(state.hands, state.stock + state.discard)
    holders = tuple(sorted(map(_Holder, map(len, state.hands), state.opened)))
    seen = set()
    branches = [iter([_Outlook(state.table, loose, holders)])]
    while branches:
        outlook = next(branches[-1], None)
        if outlook is None:
            branches.pop()
            continue
        key = (tuple(sorted(outlook.table)), tuple(sorted(outlook.holders)))
        if key in seen:
            continue
        seen.add(key)
        if len(seen) > _MOST_POSITIONS or any(holder.size == 0 for holder in outlook.holders):
            return False
        branches.append(_successors(outlook, state.variant))
    return True


def _successors(outlook: _Outlook, variant: Variant) -> Iterator[_Outlook]:
    table, loose, holders = outlook
    for seat, (size, opened) in enumerate(holders):
        # The card drawn pays for the discard, so the whole hand may be laid.
        for step in steps(loose, table, opened, size, variant.melds):
            left, grown = step.taken(loose, table, variant.melds)
            yield _Outlook(grown, left, with_entry(holders, seat, _Holder(size - step.laid, True)))
    in_piles = len(loose) - sum(holder.size for holder in holders)
    if variant.knocking and len(holders) > 2 and in_piles >= CARDS_FOR_A_KNOCK:
        for seat, (size, opened) in enumerate(holders):
            yield _Outlook(table, loose, with_entry(holders, seat, _Holder(size + 2, opened)))
