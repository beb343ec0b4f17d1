"""What a set-up screen leads to next: an easier game, a lesson, or the game."""

from typing import NamedTuple

from lapboard.files.result import NIGHT_NOTE
from lapboard.files.save import Seat
from lapboard_ui.kit.art import name_of
from lapboard_ui.kit.i18n import _
from lapboard_ui.screens.boxes import youngest_box
from lapboard_ui.storage.family import has_child
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.tables import find_box


class FirstSteps(NamedTuple):
    game_id: str
    lineup: Lineup
    home: Household

    def easier_game(self) -> str | None:
        """For children by themselves who have opened an older one's box before their own."""
        youngest = youngest_box(self.home.settings.shelved_games())
        people = self.lineup.people
        is_planned = NIGHT_NOTE in self.lineup.notes
        if youngest == self.game_id or is_planned or not people:
            return None
        are_new = (
            seat.help == "full" and not self._knows(seat, youngest, self.game_id) for seat in people
        )
        return youngest if all(are_new) else None

    def learner(self) -> Seat | None:
        """The next who has yet to learn this game, children first."""
        helped = [seat for seat in self.lineup.people if seat.help != "none"]
        new = [seat for seat in helped if not self._knows(seat, self.game_id)]
        return min(new, key=lambda seat: seat.help != "full", default=None)

    def next_step(self) -> tuple[str | None, str]:
        """The control that the hand shows, and what the voice says."""
        if easier := self.easier_game():
            title = _(find_box(easier).title)
            return "easier-game", _("This game is for older players. Try {game} first.", game=title)
        if learner := self.learner():
            pointed = "lesson" if learner.help == "full" else None
            return pointed, _("{name}, tap the yellow button to learn.", name=name_of(learner))
        start = "start" if has_child(self.lineup.seats) else None
        return start, _("Tap the green button to play.")

    def _knows(self, seat: Seat, *games: str) -> bool:
        figures = self.home.figures()
        return any(figures.knows(seat, game) for game in games)
