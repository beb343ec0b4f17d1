"""What the table shows beyond the game's own state."""

from dataclasses import dataclass

from lapboard.games.brandeln.rules.pieces import PACKETS, SEATS, Cards
from lapboard.games.brandeln.rules.state import Deal

_PLACES = ("south", "west", "north", "east")


@dataclass
class UiState:
    bottom: int = 0
    """The seat that is drawn nearest."""
    picked: str | None = None
    packets: int | None = None
    """While the deal is shown, how many packets have gone out."""
    trick_stays: bool = False
    may_claim: bool = False
    promising: Cards = ()
    """The cards that full help marks with a star."""

    def place(self, seat: int) -> str:
        return _PLACES[(seat - self.bottom) % SEATS]

    def cards_dealt(self, deal: Deal, seat: int) -> int | None:
        """How many cards the seat has been given so far; None once the deal has been shown."""
        if self.packets is None:
            return None
        rounds, extra = divmod(self.packets, SEATS)
        return sum(PACKETS[: rounds + ((seat - deal.forehand) % SEATS < extra)])
