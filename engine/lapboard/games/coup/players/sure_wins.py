"""A search for the moves that win by force against the last rival, whatever cards they hold.

It gives the rival all the luck. They hold every character that is not accounted for, and a card
that the seat has to draw is good for nothing. So the seat never bluffs, and challenges only lies.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from lapboard.move import Move
from lapboard.seats import without

from ..rules.choices import legal_moves
from ..rules.pieces import COPIES, FORCED_COUP, Action, Cards
from ..rules.variant import Variant
from ..rules.view import View

MOST_TURNS = 3
"""Of the seat's own, after the present one."""
_USELESS = "?"
_POSITIONS_KEPT = 4096


class Duel(NamedTuple):
    """The rival may hold any of `held` now, and any of `loose` after drawing new cards."""

    variant: Variant
    hand: Cards
    coins: int
    rival_cards: int
    rival_coins: int
    held: frozenset[str]
    loose: frozenset[str]

    def hit(self) -> "Duel":
        return self._replace(rival_cards=max(0, self.rival_cards - 1))

    def replacing(self, card: str) -> "Duel":
        """The card goes back to the Court, and so may turn up anywhere."""
        hand = tuple(sorted((*without(self.hand, card), _USELESS)))
        held = self.held | {card} if self.held == self.loose else self.held
        return self._replace(hand=hand, held=held, loose=self.loose | {card})

    def proving(self, card: str) -> "Duel":
        return self.replacing(card).hit()


def winning_moves(view: View, most_turns: int = MOST_TURNS) -> list[Move]:
    """Those that win in the fewest turns of the seat's own."""
    return _quickest(view, most_turns)[1]


def turns_to_win(view: View) -> int | None:
    """With the present one, if the seat has yet to choose its action."""
    turns, moves = _quickest(view, MOST_TURNS)
    return turns + (view.turn.phase == "action") if moves else None


def is_sure_win(view: View, move: Move) -> bool:
    """However slowly."""
    return len(view.rivals) == 1 and _wins(view, move, MOST_TURNS)


def _quickest(view: View, most_turns: int) -> tuple[int, list[Move]]:
    moves = legal_moves(view) if len(view.rivals) == 1 else []
    for turns in range(most_turns + 1 if moves else 0):
        if winning := [move for move in moves if _wins(view, move, turns)]:
            return turns, winning
    return 0, []


def _duel(view: View, hand: Cards) -> Duel:
    [rival] = view.rivals
    seen = sum(view.lost, hand)
    loose = frozenset(card for card in view.variant.characters if seen.count(card) < COPIES)
    shown = [each.card for each in view.sightings if each.holder == rival]
    held = frozenset(shown) if len(shown) == view.hidden[rival] else loose
    purses = view.coins[view.me], view.hidden[rival], view.coins[rival]
    return Duel(view.variant, tuple(sorted(hand)), *purses, held, loose)


def _wins(view: View, move: Move, turns: int) -> bool:
    """`turns` are those that the seat has after the present one."""
    turn, duel = view.turn, _duel(view, move.args if move.verb == "keep" else view.hand)
    if turn.phase == "action":
        return _acts(duel, move.verb, turns)
    action = view.variant.actions[turn.action]
    is_mine = turn.seat == view.me
    match turn.phase, move.verb:
        case "challenge", "challenge":
            refunded = duel._replace(rival_coins=duel.rival_coins + action.cost)
            return action.claim not in duel.held and _my_turn(refunded.hit(), turns)
        case "challenge", "allow":
            return _answers(duel, turn.action, turns)
        case "block", "block":
            return move.args[0] in duel.hand and _blocks(duel, move.args[0], turns)
        case "block", "allow":
            return _suffers(duel, turn.action, turns)
        case "counter", "challenge" if is_mine:
            return turn.claim.card not in duel.held and _succeeds(duel.hit(), action, turns)
        case ("counter", "allow") | ("keep", _) if is_mine:
            return _rivals_turn(duel, turns)
        case "reveal", _ if move.args[0] == turn.claim.card:
            proved = duel.proving(turn.claim.card)
            return _is_believed(proved, action, turns) if is_mine else _my_turn(proved, turns)
        case "show", _:
            return _my_turn(duel.replacing(move.args[0]), turns)
        case "lose", _ if turn.cause != "challenge":
            return _my_turn(duel._replace(hand=without(duel.hand, move.args[0])), turns)
    return False


