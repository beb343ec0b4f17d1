"""A shelf after many games, its album, and a game night."""

import json
from collections.abc import Callable
from functools import cache

from e2e.kit.player import Player
from lapboard import GAME_IDS
from tests.family.household import A_DAY, PEOPLE, RIVAL, at_home, finish_game, whole_game
from tests.ui.fake_device import FakeTablet

_CHRISTMAS_2026 = 1_798_200_000_000


@cache
def after_games(count: int) -> dict[str, object]:
    """The storage of a family that has played a game a day, and a game night."""
    tablet = at_home()
    tablet.device.now = _CHRISTMAS_2026 - count * A_DAY
    for number in range(count):
        game_id = GAME_IDS[number % len(GAME_IDS)]
        seated = (*PEOPLE, RIVAL)[0 if game_id == "brandeln" else number % 3 :]
        finish_game(tablet, whole_game(game_id, len(seated), number), seated)
        tablet.device.now += A_DAY
    tablet.family.award("b-ben", ["cup-first"], 1)
    return _stored(tablet)


def _stored(tablet: FakeTablet) -> dict[str, object]:
    storage = tablet.device.storage
    return {key.removeprefix("lapboard:"): json.loads(text) for key, text in storage.items()}


def loved(*taps: str, games: int = 8, **more: object) -> Callable[[Player], None]:
    def scene(player: Player) -> None:
        player.open({**after_games(games), "settings": {}, **more})
        player.tap(*taps)

    return scene


def night_of(*points: tuple[int, ...]) -> dict[str, object]:
    people = [seat.to_json() for seat in PEOPLE]
    return {"id": "tonight", "people": people, "games": GAME_IDS[:3], "points": points}


def games_waiting(player: Player) -> None:
    loved("playing-a-mia", "playing-b-ben", "game-rummikub", "start")(player)
    player.tap("pause", "shelf")


def first_win(player: Player) -> None:
    tablet = at_home()
    save = finish_game(tablet, whole_game("junior-rummy", 4, 0, 0), (*PEOPLE, RIVAL))
    player.open({**_stored(tablet), "settings": {}}, save.id)
    player.page.wait_for_selector("#kind-lines .sticker")


def lost_to_a_rival(player: Player) -> None:
    tablet = at_home()
    save = finish_game(tablet, whole_game("brandeln", 4, 0, 3), (*PEOPLE, RIVAL))
    player.open({**_stored(tablet), "settings": {}}, save.id)
    player.spot("rematch")


SCENES: dict[str, Callable[[Player], None]] = {
    "loved-shelf": loved(),
    "games-waiting": games_waiting,
    "first-win": first_win,
    "lost-to-a-rival": lost_to_a_rival,
    "album": loved("album"),
    "stickers": loved("album", "part-stickers"),
    "scores": loved("album", "part-scores"),
    "person": loved("family", "edit-person-b-ben"),
    "planning": loved("night", "add-game-coup", "add-game-rummikub"),
    "cup": loved("night", night=night_of((3, 0, 1), (0, 1, 2), (1, 3, 0))),
    "board": loved("night", night=night_of((3, 0, 1))),
}
