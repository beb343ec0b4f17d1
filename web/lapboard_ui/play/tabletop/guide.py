"""How a table explains a hint, and where its pointing hand goes."""

from abc import ABC, abstractmethod

from lapboard.move import Move
from lapboard.slices import Thinking
from lapboard.thinking import Hint
from lapboard_ui.play.tabletop.pacing import Pauses
from lapboard_ui.play.tabletop.part import Part, U, V


class Guide(Part[V, U], ABC):
    is_a_character = False
    """Hints are read aloud in a voice of their own."""

    @abstractmethod
    def explain(self, hint: Hint | None, step: int) -> str: ...

    @abstractmethod
    def point_towards(self, move: Move) -> str | None:
        """The id of the element to tap next on the way to `move`."""

    def point_unseen(self, seat: int, has_peeked: bool) -> str | None:
        """The same for a child who may move while no hand is open, from public facts alone."""
        return None

    def point_unasked(self) -> str | None:
        """For a child who has something to tap that is no move."""
        return None

    def steps(self) -> int:
        """How many taps on the bulb give the whole move away."""
        return 1

    def think(self, usual: Thinking[Hint | None]) -> Thinking[Hint | None]:
        """For a table whose hints start from a half-made move."""
        return usual

    def holds(self, hint: Hint) -> bool:
        """Asked after each gesture. A hint that the player has gone past is dropped."""
        return True

    def act_out(self, hint: Hint) -> Pauses:
        """For a hint whose last step a person has asked for."""
        return iter(())

    def study(self, best: Thinking[Hint | None]) -> Thinking[None]:
        """Work out, in slices, what full help points out. Each position and viewer starts anew."""
        yield from ()

    def no_hint_reason(self) -> str | None:
        """What a tap on the bulb says when nobody who is looking can move."""
        return None
