"""The four boxes, with the family and unfinished games on top."""

from collections.abc import Callable

from lapboard.files.edited import Person
from lapboard.files.save import Save, Seat
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.widgets import button, control, control_id, face_choices
from lapboard_ui.screens.boxes import youngest_box
from lapboard_ui.screens.lock.code_sheets import lapse_note
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.screens.shelf.daily_puzzle import WhoSolves, daily_puzzle_button, game_of_the_day
from lapboard_ui.screens.shelf.ornaments import ornaments, treasures
from lapboard_ui.screens.shelf.places import box_place
from lapboard_ui.screens.shelf.ticket_menu import TicketMenu
from lapboard_ui.screens.shelf.tickets import ticket, unreadable_ticket
from lapboard_ui.storage.family import has_child, seat_for
from lapboard_ui.storage.household import Household


def loading_shelf() -> Html:
    label = _("Setting out the games…")
    progress = div(
        "loading", span("", label), tag("progress", id="loading", max=1, aria_label=label)
    )
    return _shelf(map(box_place, GAME_IDS), tools=None, top=ornaments(progress), status=None)


class Shelf(FullScreen):
    is_home = True

    def __init__(
        self, page: Page, go: Routes, home: Household, request: Callable[[str], None]
    ) -> None:
        super().__init__(page, go)
        self._library = home.library
        self._family = home.family
        self._lineups = home.lineups
        self._home = home
        self._games = home.settings.shelved_games
        self._request = request
        self._waiting: list[Save] = []

    def render(self) -> Html:
        saves, unreadable = self._library.contents()
        self._waiting = [
            save for save in saves if not save.finished and save.record.game in self._games()
        ]
        people, now = self._family.people(), self.page.timers.clock()
        tickets = [ticket(save, now) for save in self._waiting]
        tickets += map(unreadable_ticket, unreadable)
        figures, playing = self._home.figures(), self._lineups.playing
        games = [sum(figures.tally(person.id).played.values()) for person in people]
        cups = set().union(*self._home.nights.cups().values())
        places = [
            box_place(game_id, playing, figures.champions(game_id), people)
            for game_id in self._games()
        ]
        foot = (
            self._links(people, figures.has_entries or any(games)),
            lapse_note(self._home.code),
            self._status(),
        )
        tools = (
            bool(people)
            and button(_("Family"), "icon:users-three-fill", act="family", style="round"),
            button(_("Settings"), "icon:gear-fill", act="settings", style="round"),
        )
        top = self._top_shelf(people, tickets, treasures(max(games, default=0), len(cups)))
        return _shelf(places, tools, top, foot, is_full=bool(tickets))

    def has_child(self) -> bool:
        playing = self._lineups.playing
        return has_child(playing) if playing else self._family.may_have_a_child()

    def pointer(self) -> str | None:
        if not self.has_child():
            return None
        if save := self._childs_game():
            return control_id("resume", save.id)
        return control_id("game", youngest_box(self._games()))

    def spoken(self) -> str:
        if self._childs_game():
            return _("Your game is waiting. Tap it to play on.")
        return _("What shall we play? Tap a box.")

    def on_game(self, game_id: str) -> None:
        self.go.setup(game_id)

    def on_playing(self, person_id: str) -> None:
        self._lineups.toggle_playing(person_id)
        self.page.effects.sounds.append("boing")

    def on_lapse(self, arg: str) -> None:
        self.go.lock.ask_a_grown_up(self.page.want_paint)

    def on_garden(self, arg: str) -> None:
        self.go.garden()

    def on_album(self, arg: str) -> None:
        self.go.album()

    def on_night(self, arg: str) -> None:
        self.go.night()

    def on_resume(self, save_id: str) -> None:
        self.go.resume(save_id)

    def on_ticket(self, save_id: str) -> None:
        self.page.open_sheet(
            TicketMenu(self.page, self.go, self._home, self._library.read(save_id))
        )

    def on_daily(self, arg: str) -> None:
        def begin(solver: Seat) -> None:
            self.go.one_puzzle(game_of_the_day(self._home, solver), solver)

        people = self._lineups.playing or list(map(seat_for, self._family.people()))
        if len(people) == 1:
            begin(people[0])
        else:
            self.page.open_sheet(WhoSolves(self.page, self._home, people, begin))

    def on_unreadable(self, save_id: str) -> None:
        for entry in self._library.contents()[1]:
            if entry.id == save_id:
                self.go.unreadable(save_id, entry.refusal)

    def on_family(self, arg: str) -> None:
        self.go.family()

    def on_settings(self, arg: str) -> None:
        self.go.settings()

    def on_install(self, arg: str) -> None:
        self.go.install()

    def on_update(self, arg: str) -> None:
        self._request("update")

    def _childs_game(self) -> Save | None:
        return next((save for save in self._waiting if has_child(save.seats)), None)

    def _status(self) -> Child:
        status = self.page.status
        if not status.secure:
            text = _("From this address you can play, but not install or go offline.")
            return button(text, "icon:info-fill", act="install", style="quiet")
        return (
            status.ready
            and span(
                "offline-mark",
                picture("icon:check-circle-fill"),
                span("label", _("Ready to play offline")),
                id="offline-mark",
            ),
            status.install and button(_("Install"), "icon:download-simple-bold", act="install"),
            status.update
            and button(_("Update now"), "icon:sparkle-fill", act="update", style="go"),
        )

    def _top_shelf(self, people: list[Person], tickets: list[Html], gathered: Html) -> Child:
        if not (people or tickets):
            return ornaments(span("greeting", _("What shall we play?")))
        playing = [seat.person for seat in self._lineups.playing]
        question = _("Who is playing?")
        faces = face_choices(question, map(seat_for, people), playing, act="playing")
        family = bool(people) and div("household", span("note", question, aria_hidden=True), faces)
        waiting = tag("ul", tickets, cls="unfinished", aria_label=_("Unfinished games"))
        return family and div("plank", family, gathered), bool(tickets) and div("plank", waiting)

    def _links(self, people: list[Person], has_pages: bool) -> Child:
        """Each appears once there is a use for it."""
        night = self._home.nights.current()
        progress = (
            night and night.next_game and span("note", f"{len(night.points)}/{len(night.games)}")
        )
        cup = picture("art:cup"), span("label", _("Game night")), progress
        has_gardens = any(self._family.gardens.of(person.id).rounds for person in people)
        buttons = (
            has_pages and button(_("Album"), "art:album", act="album", style="shelf-link"),
            bool(night or len(people) > 1) and control("button shelf-link", cup, act="night"),
            daily_puzzle_button(self._home),
            has_gardens
            and button(_("Garden"), "art:thing-sunflower", act="garden", style="shelf-link"),
        )
        return any(buttons) and div("shelf-links", buttons)


def _shelf(places: Child, tools: Child, top: Child, status: Child, is_full: bool = False) -> Html:
    return tag(
        "main",
        div("shelf-head", tag("h1", "Lapboard", cls="logo"), div("shelf-tools", tools)),
        div("top-shelf", top),
        div("boxes", places),
        div("shelf-status", status),
        cls=classes("shelf", full=is_full),
        id="home",
    )
