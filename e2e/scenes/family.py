"""A shelf after many games, its album, and a game night."""

import json
from collections.abc import Callable, Mapping
from functools import cache

from e2e.kit.player import Player
from lapboard import GAME_IDS
from lapboard.files.edited import NightPlan, Person
from lapboard.files.history import Entry, volumes_of
from lapboard.files.record import Record
from lapboard.files.result import Result
from lapboard.games import find_game
from lapboard.seats import LEVELS
from lapboard_ui.storage.family import beaten, seat_for
from lapboard_ui.storage.lineups import Lineup
from tests.children.child import play_for
from tests.family.household import A_DAY, PEOPLE, RIVAL, at_home, finish_game, whole_game
from tests.ui.fake_device import FakeTablet

_CHRISTMAS_2026 = 1_798_200_000_000


@cache
def after_games(count: int) -> dict[str, object]:
    """The storage of a family that has played a game a day, and a game night."""
    tablet = at_home()
    tablet.device.database = None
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


def loved(
    *taps: str, games: int = 8, more: Mapping[str, object] | None = None
) -> Callable[[Player], None]:
    def scene(player: Player) -> None:
        player.open({**after_games(games), "settings": {}, **(more or {})})
        player.tap(*taps)

    return scene


def night_of(*points: tuple[int, ...]) -> dict[str, object]:
    people = tuple(seat.person or "" for seat in PEOPLE)
    lines = tuple(dict(zip(people, line, strict=True)) for line in points)
    plan = NightPlan("tonight", people, GAME_IDS[:3], earlier_points=lines)
    return {"night:tonight": plan.to_json()}


def on_a_night(*points: tuple[int, ...]) -> Callable[[Player], None]:
    rules = {"options": {"jokers": 4, "opening": 0}, "open_hands": True}
    return loved("night", more={**night_of(*points), "lineup:rummikub": rules})


def won_together(player: Player) -> None:
    winners = Result("both", 20261224, 2**31, winners=(0, 1, 2))
    [volume] = volumes_of([Entry(winners, "junior-rummy", (*PEOPLE, RIVAL))])
    loved(more={"history:2026-12": volume.to_json()})(player)


def games_waiting(player: Player) -> None:
    loved("playing-a-mia", "playing-b-ben", "game-rummikub", "start")(player)
    player.tap("pause", "shelf")


def full_shelf(player: Player) -> None:
    """Six people, a game of each kind under way, a cup, and two who have solved today's puzzle."""
    tablet = at_home()
    for name, avatar in (("Oma", "cat"), ("Grandpa", "lion"), ("Lotte", "frog")):
        tablet.family.keep(Person(name.lower(), name, avatar))
    tablet.device.now = int(player.page.evaluate("() => Date.now()"))
    everybody = list(map(seat_for, tablet.family.people()))
    for game_id in GAME_IDS:
        seated = everybody[: find_game(game_id).seat_counts()[-1]]
        lineup = Lineup(seated, {})
        tablet.app.go.resume(tablet.library.begin(Record(game_id, len(seated)), lineup))
        tablet.mode.keep()
        for solver in everybody[:2]:
            path = tablet.family.puzzles.of(solver.person, game_id)
            tablet.family.puzzles.add(path.with_days([tablet.home.store.today()]))
    player.open({**_stored(tablet), **night_of((3, 0, 1), (0, 1, 2), (1, 3, 0)), "settings": {}})


def garden(days: int, taps: int = 0) -> Callable[[Player], None]:
    """Two rounds a day, with the last one's gift still to choose."""

    def scene(player: Player) -> None:
        tablet = at_home()
        play_for(tablet, days, 2)
        tablet.family.gardens.count_rounds("a-mia", "latest", 1)
        levels = LEVELS[: days // 7]
        tablet.family.award("a-mia", [beaten("junior-rummy", level) for level in levels], 1)
        player.open({**_stored(tablet), "settings": {}})
        player.tap("garden")
        for _ in range(taps):
            if pointed := player.page.locator("#pointing-hand").get_attribute("data-target"):
                player.tap(pointed)

    return scene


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
    "won-together": won_together,
    "games-waiting": games_waiting,
    "full-shelf": full_shelf,
    "garden-day-1": garden(1),
    "garden-day-7": garden(7, taps=1),
    "garden-day-30": garden(30, taps=2),
    "first-win": first_win,
    "lost-to-a-rival": lost_to_a_rival,
    "album": loved("album"),
    "stickers": loved("album", "part-stickers"),
    "scores": loved("album", "part-scores"),
    "person": loved("family", "edit-person-b-ben"),
    "planning": loved("night", "add-game-coup", "add-game-rummikub"),
    "cup": on_a_night((3, 0, 1), (0, 1, 2), (1, 3, 0)),
    "board": on_a_night((3, 0, 1)),
}
