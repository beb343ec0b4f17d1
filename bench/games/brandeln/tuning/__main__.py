"""Rewrites Brandeln's `players/tuned/`, whatever its numbers were. Needs the `bench` extra."""

import subprocess
import sys
from argparse import ArgumentParser

SEED = 5


def main() -> None:
    parser = ArgumentParser(prog="python -m bench.games.brandeln.tuning", description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    seed = parser.parse_args().seed
    # A process each, so that the second step imports what the first has written.
    for step in ("worths", "caution"):
        subprocess.run([sys.executable, "-m", f"{__package__}.{step}", str(seed)], check=True)


if __name__ == "__main__":
    main()
