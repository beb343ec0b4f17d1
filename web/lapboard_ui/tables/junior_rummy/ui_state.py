"""What the table shows beyond the game's own state: the cards picked, and the help."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from lapboard.games.junior_rummy.help.aids import Aid
from lapboard.log import Event
from lapboard.move import Move


@dataclass
class UiState:
    picked: list[str] = field(default_factory=list)
    """Names of hand cards, such as `p3-0`: the card, and which of its copies."""
    choices: Sequence[Move] = ()
    """Moves that the last tap could mean, while the player is asked."""
    doubted: str | None = None
    """The card about whose discard a child is being asked."""
    was_warned: bool = False
    """A turn has one nudge or question at most."""
    fresh: Sequence[Event] = ()
    """What has just happened, so that new cards know where to fly from."""
    deeds: list[str] = field(default_factory=list)
    """What the gnome will praise, once all that one tap lays is down."""
    gnome_cheers: bool = False
    aid: Aid = field(default_factory=Aid)
    """What full help has found in the viewer's hand."""
    awake_toys: set[str] = field(default_factory=set)

    def reset(self) -> None:
        vars(self).update(vars(UiState(aid=self.aid, awake_toys=self.awake_toys)))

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
