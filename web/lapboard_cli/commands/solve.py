"""`lapboard solve`: the best that can be done in each position of a file."""

import argparse
import json

from lapboard import Refusal
from lapboard.files.fields import as_object, as_text
from lapboard.files.reading import located
from lapboard.game import AnyGame
from lapboard.games import find_game
from lapboard.options import BaseVariant
from lapboard.position import Position
from lapboard_cli.inputs import read_entries


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "solve",
        help="solve Rummikub or Brandeln positions",
        description="Solve each position of FILE and print one JSON line for it.",
    )
    parser.add_argument("game", metavar="GAME", help="rummikub or brandeln")
    parser.add_argument("file", metavar="FILE", help="JSON Lines; - for stdin")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    problems = []
    for place, value in read_entries(args.file):
        with located(place):
            problems.append((place, *_problem(game, value)))
    for place, position, variant in problems:
        with located(place):
            print(json.dumps(game.solve(position, variant)), flush=True)
    return 0


def _problem(game: AnyGame, value: object) -> tuple[Position, BaseVariant]:
    fields = as_object(value, "position")
    given = {key: entry for key, entry in fields.items() if entry is not None}
    named = find_game(as_text(given.get("game", game.id), "game"))
    if named is not game:
        raise Refusal(
            "wrong-game", "this position is for {named}, not {game}", named=named.id, game=game.id
        )
    variant = game.variant(as_object(given.get("options", {}), "options"))
    return Position(fields, game.spell), variant
