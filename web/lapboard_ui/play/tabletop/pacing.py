"""How a table shows moves over time."""

from collections.abc import Iterator, Sequence

from lapboard.log import Event
from lapboard.move import Move
from lapboard_ui.play.tabletop.part import Part, U, V

Pauses = Iterator[int]
"""Each yield paints, then waits that many milliseconds at the usual pace.

A person's next move cuts it short, so clean up in a `finally`.
"""


class Pacing(Part[V, U]):
    def computer_pause(self, seat: int) -> int:
        """Milliseconds before a computer player's move, its thinking included."""
        return 700

    def before(self, move: Move) -> Pauses:
        """Act out a move that no finger makes, before it is played."""
        return iter(())

    def after(self, events: Sequence[Event]) -> Pauses:
        """Show what just happened. Computers, the curtain and the end screen wait for it."""
        return iter(())


class Countdown(Part[V, U]):
    """For a question that silence answers."""

    def runs(self) -> bool:
        """While true, `tick` is called each second, unless the game is paused or hidden."""
        return False

    def tick(self) -> None:
        return

    def start_over(self) -> None:
        """The table is in sight again, after a sheet or a sleep."""
        return

    def silent_answer(self) -> Move | None:
        """Once the time is up."""
        return None
