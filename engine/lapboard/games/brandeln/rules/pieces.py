"""The 28 cards, and how they rank. A card is its suit and its rank: `CJ`."""

from collections.abc import Iterable

Cards = tuple[str, ...]

SEATS = 4
HAND_SIZE = 7
PACKETS = (2, 3, 2)
SUITS = ("C", "S", "H", "D")
PLAIN_RANKS = "79TJQKA"
TRUMP_RANKS = "9TQKA7J"
DECK = tuple(suit + rank for suit in SUITS for rank in PLAIN_RANKS)

# Black and red take turns, so that neighbouring suits are easy to tell apart.
_SUITS_IN_HAND = ("C", "H", "S", "D")


def ranks_of(suit: str, trump: str | None) -> str:
    """A suit's ranks, lowest first."""
    return TRUMP_RANKS if suit == trump else PLAIN_RANKS


def height(card: str, trump: str | None) -> int:
    """A card's place in its suit, from 0 for the lowest."""
    return ranks_of(card[0], trump).index(card[1])


def beats(card: str, best: str, trump: str | None) -> bool:
    """Whether `card` takes the trick from the best card so far."""
    if card[0] == best[0]:
        return height(card, trump) > height(best, trump)
    return card[0] == trump


def is_promoted(card: str, trump: str | None) -> bool:
    """Whether this is the trump jack or seven, which rise above the ace."""
    return card[0] == trump and card[1] in "J7"


def of_suit(cards: Iterable[str], suit: str | None) -> Cards:
    return tuple([card for card in cards if card[0] == suit])


def by_rank(cards: Iterable[str], trump: str | None) -> Cards:
    """Trumps first, then suit by suit, each from its highest card down."""
    first = _SUITS_IN_HAND.index(trump) if trump else 0

    def place(card: str) -> tuple[int, int]:
        return (_SUITS_IN_HAND.index(card[0]) - first) % len(SUITS), -height(card, trump)

    return tuple(sorted(cards, key=place))
