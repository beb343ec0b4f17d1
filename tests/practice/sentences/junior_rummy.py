def _laid(seen):
    return len(seen.hand(seen.before)) - len(seen.hand(seen.after))


def _faces(seen):
    return [word.removeprefix("J=") for word in seen.args]


def _rainbow(seen):
    return _laid(seen) >= 3 and len({face[0] for face in _faces(seen)}) == 1


def _set(seen):
    return _laid(seen) >= 3 and len({face[1:] for face in _faces(seen)}) == 1


def _went_out(seen):
    return not seen.hand(seen.table(seen.at + seen.moment.length))


def _could_go_out(seen):
    # The move itself may be the turn's discard.
    turn_over = seen.table(seen.next_with(["discard"], seen.at - 1) + 1)
    return seen.hand(turn_over) and not seen.hand(seen.better_table())


def _gave_the_win(seen):
    ending = seen.next_with(["discard"])
    winner = int(seen.moves[ending][0])
    return winner != seen.seat and not seen.hand(seen.table(ending + 1), winner)


CHECKERS = {
    "rainbow": _rainbow,
    "set": _set,
    "won-joker": lambda it: it.hand(it.after).count("J") > it.hand(it.before).count("J"),
    "laid-off": lambda it: (
        _laid(it) == 1
        and len(it.after["table"]) == len(it.before["table"])
        and it.after["table"] != it.before["table"]
    ),
    "went-out": _went_out,
    "could-go-out": _could_go_out,
    "could-take-and-go-out": lambda it: (
        _could_go_out(it) and it.moment.better[0].args == ("discard",)
    ),
    "gave-the-win": _gave_the_win,
    "threw-joker": lambda it: (
        (it.verb, it.args) == ("discard", ["J"]) and "J" in it.hand(it.better_table())
    ),
}
