"""Rummikub's screens."""

from collections.abc import Callable
from dataclasses import replace

from e2e.kit.player import LONG_NAMES, Player, seats
from lapboard.arena import play_out
from lapboard.files.record import Record

_LONG_NAMES = ("Maximiliane-Theresia", "Wolfgang Bartholomew", "Annemarie Wilhelmine")

_MID_TABLE = "r4 r5 r6 r7 r8, k10 b10 r10 y10, b4 b5 J=b6 b7, k7 b7 y7, y8 y9 y10 y11, k11 k12 k13"
_MID_GAME = {
    "hands": [
        "k1 k2 k9 b3 b8 b9 r2 r6 r11 y5 y12 J",
        "k4 k12 b1 b13 r1 r9 y2 y3 y13",
        "k3 k5 b2 b4 b12 r3 r13 y1 y4 y6 y9",
    ],
    "table": _MID_TABLE.split(", "),
    "opened": [True, True, True],
    "first": 1,
}

# 90 tiles on the table leave only 18 for the racks, even with four jokers.
_FULL_TABLE = [
    *("k1 b1 r1 y1", "k1 b1 r1", "k2 b2 r2 y2", "k3 b3 J=r3", "k13 b13 r13 y13", "k13 r13 y13"),
    *("k12 b12 r12", "k12 r12 y12", "k11 b11 y11", "k3 k4 k5 k6 k7", "k8 k9 k10", "k5 k6 k7 k8 k9"),
    *("b4 b5 b6", "b7 b8 b9 b10", "b3 b4 b5 J=b6 b7", "r2 r3 r4 r5 r6 r7 r8 r9", "r9 r10 r11"),
    *("r4 r5 r6", "y3 y4 y5 y6", "y7 y8 y9 y10", "y4 y5 y6 y7", "k10 b10 r10", "b8 r8 y8"),
    "b11 b12 b13",
]
_LAST_TILES = "k2 k4 k11 b2 b6 b9 r3 r7 r11 y1 J"

# With a third copy, 40 more tiles make it 130.
_THIRD_COPY = [
    *("k1 b1 r1 y1", "k2 b2 y2", "k3 b3 r3 y3", "k4 b4 y4", "k5 k6 k7", "b5 b6 b7 b8", "r5 r6 r7"),
    *("y5 y6 y7 y8", "k9 r9 y9", "k10 b10 r10", "k11 b11 r11", "k13 r13 J=y13"),
]
_SIX_RACKS = ["k2 k4 k8 k11 k12 b2 b6 b9 b12 r3 r7 r11 y1 J", "y2 y3", "y9 y10", "y11", "r2", "y12"]


def _six_seat_record(table: list[str]) -> Record:
    setup = {"hands": _SIX_RACKS, "table": table}
    opened = [True, True, False, True, True, False]
    options = {"jokers": 4, "joker_rule": "table", "timer": (3600, 0, 0, 0, 0, 0)}
    return Record("rummikub", options=options, setup={**setup, "opened": opened})


def crowded_record() -> Record:
    hands = [_LAST_TILES, "y2 y3", "y9 y10", "y11"]
    setup = {"hands": hands, "table": _FULL_TABLE, "opened": [True] * 4}
    return Record("rummikub", options={"jokers": 4}, setup=setup)


def full_rack_record() -> Record:
    """32 tiles on the rack, and nearly all the others on the table."""
    taken = " ".join(_FULL_TABLE[-6:])
    hands = [f"{_LAST_TILES} {taken}", "y2 y3", "y9 y10", "y11"]
    setup = {"hands": hands, "table": _FULL_TABLE[:-6], "opened": [True] * 4}
    return Record("rummikub", options={"jokers": 4}, setup=setup)


def showcase(player: Player) -> None:
    moves = ("1 play " + _MID_TABLE.replace("r7 r8", "r7 r8 r9"), "2 draw")
    record = Record("rummikub", setup=_MID_GAME, moves=moves)
    player.open_game(record, seats("Mia", "medium", "easy"))
    player.tap("tile-r6b")


def crowded(player: Player) -> None:
    player.open_game(crowded_record(), seats(*_LONG_NAMES, "strong"))
    player.tap("lift-curtain-0")


def full_rack(player: Player) -> None:
    player.open_game(full_rack_record(), seats(*_LONG_NAMES, "strong"))
    player.tap("lift-curtain-0", "tile-k4b", "new-row", "tile-y1b", "tile-k13a")


def opening(player: Player) -> None:
    setup = {"hands": ["k1 k7 k8 k9 b2 b3 b11 r2 r5 r13 y2 y6 y10 J", "k13 b13 r12"]}
    mia, robot = seats("Mia", "easy")
    player.open_game(Record("rummikub", setup=setup), (mia._replace(help="full"), robot))
    player.tap("tile-k7a", "tile-k8a", "tile-k9a", "new-row")


def curtain(player: Player) -> None:
    record = Record("rummikub", options={"timer": 60}, setup=_MID_GAME)
    player.open_game(record, seats("Mia", "Ben", "easy"))


_BEFORE_THE_REBUILD = "r4 r5 r6 r7, b4 b5 b6 b7, k7 k8 k9 k10, k2 b2 y2, y10 y11 y12"
_AFTER_THE_REBUILD = "r4 r5 r6, b4 b5 b6, k8 k9 k10, k2 b2 y2, y10 y11 y12, k7 b7 r7 y7"


