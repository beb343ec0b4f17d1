"""The engine's `features.py` for many games at once: a row for each input."""

from collections.abc import Callable

from lapboard.games.coup.players.candidates import VERBS
from lapboard.games.coup.players.features import COIN_STEPS, PHASES, QUIET_STEPS

from . import codes as c
from .codes import Array, bits, np
from .sight import Sight, threats


def features(sight: Sight) -> Array:
    seats = (*_seat(sight, sight.mine), *_seat(sight, sight.theirs))
    return np.vstack([*_moment(sight), *_cards(sight), *seats, *_bystanders(sight)])


def at_least(counts: Array, *steps: int) -> Array:
    return counts >= c.small(steps)[:, None]


def _one_of(codes: Array, count: int) -> Array:
    return codes == np.arange(count, dtype=np.int16)[:, None]


def _moment(sight: Sight) -> list[Array]:
    games = sight.games
    return [
        _one_of(games.phase, len(PHASES)),
        _one_of(games.action, len(VERBS)),
        _one_of(sight.doubted, len(c.CARDS)),
        at_least(sight.unseen_doubted, 2, 3),
        at_least(games.quiet_turns, *QUIET_STEPS),
        games.actor == games.mover,
        sight.is_target,
        games.target == sight.rival,
        sight.holds_blocker,
        games.is_blocked > 0,
        games.lost_challenge > 0,
        np.full(len(games), games.inquisitor),
    ]


def _cards(sight: Sight) -> list[Array]:
    copies_held = c.COUNTS[:, sight.hand]
    return [
        *[copies_held >= step for step in (1, 2)],
        *[sight.unseen >= step for step in (1, 2, 3)],
        *[sight.games.face_up >= step for step in (1, 2)],
        bits(c.HELD[sight.games.drawn]),
        bits(sight.known),
        bits(sight.theirs(sight.all_knows)),
    ]


def _seat(sight: Sight, its: Callable[[Array], Array]) -> list[Array]:
    games = sight.games
    story, size = its(games.story), c.SIZE[its(games.hand)]
    return [
        at_least(its(games.coins), *COIN_STEPS),
        bits(story),
        bits(story & its(games.repeated)),
        bits(its(games.unused)),
        bits(its(games.believed)),
        bits(its(games.lost)),
        _one_of(its(games.last_action), len(VERBS)),
        at_least(c.MEMBERS[story] - size, 0, 1),
        at_least(its(games.challenges), 1, 2),
        at_least(its(games.let_pass), 1, 3),
        at_least(its(games.claims), 2, 4),
        size > 1,
        its(games.chose_cards) > 0,
        its(games.caught) > 0,
        its(games.proved) > 0,
        its(games.overclaimed) > 0,
    ]


def _bystanders(sight: Sight) -> list[Array]:
    games = sight.games
    others = sight.rivals & (np.arange(games.seats)[:, None] != sight.rival)
    threat = threats(games)
    worst_threat = (threat * others).max(0)
    return [
        at_least(c.MEMBERS[games.living] - 2, 1, 2, 3, 4),
        at_least((games.coins * others).max(0), 3, 7),
        (others & (c.SIZE[games.hand] > 1)).any(0),
        worst_threat > sight.theirs(threat),
        worst_threat > sight.mine(threat),
        (others & (games.story & c.BIT[c.DUKE] > 0)).any(0),
        (others & (games.challenges > 0)).any(0),
    ]
