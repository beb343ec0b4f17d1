"""`lapboard puzzle`: the puzzles of a level, from a seed."""

import argparse
import json

from lapboard import finish
from lapboard.files import limits
from lapboard.files.fields import as_number
from lapboard.help.puzzle import SOLVER
from lapboard.practice.puzzles import make_puzzle, maker_for, request_for
from lapboard_cli.rule_options import add_option_argument, chosen_options


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "puzzle",
        help="make puzzles, with their solutions",
        description="Print one JSON line for each puzzle. A level and a seed give the same "
        "puzzle everywhere.",
    )
    parser.add_argument("game", metavar="GAME", help="junior-rummy, rummikub, brandeln or coup")
    parser.add_argument("--level", metavar="N", type=int, default=1, help="1 to 5; default: 1")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="default: 0")
    parser.add_argument(
        "--count", metavar="N", type=int, default=1, help="for seeds S, S + 1, …; default: 1"
    )
    add_option_argument(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    maker, options = maker_for(args.game), chosen_options(args)
    first = as_number(args.seed, "--seed")
    for seed in range(first, first + as_number(args.count, "--count", 1, limits.RECORDS)):
        record, solution = finish(make_puzzle(args.game, args.level, seed, options))
        theme = request_for(args.game, args.level, seed, options).theme
        task = {"seat": SOLVER, "level": args.level, "theme": theme, "goal": maker.goal(theme)}
        print(json.dumps({**record.to_json(), **task, "solution": list(map(str, solution))}))
    return 0
