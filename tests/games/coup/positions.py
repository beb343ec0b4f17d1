"""Short ways to set up a game of Coup."""

from lapboard import Match, Record

THREE = ["assassin captain", "duke ambassador", "contessa duke"]
WITH_INQUISITOR = ["inquisitor captain", "duke assassin", "contessa duke"]
INQUISITOR = {"inquisitor": True}


def position(hands=THREE, moves="", seed=0, options=None, **setup):
    """`moves` are separated by commas."""
    played = tuple(move.strip() for move in moves.split(",") if move.strip())
    setup = {"hands": hands, **setup}
    return Match(Record("coup", options=options or {}, seed=seed, setup=setup, moves=played))


def inquisition(moves="", hands=WITH_INQUISITOR, **setup):
    return position(hands, moves, options=INQUISITOR, **setup)
