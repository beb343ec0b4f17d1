import argparse

from bench.browser import hints, history, memory, practice, start, thinking, touch, turns
from bench.browser.report import Row, progress, table
from e2e.kit.harness import chromium
from lapboard_cli.builder.site import build_site

PARTS = {
    "start": start,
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
    names = parser.parse_args().only
    files = build_site()
    rows: list[Row] = []
    with chromium() as browser:
        for name in names:
            print(PARTS[name].__doc__, flush=True)
            for row in PARTS[name].measure(browser, files):
                progress(f"{row.what}: {row.measured}")
                rows.append(row)
        print(f"\nChromium {browser.version}\n\n{table(rows)}")


if __name__ == "__main__":
    main()
