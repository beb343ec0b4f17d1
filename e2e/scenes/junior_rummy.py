"""The screens of the Junior Rummy table."""

from collections.abc import Callable, Mapping

from e2e.kit.player import LONG_NAMES, Player, children, seats
from lapboard import Record

_EVERY_OPTION = {"knocking": True, "minus_points": True, "wrap": True}


def position(*moves: str, options: Mapping[str, object] | None = None, **setup: object) -> Record:
    return Record("junior-rummy", options=options or {}, setup=setup, moves=moves)


def _garden(*moves: str) -> Record:
    return position(
        *moves,
        hands=["p1 p2 b2 b6 g5 y2 J", "g1 y6 y1 p6", "b1 g6 y5 y4 p2"],
        table=["g2 g3 g4", "p4 b4 y4", "b3 J=b4 b5"],
        opened=[False, True, True],
        stock="p3",
        discard="y3",
        stars=[1, 2, 0],
    )


def showcase(player: Player) -> None:
    player.open_game(_garden("0 draw stock"), seats("Mia", "easy", "medium"))
    player.tap("card-p1-0", "card-p2-0", "card-p3-0")


def full_help(player: Player) -> None:
    player.open_game(_garden("0 draw stock"), children(seats("Mia", "easy", "medium")))


def doubt(player: Player) -> None:
    player.open_game(_garden("0 draw stock"), children(seats("Mia", "easy", "medium")))
    player.tap("card-J-0", "discard")


def together(player: Player) -> None:
    options = {"together": True, "stars_to_win": 2}
    hands = ["p1 p2 b2 b6 g5 y2 g1 y6", "b1 g6 y5 y4 p2 J p6 b3", "g2 g3 g4 p4 b4 y4 b5 p5"]
    record = position("0 draw stock", options=options, hands=hands, stock="p3", stars=[1, 1, 0])
    player.open_game(record, children(seats("Mia", "Ben", "easy")))
    player.tap("lay", "toy-molehill")


def joker_choice(player: Player) -> None:
    player.open_game(_garden("0 draw stock"), seats("Mia", "easy", "medium"))
    player.tap("card-p2-0", "card-p3-0", "card-J-0", "lay")


def knocking(player: Player) -> None:
    moves = ("0 draw stock", "0 discard p5", "3 knock")
    hands = ["p1 p5 b3", "g1 g2 y5", "b2 b3 y6", "y2 y3 b6"]
    record = position(*moves, options=_EVERY_OPTION, hands=hands, discard="b1")
    player.open_game(record, seats("Mia", "Ben", "Oma", "Tom"))


def knock_won(player: Player) -> None:
    knocking(player)
    player.tap("lift-curtain-1", "stock")


def crowded(player: Player) -> None:
    record = position(
        "0 draw stock",
        options=_EVERY_OPTION,
        hands=["p1 p2 p5 p6 b1 b2 b6 g1 g5 g6 y1 y6 J", "b5 y5", "g4", "y2"],
        table=[
            "p1 p2 p3 p4 p5 p6",
            "b1 b2 b3",
            "b4 J=b5 b6",
            "g1 g2 g3",
            "g4 g5 g6",
            "y1 y2 y3",
            "y4 y5 y6",
            "p3 b3 g3 y3",
            "p4 b4 J=g4",
        ],
        opened=[True] * 4,
        discard="y4",
        stars=[2, 2, 1, 2],
        minus=[45, 112, 38, 70],
    )
    player.open_game(record, seats(*LONG_NAMES[:4]))
    player.tap("lift-curtain-0")


def _going_out(
    *moves: str, stars: int = 1, options: Mapping[str, object] | None = None, **more: object
) -> Record:
    return position(
        "0 draw stock",
        "0 meld y4 y5 y6",
        "0 discard b2",
        *moves,
        options=options,
        hands=["y4 y5 b2", "J g2 p1 p6 b5", "b1 b3 g6", "p2 p4 g1 g5 y1 y2 y3 b6"],
        stock="y6",
        stars=[stars, 2, 0, 1],
        **more,
    )


def star_choice(player: Player) -> None:
    player.open_game(_going_out(), seats("Mia", "Ben", "easy", "strong"))


def minus_sheet(player: Player) -> None:
    record = _going_out("0 star g", options=_EVERY_OPTION)
    player.open_game(record, seats("Mia", "Ben", "easy", "strong"))


def ending(player: Player) -> None:
    player.open_game(_going_out(stars=2), seats("Mia", "Ben", "easy", "strong"))


def minus_ending(player: Player) -> None:
    record = _going_out("0 star g", stars=2, options=_EVERY_OPTION, minus=[31, 4, 22, 17])
    player.open_game(record, seats("Mia", "Ben", "easy", "strong"))


def look_back(player: Player) -> None:
    ending(player)
    player.tap("coach", "step-1")


SCENES: dict[str, Callable[[Player], None]] = {
    "showcase": showcase,
    "full-help": full_help,
    "doubt": doubt,
    "together": together,
    "joker-choice": joker_choice,
    "knocking": knocking,
    "knock-won": knock_won,
    "crowded": crowded,
    "star-choice": star_choice,
    "minus-sheet": minus_sheet,
    "ending": ending,
    "minus-ending": minus_ending,
    "look-back": look_back,
}
