"""How long Brandeln's strong player thinks in CPython: per decision, and between two pauses."""

from statistics import quantiles
from sys import stderr
from time import process_time

from bench.games.brandeln.duel import new_deal, play_deal
from lapboard.games.brandeln.game import GAME
from lapboard.games.brandeln.rules.view import View
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard.slices import Thinking

DEALS = 30
SEED = 2026


def main() -> None:
    strong = GAME.player("strong")
    decisions: list[float] = []
    slices: list[float] = []

    def timed(view: View, rng: Rng) -> Thinking[Move | None]:
        thinking = strong(view, rng)
        decisions.append(0)
        while True:
            started = process_time()
            try:
                next(thinking)
            except StopIteration as stop:
                move: Move | None = stop.value
                return move
            finally:
                slices.append(1000 * (process_time() - started))
                decisions[-1] += slices[-1]
            yield

    for number in range(DEALS):
        play_deal(new_deal(SEED, number), [timed] * 4)
        print(f"thinking: {number + 1}/{DEALS}", file=stderr)
    print("| Brandeln, strong | count | median, ms | p95, ms | longest, ms |")
    print("| --- | --- | --- | --- | --- |")
    for name, times in (("decisions", decisions), ("slices", slices)):
        cuts = quantiles(times, n=20)
        print(f"| {name} | {len(times)} | {cuts[9]:.1f} | {cuts[18]:.1f} | {max(times):.1f} |")


if __name__ == "__main__":
    main()
