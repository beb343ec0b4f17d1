"""`lapboard replay`: play records, and print where each one ends."""

import argparse
import json

from lapboard_cli.records import played_until_refused, read_games


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "replay",
        help="play records or saves, and print how each ends",
        description="Play each record of FILE and print one JSON line for it: the number of "
        "moves played, why the next was refused, and the state of the game.",
    )
    parser.add_argument("file", metavar="FILE", help="JSON Lines, a save or a backup; - for stdin")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    for game in read_games(args.file):
        match, refused = played_until_refused(game.record)
        print(json.dumps({"played": match.played, "refused": refused, **match.summary()}))
    return 0
