"""Odds are checked in deals drawn here, evenly, so only a plain contradiction counts."""

from lapboard import Refusal, finish
from lapboard.games.brandeln.players.bitsets import bits_of
from lapboard.games.brandeln.players.solver import Solver
from lapboard.rng import Rng

DEALS = 24
DEALS_IN_DOUBT = 300
SWAPS_BETWEEN_DEALS = 6


def _end(seen):
    return seen.table(seen.next_with(["next"]))


def _gain(seen, seat):
    return _end(seen)["scores"][seat] - seen.before["scores"][seat]


def _declared(seen):
    return _end(seen)["declarer"] == seen.seat


def _took_trick(seen):
    later = seen.table(seen.at + 4 - len(seen.before["trick"].split()))
    return later["tricks"][seen.seat] == seen.before["tricks"][seen.seat] + 1


def _broke_contract(seen):
    is_last = sum(_end(seen)["tricks"]) == sum(seen.before["tricks"]) + 1
    return _took_trick(seen) and is_last and _gain(seen, _end(seen)["declarer"]) < 0


def _share_made(seen):
    """Of the contract that the moment names, with the best trumps for each deal's own hand."""
    state, rng, solver = seen.state(seen.at), Rng(seen.at), Solver()
    deals = [seen.game.redeal(state, seen.seat, rng).hands for _ in range(DEALS)]
    deals = [tuple(map(bits_of, hands)) for hands in deals]
    contract = seen.params["contract"]
    if contract == "bettel":
        return sum(finish(solver.makes_bettel(it, seen.seat)) for it in deals) / DEALS
    need = 7 if contract == "mord" else int(contract)
    span = range(need, need + 1)
    return max(
        sum(finish(solver.most_tricks(it, seen.seat, suit, span)) >= need for it in deals) / DEALS
        for suit in "CSHD"
    )


def _replayed(seen, start, hands):
    """The position, had the deal begun with these hands, or None if a card breaks a rule then."""
    state = seen.state(start)._replace(hands=hands)
    try:
        for move in seen.moves[start : seen.at]:
            state = seen.game.apply(state, seen.game.read_move(" ".join(move)))
    except Refusal:
        return None
    return state


def _possible_states(seen, deals):
    """A walk from the real deal, by swaps of unseen cards."""
    start = seen.at
    while seen.moves[start - 1][1] == "play":
        start -= 1
    hands, state, rng = seen.state(start).hands, seen.state(seen.at), Rng(seen.at)
    others = [seat for seat in range(4) if seat != seen.seat and state.hands[seat]]
    for step in range(deals * SWAPS_BETWEEN_DEALS):
        if step % SWAPS_BETWEEN_DEALS == 0:
            yield state
        one, other = (rng.choice(state.hands[seat]) for seat in rng.shuffled(others)[:2])
        swap = {one: other, other: one}
        swapped = tuple(tuple(swap.get(card, card) for card in hand) for hand in hands)
        if found := _replayed(seen, start, swapped):
            hands, state = swapped, found


def _successes(seen, deals=DEALS):
    """How often the seat's side wins after the choice that was made, and after the better one."""
    choices, solver = (seen.params["played"], seen.params["better"]), Solver()
    rows = []
    for state in _possible_states(seen, deals):
        hands, deal = tuple(map(bits_of, state.hands)), state.deal
        if seen.verb == "trump":
            need = deal.contract.tricks
            made = [finish(solver.most_tricks(hands, seen.seat, it)) >= need for it in choices]
        else:
            made = finish(solver.makes_after(hands, deal, choices))
        rows.append([it == (deal.bidder == seen.seat) for it in made])
    return [sum(column) for column in zip(*rows, strict=True)]


def _side_lost(seen):
    declarer = _end(seen)["declarer"]
    return (_gain(seen, declarer) > 0) != (declarer == seen.seat)


def _better_choice(seen):
    played, better = _successes(seen)
    if better < played:
        played, better = _successes(seen, DEALS_IN_DOUBT)
    return seen.args == [seen.params["played"]] and _side_lost(seen) and better >= played


CHECKERS = {
    "good-bid": lambda it: (
        _declared(it) and _end(it)["contract"] == it.params["contract"] and _gain(it, it.seat) > 0
    ),
    "took-trick": _took_trick,
    "broke-contract": _broke_contract,
    "rash-bid": lambda it: _declared(it) and _side_lost(it) and _share_made(it) <= 0.5,
    "timid-pass": lambda it: it.verb == "pass" and _share_made(it) >= 0.6,
    "could-make-it": lambda it: _side_lost(it) and _successes(it)[1] == DEALS,
    "better-card": _better_choice,
    "better-trump": _better_choice,
}
