"""What Rummikub's players and hints cost, and how gently they treat the table."""

from collections.abc import Callable
from itertools import pairwise
from statistics import quantiles
from time import process_time

from bench.games.rummikub.positions import three_copy_puzzles, varied_puzzles, view_for
from lapboard.games.rummikub.help.hints import hint, hinted_table
from lapboard.games.rummikub.players.medium import medium
from lapboard.games.rummikub.players.solver import Problem, most_tiles
from lapboard.games.rummikub.players.strong import strong
from lapboard.games.rummikub.players.tidying import Budget, broken_melds, least_change
from lapboard.games.rummikub.rules.view import View
from lapboard.slices import Thinking, finish

POSITIONS = 300
SEED = 2026
THINKERS: dict[str, Callable[[View], Thinking[object]]] = {
    "medium": medium,
    "strong": strong,
    "hint": hint,
}


def slice_times(thinking: Thinking[object]) -> list[float]:
    marks = [process_time(), *(process_time() for _ in thinking), process_time()]
    return [(end - start) * 1000 for start, end in pairwise(marks)]


def print_times(title: str, problems: list[Problem]) -> None:
    print(f"| CPU time, {title} | decision, p95 | slowest decision | slice, p99 | longest slice |")
    print("| --- | --- | --- | --- | --- |")
    for name, thinker in THINKERS.items():
        decisions = [slice_times(thinker(view_for(problem))) for problem in problems]
        totals = [sum(slices) for slices in decisions]
        every = [time for slices in decisions for time in slices]
        figures = (
            quantiles(totals, n=20)[-1],
            max(totals),
            quantiles(every, n=100)[-1],
            max(every),
        )
        print(f"| {name} | " + " | ".join(f"{ms:.1f} ms" for ms in figures) + " |", flush=True)
    print()


def main() -> None:
    problems = varied_puzzles(POSITIONS, SEED)
    print_times("two copies", problems)
    print_times("three copies", three_copy_puzzles(POSITIONS, SEED))
    melds = plain = gentle = hinted = 0
    for problem in problems:
        if problem.opened and (found := finish(most_tiles(problem))):
            melds += len(problem.table)
            plain += len(broken_melds(problem.table, found))
            gentle += len(
                broken_melds(problem.table, finish(least_change(problem, found, Budget(150))))
            )
            advice = finish(hint(view_for(problem)))
            assert advice is not None
            hinted += len(broken_melds(problem.table, hinted_table(advice)))
    print("| play | melds taken apart |\n| --- | --- |")
    for play, broken in (("a plain optimum", plain), ("a gentle one", gentle), ("a hint", hinted)):
        print(f"| {play} | {broken / melds:.0%} |")


if __name__ == "__main__":
    main()
