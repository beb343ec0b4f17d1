"""How often the coach finds a slip: seldom in good play, and more often the weaker the player."""

from lapboard import GAME_IDS, Record, finish
from lapboard.arena import play_out
from lapboard.files.save import Seat
from lapboard.games import find_game
from lapboard.practice.review import Review
from lapboard.replay import Timeline

GAMES = 40
SEED = 2026
PLAYERS = ("random", "easy", "medium", "strong")


def slips_and_praise(game_id: str, player: str) -> str:
    seats = max(3, find_game(game_id).seat_counts()[0])
    seated = [Seat("", "fox"), *[Seat("", "robot", "fair")] * (seats - 1)]
    slips = praised = 0
    for seed in range(SEED, SEED + GAMES):
        match = play_out(Record(game_id, seats, seed=seed), [player, *["fair"] * (seats - 1)])
        review = Review(Timeline(match.record), seated)
        finish(review.work())
        kinds = [moment.kind for moment in review.moments[0]]
        slips += kinds.count("slip")
        praised += kinds[:1] == ["good"]
    return f"{slips / GAMES:.2f} ({praised / GAMES:.0%})"


def main() -> None:
    print(f"| slips a game (games that begin with praise) | {' | '.join(PLAYERS)} |")
    print("| --- " * (1 + len(PLAYERS)) + "|")
    for game_id in GAME_IDS:
        cells = (slips_and_praise(game_id, player) for player in PLAYERS)
        print(f"| {game_id} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
