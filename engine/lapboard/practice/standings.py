"""How a game stands, and how it ended, from what everybody can see."""

from lapboard.files.save import Standing
from lapboard.games import find_game
from lapboard.match import Match


def standing_of(match: Match) -> Standing:
    turn = match.summary()["turn"]
    unit, counts = find_game(match.record.game).tally(match.view())
    return Standing(turn if isinstance(turn, int) else None, unit, counts)


def places_of(match: Match) -> tuple[int, ...]:
    """Each seat's, from 1 for the winners. Equals share one."""
    merits = find_game(match.record.game).merits(match.view()) or (0,) * match.players
    ranks = [(1, 0) if seat in match.winners else (0, merit) for seat, merit in enumerate(merits)]
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)
