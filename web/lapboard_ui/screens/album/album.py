"""The album's screen."""

from collections.abc import Callable

from lapboard.files.history import Entry
from lapboard.files.save import Save
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.kit.widgets import Choice, back_button, choice_row, face_choices
from lapboard_ui.play.awards import collect
from lapboard_ui.screens.album.sections import backup_note, duel, games_of_a_month, sticker_sheet
from lapboard_ui.screens.family.ladders import ladders
from lapboard_ui.screens.routes import ALBUM, FullScreen, Routes
from lapboard_ui.screens.stickers import earned_by
from lapboard_ui.storage.family import seat_for, seated_as
from lapboard_ui.storage.feats import progress_of
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.settings import BACKED_UP

_GAMES_ON_A_PAGE = 31
_TIME_TO_SETTLE = 300


class AlbumScreen(FullScreen):
    """A month is read when it is shown. A busy one takes several pages."""

    way_back = "shelf"

    def __init__(self, page: Page, go: Routes, home: Household) -> None:
        super().__init__(page, go)
        self._home = home
        self._family = home.family
        self._part = "games"
        self._pages_back = 0
        self._chosen = [person.id for person in home.family.people()[:2]]
        self._reviewing = Runner(self.page.timers)
        self._fetching = Runner(self.page.timers)

    def enter(self) -> None:
        self._reviewing.start(self._catch_up())

    def leave(self) -> None:
        self._reviewing.stop()
        self._fetching.stop()

    def has_child(self) -> bool:
        return self._family.may_have_a_child()

    def render(self) -> Html:
        parts = (
            Choice("games", _("Games"), picture("art:album")),
            Choice("stickers", _("Stickers"), picture("art:sticker-rainbow")),
            Choice("scores", _("Scores"), picture("art:cup")),
        )
        sections: dict[str, Callable[[], Child]] = {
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
                "album-section",
                sections[self._part](),
                id=f"section-{self._part}-{self._pages_back}",
                tabindex=0,
                role="group",
                aria_label=name,
            ),
            backup_note(self._home.settings.number(BACKED_UP)),
            cls="album",
            id="family-album",
        )

    def on_part(self, name: str) -> None:
        self._part = name

    def on_month(self, step: str) -> None:
        self._pages_back = max(0, min(self._pages_back + int(step), len(self._pages()) - 1))
        self.enter()

    def on_person(self, person_id: str) -> None:
        """The stickers are the first one's, and the scores are between the first two."""
        self._chosen = [person_id, *(each for each in self._chosen if each != person_id)][:2]

    def on_review(self, entry_id: str) -> None:
        def replay(save: Save) -> None:
            self.go.replay(save, lambda: self.page.show(self), ALBUM)

        self._fetching.start(self._with_save(entry_id, replay))

    def on_export(self, entry_id: str) -> None:
        self._fetching.start(self._with_save(entry_id, self.go.export))

    def on_picture(self, entry_id: str) -> None:
        for entry in self._entries():
            if entry.id == entry_id:
                self.go.share_picture(entry)

    def _with_save(self, entry_id: str, use: Callable[[Save], None]) -> Script:
        for entry in (entry for entry in self._entries() if entry.id == entry_id):
            if save := (yield from self._home.filing.save_of(entry)):
                use(save)
            else:
                self.page.effects.notice = _("The moves of this game can't be read.")

    def _pages(self) -> list[tuple[str, list[str]]]:
        """Each with its month and its entries' ids, the newest first."""
        return [
            (month, ids[start : start + _GAMES_ON_A_PAGE])
            for month, ids in self._home.figures().months().items()
            for start in range(0, len(ids), _GAMES_ON_A_PAGE)
        ]

    def _entries(self) -> list[Entry]:
        month, ids = next(iter(self._pages()[self._pages_back :]), ("", []))
        stored = reversed(self._home.history.stored_in(month))
        shown = (entry for entry in stored if entry.id in ids and entry.game in GAME_IDS)
        people = self._family.by_id()
        return [entry._replace(seats=seated_as(entry.seats, people)) for entry in shown]

    def _games(self) -> Child:
        has_earlier = self._pages_back + 1 < len(self._pages())
        return games_of_a_month(self._entries(), has_earlier, self._pages_back > 0)

    def _stickers(self) -> Child:
        person = self._family.find(next(iter(self._chosen), None))
        if person is None:
            return sticker_sheet([], {})
        sheet = sticker_sheet(earned_by(person, self._home), progress_of(person, self._home))
        return self._faces(self._chosen[:1]), ladders(person), sheet

    def _scores(self) -> Child:
        people = [person for person in self._family.people() if person.id in self._chosen]
        if len(people) < 2:
            return tag("p", _("Here you will see how any two of you do against each other."))
        games = self._home.figures().duel(people[0].id, people[1].id)
        return self._faces(self._chosen), duel([*map(seat_for, people)], games)

    def _faces(self, chosen: list[str]) -> Html:
        everybody = map(seat_for, self._family.people())
        return face_choices(_("People"), everybody, chosen, act="person")

    def _catch_up(self) -> Script:
        """With the games on this page that were left before their best moment was found."""
        yield _TIME_TO_SETTLE
        for entry in self._entries():
            if not entry.is_reviewed and (save := (yield from self._home.filing.save_of(entry))):
                yield from collect(save, self._home)
                yield 0
