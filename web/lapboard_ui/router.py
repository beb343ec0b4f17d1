"""Makes each screen, with what it needs. All but the shelf are imported when first shown."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from lapboard.errors import Refusal
from lapboard.files.history import Entry
from lapboard.files.long_json import FileBytes
from lapboard.files.save import Save, Seat
from lapboard_ui.kit.device import Device
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.screen import Screen
from lapboard_ui.screens.lock.lock import Lock
from lapboard_ui.screens.shelf.shelf import Shelf
from lapboard_ui.screens.trouble.trouble import PlayedElsewhere, UnreadableSave
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.library import Unreadable
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.tables import lesson_steps, table_type

if TYPE_CHECKING:
    from lapboard.practice.review import Moment
    from lapboard_ui.play.modes.replay import Replay
    from lapboard_ui.play.tabletop.table import Venue
    from lapboard_ui.screens.setup.starting import Starting


class Router:
    def __init__(self, device: Device, page: Page, home: Household) -> None:
        self._device = device
        self._page = page
        self._home = home
        self.lock = Lock(page, home, self.shelf, self.rest)
        self.night_under_way = ""
        """The id of the night that every detour leads back to, until the shelf is shown."""

    def shelf(self) -> None:
        self.night_under_way = ""
        if self._home.time.is_up:
            return self.rest()
        return self._page.show(Shelf(self._page, self, self._home, self._device.request))

    def rest(self) -> None:
        from lapboard_ui.screens.playing.last_round import Rest

        self._home.time.reach("resting")
        self._page.show(Rest(self._page, self, self._home))

    def setup(self, game_id: str, lineup: Lineup | None = None) -> None:
        from lapboard_ui.screens.family.welcome import Welcome
        from lapboard_ui.screens.setup.setup import Setup

        if lineup is None and self._home.nights.find(self.night_under_way):
            self.night()
        elif not self._home.family.people():
            self.shelf()
            self.lock.open_sheet(Welcome(self._page, self._home, lambda: self.setup(game_id)))
        elif self.lock.may_open(game_id):
            self._page.show(Setup(self._page, self, game_id, self._home, lineup))

    def start(self, game_id: str, lineup: Lineup) -> None:
        if starting := self._starting(game_id):
            starting.begin(game_id, lineup)

    def start_again(self, save: Save) -> None:
        if starting := self._starting(save.record.game):
            starting.start_again(save)

    def same_deal(self, save: Save) -> None:
        if starting := self._starting(save.record.game):
            starting.same_deal(save)

    def resume(self, save_id: str) -> None:
        from lapboard_ui.play.modes.saved_game import SavedGame
        from lapboard_ui.screens.playing.game import GameScreen

        def overtaken() -> None:
            self._page.show(PlayedElsewhere(self._page, self, save_id))

        if not self._home.library.text_of(save_id):
            return self.shelf()
        try:
            save = self._home.library.read(save_id)
            if not self.lock.may_open(save.record.game):
                return None
            venue = self._venue(save.record.game)
            game = SavedGame(venue, save, self._home, overtaken)
        except Refusal as refusal:
            self.shelf()
            return self.unreadable(save_id, refusal)
        return self._page.show(GameScreen(self, game, self._home.time, self._home.family))

    def lesson(self, game_id: str, learner: Seat | None = None) -> None:
        from lapboard_ui.play.modes.lesson import Lesson
        from lapboard_ui.screens.playing.lesson import LessonScreen

        if not self.lock.may_open(game_id):
            return
        steps = lesson_steps(game_id)
        lesson = Lesson(self._venue(game_id), steps, learner, self._home.store, self._home.family)
        self._page.show(LessonScreen(self, lesson))

    def replay(
        self, save: Save, back: Callable[[], None], came_from: str, coached: bool = False
    ) -> None:
        from lapboard_ui.play.modes.replay import Replay
        from lapboard_ui.screens.practice.replay import ReplayScreen

        try:
            replay = Replay(self._venue(save.record.game), save)
        except Refusal:
            self._page.effects.notice = _("It holds a move that the rules do not allow.")
            return
        replay.awaits_a_moment = coached
        self._page.show(ReplayScreen(self, replay, back, came_from))

    def try_from(self, replay: "Replay", moment: "Moment", coach: Screen) -> None:
        from lapboard_ui.screens.practice.trying import TryScreen

        if self.lock.may_begin(replay.session.game.id):
            self._page.show(TryScreen(self, replay, moment, coach, self._home.time))

    def quiz(self, replay: "Replay", slip: "Moment", coach: Screen) -> None:
        from lapboard_ui.screens.practice.quiz import QuizScreen

        self._page.show(QuizScreen(self, replay, slip, coach))

    def puzzles(self, game_id: str, solver: Seat | None = None) -> None:
        """Without a solver, the puzzle that lies open."""
        from lapboard_ui.screens.practice.path import PathScreen
        from lapboard_ui.storage.open_puzzle import OpenPuzzles

        if not self.lock.may_open(game_id):
            return None
        begun = None if solver else OpenPuzzles(self._home.store).find(game_id)
        solver = begun.solver if begun else solver
        if solver is None:
            return self.setup(game_id)
        [solver] = self._home.family.seated([solver])
        path = PathScreen(self, self._venue(game_id), game_id, solver, self._home)
        if begun:
            return path.open(begun)
        path.recall_solver()
        return self._page.show(path)

    def one_puzzle(self, game_id: str, solver: Seat, theme: str | None = None) -> None:
        """On a theme, or else that of the day."""
        from lapboard_ui.screens.practice.path import PathScreen

        if self.lock.may_open(game_id):
            path = PathScreen(self, self._venue(game_id), game_id, solver, self._home)
            self._page.show(path)
            path.begin_from_the_shelf(theme)

    def album(self) -> None:
        from lapboard_ui.screens.album.album import AlbumScreen

        self._page.show(AlbumScreen(self._page, self, self._home))

    def garden(self, person_id: str = "") -> None:
        """Without a person, all who have one can be chosen."""
        from lapboard_ui.screens.garden.garden import GardenSheet

        self._page.open_sheet(GardenSheet(self._page, self._home, person_id))

    def night(self, night_id: str = "") -> None:
        from lapboard_ui.screens.night.board import Board
        from lapboard_ui.screens.night.planning import Planning

        nights = self._home.nights
        night = nights.find(night_id or self.night_under_way) or nights.current()
        self.night_under_way = night.id if night else ""
        if night:
            self._page.show(Board(self._page, self, night, self._home))
        else:
            self._page.show(Planning(self._page, self, self._home))

    def share_picture(self, entry: Entry) -> None:
        from lapboard_ui.screens.results import share_picture

        self.lock.pass_then(lambda: share_picture(self._device, entry))

    def family(self) -> None:
        from lapboard_ui.screens.family.family import FamilySheet

        self.lock.open_sheet(FamilySheet(self._page, self, self._home))

    def settings(self) -> None:
        from lapboard_ui.screens.settings.settings import SettingsSheet

        self.lock.open_sheet(SettingsSheet(self._page, self._home, self._device, self.lock))

    def install(self) -> None:
        from lapboard_ui.screens.settings.installing import InstallSteps

        if self._page.status.install == "prompt":
            self.lock.pass_then(lambda: self._device.request("install"))
        else:
            self.lock.open_sheet(InstallSteps(self._page))

    def export(self, save: Save | None = None) -> None:
        """One game, or else everything."""
        from lapboard_ui.screens.settings.exporting import Exporting, share_game

        if save:
            self.lock.pass_then(lambda: share_game(self._device, self._home, save))
        else:
            self.lock.open_sheet(Exporting(self._page, self._home, self._device))

    def import_file(self, data: FileBytes) -> None:
        from lapboard_ui.screens.settings.importing import Importing

        afterwards = self.lock.ask_for_a_missing_code
        self._page.open_sheet(Importing(self._page, self._home, data, afterwards))

    def unreadable(self, save_id: str, refusal: Refusal) -> None:
        self._home.library.set_aside(save_id, refusal)
        entry = Unreadable(save_id, refusal)
        self._page.open_sheet(UnreadableSave(self._page, self, entry, self._home, self._device))

    def _starting(self, game_id: str) -> "Starting | None":
        from lapboard_ui.screens.setup.starting import Starting

        if not self.lock.may_begin(game_id):
            return None
        return Starting(self._page, self, self._device, self._home)

    def _venue(self, game_id: str) -> "Venue":
        from lapboard_ui.play.tabletop.table import Venue

        return Venue(self._page, self._home.settings, table_type(game_id))
