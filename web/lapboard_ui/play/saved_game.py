"""A real game: saved after every move, with a pause menu, hints and an end screen."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from lapboard.games import find_game
from lapboard.match import Match
from lapboard.options import read_options
from lapboard.save import Save
from lapboard_ui.html import NOTHING, Child, Html, span
from lapboard_ui.i18n import _
from lapboard_ui.lineup import Lineup, remember_lineup, remember_winner
from lapboard_ui.play.ending import end_screen, winners_sentence
from lapboard_ui.play.pause import Pause
from lapboard_ui.play.review import open_review
from lapboard_ui.play.screen import TableScreen
from lapboard_ui.play.session import Session
from lapboard_ui.scene import Public
from lapboard_ui.screens.trouble import PlayedElsewhere
from lapboard_ui.table import Prompt
from lapboard_ui.widgets import button

if TYPE_CHECKING:
    from lapboard_ui.app import App


class SavedSession(Session):
    def __init__(self, app: App, save: Save) -> None:
        self.save = save
        match = Match(save.record)
        app.library.take_over(save.id)
        super().__init__(app, match, self.save.seats, save.open_hands, dict(save.notes))

    def keep(self) -> None:
        if self.ended:
            return
        app = self.app
        winners = self.match.winners
        just_finished = bool(winners) and not self.save.finished
        self.save = replace(
            self.save,
            record=self.match.record,
            seats=self.seats,
            updated=int(app.device.clock()),
            finished=bool(winners),
            notes=self.notes,
        )
        if not app.library.keep(self.save):
            app.show(PlayedElsewhere(app, self.save.id))
        elif just_finished:
            app.family.count_game(self.save, winners)
            remember_winner(app, self.save, winners[0])


class GameScreen(TableScreen):
    session: SavedSession

    def __init__(self, session: SavedSession) -> None:
        super().__init__(session)
        self.open_save = session.save.id

    def storage_changed(self) -> None:
        if self.app.library.changed_elsewhere(self.session.save.id):
            self.app.show(PlayedElsewhere(self.app, self.session.save.id))
        else:
            self.session.seats = self.app.family.seated(self.session.seats)

    def uncovered(self) -> None:
        """An import may have brought a later copy of this very game."""
        if self.app.library.changed_elsewhere(self.session.save.id):
            self.app.resume(self.session.save.id)

    def way_out(self) -> Html:
        return button(_("Pause"), "icon:pause-fill", act="pause", look="round")

    def tools(self) -> Child:
        return self.undo_button(), self._bulb(), super().tools()

    def cover(self) -> Html:
        if not self.session.is_over:
            return NOTHING
        return end_screen(self.session.scene, self.session.table.results())

    def prompt(self) -> Prompt:
        return (
            Prompt(winners_sentence(self.session.scene))
            if self.session.is_over
            else super().prompt()
        )

    def on_pause(self, arg: str) -> None:
        self.session.conceal()
        self.app.open_sheet(Pause(self.session, self.session.save))

    def on_escape(self, arg: str) -> None:
        self.on_pause(arg)

    def on_back(self, arg: str) -> None:
        if self.session.is_over:
            self.app.show_shelf()
        else:
            self.on_pause(arg)

    def on_hint(self, arg: str) -> None:
        session = self.session
        if session.scene.offers_hints:
            session.ask_hint()
        elif session.match.winners:
            session.nudge(Public(_("The game is over.")))
        else:
            session.nudge(session.table.no_hint_reason() or session.scene.why_wait())

    def on_rematch(self, arg: str) -> None:
        from lapboard_ui.screens.starting import start_game

        app, session = self.app, self.session
        options = read_options(find_game(session.game_id).options, session.save.record.options)
        lineup = Lineup(list(session.seats), options, session.open_hands)
        if all(app.family.find(seat.person) for seat in session.seats if seat.person):
            start_game(app, session.game_id, lineup)
        else:
            # Somebody has left the family, so their seat must be settled first.
            remember_lineup(app, session.game_id, lineup)
            app.show_setup(session.game_id)

    def on_review(self, arg: str) -> None:
        save = replace(self.session.save, seats=self.session.seats)
        self.app.show(open_review(self.app, save, back=lambda: self.app.resume(save.id)))

    def _bulb(self) -> Child:
        """Someone who plays without help gets none. Its place stays, so that Undo does."""
        scene = self.session.scene
        helped = [seat for seat in scene.people if scene.seats[seat].help != "none"]
        holder = scene.waiting_for if scene.viewer is None else scene.viewer
        if not helped or holder not in (None, *helped):
            return bool(helped) and span("button round vacant")
        return button(
            _("Hint"),
            "icon:lightbulb-fill",
            act="hint",
            look="round hint",
            aria_disabled=not scene.offers_hints,
            aria_busy=self.session.hints.thinking,
        )


def open_game(app: App, save: Save) -> GameScreen:
    return GameScreen(SavedSession(app, save))
