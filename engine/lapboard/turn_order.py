"""What happens next at a table of people and computer players, where the moves leave it open."""

from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from lapboard.move import Move

V = TypeVar("V")


class Company(NamedTuple):
    """The seats that may move, and those of people. `holder` has the device or is being handed it.

    With `has_secrets`, several people share the screen.
    """

    to_act: tuple[int, ...]
    people: tuple[int, ...]
    viewer: int | None = None
    holder: int | None = None
    has_secrets: bool = False

    @property
    def asked(self) -> list[int]:
        """The people who may move."""
        return [seat for seat in self.to_act if seat in self.people]


class TurnOrder(Generic[V]):
    """Every `view` here is the public one."""

    def seat_to_see(self, view: V, company: Company) -> int | None:
        """The person who must see their cards now. The curtain falls when this changes."""
        return next(iter(company.asked), None) if len(company.to_act) == 1 else None

    def next_computer(self, view: V, company: Company, ready: Sequence[int]) -> int | None:
        """Which of the computer players that may move goes next. People have the first word."""
        return None if company.asked else ready[0]

    def seat_without_choice(self, view: V, company: Company) -> int | None:
        """A person who has only one move, as everybody can tell."""
        return None

    def lets_others_go_first(self, view: V, move: Move) -> bool:
        """Whether computer players get their chance to cut in before a person makes this move."""
        return False

    def split_answer(self, view: V, move: Move) -> tuple[Move, str]:
        """For an answer to two questions at once: the move for now, and a word for later."""
        return move, ""

    def later_answer(self, view: V, word: str) -> tuple[Move | None, str]:
        """The move that the word stands for, if it is due, and the word, if it must still wait."""
        return None, ""

    def time_limit(self, view: V) -> tuple[int, Move] | None:
        """The seconds that this turn may take, and the move that is made when they are up."""
        return None

    def may_take_back(self, move: Move, company: Company, have_looked: Sequence[int]) -> bool:
        """A person's own move, until somebody else has looked at their cards."""
        return move.seat in company.people and all(seat == move.seat for seat in have_looked)
