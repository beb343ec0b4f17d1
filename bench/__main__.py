"""Runs every benchmark, one after another: `make bench`.

Scripts that tune or train are left out, because they change the players.
"""

import subprocess
import sys
import time

BENCHMARKS = (
    "browser",
    "load_time",
    "games.rummikub.solver",
    "games.rummikub.thinking",
    "games.brandeln.solver",
    "games.brandeln.thinking",
    "games.brandeln.slips",
    "practice.puzzles",
    "practice.coach",
    "strength",
    "league",
    "games.coup.gestures",
    "games.coup.exploit",
    "games.coup.responder",
    "games.brandeln.ismcts",
    "soak --games 20000",
    "unscripted",
)


def main() -> int:
    failed = []
    for number, name in enumerate(BENCHMARKS, 1):
        print(f"\n## {number} of {len(BENCHMARKS)}: python -m bench.{name}\n", flush=True)
        start = time.monotonic()
        if subprocess.run([sys.executable, "-m", *f"bench.{name}".split()]).returncode:
            failed.append(name)
        print(f"\nThat took {time.monotonic() - start:.0f} s.", flush=True)
    if failed:
        print(f"These did not finish: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
