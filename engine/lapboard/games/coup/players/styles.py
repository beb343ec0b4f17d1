"""Players that follow a few fixed habits: the easier levels, and the arena's baselines."""

from typing import NamedTuple

from lapboard.move import Move
from lapboard.rng import Rng

from ..rules.choices import action_fault, legal_moves, must_coup, target_fault
from ..rules.pieces import AMBASSADOR, ASSASSIN, CAPTAIN, CONTESSA, COPIES, DUKE, Cards
from ..rules.view import View
from .examining import EXAMINATION, examination_move, is_worth_examining, standard_card
from .memory import Memory
from .odds import (
    chance_claim_is_true,
    faces_last_loss,
    is_certain_lie,
    is_known_truth,
    is_seen_through,
    threat,
)

# After this many turns with no card lost, a player stops trying anything that can be stopped.
STALEMATE_TURNS = 40


class Style(NamedTuple):
    """The defaults never bluff, and challenge only a lie that counting proves."""

    actions: tuple[str, ...] = ("coup", "assassinate", "tax", "steal", "examine", "exchange", "aid")
    """In order of preference. Income is what remains."""
    favourites: Cards = (DUKE, CAPTAIN, ASSASSIN, CONTESSA, AMBASSADOR)
    bluffs: Cards = ()
    bluff_rate: float = 1.0
    """The chance to start a bluff. One that has been started is kept up."""
    keeps_story: bool = False
    """Starts no bluff that would claim more characters than it has cards."""
    doubts: Cards = ()
    doubt_rate: float = 1.0
    doubts_blocks: bool = False
    doubts_overclaims: bool = False
    doubts_below: float = 0.0
    """Challenges a claim whose chance of being true is less than this."""
    last_stand: str = ""
    """`block` or `challenge` to save its last card, or `either` to go by the odds."""
    stops_winner: bool = False
    """Challenges the claim that would pay for the Coup that puts it out."""
    whim: float = 0.0
    """The chance to overlook an action that it likes. Nobody overlooks a Coup."""

    def choose(self, view: View, rng: Rng) -> Move:
        memory = Memory(view)
        phase = view.turn.phase
        if phase == "action":
            return self._act(view, memory, rng)
        if phase in EXAMINATION:
            return examination_move(view, memory)
        if phase == "block":
            return self._block(view, memory, rng)
        if phase in ("challenge", "counter"):
            return Move(view.me, "challenge" if self._doubts(view, memory, rng) else "allow")
        if phase == "reveal" and view.turn.claim.card in view.hand:
            return Move(view.me, "reveal", (view.turn.claim.card,))
        if phase == "keep":
            return max(legal_moves(view), key=lambda move: self._worth(move.args))
        return min(legal_moves(view), key=lambda move: self._worth(move.args))

    def _act(self, view: View, memory: Memory, rng: Rng) -> Move:
        liked = self.actions if memory.quiet_turns < STALEMATE_TURNS else ("coup",)
        for verb in liked:
            if verb not in view.variant.actions or action_fault(view, verb):
                continue
            if rng.chance(self.whim) and verb != "coup":
                continue
            claim = view.variant.actions[verb].claim
            if claim is None or self._would_claim(view, memory, claim, rng):
                move = self._aimed(view, memory, verb, rng)
                if move:
                    return move
        forced = action_fault(view, "income") and self._aimed(view, memory, "coup", rng)
        return forced or Move(view.me, "income")

    def _aimed(self, view: View, memory: Memory, verb: str, rng: Rng) -> Move | None:
        """The action, unless it would be blocked, achieve nothing or hand somebody the game."""
        if view.variant.actions[verb].targeted:
            possible = [seat for seat in view.rivals if not target_fault(view, verb, seat)]
            exposed = [seat for seat in possible if not memory.seats[seat].blocks(verb)]
            if view.variant.actions[verb].cost:
                safe = [seat for seat in exposed if not _leaves_a_winner(view, seat)]
                exposed = safe or (exposed if must_coup(view) else [])
            if verb == "examine":
                exposed = [seat for seat in exposed if is_worth_examining(view, memory, seat)]
            if not exposed:
                return None
            worst = max(threat(view, seat) for seat in exposed)
            tied = [seat for seat in exposed if threat(view, seat) == worst]
            return Move(view.me, verb, (str(rng.choice(tied) if len(tied) > 1 else tied[0]),))
        if verb == "exchange" and memory.seats[view.me].last_action == verb:
            return None
        if any(memory.seats[seat].blocks(verb) for seat in view.rivals):
            return None
        return Move(view.me, verb)

    def _would_claim(self, view: View, memory: Memory, card: str, rng: Rng) -> bool:
        if card in view.hand:
            return True
        if standard_card(card) not in self.bluffs or memory.face_up[card] == COPIES:
            return False
        if is_seen_through(view, memory):
            return False
        mine = memory.seats[view.me]
        if card in mine.story:
            return True
        if self.keeps_story and (len(mine.story) >= len(view.hand) or card in mine.unused):
            return False
        return rng.chance(self.bluff_rate)

    def _block(self, view: View, memory: Memory, rng: Rng) -> Move:
        desperate = bool(self.last_stand) and faces_last_loss(view)
        blockers = view.variant.actions[view.turn.action].blockers
        for card in sorted(blockers, key=lambda card: card not in view.hand):
            if desperate or self._would_claim(view, memory, card, rng):
                return Move(view.me, "block", (card,))
        return Move(view.me, "allow")

    def _doubts(self, view: View, memory: Memory, rng: Rng) -> bool:
        turn = view.turn
        claimant, card = turn.claim
        if is_certain_lie(view, memory):
            return True
        if is_known_truth(view, memory):
            return False
        blockers = view.variant.actions[turn.action].blockers
        can_block = turn.phase == "challenge" and any(card in view.hand for card in blockers)
        # Only a baseline that doubts on principle risks a card where its own would do.
        has_no_need = can_block and turn.target == view.me and self.doubt_rate < 1
        if standard_card(card) in self.doubts and rng.chance(self.doubt_rate) and not has_no_need:
            return True
        if len(view.rivals) > 1 and view.me not in (turn.seat, turn.target):
            return False
        if turn.phase == "challenge":
            if can_block:
                return False
            if faces_last_loss(view) and self.last_stand:
                return self._last_stand_is_challenge(view, memory)
            if self.stops_winner and _pays_for_last_coup(view):
                return True
        elif self.doubts_blocks:
            return True
        if self.doubts_overclaims and len(memory.seats[claimant].story) > view.hidden[claimant]:
            return True
        return chance_claim_is_true(view, memory) < self.doubts_below

    def _last_stand_is_challenge(self, view: View, memory: Memory) -> bool:
        if self.last_stand == "either":
            return not memory.unseen[CONTESSA] or chance_claim_is_true(view, memory) < 0.6
        return self.last_stand == "challenge"

    def _worth(self, cards: Cards) -> int:
        kinds = set(map(standard_card, cards))
        return sum(len(self.favourites) - self.favourites.index(card) for card in kinds)


def _leaves_a_winner(view: View, victim: int) -> bool:
    """Whether a card less for the victim leaves one rival, who then has a Coup that wins."""
    left = [seat for seat in view.rivals if view.hidden[seat] > (seat == victim)]
    if len(view.rivals) != 2 or len(left) != 1 or len(view.hand) > 1:
        return False
    return view.coins[left[0]] >= view.variant.actions["coup"].cost


def _pays_for_last_coup(view: View) -> bool:
    price = view.variant.actions["coup"].cost
    purse = view.coins[view.turn.seat] + view.variant.actions[view.turn.action].gain
    strikes_first = view.coins[view.me] >= price and view.hidden[view.turn.seat] == 1
    return len(view.hand) == 1 and purse >= price and not strikes_first
