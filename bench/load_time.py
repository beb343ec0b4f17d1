"""Whether the time to load a save grows in step with its length: `python -m bench.load_time`."""

import json
import sys
import time
from collections.abc import Mapping
from dataclasses import replace
from statistics import median_low

from lapboard import GAME_IDS, Match, Record
from lapboard.arena import next_move, play_out
from lapboard.files.reading import parse_json
from lapboard.files.save import Save, Seat
from lapboard.rng import Rng

SEED = 2026
FACTOR = 10
_SEATED = ("easy",) * 4
_GAMES_FOR_THE_USUAL = 9
_REPEATS = 15

# A game is drawn out by more rounds, or by moves that bring its end no nearer.
_MORE_ROUNDS: Mapping[str, Mapping[str, object]] = {"rummikub": {"rounds": 2 * FACTOR}}
_IDLE_VERBS = {
    "junior-rummy": ("draw", "discard"),
    "brandeln": ("pass", "next"),
    "coup": ("exchange", "allow", "keep"),
}


def usual_length(game: str) -> int:
    records = (Record(game, len(_SEATED), seed=SEED + each) for each in range(_GAMES_FOR_THE_USUAL))
    return median_low(play_out(record, _SEATED).played for record in records)


def long_record(game: str, length: int) -> Record:
    match = Match(Record(game, len(_SEATED), _MORE_ROUNDS.get(game, {}), SEED))
    rng = Rng(SEED)
    while match.played < length:
        moves = match.legal_moves(match.to_act[0]) if game in _IDLE_VERBS else ()
        idle = [move for move in moves if move.verb in _IDLE_VERBS[game]]
        match.play(rng.choice(idle) if idle else next_move(match, _SEATED))
    return match.record


def seconds_to_load(record: Record) -> float:
    seats = (Seat("Ada", "fox"),) * len(_SEATED)
    text = json.dumps(Save("long", record, seats).to_json())
    timings = []
    for _ in range(_REPEATS):
        started = time.process_time()
        Match(Save.from_json(parse_json(text)).record)
        timings.append(time.process_time() - started)
    return min(timings)


def main() -> None:
    rows = []
    for game in GAME_IDS:
        print(f"loading {game}", file=sys.stderr, flush=True)
        usual = usual_length(game)
        record = long_record(game, FACTOR * usual)
        short = seconds_to_load(replace(record, moves=record.moves[:usual]))
        long = seconds_to_load(record)
        rows.append(
            f"| {game} | {usual} | {short * 1e3:.1f} | {long * 1e3:.1f} | {long / short:.1f} |"
        )
    print(
        f"One long game, cut at the usual length and at {FACTOR} times that; best of {_REPEATS}.\n"
    )
    print(f"| game | usual moves | ms, usual | ms, {FACTOR} times as long | ratio |")
    print("| --- | ---: | ---: | ---: | ---: |")
    print("\n".join(rows))


if __name__ == "__main__":
    main()
