"""Who is in, and which games in which order."""

from collections.abc import Callable

from lapboard.files.save import Seat
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.widgets import button, control, face_choice
from lapboard_ui.screens.boxes import box_front
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.storage.family import Family, seat_for
from lapboard_ui.storage.lineups import Lineups
from lapboard_ui.tables import find_box

_FEWEST = 2
_MOST_GAMES = 8


class Planning(FullScreen):
    way_back = "shelf"

    def __init__(
        self,
        page: Page,
        go: Routes,
        family: Family,
        lineups: Lineups,
        shelved: Callable[[], list[str]],
    ) -> None:
        super().__init__(page, go)
        self._family = family
        self._nights = lineups.nights
        self._shelved = shelved
        self._chosen = {seat.person for seat in lineups.playing or map(seat_for, family.people())}
        self._games: list[str] = []

    def has_child(self) -> bool:
        return self._family.may_have_a_child()

    def render(self) -> Html:
        everybody = map(seat_for, self._family.people())
        faces = [face_choice(seat, seat.person in self._chosen, act="person") for seat in everybody]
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
            div("faces", faces, role="group", aria_label=_("People")),
            tag("h2", _("Tap the games in the order that you want to play them.")),
            div("night-boxes", boxes),
            tag("ol", map(self._planned, range(len(self._games))), cls="night-plan"),
        )
        return tag(
            "main",
            button(_("Back to the shelf"), "icon:arrow-left-bold", act="shelf", look="round back"),
            tag("h1", _("Game night"), cls="room-title"),
            plan,
            div("night-actions", button(_("Play"), "icon:play-fill", act="begin", look="go big")),
            cls="night",
            id="night-planning",
        )

    def on_person(self, person_id: str) -> None:
        self._chosen ^= {person_id}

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
            self._nights.begin(self._people, self._games)
            self.go.night()

    @property
    def _people(self) -> list[Seat]:
        return [seat_for(person) for person in self._family.people() if person.id in self._chosen]

    def _has_room(self, game_id: str) -> bool:
        return len(self._people) <= find_box(game_id).seats[-1]

    def _planned(self, number: int) -> Html:
        box = find_box(self._games[number])
        label = _("Take game {number} out: {game}", number=number + 1, game=_(box.title))
        shown = (
            span("label", number + 1),
            picture(box.emblem, "emblem"),
            picture("icon:x-bold", "cross"),
        )
        return tag("li", control("button", shown, act="drop-game", arg=number, aria_label=label))


def _no_room(game_id: str) -> str:
    return _("{game} does not have seats for so many.", game=_(find_box(game_id).title))
