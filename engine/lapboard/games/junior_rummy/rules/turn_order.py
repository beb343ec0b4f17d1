"""Who has the first knock, and who is handed the device."""

from collections.abc import Sequence

from lapboard.move import Move
from lapboard.turn_order import Company, TurnOrder

from .view import View


class JuniorRummyOrder(TurnOrder[View]):
    def seat_to_see(self, view: View, company: Company) -> int | None:
        """A round's winner keeps the device, and their help, while they choose a star."""
        if view.phase == "star" and view.round_winner == company.viewer:
            return company.viewer
        return view.turn if view.turn in company.people else None

    def next_computer(self, view: View, company: Company, ready: Sequence[int]) -> int | None:
        """Computers may knock, or draw, while people are still deciding whether to."""
        return ready[0] if view.phase == "draw" else super().next_computer(view, company, ready)

    def lets_others_go_first(self, view: View, move: Move) -> bool:
        """A quick draw from the stock must not take away a computer player's knock."""
        is_due = view.phase == "draw" and move.seat == view.turn
        return is_due and (move.verb, move.args) == ("draw", ("stock",))
