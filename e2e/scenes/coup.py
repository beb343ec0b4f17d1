"""The screens of the Coup table."""

from collections.abc import Callable

from e2e.kit.player import LONG_NAMES, Player, seats
from lapboard import Record

FAMILY = ("Mia", "Ben", "Oma", "Tom", "Lea", "Papa")
WAITING = {"coup-waits": True}
"""Settings under which a claim stays open for as long as a test needs."""
_AGAINST_COMPUTERS = ("Mia", "easy", "medium", "strong", "medium", "strong")


def six_seats(*moves: str) -> Record:
    """A game in full swing, with seat 0 to act after these moves."""
    setup = {
        "hands": [
            "duke contessa",
            "captain assassin",
            "ambassador",
            "duke captain",
            "contessa",
            "assassin ambassador",
        ],
        "lost": ["", "", "captain", "", "duke", ""],
        "coins": [4, 5, 1, 3, 6, 3],
        "first": 3,
    }
    earlier = ("3 tax", "* allow", "4 income", "5 steal 1", "* allow", "1 block captain", "* allow")
    return Record("coup", setup=setup, moves=(*earlier, *moves))


def showcase(player: Player) -> None:
    player.open_game(six_seats(), seats(*_AGAINST_COMPUTERS))


def aiming(player: Player) -> None:
    player.open_game(six_seats(), seats(*LONG_NAMES))
    player.tap("action-steal")


def crowded(player: Player) -> None:
    player.open_game(six_seats("0 steal 3"), seats(*LONG_NAMES))


def stealing(player: Player) -> None:
    player.open_game(six_seats("0 steal 3"), seats(*_AGAINST_COMPUTERS[:3], *FAMILY[1:4]))


def challenged(player: Player) -> None:
    player.open_game(six_seats("0 assassinate 1", "1 challenge"), seats(*LONG_NAMES))


def exchange(player: Player) -> None:
    record = six_seats("0 income", "1 exchange", "* allow")
    player.open_game(record, seats(*FAMILY), {"coup-facing": True, "coup-passed": True})
    player.tap("lift-curtain-1", "card-0", "card-2")


def exchange_at_the_edge(player: Player) -> None:
    player.open_game(six_seats("0 income", "1 exchange", "* allow"), seats(*FAMILY))
    player.tap("card-2")


def caught(player: Player) -> None:
    player.open_game(six_seats("0 steal 3", "1 challenge"), seats(*LONG_NAMES))
    player.tap("prove")


def with_the_inquisitor(*moves: str) -> Record:
    setup = {
        "hands": ["inquisitor duke", "captain inquisitor", "assassin", "duke contessa"],
        "lost": ["", "", "captain", ""],
        "coins": [4, 5, 1, 3],
    }
    return Record("coup", options={"inquisitor": True}, setup=setup, moves=moves)


def eight_actions(player: Player) -> None:
    player.open_game(with_the_inquisitor(), seats(*_AGAINST_COMPUTERS[:4]))


def examining(player: Player) -> None:
    record = with_the_inquisitor("0 examine 1", "* allow", "1 show inquisitor")
    player.open_game(record, seats(*LONG_NAMES[:4]), {"coup-passed": True})
    player.tap("lift-curtain-0")


def examining_at_the_edge(player: Player) -> None:
    record = with_the_inquisitor("0 examine 1", "* allow", "1 show inquisitor")
    player.open_game(record, seats(*LONG_NAMES[:4]))


def start(player: Player) -> None:
    player.open_game(Record("coup", 2, seed=1, first=1), seats("Mia", "Ben"))


def changing_places(player: Player) -> None:
    player.open_game(Record("coup", 4, seed=1, first=0), seats("Mia", "Ben", "easy", "Oma"))
    player.tap("reseat", "spot-1")


def passed_round(player: Player) -> None:
    player.open_game(six_seats("0 steal 3"), seats(*LONG_NAMES), {"coup-passed": True})


def crib(player: Player) -> None:
    showcase(player)
    player.tap("crib")


def ending(player: Player) -> None:
    moves = "0 tax, * allow, 1 steal 0, * allow, 0 block ambassador, * allow, 2 tax, * allow"
    moves += ", 0 assassinate 1, * allow, * allow, 1 lose captain"
    moves += ", 2 income, 0 income, 2 income, 0 coup 2, 2 lose contessa"
    setup = {
        "hands": ["contessa captain", "captain", "contessa"],
        "lost": ["", "duke", "assassin"],
        "coins": [6, 2, 2],
    }
    record = Record("coup", setup=setup, moves=tuple(moves.split(", ")))
    player.open_game(record, seats("Mia", "Ben", "strong"))


SCENES: dict[str, Callable[[Player], None]] = {
    "showcase": showcase,
    "aiming": aiming,
    "crowded": crowded,
    "stealing": stealing,
    "challenged": challenged,
    "exchange": exchange,
    "exchange-at-the-edge": exchange_at_the_edge,
    "caught": caught,
    "examining-at-the-edge": examining_at_the_edge,
    "eight-actions": eight_actions,
    "examining": examining,
    "start": start,
    "changing-places": changing_places,
    "passed-round": passed_round,
    "crib": crib,
    "ending": ending,
}
