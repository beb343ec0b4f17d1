"""Strong against the simple tricks that people find, and against whoever follows the bulb."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from bench.matchup import Matchup
from bench.strength import SEED
from lapboard import Match, Record, finish
from lapboard.arena import Outcome, over_deals
from lapboard.games import find_game
from lapboard.move import Move
from lapboard.rng import derive_seed

BULB = "bulb"


def _against_strong(
    name: str, seats: int, games: int, target: str = "", **options: object
) -> Matchup:
    return Matchup((name, *["strong"] * (seats - 1)), games, target, options)


LEAGUE = {
    "rummikub": (
        _against_strong("hoarder", 2, 400, "at most 58%"),
        _against_strong("hoarder", 3, 300, "at most 43%"),
        _against_strong("hoarder", 4, 400, "at most 35%"),
        _against_strong("dribbler", 2, 120),
        _against_strong("dribbler", 4, 200),
        _against_strong(BULB, 2, 160, "at least 30%"),
        Matchup(("strong", *["fair"] * 3), 120, "it lays in many turns"),
    ),
    "junior-rummy": (
        _against_strong("knocking-hoarder", 3, 450, "at most 38%", knocking=True),
        _against_strong(BULB, 2, 120, "at least 30%"),
    ),
    "coup": (
        _against_strong("tax-trick", 4, 400, "at most 30%", inquisitor=True),
        _against_strong("honest", 4, 300, inquisitor=True),
        _against_strong("strong", 4, 120, "few turns"),
    ),
}
# The moves that show how lively or dull a player is.
_COUNTED = {"rummikub": ("play",), "junior-rummy": ("knock",), "coup": ("income", "aid")}


class Played(NamedTuple):
    """`share` is that of the judged player's turns with a move of `_COUNTED`."""

    outcome: Outcome
    turns: int
    share: float


def _move(match: Match, seated: list[str]) -> Move:
    for seat in match.to_act:
        if seated[seat] != BULB:
            move = finish(match.think(seat, seated[seat]))
        else:
            hint = finish(match.hint(seat))
            move = hint.move if hint else None
        if move:
            return move
    raise AssertionError(f"every seat declined to move in {match.record}")


def _play(game_id: str, matchup: Matchup, number: int) -> Played:
    game, count = find_game(game_id), len(matchup.players)
    deal, judged = divmod(number, count)
    seated = [matchup.players[(seat - judged) % count] for seat in range(count)]
    match = Match(Record(game_id, count, matchup.options, derive_seed(SEED, deal)))
    turns: list[int | None] = [None]
    counted = 0
    while not match.winners:
        if (turn := game.turn(match.view())) not in (turns[-1], None):
            turns.append(turn)
        move = _move(match, seated)
        counted += move.seat == judged and move.verb in _COUNTED[game_id]
        match.play(move)
    won = (judged in match.winners) / len(match.winners)
    return Played(Outcome(deal, [won], []), len(turns) - 1, counted / max(1, turns.count(judged)))


def main(games: list[str]) -> None:
    print("| game | player | against | games | wins | turns | moves a turn | target |")
    print("| --- | --- | --- | ---: | ---: | ---: | --- | --- |")
    with ProcessPoolExecutor(2) as pool:
        for game_id in games or LEAGUE:
            for matchup in LEAGUE[game_id]:
                play = partial(_play, game_id, matchup._replace(options=dict(matchup.options)))
                played = list(pool.map(play, range(matchup.games), chunksize=4))
                wins = over_deals([it.outcome for it in played], lambda outcome: outcome.wins[0])
                turns = sum(it.turns for it in played) / len(played)
                share = sum(it.share for it in played) / len(played)
                cells = (
                    f"{game_id} | {matchup.players[0]} | {', '.join(matchup.players[1:])}",
                    f"{matchup.games} | {wins.mean:.1%} ± {wins.margin:.1%} | {turns:.0f}",
                    f"{share:.2f} {' or '.join(_COUNTED[game_id])} | {matchup.target}",
                )
                print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
