"""What a hand is worth, by rules of thumb. Hands are bit sets."""

from functools import cache

from ..rules.pieces import PLAIN_RANKS, SUITS
from .bitsets import SUIT, SUIT_STARTS
from .tuned.worths import ANY_HAND, PLAIN_WORTH, TRUMP_WORTH

# In a Bettel, by how many higher cards of its suit the others hold.
_CARD_RISK = (3.0, 1.5, 0.75, 0.3, 0.1, 0.0, 0.0)


def plain_features(ranks: str) -> dict[str, int]:
    """How often each entry of `PLAIN_WORTH` counts in one suit."""
    ace, king = "A" in ranks, "K" in ranks
    return {
        "ace": ace,
        "ace and king": ace and king,
        "guarded king": king and not ace and len(ranks) > 1,
        "backed queen": "Q" in ranks and (ace or king),
        "length behind an ace": max(len(ranks) - 2, 0) if ace else 0,
        "void": not ranks,
    }


def estimates(hand: int) -> dict[str, float]:
    """For each suit, the tricks to expect as declarer with that suit as trumps."""
    worths = [_worth(hand >> start & SUIT) for start in SUIT_STARTS]
    all_plain = ANY_HAND + sum([plain for plain, _ in worths])
    return {
        suit: all_plain - plain + as_trumps
        for suit, (plain, as_trumps) in zip(SUITS, worths, strict=True)
    }


def best_estimate(hand: int, trump: str | None = None) -> float:
    by_suit = estimates(hand)
    return by_suit[trump] if trump else max(by_suit.values())


def suits_by_worth(hand: int) -> list[str]:
    """As trumps, the best first."""
    return sorted(SUITS, key=estimates(hand).__getitem__, reverse=True)


def best_suit(hand: int) -> str:
    return suits_by_worth(hand)[0]


def bettel_risk(hand: int) -> float:
    """0 for a hand that can't be made to win a trick. From about 1, a Bettel usually fails."""
    return sum([_risk(hand >> start & SUIT) for start in SUIT_STARTS])


@cache
def _worth(holding: int) -> tuple[float, float]:
    """A suit's worth when it is plain, and when it is trumps."""
    ranks = "".join(rank for place, rank in enumerate(PLAIN_RANKS) if holding >> place & 1)
    plain = sum(PLAIN_WORTH[name] * count for name, count in plain_features(ranks).items())
    return plain, sum(TRUMP_WORTH[rank] for rank in ranks)


@cache
def _risk(holding: int) -> float:
    """A card is in danger when the others hold cards below it, and few above."""
    risk = 0.0
    for place in range(len(PLAIN_RANKS)):
        if holding >> place & 1:
            above = (SUIT & ~holding) >> place
            below = ~holding & (1 << place) - 1
            risk += _CARD_RISK[above.bit_count()] if below or not above else 0
    return risk