def rebuilt_record() -> Record:
    """The second player has drawn, and the third has taken three melds apart for one tile."""
    hands = ["k1 k12 b9 r2 r13 y1 y4", "k3 b1 r9", "y7 b12 r1 k13"]
    setup = {"hands": hands, "table": _BEFORE_THE_REBUILD.split(", "), "opened": [True] * 3}
    moves = ("0 draw", "1 draw", f"2 play {_AFTER_THE_REBUILD}")
    return Record("rummikub", setup=setup, moves=moves)


def recap(player: Player) -> None:
    player.open_game(rebuilt_record(), seats("Mia", "Ben", LONG_NAMES[0]))
    # The page stands still on the first sight of the laid tile.
    player.page.evaluate("""() => {
      const wait = window.setTimeout;
      const isHeld = (time) => time > 400 && document.querySelector(".past-tile > .laid");
      window.setTimeout = (action, time) => wait(() => isHeld(time) || action(), time);
    }""")
    player.tap("recap")
    player.page.wait_for_selector(".past-tile > .laid")


def drawn_tile(player: Player) -> None:
    player.open_game(rebuilt_record(), seats("Mia", "Ben", "Dan"))
    player.tap("lift-curtain-0", "draw")


def match_ending(player: Player) -> None:
    match = play_out(Record("rummikub", 4, {"rounds": 2}, seed=1), ["fair"] * 4)
    player.open_game(match.record, seats("Mia", LONG_NAMES[0], "medium", "easy"))


def round_result(player: Player) -> None:
    setup = {"hands": ["k4", "J b5 r12 y1 y2 y9", "r1 k13"], "table": ["k1 k2 k3"]}
    record = Record(
        "rummikub",
        options={"rounds": 3},
        setup={**setup, "opened": [True] * 3},
        moves=("0 play k1 k2 k3 k4",),
    )
    player.open_game(record, seats("Mia", "medium", "easy"))


def crowded_opening(player: Player) -> None:
    record = full_rack_record()
    setup = {**(record.setup or {}), "opened": [False, True, True, True]}
    record = replace(record, setup=setup, options={"jokers": 4, "timer": 3600})
    player.open_game(record, seats("Mia", "easy", "medium", "strong"))


def ending(player: Player) -> None:
    hands = ["k4", "J b5 r12 y1 y2 y9 k7 k8 b1 b2 r3 r4 y12 y13", "r1 k13", "b9 b10 k1"]
    setup = {"hands": hands, "table": ["k1 k2 k3"], "opened": [True] * 4}
    record = Record("rummikub", setup=setup, moves=("0 play k1 k2 k3 k4",))
    player.open_game(record, seats("Mia", "Ben", "medium", "easy"))


def six_seats(player: Player, table: list[str] = _THIRD_COPY) -> None:
    player.open_game(_six_seat_record(table), seats(*LONG_NAMES[:5], "strong"))
    player.tap("lift-curtain-0")


def fullest_table(player: Player) -> None:
    """Not among the scenes: on a phone, 130 tiles are below the 24 px that those must keep."""
    six_seats(player, _FULL_TABLE + _THIRD_COPY)


def six_seats_curtain(player: Player) -> None:
    player.open_game(Record("rummikub", 6, first=0), seats("Mia", "Ben", *LONG_NAMES[:3], "easy"))


def six_seats_setup(player: Player) -> None:
    player.open_for_a_child()
    player.tap("game-rummikub")
    for _seat in range(4):
        player.tap("add-seat", "computer-easy")
    player.tap("fold", "option-jokers_2", "option-timer_2")


def _six_seat_round(rounds: int) -> Record:
    hands = [
        "k4",
        "J b5 r12 y1 y2 y9 k7 k8 b1 b2 r3 r4 y12 y13",
        "r1 k13",
        "b9 b10 k1",
        "y5",
        "J r8",
    ]
    setup = {"hands": hands, "table": ["k1 k2 k3"], "opened": [True] * 6}
    options = {"rounds": rounds, "winner": "rounds", "joker_points": 50}
    return Record("rummikub", options=options, setup=setup, moves=("0 play k1 k2 k3 k4",))


def house_rule_pages(player: Player) -> None:
    """As many pages as there can be, beside the button that reads them aloud."""
    options = {"joker_rule": "table", "timer": 60, "rounds": 2}
    player.open_game(Record("rummikub", 2, options, first=0), seats("Mia", "easy"))
    player.tap("rules", *["turn-1"] * 7)
    player.page.evaluate("document.documentElement.dataset.voice = 'yes'")


def six_seats_round_result(player: Player) -> None:
    player.open_game(_six_seat_round(3), seats("Mia", *LONG_NAMES[:3], "medium", "easy"))


def six_seats_ending(player: Player) -> None:
    player.open_game(_six_seat_round(1), seats("Mia", *LONG_NAMES[:3], "medium", "easy"))


SCENES: dict[str, Callable[[Player], None]] = {
    "showcase": showcase,
    "crowded": crowded,
    "full-rack": full_rack,
    "opening": opening,
    "crowded-opening": crowded_opening,
    "curtain": curtain,
    "recap": recap,
    "drawn-tile": drawn_tile,
    "match-ending": match_ending,
    "ending": ending,
    "round-result": round_result,
    "house-rule-pages": house_rule_pages,
    "six-seats": six_seats,
    "six-seats-setup": six_seats_setup,
    "six-seats-curtain": six_seats_curtain,
    "six-seats-round-result": six_seats_round_result,
    "six-seats-ending": six_seats_ending,
}
