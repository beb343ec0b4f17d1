from collections import Counter


def _laid(seen, table):
    return len(seen.hand(seen.before)) - len(seen.hand(table))


def _counts_right(seen, table):
    return _laid(seen, table) == seen.params["tiles"] > 0


def _taken_apart(seen, table):
    def tiles(meld):
        return Counter(word.partition("=")[0] for word in meld.split())

    new = [tiles(meld) for meld in table["table"]]
    return sum(not any(tiles(meld) <= other for other in new) for meld in seen.before["table"])


def _moved(seen):
    """A meld may have a twin, or live on inside another, so count the melds that lost a tile."""
    gone = Counter(seen.before["table"]) - Counter(seen.after["table"])
    made = [set(it.split()) for it in Counter(seen.after["table"]) - Counter(seen.before["table"])]
    return any(not any(set(meld.split()) <= other for other in made) for meld in gone)


def _freed_joker(seen):
    def jokers(table):
        return Counter(word for meld in table["table"] for word in meld.split() if "=" in word)

    def melds_with_jokers(table):
        return Counter(meld for meld in table["table"] if "=" in meld)

    has_new_face = jokers(seen.before) - jokers(seen.after)
    return has_new_face and melds_with_jokers(seen.before) != melds_with_jokers(seen.after)


def _points(table):
    return sum(int(word.split("=")[-1][1:]) for meld in table["table"] for word in meld.split())


def _opened(seen):
    is_first = seen.after["opened"][seen.seat] and not seen.before["opened"][seen.seat]
    return is_first and _points(seen.after) - _points(seen.before) == seen.params["points"]


def _needless_draw(seen):
    table = seen.better_table()
    return (
        _laid(seen, seen.after) < 0 and _counts_right(seen, table) and not _taken_apart(seen, table)
    )


def _could_go_out(seen):
    table = seen.better_table()
    return seen.hand(seen.after) and not seen.hand(table) and _taken_apart(seen, table) <= 2


CHECKERS = {
    "freed-joker": _freed_joker,
    "rearranged": lambda it: _counts_right(it, it.after) and _moved(it),
    "went-out": lambda it: not it.hand(it.after),
    "opened": _opened,
    "laid": lambda it: _counts_right(it, it.after),
    "could-go-out": _could_go_out,
    "could-open": lambda it: _needless_draw(it) and not it.before["opened"][it.seat],
    "could-lay": _needless_draw,
}
