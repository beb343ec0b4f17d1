import argparse

from bench.browser import hints, history, memory, practice, start, thinking, touch, turns, work
from bench.browser.report import Row, progress, table
from bench.browser.sites import Sites
from e2e.kit.harness import chromium
from e2e.kit.release import SECOND_RELEASE

PARTS = {
    "start": start,
    "work": work,
    "touch": touch,
    "thinking": thinking,
    "hints": hints,
    "practice": practice,
    "history": history,
    "memory": memory,
    "turns": turns,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.browser")
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--baseline", default=SECOND_RELEASE, metavar="COMMIT")
    args = parser.parse_args()
    names, sites = args.only, Sites(args.baseline)
    rows: list[Row] = []
    with chromium() as browser:
        for name in names:
            print(PARTS[name].__doc__, flush=True)
            for row in PARTS[name].measure(browser, sites):
                progress(f"{row.what}: {row.measured}")
                rows.append(row)
        print(f"\nChromium {browser.version}\n\n{table(rows)}")


if __name__ == "__main__":
    main()