@lru_cache(maxsize=_POSITIONS_KEPT)
def _my_turn(duel: Duel, turns: int) -> bool:
    if not (duel.hand and duel.rival_cards and turns):
        return not duel.rival_cards
    if not _can_pay_in_time(duel, turns):
        return False
    return any(_acts(duel, verb, turns - 1) for verb in _affordable(duel.variant, duel.coins))


def _can_pay_in_time(duel: Duel, turns: int) -> bool:
    """For one attack, at least. Asking this first saves most of the search."""
    honest = [it for it in duel.variant.actions.values() if it.claim in (None, *duel.hand)]
    purse = duel.coins + (turns - 1) * max(action.gain for action in honest)
    return any(0 < action.cost <= purse for action in honest)


@lru_cache(maxsize=_POSITIONS_KEPT)
def _rivals_turn(duel: Duel, turns: int) -> bool:
    if not (duel.rival_cards and turns):
        return not duel.rival_cards
    for verb in _affordable(duel.variant, duel.rival_coins):
        action = duel.variant.actions[verb]
        is_a_lie = action.claim is not None and action.claim not in duel.held
        if is_a_lie and _my_turn(duel.hit(), turns):
            continue
        if not _answers(duel._replace(rival_coins=duel.rival_coins - action.cost), verb, turns):
            return False
    return True


def _affordable(variant: Variant, coins: int) -> Iterator[str]:
    for verb, action in variant.actions.items():
        if action.cost <= coins and (coins < FORCED_COUP or verb == "coup"):
            yield verb


def _acts(duel: Duel, verb: str, turns: int) -> bool:
    action = duel.variant.actions[verb]
    gains = action.gain and (duel.rival_coins or not action.targeted)
    if not (gains or action.cost) or action.claim not in (None, *duel.hand):
        return False
    paid = duel._replace(coins=duel.coins - action.cost)
    if not _is_believed(paid, action, turns):
        return False
    return action.claim is None or _is_believed(paid.proving(action.claim), action, turns)


def _is_believed(duel: Duel, action: Action, turns: int) -> bool:
    """The seat's claim stands. The rival may still block, truly or not."""
    if not _succeeds(duel, action, turns):
        return False
    return duel.held.isdisjoint(action.blockers) or _rivals_turn(duel, turns)


def _succeeds(duel: Duel, action: Action, turns: int) -> bool:
    if action.cost:
        return _rivals_turn(duel.hit(), turns)
    taken = min(action.gain, duel.rival_coins) if action.targeted else 0
    coins = duel.coins + (taken if action.targeted else action.gain)
    return _rivals_turn(duel._replace(coins=coins, rival_coins=duel.rival_coins - taken), turns)


def _answers(duel: Duel, verb: str, turns: int) -> bool:
    """The rival's claim stands."""
    blockers = (card for card in duel.variant.actions[verb].blockers if card in duel.hand)
    return any(_blocks(duel, card, turns) for card in blockers) or _suffers(duel, verb, turns)


def _blocks(duel: Duel, card: str, turns: int) -> bool:
    return _my_turn(duel, turns) and _my_turn(duel.proving(card), turns)


def _suffers(duel: Duel, verb: str, turns: int) -> bool:
    action = duel.variant.actions[verb]
    if action.cost:
        return any(_my_turn(duel._replace(hand=without(duel.hand, it)), turns) for it in duel.hand)
    if action.draws:
        return _my_turn(duel._replace(held=duel.loose), turns)
    if not action.gain:
        # An examiner may have the card replaced, and which one is shown is not searched.
        return all(_my_turn(duel.replacing(card), turns) for card in duel.hand)
    taken = min(action.gain, duel.coins) if action.targeted else 0
    rival_coins = duel.rival_coins + (taken if action.targeted else action.gain)
    return _my_turn(duel._replace(coins=duel.coins - taken, rival_coins=rival_coins), turns)
