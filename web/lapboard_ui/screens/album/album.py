"""The album's screen."""

from collections.abc import Callable

from lapboard.files.album import AlbumPage
from lapboard.files.save import Save
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.kit.widgets import Choice, back_button, choice_row, face_choices
from lapboard_ui.play.keepsakes import collect
from lapboard_ui.screens.album.leaves import duel, games_of_a_month, sticker_sheet
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.storage.family import Family, seat_for
from lapboard_ui.storage.library import Library


class AlbumScreen(FullScreen):
    """A month is read when it is shown. Only the scores need every page."""

    way_back = "shelf"

    def __init__(self, page: Page, go: Routes, library: Library, family: Family) -> None:
        super().__init__(page, go)
        self._library = library
        self._album = library.album
        self._family = family
        self._part = "games"
        self._months_back = 0
        self._chosen = [person.id for person in family.people()[:2]]
        self._all_pages: list[AlbumPage] | None = None
        self._runner = Runner(self.page.timers)

    def enter(self) -> None:
        self._runner.start(self._catch_up())

    def leave(self) -> None:
        self._runner.stop()

    def has_child(self) -> bool:
        return self._family.may_have_a_child()

    def render(self) -> Html:
        parts = (
            Choice("games", _("Games"), picture("art:album")),
            Choice("stickers", _("Stickers"), picture("art:sticker-rainbow")),
            Choice("scores", _("Scores"), picture("art:cup")),
        )
        leaves: dict[str, Callable[[], Child]] = {
            "games": self._games,
            "stickers": self._stickers,
            "scores": self._scores,
        }
        name = next(part.label for part in parts if part.arg == self._part)
        return tag(
            "main",
            back_button(_("Back to the shelf"), "shelf"),
            tag("h1", _("Album"), cls="room-title"),
            choice_row(_("Album"), parts, act="part", chosen=self._part),
            div(
                "album-leaf",
                leaves[self._part](),
                id=f"leaf-{self._part}-{self._months_back}",
                tabindex=0,
                role="group",
                aria_label=name,
            ),
            cls="album",
            id="family-album",
        )

    def on_part(self, name: str) -> None:
        self._part = name

    def on_month(self, step: str) -> None:
        self._months_back = max(
            0, min(self._months_back + int(step), len(self._album.months()) - 1)
        )

    def on_person(self, person_id: str) -> None:
        """The stickers are the first one's, and the scores are between the first two."""
        self._chosen = [person_id, *(each for each in self._chosen if each != person_id)][:2]

    def on_review(self, save_id: str) -> None:
        if save := self._record(save_id):
            self.go.look_back(save, lambda: self.page.show(self))

    def on_keep(self, save_id: str) -> None:
        if save := self._record(save_id):
            self._library.set_kept(save, not save.kept)
            kept, let_go = _("Every move of this game is kept."), _("In time, only its page stays.")
            self.page.effects.notice = let_go if save.kept else kept
            self.page.effects.notice_is_kind = True

    def on_picture(self, page_id: str) -> None:
        for found in self._pages():
            if found.id == page_id:
                self.go.share_picture(found)

    def _record(self, save_id: str) -> Save | None:
        return next((save for save in self._finished() if save.id == save_id), None)

    def _finished(self) -> list[Save]:
        return [save for save in self._library.contents()[0] if save.finished]

    def _pages(self) -> list[AlbumPage]:
        months = self._album.months()[::-1][self._months_back :]
        pages = self._album.pages_of(months[0])[::-1] if months else ()
        known = (each for each in pages if each.game in GAME_IDS)
        return [each._replace(seats=self._family.seated(each.seats)) for each in known]

    def _games(self) -> Child:
        has_earlier = self._months_back + 1 < len(self._album.months())
        return games_of_a_month(self._pages(), self._finished(), has_earlier, self._months_back > 0)

    def _stickers(self) -> Child:
        person = self._family.find(next(iter(self._chosen), None))
        return self._faces(self._chosen[:1]), sticker_sheet(person)

    def _scores(self) -> Child:
        people = [person for person in self._family.people() if person.id in self._chosen]
        if len(people) < 2:
            return tag("p", _("Here you will see how any two of you do against each other."))
        if self._all_pages is None:
            return tag("progress", aria_label=_("Scores"))
        return self._faces(self._chosen), duel([*map(seat_for, people)], self._all_pages)

    def _faces(self, chosen: list[str]) -> Html:
        everybody = map(seat_for, self._family.people())
        return face_choices(_("People"), everybody, chosen, act="person")

    def _catch_up(self) -> Script:
        """Games that are older than the album, or that were left before their page was done."""
        for save in self._finished():
            found = self._album.find(save)
            if not (found and found.highlight):
                yield from collect(save, self._library)
                yield 0
        self._all_pages = yield from self._album.all_pages()
