"""Who is handed the device, and how long a turn may take."""

from lapboard.move import Move
from lapboard.seats import clockwise
from lapboard.turn_order import Company, TurnOrder

from .view import View


class RummikubOrder(TurnOrder[View]):
    def seat_to_see(self, view: View, company: Company) -> int | None:
        """While computer players move, a person may look at their rack and arrange it."""
        if view.turn is None or view.turn in company.people:
            return view.turn
        seats = clockwise(view.turn, len(view.rack_sizes))
        to_come = (seat for seat in seats if seat in company.people)
        return next(to_come, None) if company.holder is None else company.holder

    def time_limit(self, view: View) -> tuple[int, Move] | None:
        if view.turn is None or not (seconds := view.variant.seconds_for(view.turn)):
            return None
        return seconds, Move(view.turn, "timeout")
