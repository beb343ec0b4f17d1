"""`lapboard arena`: computer players against each other."""

import argparse
import json
from collections.abc import Sequence

from lapboard import GAME_IDS, Match, Record
from lapboard.arena import Standings, run_arena
from lapboard.files.fields import as_number
from lapboard.games import find_game
from lapboard_cli.progress import Progress
from lapboard_cli.rule_options import add_option_argument, chosen_options


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "arena",
        help="play computer players against each other",
        description="Play computer players against each other, rotating their seats over the "
        "same deals, and print each one's share of the games.",
    )
    parser.add_argument("game", metavar="GAME", help=", ".join(GAME_IDS))
    parser.add_argument(
        "players",
        metavar="PLAYER",
        nargs="+",
        help="one per seat: random, easy, fair, medium, strong or a baseline",
    )
    parser.add_argument("--games", metavar="N", type=int, default=100, help="default: 100")
    parser.add_argument("--seed", metavar="S", type=int, default=0, help="default: 0")
    add_option_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    games = as_number(args.games, "--games", 1)
    players = [name.strip().lower() for name in args.players]
    options = chosen_options(args)
    # Any refusal comes before the first line of progress.
    Match(Record(game.id, len(players), options))
    for name in players:
        game.player(name)
    with Progress(games, "games") as progress:
        standings = run_arena(game.id, players, games, args.seed, options, progress.show)
    if args.json:
        run_fields = {"game": game.id, "players": players, "games": games, "seed": args.seed}
        print(json.dumps(run_fields | _figures(standings)))
    else:
        print(_table(players, standings))
    return 0


def _figures(standings: Standings) -> dict[str, object]:
    figures: dict[str, object] = {}
    for name, estimates in standings._asdict().items():
        if estimates:
            figures[name] = [estimate.mean for estimate in estimates]
            figures[f"{name}_margin"] = [estimate.margin for estimate in estimates]
    return figures


def _table(players: Sequence[str], standings: Standings) -> str:
    width = max(map(len, players))
    lines = []
    for listed, (name, wins) in enumerate(zip(players, standings.wins, strict=True)):
        line = f"{name:<{width}}  wins {wins.mean:6.1%} +/- {wins.margin:.1%}"
        if standings.points:
            points = standings.points[listed]
            line += f"  points {points.mean:+.2f} +/- {points.margin:.2f}"
        lines.append(line)
    return "\n".join([*lines, "Margins are 95% intervals over deals."])
