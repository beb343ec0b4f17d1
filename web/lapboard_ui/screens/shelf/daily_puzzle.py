"""The puzzle of the day on the shelf: who has solved it, and who is going to."""

from collections.abc import Callable, Sequence

from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, div, span
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import control
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.household import Household
from lapboard_ui.tables import find_box


def game_of_the_day(home: Household, solver: Seat) -> str:
    """The boxes take turns. Those who can't read get one of theirs, if it is on the shelf."""
    games = _games(home)
    is_child = solver.help == "full"
    suitable = [game for game in games if find_box(game).needs_reading != is_child] or games
    return suitable[home.store.today() % len(suitable)]


def daily_puzzle_button(home: Household) -> Child:
    people, games = list(map(seat_for, home.family.people())), _games(home)
    if not (people and games):
        return None
    solvers = [seat for seat in people if _has_solved(home, seat)]
    label = _("Solved by {names}", names=listed(map(name_of, solvers)))
    faces = bool(solvers) and span("solvers", map(avatar, solvers), role="img", aria_label=label)
    name = span("label", _("Puzzle of the day"))
    return control("button shelf-link", picture("emoji:sun-with-face"), name, faces, act="daily")


class WhoSolves(Sheet):
    def __init__(
        self, page: Page, home: Household, people: Sequence[Seat], chosen: Callable[[Seat], None]
    ) -> None:
        super().__init__(page)
        self._home = home
        self._people = people
        self._chosen = chosen

    def title(self) -> str:
        return _("Puzzle of the day")

    def spoken(self) -> str:
        return _("Tap your picture for a puzzle.")

    def body(self) -> Child:
        cards = [
            control(
                "seat-card",
                avatar(seat),
                span("name", name_of(seat)),
                _has_solved(self._home, seat)
                and span("note", picture("icon:check-bold"), _("Solved!")),
                act="solver",
                arg=number,
            )
            for number, seat in enumerate(self._people)
        ]
        return span("field-label", _("Who is playing?")), div("seat-cards", cards)

    def on_solver(self, number: str) -> None:
        self._chosen(self._people[int(number)])


def _games(home: Household) -> list[str]:
    return [game for game in home.settings.shelved_games() if find_box(game).puzzle_task]


def _has_solved(home: Household, seat: Seat) -> bool:
    path = home.family.puzzles.of(seat.person, game_of_the_day(home, seat))
    return home.store.today() in path.days
