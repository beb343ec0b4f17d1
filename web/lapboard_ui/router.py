"""Makes each screen, with what it needs. All but the shelf are imported when first shown."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from lapboard.errors import Refusal
from lapboard.files.album import AlbumPage
from lapboard.files.backup import Backup
from lapboard.files.save import Save, Seat
from lapboard_ui.kit.device import Device
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.screen import Screen
from lapboard_ui.screens.shelf.shelf import Shelf
from lapboard_ui.screens.trouble.grown_up_gate import ConfirmDeletion, GrownUpGate
from lapboard_ui.screens.trouble.trouble import PlayedElsewhere, UnreadableSave
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.library import Library, Unreadable
from lapboard_ui.storage.lineups import Lineup, Lineups
from lapboard_ui.storage.play_time import PlayTime
from lapboard_ui.storage.rule_sets import RuleSets
from lapboard_ui.storage.settings import LOCK, Settings
from lapboard_ui.storage.store import Store
from lapboard_ui.tables import lesson_steps, table_type

if TYPE_CHECKING:
    from lapboard_ui.play.tabletop.table import Venue
    from lapboard_ui.screens.setup.starting import Starting
    from lapboard_ui.storage.backups import Backups


class Router:
    def __init__(self, device: Device, page: Page, store: Store, settings: Settings) -> None:
        self._device = device
        self._page = page
        self._store = store
        self._settings = settings
        self._family = Family(store)
        self._lineups = Lineups(store, self._family)
        self._time = PlayTime(store)
        self.library = Library(store, self._family)

    def shelf(self) -> None:
        if self._time.stage == "resting":
            return self.rest()
        stored = (self.library, self._family, self._lineups, self._settings.shelved_games)
        shelf = Shelf(self._page, self, *stored, self._device.request)
        return self._page.show(shelf)

    def rest(self) -> None:
        from lapboard_ui.screens.playing.last_round import Rest

        self._time.reach("resting")
        self._page.show(Rest(self._page, self, self._time))

    def setup(self, game_id: str) -> None:
        from lapboard_ui.screens.setup.setup import Setup

        if self._is_out_of_reach(game_id):
            return self.shelf()
        stored = (self._family, self._settings, self._lineups, RuleSets(self._store))
        return self._page.show(Setup(self._page, self, game_id, *stored))

    def start(self, game_id: str, lineup: Lineup) -> None:
        starting = self._starting()
        if starting is None:
            return
        if all(self._family.find(seat.person) for seat in lineup.seats if seat.person):
            starting.begin(game_id, lineup, self._lineups.last_winner(game_id, lineup.seats))
        else:
            # Somebody has left the family, so their seat must be settled first.
            self._lineups.remember(game_id, lineup)
            self.setup(game_id)

    def start_again(self, save: Save) -> None:
        if starting := self._starting():
            starting.start_again(save)

    def same_deal(self, save: Save) -> None:
        if starting := self._starting():
            starting.same_deal(save)

    def resume(self, save_id: str) -> None:
        from lapboard_ui.play.modes.saved_game import SavedGame
        from lapboard_ui.screens.playing.game import GameScreen

        def overtaken() -> None:
            self._page.show(PlayedElsewhere(self._page, self, save_id))

        if not self.library.text_of(save_id):
            return self.shelf()
        try:
            save = self.library.read(save_id)
            if self._is_out_of_reach(save.record.game):
                return self.shelf()
            venue = self._venue(save.record.game)
            game = SavedGame(venue, save, self.library, self._lineups, overtaken)
        except Refusal as refusal:
            self.shelf()
            return self.unreadable(save_id, refusal)
        return self._page.show(GameScreen(self, game, self._time, self._family))

    def lesson(self, game_id: str, learner: Seat | None = None) -> None:
        from lapboard_ui.play.modes.lesson import Lesson
        from lapboard_ui.screens.playing.lesson import LessonScreen

        if self._is_out_of_reach(game_id):
            return self.shelf()
        steps = lesson_steps(game_id)
        lesson = Lesson(self._venue(game_id), steps, learner, self._store, self._family)
        return self._page.show(LessonScreen(self, lesson))

    def look_back(self, save: Save, back: Callable[[], None], coached: bool = False) -> None:
        from lapboard_ui.play.modes.look_back import LookBack
        from lapboard_ui.screens.practice.look_back import LookBackScreen

        try:
            look_back = LookBack(self._venue(save.record.game), save)
        except Refusal as refusal:
            return self.unreadable(save.id, refusal)
        look_back.awaits_a_moment = coached
        return self._page.show(LookBackScreen(self, look_back, back))

    def puzzles(self, game_id: str, solver: Seat | None = None) -> None:
        """Without a solver, the puzzle that lies open."""
        from lapboard_ui.screens.practice.path import PathScreen, Stored
        from lapboard_ui.storage.open_puzzle import OpenPuzzles

        stored = Stored(self._family, self.library, OpenPuzzles(self._store), self._time)
        begun = None if solver else stored.open_puzzles.find(game_id)
        solver = begun.solver if begun else solver
        if solver is None or self._is_out_of_reach(game_id):
            return self.setup(game_id)
        [solver] = self._family.seated([solver])
        path = PathScreen(self, self._venue(game_id), game_id, solver, stored)
        return path.open(begun) if begun else self._page.show(path)

    def album(self) -> None:
        from lapboard_ui.screens.album.album import AlbumScreen

        self._page.show(AlbumScreen(self._page, self, self.library, self._family))

    def night(self) -> None:
        from lapboard_ui.screens.night.board import Board
        from lapboard_ui.screens.night.planning import Planning

        page, family, lineups = self._page, self._family, self._lineups
        if night := lineups.nights.current():
            page.show(Board(page, self, night, (family, self.library, lineups)))
        else:
            page.show(Planning(page, self, family, lineups, self._settings.shelved_games))

    def share_picture(self, page: AlbumPage) -> None:
        from lapboard_ui.screens.results import share_picture

        self.past_the_lock(lambda: share_picture(self._device, page))

    def family(self) -> None:
        from lapboard_ui.screens.family.family import FamilySheet

        self._open_for_grown_ups(FamilySheet(self._page, self, self._family))

    def settings(self) -> None:
        from lapboard_ui.screens.settings.settings import SettingsSheet

        self._open_for_grown_ups(
            SettingsSheet(self._page, self._settings, self._time, self._device)
        )

    def export(self, save: Save | None = None) -> None:
        """One game, or else everything."""
        from lapboard_ui.screens.settings.transfer import Exporting, share

        if save:
            self.past_the_lock(lambda: share(self._device, save.record.game, Backup((save,))))
        else:
            self._open_for_grown_ups(Exporting(self._page, self._backups(), self._device))

    def import_file(self, data: bytes) -> None:
        from lapboard_ui.screens.settings.transfer import Importing

        self._page.open_sheet(Importing(self._page, self._backups(), data))

    def unreadable(self, save_id: str, refusal: Refusal) -> None:
        self.library.set_aside(save_id, refusal)
        entry, share = Unreadable(save_id, refusal), self._device.share
        self._page.open_sheet(UnreadableSave(self._page, self, entry, self.library, share))

    def confirm_deletion(self, question: Callable[[], str], delete: Callable[[], None]) -> None:
        self._page.open_sheet(ConfirmDeletion(self._page, question, delete))

    def ask_a_grown_up(self, then: Callable[[], None]) -> None:
        self._page.open_sheet(GrownUpGate(self._page, then))

    def past_the_lock(self, then: Callable[[], None]) -> None:
        """At once, unless the child lock is on and nobody has opened it."""
        is_open = any(sheet.is_for_grown_ups for sheet in self._page.sheets)
        if self._settings.flag(LOCK) and not is_open:
            self.ask_a_grown_up(then)
        else:
            then()

    def _starting(self) -> "Starting | None":
        """Once the last round has been called, a rest comes instead of a new game."""
        from lapboard_ui.screens.setup.starting import Starting

        if self._time.stage in ("last-round", "resting"):
            self.rest()
            return None
        return Starting(self._page, self, self._device, self.library, self._settings)

    def _open_for_grown_ups(self, sheet: Screen) -> None:
        self.past_the_lock(lambda: self._page.open_sheet(sheet))

    def _is_out_of_reach(self, game_id: str) -> bool:
        return self._time.stage == "resting" or game_id not in self._settings.shelved_games()

    def _venue(self, game_id: str) -> "Venue":
        from lapboard_ui.play.tabletop.table import Venue

        return Venue(self._page, self._settings, table_type(game_id))

    def _backups(self) -> "Backups":
        from lapboard_ui.storage.backups import Backups

        return Backups(self._store, self.library, self._family)
