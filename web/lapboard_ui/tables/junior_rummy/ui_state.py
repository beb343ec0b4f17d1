"""What the table shows beyond the game's own state: the cards picked, and the help."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from lapboard.log import Event
from lapboard.move import Move


@dataclass
class UiState:
    picked: list[str] = field(default_factory=list)
    """Names of hand cards, such as `p3-0`: the card, and which of its copies."""
    choices: Sequence[Move] = ()
    """Moves that the last tap could mean, while the player is asked."""
    queued: list[Move] = field(default_factory=list)
    """The rest of what one tap lays down."""
    doubted: str | None = None
    """The card about whose discard a child is being asked."""
    was_warned: bool = False
    """A turn has one nudge or question at most."""
    fresh: Sequence[Event] = ()
    """What has just happened, so that new cards know where to fly from."""

    @property
    def cards(self) -> list[str]:
        return [card_in(name) for name in self.picked]


def card_in(name: str) -> str:
    return name.rpartition("-")[0]


def named(cards: Iterable[str]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for card in cards:
        names.append(f"{card}-{seen[card]}")
        seen[card] += 1
    return names
