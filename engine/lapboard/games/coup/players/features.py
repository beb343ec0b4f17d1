"""A view as numbers for the strong player's network: one seat set against one rival.

The Inquisitor has the Ambassador's place among the characters, and so the same inputs.
"""

from ..rules.pieces import COPIES
from ..rules.view import View
from .examining import standard_verb
from .memory import Dossier, Memory
from .odds import chance_claim_is_true, counted_chance, faces_last_loss, threat

_PHASES = ("action", "challenge", "block", "counter", "keep")
_CONTESTED = ("aid", "tax", "assassinate", "steal", "exchange")
# Purses at which a new action comes within reach, now or after one more turn.
_COIN_STEPS = (1, 2, 3, 4, 5, 6, 7)


def features(view: View, memory: Memory, rival: int) -> list[float]:
    return [
        *_moment(view, memory),
        *[card in view.hand for card in view.variant.characters],
        *[counted_chance(view, memory, rival, card) * 3 - 1 for card in view.variant.characters],
        *[memory.face_up[card] / 2 for card in view.variant.characters],
        *_seat(view, memory.seats[view.me], view.me),
        *_seat(view, memory.seats[rival], rival),
        *_habits(view, memory.seats[rival]),
        *_bystanders(view, memory, rival),
    ]


def _moment(view: View, memory: Memory) -> list[float]:
    turn = view.turn
    may_challenge = turn.phase in ("challenge", "counter")
    blockers = view.variant.actions[turn.action].blockers if turn.action else ()
    return [
        *[turn.phase == phase for phase in _PHASES],
        *[standard_verb(turn.action) == verb for verb in _CONTESTED],
        turn.seat == view.me,
        turn.target == view.me,
        faces_last_loss(view),
        turn.target == view.me and any(card in view.hand for card in blockers),
        chance_claim_is_true(view, memory) * 4 - 2 if may_challenge else 0,
        memory.unseen[turn.claim.card] / COPIES if may_challenge else 0,
        min(memory.quiet_turns, 20) / 10,
    ]


def _seat(view: View, dossier: Dossier, seat: int) -> list[float]:
    coins = view.coins[seat]
    return [
        view.hidden[seat] > 1,
        min(coins, 12) / 6,
        *[coins >= step for step in _COIN_STEPS],
        *[card in dossier.story or card in dossier.known for card in view.variant.characters],
        *[card in dossier.unused for card in view.variant.characters],
        len(dossier.story) >= view.hidden[seat],
        len(dossier.story) > view.hidden[seat],
        dossier.chose_cards,
        dossier.caught > 0,
        dossier.proved > 0,
    ]


def _habits(view: View, dossier: Dossier) -> list[float]:
    """What gives away a rival who always bluffs, always challenges or never does."""
    chances = dossier.challenges + dossier.let_pass
    return [
        dossier.overclaimed,
        min(dossier.claims, 6) / 3,
        dossier.challenges > 0,
        2 * dossier.challenges / max(chances, 1),
        dossier.let_pass > 0,
        min(dossier.let_pass, 6) / 3,
        *[card in dossier.believed for card in view.variant.characters],
    ]


def _bystanders(view: View, memory: Memory, rival: int) -> list[float]:
    others = [seat for seat in view.rivals if seat != rival]
    dossiers = [memory.seats[seat] for seat in others]
    return [
        len(others) > 0,
        len(others) / 2,
        sum(view.hidden[seat] for seat in others) / 4,
        max((view.coins[seat] for seat in others), default=0) / 6,
        any(threat(view, seat) > threat(view, rival) for seat in others),
        any(threat(view, seat) > threat(view, view.me) for seat in others),
        any(dossier.blocks("aid") for dossier in dossiers),
        max((d.challenges / (d.challenges + d.let_pass + 1) for d in dossiers), default=0) * 2,
    ]
