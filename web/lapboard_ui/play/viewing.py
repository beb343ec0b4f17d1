"""Whose cards are on the screen, and for whom the curtain is down."""

from lapboard.save import Seat


class Viewing:
    def __init__(self, seats: tuple[Seat, ...], open_hands: bool) -> None:
        self._people = [number for number, seat in enumerate(seats) if seat.level is None]
        self.open_hands = open_hands
        self._has_secrets = len(self._people) > 1 and not open_hands
        self._holder = None if self._has_secrets else next(iter(self._people), None)
        self._peeking: int | None = None
        self._last_look: dict[int, int] = {}
        self.waiting_for: int | None = None

    @property
    def viewer(self) -> int | None:
        return self._holder if self._peeking is None else self._peeking

    def hand_to(self, seat: int | None) -> bool:
        """Follow the game to the person who needs their cards. True if the viewer changed."""
        before = self.viewer
        if not self._has_secrets:
            self._holder = self._holder if seat is None else seat
        elif seat is None or seat != self._holder:
            self._holder, self.waiting_for = None, seat
        return self.viewer != before

    def lift(self, moves_played: int) -> None:
        if self.waiting_for is not None:
            self._holder, self.waiting_for = self.waiting_for, None
            self._last_look[self._holder] = moves_played

    def peek(self, seat: int | None, moves_played: int) -> None:
        self._peeking = seat
        if seat is not None:
            self._last_look[seat] = moves_played

    def conceal(self) -> bool:
        """Drop the curtain again. True if the viewer changed."""
        before = self.viewer
        self._peeking = None
        if self._has_secrets and self._holder is not None:
            self._holder, self.waiting_for = None, self._holder
        return self.viewer != before

    def may_take_back(self, mover: int, moves_played: int) -> bool:
        """A person's move may be undone until somebody else has looked at their cards."""
        looks = [when for seat, when in self._last_look.items() if seat != mover]
        return mover in self._people and moves_played not in looks
