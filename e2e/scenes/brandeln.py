"""The distinct screens of the Brandeln table."""

from collections.abc import Callable

from e2e.kit.player import LONG_NAMES, Player, seats
from lapboard.arena import next_move
from lapboard.files.record import Record
from lapboard.match import Match

HANDS = (
    "CJ C7 CK SA HA HQ D9",
    "CQ SK SQ HK H9 DA DK",
    "CA CT SJ ST HJ DQ DJ",
    "C9 S9 S7 HT H7 DT D7",
)
FAMILY = seats("Ann", "easy", "medium", "strong")
_LONG_AUCTION = (
    "0 bid 3; 1 bid 4; 2 bid 5; 3 bid 6; 0 hold; 1 bid bettel; 2 bid mord; 3 pass; 0 hold"
)
_FIVE_IN_CLUBS = "0 bid 3; 1 bid 4; 2 pass; 3 pass; 0 bid 5; 1 pass; 0 trump C"


def position(calls: str = "", cards: str = "", hands: tuple[str, ...] = HANDS) -> Record:
    """The record after these moves, and then these cards, each played in turn."""
    moves = tuple(move for move in calls.split(";") if move)
    match = Match(Record("brandeln", setup={"hands": hands}, moves=moves))
    for card in cards.split():
        match.play(f"{match.to_act[0]} play {card}")
    return match.record


def showcase(player: Player) -> None:
    record = position(_FIVE_IN_CLUBS, "D9 DK DJ D7 HK HJ HT")
    player.open_game(record, FAMILY, {"two-taps": True})
    player.tap("card-HA")


def auction(player: Player) -> None:
    player.open_game(position("0 bid 3; 1 bid 4; 2 pass; 3 pass"), FAMILY)


def opening_bid(player: Player) -> None:
    player.open_game(position("0 pass; 1 pass; 2 pass"), (*FAMILY[1:], FAMILY[0]))


def trumps(player: Player) -> None:
    record = position("0 bid 4; 1 pass; 2 pass; 3 pass")
    player.open_game(record, (FAMILY[0]._replace(help="full"), *FAMILY[1:]))


def curtain(player: Player) -> None:
    player.open_game(position(_FIVE_IN_CLUBS, "SA SQ ST"), seats("Ann", "Ben", "Cleo", "Dan"))


def crowded(player: Player) -> None:
    record = position(_LONG_AUCTION + "; 1 pass; 2 pass; 0 trump C", "CJ CQ CT C9 SA SQ ST")
    player.open_game(record, seats(*LONG_NAMES[:4]), open_hands=True)


def claim(player: Player) -> None:
    record = position("0 bid 3; 1 pass; 2 pass; 3 pass; 0 trump C", "SA SQ ST S7")
    player.open_game(record, FAMILY)
    player.spot("claim")


def late_with_long_names(player: Player) -> None:
    match = Match(Record("brandeln", options={"deals": 16}, seed=3))
    while len(match.view().sheet) < 15 or match.view().deal.phase != "play":
        match.play(next_move(match, ["random"] * 4))
    player.open_game(match.record, seats(*LONG_NAMES[:4]))


def result(player: Player) -> None:
    record = position("0 bid mord; 1 pass; 2 pass; 3 pass; 0 trump C", "D9 DA DJ D7")
    player.open_game(record, FAMILY)


def score_sheet(player: Player) -> None:
    match = Match(Record("brandeln", seed=3))
    while len(match.view().sheet) < 3:
        match.play(next_move(match, ["medium"] * 4))
    player.open_game(match.record, FAMILY)
    player.tap("deal-scores")


SCENES: dict[str, Callable[[Player], None]] = {
    "showcase": showcase,
    "auction": auction,
    "opening-bid": opening_bid,
    "trumps": trumps,
    "curtain": curtain,
    "crowded": crowded,
    "claim": claim,
    "late-with-long-names": late_with_long_names,
    "result": result,
    "score-sheet": score_sheet,
}
