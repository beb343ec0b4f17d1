"""`lapboard review`: the coach's moments in each record."""

import argparse
import json

from lapboard import finish
from lapboard.practice.review import Review
from lapboard.replay import Timeline
from lapboard_cli.records import played_until_refused, read_games


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "review",
        help="find the good moves and the slips in records or saves",
        description="Print one JSON line for each record of FILE, with up to three moments for "
        "each player. A move is judged only on what its seat could see.",
    )
    parser.add_argument("file", metavar="FILE", help="JSON Lines, a save or a backup; - for stdin")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    for game in read_games(args.file):
        match, refused = played_until_refused(game.record)
        review = Review(Timeline(match.record), game.save)
        finish(review.work())
        moments = [moment.to_json() for found in review.moments.values() for moment in found]
        result = {"played": match.played, "refused": refused, "moments": moments}
        print(json.dumps(result), flush=True)
    return 0
