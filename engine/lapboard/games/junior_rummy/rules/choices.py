"""The moves that a seat has, and those that a gesture on the table could mean."""

from collections import Counter
from collections.abc import Iterator, Sequence

from lapboard.errors import Refusal
from lapboard.melds import (
    JOKER,
    SHORTEST,
    Meld,
    MeldRules,
    card_of,
    colour_of,
    joker_for,
    number_of,
)
from lapboard.move import EVERYONE, Move

from .checks import check_held, check_keeps_a_card, check_turn, meld_in_reach
from .melds import joker_places, misfit, ransoms, run_faces, wanted
from .pieces import COLOURS, HIGHEST, by_colour
from .steps import Step, steps
from .view import View


def legal_moves(view: View) -> list[Move]:
    """Of new melds, only those of three cards that need each joker they use are listed."""
    seat = view.seat
    if seat is None:
        return []
    if view.phase == "next":
        return [Move(seat, "next")]
    if view.phase == "star" and seat == view.round_winner:
        return [Move(seat, "star", (colour,)) for colour in view.free_colours]
    if seat != view.turn:
        return [Move(seat, "knock")] if seat in view.may_knock else []
    if view.phase == "draw":
        piles = {"stock": view.can_draw_stock, "discard": bool(view.discard)}
        return [Move(seat, "draw", (pile,)) for pile, has_cards in piles.items() if has_cards]
    room = len(view.hand) - 1
    lays = steps(view.hand, view.table, view.has_opened, room, view.variant.melds)
    discards = [Move(seat, "discard", (card,)) for card in dict.fromkeys(view.hand)]
    return [*(step.move(seat) for step in lays), *discards]


def meld_moves(view: View, cards: Sequence[str]) -> list[Move]:
    """The melds that cards picked in any order could make, or a refusal that says why none."""
    seat = _seat_in_play(view)
    check_held(view.hand, cards)
    melds = readings(cards, view.variant.melds)
    if not melds:
        raise _why_no_meld(cards)
    check_keeps_a_card(view.hand, len(cards))
    return [Move(seat, "meld", meld) for meld in melds]


def card_moves(view: View, card: str, target: int) -> list[Move]:
    """What one card could do on one meld, a swap first; or a refusal that says why nothing."""
    seat = _seat_in_play(view)
    check_held(view.hand, [card])
    meld = meld_in_reach(view.table, target, view.has_opened)
    rules = view.variant.melds
    swaps = [Step("swap", target, (card,))] if card in ransoms(meld) else []
    pieces = joker_places(meld, rules) if card == JOKER else {card} & {*wanted(meld, rules)}
    if not swaps:
        if not pieces:
            raise misfit(meld, card, rules)
        check_keeps_a_card(view.hand, 1)
    adds = [Step("add", target, (piece,)) for piece in pieces if len(view.hand) > 1]
    return [step.move(seat) for step in (*swaps, *adds)]


def targets(view: View, card: str) -> list[int]:
    """The melds on which the card can be played now."""
    if view.phase != "play" or view.seat != view.turn:
        return []
    room = min(len(view.hand) - 1, 1)
    lays = steps((card,), view.table, view.has_opened, room, view.variant.melds)
    return sorted({step.target for step in lays})


def could_become_meld(view: View, cards: Sequence[str]) -> bool:
    """Whether the cards are a meld, or would be with the right ones from anywhere."""
    longest = max(len(cards), HIGHEST)
    return any(
        readings([*cards, *[JOKER] * extra], view.variant.melds)
        for extra in range(longest - len(cards) + 1)
    )


def readings(cards: Sequence[str], rules: MeldRules) -> list[Meld]:
    """Each meld of exactly these cards in which the jokers mean something different."""
    if len(cards) < SHORTEST:
        return []
    plain = by_colour(card for card in cards if card != JOKER)
    distinct: dict[Meld, Meld] = {}
    for meld in (*_runs(plain, len(cards), rules), *_sets(plain, len(cards))):
        distinct.setdefault(tuple(sorted(meld)), meld)
    return list(distinct.values())


def _runs(plain: Sequence[str], length: int, rules: MeldRules) -> Iterator[Meld]:
    for colour in colour_of(plain[0]) if plain else COLOURS:
        for start in range(1, HIGHEST + 1):
            left = Counter(plain)
            run = []
            for face in run_faces(colour, start, length, rules):
                run.append(face if left[face] > 0 else joker_for(face))
                left[face] -= 1
            if run and not +left:
                yield tuple(run)


def _sets(plain: Sequence[str], length: int) -> Iterator[Meld]:
    for number in range(1, HIGHEST + 1):
        lacking = [face for colour in COLOURS if (face := f"{colour}{number}") not in plain]
        if length <= len(COLOURS) == len(lacking) + len(plain):
            yield (*plain, *map(joker_for, lacking[: length - len(plain)]))


def _why_no_meld(cards: Sequence[str]) -> Refusal:
    shown = " ".join(cards)
    plain = [card for card in cards if card != JOKER]
    if len(cards) < SHORTEST:
        return Refusal("meld-too-short", "'{meld}' is too short: a meld needs 3", meld=shown)
    if len(set(map(number_of, plain))) == 1:
        return Refusal("set-repeats-colour", "'{meld}' repeats a colour", meld=shown)
    if len(set(map(colour_of, plain))) == 1:
        return Refusal("run-has-gap", "the numbers of '{meld}' are not in a row", meld=shown)
    return Refusal("mixed-meld", "'{meld}' is neither one colour nor one number", meld=shown)


def _seat_in_play(view: View) -> int:
    seat = EVERYONE if view.seat is None else view.seat
    check_turn(seat, view.turn, view.phase, "play")
    return seat


def meaning(move: Move) -> Move:
    """The move less what binds nobody: a star's colour, and a joker's colour in a set."""
    if move.verb != "meld":
        return move._replace(args=()) if move.verb == "star" else move
    is_set = len(set(map(number_of, move.args))) == 1
    pieces = (card_of(piece) + piece[-1] if is_set else piece for piece in move.args)
    return move._replace(args=tuple(sorted(pieces)))
