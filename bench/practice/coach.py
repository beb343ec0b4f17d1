"""Whether the coach tells the truth, finds plain blunders, and leaves good play alone."""

import argparse
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from bench.practice.blunders import BLUNDERS
from lapboard import Match, Record
from lapboard.arena import next_move, play_out
from lapboard.games import find_game
from lapboard.rng import Rng
from lapboard.seats import LEVELS
from tests.practice.sentences import checked_moments

SEED = 2026
PLAYERS = ("random", *LEVELS)
_CHANCE_OF_A_BLUNDER = 0.4
_SHORT = {"brandeln": {"deals": 4}}


def _table(game_id: str, player: str, number: int) -> tuple[Record, list[str]]:
    counts = find_game(game_id).seat_counts()[:3]
    seats = counts[number % len(counts)]
    record = Record(game_id, seats, _SHORT.get(game_id, {}), SEED + number)
    return record, [player, *["fair"] * (seats - 1)]


def _reviewed(game_id: str, number: int) -> tuple[str, int, int, bool]:
    """The player, the sentences, the false ones, and whether there was a slip."""
    player = PLAYERS[number % len(PLAYERS)]
    record = play_out(*_table(game_id, player, number)).record
    said = checked_moments(record, 0)
    false = [moment for moment, holds in said if not holds]
    for moment in false:
        print(f"false in {game_id}, game {number}: {moment}", file=sys.stderr)
    return player, len(said), len(false), any(moment.better for moment, _holds in said)


def _finds_the_blunder(game_id: str, number: int) -> bool | None:
    """None if the game gave no occasion for one."""
    record, seated = _table(game_id, "strong", number)
    match, rng, planted = Match(record), Rng(number), None
    while not match.winners:
        move = next_move(match, seated)
        is_due = planted is None and move.seat == 0 and rng.chance(_CHANCE_OF_A_BLUNDER)
        if is_due and (blunders := BLUNDERS[game_id](match, move)):
            planted, move = match.played, rng.choice(blunders)
        match.play(move)
    if planted is None:
        return None
    return any(it.better and it.move == planted for it, _holds in checked_moments(match.record, 0))


def main(argv: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.practice.coach", description=__doc__)
    parser.add_argument("game", nargs="?", choices=BLUNDERS, help="default: every game")
    parser.add_argument("--games", type=int, default=2000, help="and a fifth more with blunders")
    args = parser.parse_args(argv)
    print(f"| game | sentences | false | blunders found | a slip: {' | '.join(PLAYERS)} |")
    print("| --- " * (4 + len(PLAYERS)) + "|")
    with ProcessPoolExecutor(2) as pool:
        for game_id in [args.game] if args.game else BLUNDERS:
            rows = list(pool.map(partial(_reviewed, game_id), range(args.games)))
            finds = pool.map(partial(_finds_the_blunder, game_id), range(args.games // 5))
            found = [it for it in finds if it is not None]
            slips = [[row[3] for row in rows if row[0] == player] for player in PLAYERS]
            cells = (
                sum(sentences for _player, sentences, _false, _slip in rows),
                sum(false for _player, _sentences, false, _slip in rows),
                *(f"{sum(each)} of {len(each)}" for each in (found, *slips)),
            )
            print(f"| {game_id} | {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
