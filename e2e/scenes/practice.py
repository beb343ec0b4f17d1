"""The coach and the puzzles."""

from collections.abc import Callable
from dataclasses import replace

from e2e.kit.player import Player, seats
from lapboard import Match, Record
from lapboard.arena import play_out
from lapboard.files.edited import Person
from lapboard.files.puzzle_path import PuzzlePath
from lapboard.files.save import Save

Scene = Callable[[Player], None]
_FAMILY = (Person("mia", "Mia", "fox"), Person("max", "Maximiliane-Theresia", "owl", "full"))


def finished_game(game_id: str, seed: int = 2) -> Save:
    """Mia, who overlooks things, against computer players."""
    count = 4 if game_id == "brandeln" else 3
    match = play_out(Record(game_id, count, seed=seed), ["easy", *["fair"] * (count - 1)])
    mia, *others = seats("Mia", *["fair"] * (count - 1))
    return Save("done", match.record, (mia._replace(person="mia"), *others), finished=True)


def _family() -> dict[str, object]:
    return {f"member:{person.id}": person.to_json() for person in _FAMILY} | {"settings": {}}


def coached(game_id: str) -> Scene:
    def scene(player: Player) -> None:
        player.open({**_family(), "save:done": finished_game(game_id).to_json()}, "done")
        player.tap("coach")
        player.spot("try")
        player.page.wait_for_selector("#review-foot progress", state="detached")
        player.tap("next-moment")

    return scene


def quiz(*taps: str) -> Scene:
    """Mia drew, though a split would have emptied her rack."""

    def scene(player: Player) -> None:
        table = ["k1 k2 k3 k4 k5", "r1 r2 r3"]
        setup = {"hands": ["k3", "r4"], "table": table, "opened": [True, True]}
        moves = ("0 draw", f"1 play {', '.join(table)} r4")
        record = Match(Record("rummikub", setup=setup, moves=moves)).record
        save = Save("done", record, seats("Mia", "fair"), finished=True)
        player.open({**_family(), "save:done": save.to_json()}, "done")
        player.tap("coach", *taps)
        player.spot("answer")

    return scene


def path(game_id: str, *taps: str) -> Scene:
    def scene(player: Player) -> None:
        walked = PuzzlePath("mia", game_id, (11, 8, 3, 0, 0))
        stored = {f"path:{walked.id}": walked.to_json(), **_family()}
        done = replace(finished_game(game_id), updated=1)
        player.open({**stored, "save:done": done.to_json()})
        player.tap(f"game-{game_id}", "puzzles", "solver-mia", *taps)

    return scene


def themed(game_id: str, level: int, seed: int, *taps: str) -> Scene:
    def scene(player: Player) -> None:
        walked = PuzzlePath("mia", game_id, (seed,) * 5)
        player.open({f"path:{walked.id}": walked.to_json(), **_family()})
        player.tap(f"game-{game_id}", "puzzles", "solver-mia", f"level-{level}")
        player.page.wait_for_selector("main.puzzle")
        player.tap(*taps)

    return scene


def weaknesses(player: Player) -> None:
    often = {"coup": "could-assassinate", "junior-rummy": "could-take-and-go-out"}
    paths = [PuzzlePath("mia", game, slips={"a": (slip, slip)}) for game, slip in often.items()]
    player.open({**{f"path:{it.id}": it.to_json() for it in paths}, **_family()})
    player.tap("family", "edit-person-mia")
    player.spot("drill-coup_count-contessas")


def puzzle(game_id: str, level: int, *taps: str) -> Scene:
    def scene(player: Player) -> None:
        path(game_id, f"level-{level}")(player)
        player.page.wait_for_selector("main.puzzle")
        player.tap(*taps)

    return scene


def solved(player: Player) -> None:
    puzzle("junior-rummy", 1)(player)
    player.play(most_steps=200)


SCENES: dict[str, Scene] = {
    "coach-rummikub": coached("rummikub"),
    "coach-junior-rummy": coached("junior-rummy"),
    "coach-brandeln": coached("brandeln"),
    "coach-coup": coached("coup"),
    "question": quiz(),
    "wrong-answer": quiz("quiz", "draw"),
    "path": path("rummikub"),
    "puzzle-rummikub": puzzle("rummikub", 5, "hint", "hint"),
    "puzzle-junior-rummy": puzzle("junior-rummy", 4, "hint"),
    "puzzle-brandeln": puzzle("brandeln", 5),
    "puzzle-trumps": themed("brandeln", 3, 4),
    "puzzle-coup": themed("coup", 3, 2, "hint"),
    "earlier-days": path("coup", "days"),
    "weaknesses": weaknesses,
    "solved": solved,
}
