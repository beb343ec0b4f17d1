"""The Brandeln solver against a plain alpha-beta with a transposition table, on the same deals."""

from argparse import ArgumentParser
from sys import stderr
from time import process_time

from bench.games.brandeln.plain import solve_plainly
from lapboard.games.brandeln.players.appraisal import best_suit
from lapboard.games.brandeln.players.bitsets import bits_of
from lapboard.games.brandeln.players.solver import solve_hands
from lapboard.games.brandeln.rules.dealing import deal_hands
from lapboard.rng import Rng


def compare(kind: str, deals: int, rng: Rng) -> str:
    """Every deal starts with empty tables, and the two answers must agree."""
    quick = plain = 0.0
    for number in range(deals):
        hands = deal_hands(0, rng)
        trump = None if kind == "Bettel" else best_suit(bits_of(hands[0]))
        started = process_time()
        answer = solve_hands(hands, 0, trump)
        halfway = process_time()
        check = solve_plainly(hands, 0, trump)
        quick += halfway - started
        plain += process_time() - halfway
        if answer != check:
            raise SystemExit(f"the solvers disagree on {hands} with trumps {trump}")
        print(f"{kind}: {number + 1}/{deals}", file=stderr)
    times = f"{1000 * quick / deals:.1f} | {1000 * plain / deals:.0f}"
    return f"| {kind} | {deals} | {times} | {plain / quick:.0f} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    rng = Rng(args.seed)
    rows = [compare(kind, args.deals, rng) for kind in ("Brandel and Mord", "Bettel")]
    print("| contract | deals | solver, ms | plain alpha-beta, ms | times as fast (target 5) |")
    print("| --- | --- | --- | --- | --- |", *rows, sep="\n")


if __name__ == "__main__":
    main()
