"""The games in the box. Each is imported only when it is asked for."""

from importlib import import_module

from lapboard.errors import Refusal
from lapboard.game import AnyGame

GAME_IDS = (
    "junior-rummy",
    "rummikub",
    "brandeln",
    "coup",
)


def folder_of(game_id: str) -> str:
    """The name of a game's folder, here and among the tables."""
    return game_id.replace("-", "_")


def find_game(game_id: str) -> AnyGame:
    wanted = game_id.strip().lower()
    if wanted not in GAME_IDS:
        raise Refusal(
            "unknown-game",
            "unknown game '{game}'; choose from " + ", ".join(GAME_IDS),
            game=game_id,
        )
    game: AnyGame = import_module(f"{__name__}.{folder_of(wanted)}.game").GAME
    return game
