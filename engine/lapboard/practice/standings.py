"""How a game stands, and how it ended, from what everybody can see."""

from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.files.result import NIGHT_NOTE, NightGame, Result, local_day
from lapboard.files.save import Save, Standing, fingerprint
from lapboard.games import find_game
from lapboard.match import Match
from lapboard.move import small_number


def standing_of(match: Match) -> Standing:
    game, view = find_game(match.record.game), match.view()
    return Standing(game.turn(view), *game.tally(view))


def places_of(match: Match) -> tuple[int, ...]:
    """Each seat's, from 1 for the winners. Equals share one."""
    merits = find_game(match.record.game).merits(match.view()) or (0,) * match.players
    ranks = [(1, 0) if seat in match.winners else (0, merit) for seat, merit in enumerate(merits)]
    return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)


def result_of(save: Save, match: Match) -> Result:
    """Of a game that ended when its save was last updated."""
    seconds = save.updated // 1000
    scores = standing_of(match).counts if find_game(save.record.game).ends_with_scores else ()
    night = _night_game(save, match)
    return Result(fingerprint(save), local_day(seconds), seconds, match.winners, scores, night)


def _night_game(save: Save, match: Match) -> NightGame | None:
    night, _space, number = save.notes.get(NIGHT_NOTE, "").partition(" ")
    with suppress(Refusal):
        line = (night, small_number(number), places_of(match), ())
        return NightGame.from_json(line, match.players)
    return None
