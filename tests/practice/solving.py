"""Getting to a puzzle on a fake tablet, and through it."""

from lapboard import finish
from lapboard.files.edited import Person
from tests.ui.fake_device import FakeTablet


def at_the_path(game_id, help_level="some", tablet=None):
    tablet = tablet or FakeTablet()
    tablet.family.keep(Person("mia", "Mia", "fox", help_level))
    tablet.tap(f"game-{game_id}", "puzzles")
    tablet.wait(200)
    return tablet


def solve(tablet):
    for _ in range(400):
        if "puzzle-solved" in tablet.elements:
            return
        tablet.step()
    raise AssertionError(f"not solved: {tablet.text}")


def path_of(tablet, game_id, person="mia"):
    return tablet.family.puzzles.of(person, game_id)


def play_the_solution(tablet):
    while tablet.mode.outcome is None:
        tablet.mode.play(finish(tablet.mode.match.hint(0)).move)
        tablet.wait(20_000)
