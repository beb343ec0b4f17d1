"""Short ways to set up a game of Coup."""

from lapboard import Match, Record

THREE = ["assassin captain", "duke ambassador", "contessa duke"]


def position(hands=THREE, moves="", seed=0, **setup):
    """`moves` are separated by commas."""
    played = tuple(move.strip() for move in moves.split(",") if move.strip())
    return Match(Record("coup", seed=seed, setup={"hands": hands, **setup}, moves=played))
