from lapboard.rng import Rng

ACTIONS = ("coup", "assassinate", "tax", "income", "aid", "steal", "exchange", "examine")
DEALS = 6


def _turn(seen):
    """The moves from this one to the turn's end, and the table then."""
    end = seen.next_with(ACTIONS)
    return seen.moves[seen.at : end], seen.table(end)


def _has_card(seen):
    return seen.params["card"] in seen.hand(seen.before)


def _lost_a_card(seen, seat):
    return len(seen.hand(_turn(seen)[1], seat)) < len(seen.hand(seen.before, seat))


def _worked_unchallenged(seen):
    moves, table = _turn(seen)
    verbs = [move[1] for move in moves]
    if [str(seen.seat), "reveal"] in [move[:2] for move in moves]:
        return False
    if seen.verb == "block":
        actor = seen.before["turn"]
        return table["coins"][actor] <= seen.before["coins"][actor] and "lose" not in verbs
    if seen.verb == "assassinate":
        return _lost_a_card(seen, int(seen.args[0]))
    gained = table["coins"][seen.seat] > seen.before["coins"][seen.seat]
    return gained or "keep" in verbs or "show" in verbs


def _told_truth(seen):
    moves, _table = _turn(seen)
    doubter = next(int(move[0]) for move in moves if move[1] == "challenge")
    return [str(seen.seat), "reveal", seen.params["card"]] in moves and _lost_a_card(seen, doubter)


def _called_bluff(seen):
    seat, verb, card = seen.moves[seen.at + 1]
    return (int(seat), verb) == (seen.params["target"], "reveal") and card != seen.params["card"]


def _deals(seen):
    """The real cards, and others that the seat could not tell from them."""
    state, rng = seen.state(seen.at), Rng(seen.at)
    return [state, *(seen.game.redeal(state, seen.seat, rng) for _ in range(DEALS))]


def _forces(seen, state, is_for_the_seat, turns):
    """With open cards: whether the seat wins by force, or else whether the others put it out."""
    if not state.hands[seen.seat] or not state.turn.waiting:
        return bool(state.hands[seen.seat]) == is_for_the_seat
    mover = state.turn.waiting[0]
    is_trying = (mover == seen.seat) == is_for_the_seat
    if state.turn.phase == "action" and is_trying:
        if not turns:
            return False
        turns -= 1
    moves = seen.game.legal_moves(seen.game.view(state, mover))
    moves = sorted(moves, key=lambda it: ACTIONS.index(it.verb) if it.verb in ACTIONS else 0)
    ends = (_forces(seen, seen.game.apply(state, it), is_for_the_seat, turns) for it in moves)
    return any(ends) if is_trying else all(ends)


def _could_win(turns):
    def check(seen):
        is_won = seen.seat in _turn(seen)[1]["winners"]
        afterwards = (seen.after_better(state) for state in _deals(seen))
        return not is_won and all(_forces(seen, state, True, turns) for state in afterwards)

    return check


def _claim_holds(seen):
    return {seen.params["card"] in state.hands[seen.params["target"]] for state in _deals(seen)}


def _hid_the_proof(seen):
    keeps_both = len(seen.hand(seen.better_table())) == len(seen.hand(seen.before))
    return _has_card(seen) and _lost_a_card(seen, seen.seat) and keeps_both


CHECKERS = {
    "called-bluff": _called_bluff,
    "bluffed": lambda it: not _has_card(it) and _worked_unchallenged(it),
    "told-truth": _told_truth,
    "blocked": lambda it: it.verb == "block" and _has_card(it) and _worked_unchallenged(it),
    "used-card": lambda it: _has_card(it) and _worked_unchallenged(it),
    "launched-coup": lambda it: it.verb == "coup" and it.before["coins"][it.seat] < 10,
    "could-win": _could_win(0),
    "could-assassinate": _could_win(0),
    "could-force": lambda it: not it.won_the_game() and _could_win(1)(it),
    "hid-the-proof": _hid_the_proof,
    "missed-block": lambda it: it.verb == "allow" and _has_card(it) and it.better_table(),
    "open-lie": lambda it: " ".join(it.before["lost"]).split().count(it.params["card"]) == 3,
    "missed-bluff": lambda it: it.verb == "allow" and _claim_holds(it) == {False},
    "doubted-truth": lambda it: it.verb == "challenge" and _claim_holds(it) == {True},
    "no-way-out": lambda it: not it.won_the_game() and _forces(it, it.state(it.at + 1), False, 2),
}
