"""How early the strong player should start to hold its tiles back."""

from lapboard import Match, Record
from lapboard.arena import estimate
from lapboard.games.rummikub.players.levels import PLAYERS, as_player
from lapboard.games.rummikub.players.strong import strong
from lapboard.rng import Rng, derive_seed
from lapboard.slices import finish

SEED = 2
GAMES = 120
THRESHOLDS = (1, 2, 3, 5)


def play(close_to_out: int, number: int) -> tuple[float, float]:
    """Whether it beat `most-tiles` in one game, and in what share of its turns it laid tiles."""
    deal, seat = divmod(number, 2)
    match = Match(Record("rummikub", 2, seed=derive_seed(SEED, deal)))
    player = as_player(lambda view, rng: strong(view, close_to_out))
    laid = []
    while not match.winners:
        mover = match.to_act[0]
        chooser = player if mover == seat else PLAYERS["most-tiles"]
        move = finish(chooser(match.view(mover), Rng(0)))
        assert move is not None
        match.play(move)
        if mover == seat:
            laid.append(move.verb == "play")
    return seat in match.winners, sum(laid) / max(len(laid), 1)


def main() -> None:
    print("| holds back when a rival has | wins | turns that lay |\n| --- | --- | --- |")
    for threshold in THRESHOLDS:
        wins, laying = map(estimate, zip(*(play(threshold, n) for n in range(GAMES)), strict=True))
        share = f"{wins.mean:.0%} ± {wins.margin:.0%}"
        print(f"| {threshold} or fewer | {share} | {laying.mean:.0%} |", flush=True)


if __name__ == "__main__":
    main()
