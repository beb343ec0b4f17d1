"""A coach judges one move at a time, from the view of the seat that made it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from lapboard.errors import Param
from lapboard.log import Event, Log
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking

V = TypeVar("V")


class Decision(NamedTuple, Generic[V]):
    """A move, with its seat's views before and after it. `log` is the whole game's."""

    number: int
    round: int
    move: Move
    view: V
    after: V
    log: Log
    events_before: int

    def sequel(self) -> Iterator[Event]:
        """What everybody saw from this move to the end of its round."""
        return takewhile(lambda event: event.kind != "deal", self.log.read_from(self.events_before))

    def until(self, *kinds: str) -> list[Event]:
        """The sequel, up to and with its first event of one of these kinds."""
        events = []
        for event in self.sequel():
            events.append(event)
            if event.kind in kinds:
                break
        return events


class Finding(NamedTuple):
    """`weight` compares only among one game's good moves, or among its slips.

    `proof` counts the events, from the move on, that one must see to believe a praise.
    """

    reason: str
    weight: float
    params: Mapping[str, Param] = MappingProxyType({})
    better: tuple[Move, ...] = ()
    proof: int = 0


class Coach(Generic[V]):
    """This one has nothing to say."""

    def praise(self, decision: Decision[V]) -> Finding | None:
        """A real choice that really worked. Every move is asked at once, so it must be quick."""
        return None

    def slip(self, decision: Decision[V], rng: Rng) -> Thinking[Finding | None]:
        """What would have been plainly better, by what the seat could see."""
        yield
        return None

    def is_worth_searching(self, decision: Decision[V]) -> bool:
        """False if, after what followed, no slip here would be worth telling."""
        return True

    def is_worth_telling(self, slip: Finding, decision: Decision[V]) -> bool:
        """False if what followed would make the slip's sentence sound untrue."""
        return True

    def feats(self, decisions: Sequence[Decision[V]]) -> Iterator[str]:
        """The stickers that one seat's moves in a finished game have earned."""
        return iter(())
