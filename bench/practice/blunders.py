"""Plain blunders, to be planted in a good game. They are told from the rules, not by the coach."""

from collections.abc import Callable, Mapping, Sequence

from lapboard import Match, finish
from lapboard.move import Move

Blunders = Callable[[Match, Move], Sequence[Move]]
"""The blunders that could take the place of a good move."""


def _junior_rummy(match: Match, good: Move) -> Sequence[Move]:
    """A discard where the turn would go out, or else a joker thrown away."""
    discards = [move for move in match.legal_moves(good.seat) if move.verb == "discard"]
    if good.verb == "discard":
        return [move for move in discards if move.args == ("J",) != good.args]
    ahead = Match(match.record) if discards else None
    while ahead and (move := finish(ahead.think(good.seat, "strong"))):
        ahead.play(move)
        if move.verb == "discard":
            return () if ahead.view(good.seat).hand else discards
    return ()


def _rummikub(match: Match, good: Move) -> Sequence[Move]:
    """A draw where a meld without a joker could simply be put down."""
    view, ahead = match.view(good.seat), finish(match.think(good.seat, "beginner"))
    if good.verb != "play" or not view.pool_size or ahead is None or ahead.verb != "play":
        return ()
    melds = [tuple(meld.split()) for meld in " ".join(ahead.args).split(", ")]
    from_the_rack = [meld for meld in melds if meld not in view.table and {*meld} <= {*view.rack}]
    return [Move(good.seat, "draw")] if from_the_rack else ()


def _brandeln(match: Match, good: Move) -> Sequence[Move]:
    """A Mord on a hand without a jack, or a Bettel with two aces."""
    ranks = [card[1] for card in match.view(good.seat).hand]
    rash = [("mord",)] * ("J" not in ranks) + [("bettel",)] * (ranks.count("A") > 1)
    bids = [move for move in match.legal_moves(good.seat) if move.verb == "bid" and move != good]
    return [move for move in bids if move.args in rash]


def _coup(match: Match, good: Move) -> Sequence[Move]:
    """The wrong card shown, a real Contessa unused, or no Coup against the very last card."""
    view = match.view(good.seat)
    others = [move for move in match.legal_moves(good.seat) if move != good]
    if good.verb == "reveal" and good.args == (view.turn.claim.card,):
        return others
    if good.args == ("contessa",) and good.verb == "block" and "contessa" in view.hand:
        return others
    is_last_card = sum(view.hidden) == len(view.hand) + 1
    if good.verb == "coup" and is_last_card and view.coins[view.rivals[0]] >= 7:
        return [move for move in others if move.verb == "income"]
    face_up = sum(view.lost, ())
    return [move for move in others if move.verb == "tax" and face_up.count("duke") == 3]


BLUNDERS: Mapping[str, Blunders] = {
    "junior-rummy": _junior_rummy,
    "rummikub": _rummikub,
    "brandeln": _brandeln,
    "coup": _coup,
}
