"""The taps and holds that four people need round a flat tablet, counted at the glass."""

from collections import Counter

from e2e.kit.flat_coup import FlatCoup
from e2e.kit.harness import SKIP_PIXELS, Server, chromium, new_context
from e2e.kit.player import Player, seats
from lapboard import Record
from lapboard.move import Move
from lapboard_cli.builder.site import build_site

GAMES = 12
PEOPLE = seats("Ann", "Ben", "Cleo", "Dan")
HANDS = {"hands": ["duke captain", "assassin contessa", "duke ambassador", "captain contessa"]}
# A finger under which cards have come into sight was a hold. Any other was a tap.
_COUNT = """
  window.gestures = { taps: 0, holds: 0 };
  addEventListener("pointerup", () => {
    gestures[document.querySelector(".corner") ? "holds" : "taps"] += 1;
  }, true);
"""


def taken(player: Player) -> Counter[str]:
    """The gestures since this was last asked."""
    reset = "() => { const was = gestures; gestures = { taps: 0, holds: 0 }; return was; }"
    return Counter(player.page.evaluate(reset))


def unchallenged_tax(player: Player) -> Counter[str]:
    player.open_game(Record("coup", setup=HANDS), PEOPLE)
    player.tap("action-tax")
    player.spot("action-income")
    assert player.match().view().coins[0] == 5
    return taken(player)


def failed_challenge(player: Player) -> Counter[str]:
    """Everybody has peeked at the deal."""
    player.open_game(Record("coup", setup=HANDS), PEOPLE, {"coup-waits": True})
    table = FlatCoup(player, "medium")
    table.peek_at_the_deal()
    player.tap("action-tax")
    taken(player)
    for move in (
        Move(1, "challenge"),
        Move(0, "reveal", ("duke",)),
        Move(1, "lose", ("contessa",)),
    ):
        table.make(player.match(), move)
    assert player.match().view().lost[1] == ("contessa",)
    return taken(player)


def whole_games(player: Player) -> tuple[Counter[str], int]:
    gestures: Counter[str] = Counter()
    turns = 0
    for seed in range(GAMES):
        player.open_game(Record("coup", len(PEOPLE), seed=seed), PEOPLE)
        table = FlatCoup(player, "medium")
        table.peek_at_the_deal()
        turns += sum(event.kind == "action" for event in table.play_to_the_end().view().log)
        gestures += taken(player)
    return gestures, turns


def main() -> None:
    with Server(build_site()) as server, chromium() as browser:
        context = new_context(browser, service_workers="block")
        context.add_init_script(SKIP_PIXELS + _COUNT)
        player = Player(context.new_page(), server.url)
        print("| four people | taps | holds |\n| --- | ---: | ---: |")
        for name, count in (
            ("A Tax that nobody challenges", unchallenged_tax),
            ("A failed challenge, to the lost card", failed_challenge),
        ):
            gestures = count(player)
            print(f"| {name} | {gestures['taps']} | {gestures['holds']} |", flush=True)
        gestures, turns = whole_games(player)
        taps, holds = gestures["taps"] / turns, gestures["holds"] / turns
        print(f"| Per turn, over {turns} turns | {taps:.2f} | {holds:.2f} |")


if __name__ == "__main__":
    main()
