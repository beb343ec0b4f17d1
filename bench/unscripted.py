"""The unscripted players of the tests, for much longer: `python -m bench.unscripted`.

The exit status is 1 if they find anything.
"""

import argparse
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from itertools import count
from pathlib import Path

_REPORT = re.compile(r"^[\w-]+ (without a browser|in \w+): (\d+) steps.*", re.MULTILINE)


def steps_in(tests: Sequence[str], **settings: int) -> Counter[str]:
    """Run the tests, pass on their reports, and count the steps by where they were taken."""
    run = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-n", "3", "--dist", "worksteal", "-rP", *tests],
        cwd=Path(__file__).parent.parent,
        env=os.environ | {f"LAPBOARD_{name.upper()}": str(n) for name, n in settings.items()},
        capture_output=True,
        text=True,
    )
    if run.returncode:
        sys.exit(f"With {settings}:\n{run.stdout}")
    steps: Counter[str] = Counter()
    for report in _REPORT.finditer(run.stdout):
        print(report[0], flush=True)
        steps[report[1]] += int(report[2])
    return steps


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.unscripted", description=__doc__)
    parser.add_argument("--steps", type=int, default=200_000, help="without a browser")
    parser.add_argument("--browser-steps", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    total: Counter[str] = Counter()
    if args.steps:
        total += steps_in(["tests/unscripted", "-k", "no_order"], steps=args.steps, seed=args.seed)
    goal = total.total() + args.browser_steps
    seeds = count(args.seed)
    while total.total() < goal:
        total += steps_in(["e2e/unscripted/test_unscripted.py"], whole_games=1, seed=next(seeds))
    for place, steps in total.items():
        print(f"Nothing found in {steps:,} steps {place}.")


if __name__ == "__main__":
    main()
