"""A breeding pool of fixed Coup strategies, in which those that beat the learner thrive."""

from dataclasses import dataclass

from lapboard.games.coup.players.baselines import BASELINES
from lapboard.games.coup.players.styles import Style
from lapboard.games.coup.rules.pieces import CHARACTERS
from lapboard.rng import Rng

_BRED = 120
_MEMORY = 400


def random_style(rng: Rng) -> Style:
    def some_cards() -> tuple[str, ...]:
        share = rng.choice((0, 0, 0.25, 0.5, 1))
        return tuple(card for card in CHARACTERS if rng.chance(share))

    actions = [
        "coup",
        "assassinate",
        *rng.shuffled(("tax", "steal")),
        *rng.shuffled(("exchange", "aid")),
    ]
    if rng.chance(0.2):
        actions = rng.shuffled(actions)
    return Style(
        actions=tuple(verb for verb in actions if rng.chance(0.9)),
        favourites=tuple(rng.shuffled(CHARACTERS)) if rng.chance(0.5) else Style().favourites,
        bluffs=some_cards(),
        bluff_rate=rng.choice((0.2, 0.5, 1, 1)),
        keeps_story=rng.chance(0.4),
        doubts=some_cards(),
        doubt_rate=rng.choice((0.1, 0.25, 0.5, 1, 1)),
        doubts_blocks=rng.chance(0.2),
        doubts_overclaims=rng.chance(0.4),
        doubts_below=rng.choice((0, 0, 0.3, 0.45, 0.6)),
        last_stand=rng.choice(("", "block", "challenge", "either")),
        stops_winner=rng.chance(0.4),
    )


def mutated(style: Style, rng: Rng) -> Style:
    other = random_style(rng)
    return Style._make(
        new if rng.chance(0.25) else old for old, new in zip(style, other, strict=True)
    )


@dataclass
class Rival:
    style: Style
    games: float = 10
    wins: float = 4

    @property
    def share(self) -> float:
        return self.wins / self.games

    def score(self, won: bool) -> None:
        """Old results fade, because the learner moves on."""
        fade = min(1, _MEMORY / self.games)
        self.games = self.games * fade + 1
        self.wins = self.wins * fade + won


class Pool:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self.named = {name: Rival(style) for name, style in BASELINES.items()}
        self.bred = [Rival(random_style(rng)) for _ in range(_BRED)]

    def draw(self) -> Rival:
        """Mostly the more successful of a few, and sometimes a stranger."""
        rng = self._rng
        if rng.chance(0.15):
            return Rival(random_style(rng))
        rivals = list(self.named.values()) if rng.chance(0.5) else self.bred
        return max((rng.choice(rivals) for _ in range(3)), key=lambda rival: rival.share)

    def breed(self) -> None:
        """The least successful makes room for a variation on one of the best."""
        self.bred.sort(key=lambda rival: -rival.share)
        self.bred[-1] = Rival(mutated(self._rng.choice(self.bred[:30]).style, self._rng))
