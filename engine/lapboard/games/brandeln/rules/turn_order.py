"""Who is handed the device."""

from lapboard.seats import clockwise
from lapboard.turn_order import Company, TurnOrder

from .auction import must_pass, still_to_speak
from .pieces import SEATS
from .view import View


class BrandelnOrder(TurnOrder[View]):
    def seat_to_see(self, view: View, company: Company) -> int | None:
        """The viewer keeps the device while computers move, unless it is sure to go on."""
        deal = view.deal
        if deal.turn is None:
            return None
        if deal.phase == "play" and deal.tricks_left == 1:
            return company.viewer
        if deal.turn in company.people and not must_pass(deal):
            return deal.turn
        if deal.phase == "auction":
            to_come = still_to_speak(deal)
        else:
            to_come = set(range(SEATS)) - {seat for seat, _card in deal.trick.plays}
        due = (seat for seat in clockwise(deal.turn, SEATS) if seat in to_come)
        next_person = next((seat for seat in due if seat in company.people), company.viewer)
        return company.viewer if next_person == company.viewer else None

    def seat_without_choice(self, view: View, company: Company) -> int | None:
        turn = view.deal.turn
        return turn if turn in company.people and _leaves_no_choice(view) else None


def _leaves_no_choice(view: View) -> bool:
    """A single legal card among several does not count, because that is its holder's secret."""
    deal = view.deal
    return must_pass(deal) or (deal.phase == "play" and deal.tricks_left == 1)
