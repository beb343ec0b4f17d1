"""Who is in, and which games in which order."""

from lapboard.files.save import Seat
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.widgets import back_button, button, control, face_choices
from lapboard_ui.screens.boxes import box_front
from lapboard_ui.screens.family.person import add_person
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.household import Household
from lapboard_ui.tables import find_box

_FEWEST = 2
_MOST_GAMES = 8


class Planning(FullScreen):
    way_back = "shelf"

    def __init__(self, page: Page, go: Routes, home: Household) -> None:
        super().__init__(page, go)
        self._family = home.family
        self._home = home
        self._shelved = home.settings.shelved_games
        playing = home.lineups.playing or map(seat_for, home.family.people())
        self._chosen = {seat.person for seat in playing}
        self._games: list[str] = []

    def has_child(self) -> bool:
        return self._family.may_have_a_child()

    def render(self) -> Html:
        everybody = map(seat_for, self._family.people())
        boxes = [
            control(
                classes("box", f"game-{game_id}", unsuited=not self._has_room(game_id)),
                box_front(game_id, len(self._chosen)),
                act="add-game",
                arg=game_id,
                repeat=True,
            )
            for game_id in self._shelved()
        ]
        plan = div(
            "night-card",
            tag("h2", _("Who is playing?")),
            div(
                "night-people",
                face_choices(_("People"), everybody, self._chosen, act="person"),
                button(_("New person"), "icon:plus-bold", act="new-person", style="round"),
            ),
            tag("h2", _("Tap the games in the order that you want to play them.")),
            div("night-boxes", boxes),
            tag("ol", map(self._planned, range(len(self._games))), cls="night-plan"),
        )
        return tag(
            "main",
            back_button(_("Back to the shelf"), "shelf"),
            tag("h1", _("Game night"), cls="room-title"),
            plan,
            div("night-actions", button(_("Play"), "icon:play-fill", act="begin", style="go big")),
            cls="night",
            id="night-planning",
        )

    def on_person(self, person_id: str) -> None:
        self._chosen ^= {person_id}

    def on_new_person(self, arg: str) -> None:
        def ask() -> None:
            add_person(self.page, self._home, lambda person: self._chosen.add(person.id))

        self.go.lock.pass_then(ask)

    def on_add_game(self, game_id: str) -> None:
        if not self._has_room(game_id):
            self.page.effects.notice = _no_room(game_id)
        elif len(self._games) == _MOST_GAMES:
            self.page.effects.notice = _("That is enough for one night.")
        else:
            self._games.append(game_id)
            self.page.effects.announcements.append(_(find_box(game_id).title))

    def on_drop_game(self, number: str) -> None:
        del self._games[int(number)]

    def on_begin(self, arg: str) -> None:
        if min(len(self._people), len(self._games)) < _FEWEST:
            self.page.effects.notice = _("Choose at least two people and two games.")
        elif crowded := [game_id for game_id in self._games if not self._has_room(game_id)]:
            self.page.effects.notice = _no_room(crowded[0])
        else:
            is_second = self._home.nights.current() is not None
            self._home.nights.begin(self._people, self._games)
            self.go.night()
            if is_second:
                self.page.effects.notice = _("This night is under way. Yours comes after it.")

    @property
    def _people(self) -> list[Seat]:
        return [seat_for(person) for person in self._family.people() if person.id in self._chosen]

    def _has_room(self, game_id: str) -> bool:
        return len(self._people) <= find_box(game_id).seats[-1]

    def _planned(self, number: int) -> Html:
        box = find_box(self._games[number])
        label = _("Take game {number} out: {game}", number=number + 1, game=_(box.title))
        shown = (
            picture(box.emblem, "emblem"),
            span("label", _(box.title)),
            picture("icon:x-bold", "cross"),
        )
        return tag("li", control("button", shown, act="drop-game", arg=number, aria_label=label))


def _no_room(game_id: str) -> str:
    return _("{game} does not have seats for so many.", game=_(find_box(game_id).title))
