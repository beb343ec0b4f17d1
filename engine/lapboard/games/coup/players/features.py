"""A view as yes-or-no inputs for the strong player's network: one seat set against one rival.

The Inquisitor has the Ambassador's place among the characters, and so the same inputs.
"""

from collections.abc import Container

from ..rules.pieces import DUKE, FORCED_COUP
from ..rules.view import View
from .candidates import VERBS
from .memory import Memory
from .odds import threat

PHASES = ("action", "challenge", "block", "counter", "reveal", "lose", "keep")
COIN_STEPS = tuple(range(1, FORCED_COUP + 1))
QUIET_STEPS = (3, 6, 12, 24)


def features(view: View, memory: Memory, rival: int) -> list[bool]:
    return [
        *_moment(view, memory, rival),
        *_cards(view, memory, rival),
        *_seat(view, memory, view.me),
        *_seat(view, memory, rival),
        *_bystanders(view, memory, rival),
    ]


def _among(view: View, cards: Container[str | None]) -> list[bool]:
    return [card in cards for card in view.variant.characters]


def _at_least(count: int, *steps: int) -> list[bool]:
    return [count >= step for step in steps]


def _moment(view: View, memory: Memory, rival: int) -> list[bool]:
    turn = view.turn
    doubted = turn.claim.card if turn.phase in ("challenge", "counter") else None
    blockers = view.variant.actions[turn.action].blockers if turn.action else ()
    return [
        *[turn.phase == phase for phase in PHASES],
        *[turn.action == verb for verb in VERBS],
        *_among(view, (doubted,)),
        *_at_least(memory.unseen[doubted] if doubted else 0, 2, 3),
        *_at_least(memory.quiet_turns, *QUIET_STEPS),
        turn.seat == view.me,
        turn.target == view.me,
        turn.target == rival,
        any(card in view.hand for card in blockers),
        turn.block is not None,
        turn.phase == "lose" and turn.cause == "challenge",
        view.variant.inquisitor,
    ]


def _cards(view: View, memory: Memory, rival: int) -> list[bool]:
    characters = view.variant.characters
    return [
        *[view.hand.count(card) >= step for step in (1, 2) for card in characters],
        *[memory.unseen[card] >= step for step in (1, 2, 3) for card in characters],
        *[memory.face_up[card] >= step for step in (1, 2) for card in characters],
        *_among(view, view.drawn),
        *_among(view, memory.seats[rival].known),
        *_among(view, memory.seats[rival].knows),
    ]


def _seat(view: View, memory: Memory, seat: int) -> list[bool]:
    dossier = memory.seats[seat]
    return [
        *_at_least(view.coins[seat], *COIN_STEPS),
        *_among(view, dossier.story),
        *[dossier.story.get(card, 0) > 1 for card in view.variant.characters],
        *_among(view, dossier.unused),
        *_among(view, dossier.believed),
        *_among(view, view.lost[seat]),
        *[dossier.last_action == verb for verb in VERBS],
        *_at_least(len(dossier.story) - view.hidden[seat], 0, 1),
        *_at_least(dossier.challenges, 1, 2),
        *_at_least(dossier.let_pass, 1, 3),
        *_at_least(dossier.claims, 2, 4),
        view.hidden[seat] > 1,
        dossier.chose_cards,
        dossier.caught > 0,
        dossier.proved > 0,
        dossier.overclaimed,
    ]


def _bystanders(view: View, memory: Memory, rival: int) -> list[bool]:
    others = [seat for seat in view.rivals if seat != rival]
    worst_threat = max((threat(view, seat) for seat in others), default=0)
    return [
        *_at_least(len(others), 1, 2, 3, 4),
        *_at_least(max((view.coins[seat] for seat in others), default=0), 3, 7),
        any(view.hidden[seat] > 1 for seat in others),
        worst_threat > threat(view, rival),
        worst_threat > threat(view, view.me),
        any(DUKE in memory.seats[seat].story for seat in others),
        any(memory.seats[seat].challenges for seat in others),
    ]
