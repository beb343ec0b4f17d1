"""A game night's running score, and its cup."""

from collections.abc import Callable, Sequence

from lapboard.files.result import NIGHT_NOTE
from lapboard.files.save import Save
from lapboard.games import find_game
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.widgets import back_button, button, green_button, score_sheet
from lapboard_ui.screens.option_fields import rules_in_force
from lapboard_ui.screens.party import confetti, winners_row
from lapboard_ui.screens.playing.question import Question
from lapboard_ui.screens.results import winners_sentence
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.screens.setup.starting import lineup_of
from lapboard_ui.storage.family import has_child
from lapboard_ui.storage.history.nights import Night
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.tables import find_box


class Board(FullScreen):
    def __init__(self, page: Page, go: Routes, night: Night, home: Household) -> None:
        super().__init__(page, go)
        self._night = night
        self._home = home
        self._nights = home.nights

    def enter(self) -> None:
        if self._night.winners:
            self.page.effects.sounds.append("win")

    def storage_changed(self) -> None:
        if self._nights.find(self._night.id) != self._night:
            self.go.night()

    def has_child(self) -> bool:
        return has_child(self._night.people)

    def only_goes_on(self) -> bool:
        return self.has_child()

    def spoken(self) -> str:
        night = self._night
        if night.winners:
            return winners_sentence(night.people, night.winners)
        return _("Tap the green button to play.")

    def render(self) -> Html:
        night = self._night
        rule = _("A point for each person whom you beat, and one more for winning the game.")
        card = div(
            "night-card",
            self._cup() if night.winners else None,
            div("night-board", score_sheet(night.people, self._rows(), total=True)),
            tag("p", rule, cls="note"),
            self._rules_in_force(),
            tabindex=0,
            role="group",
            aria_label=_("Score board"),
        )
        return tag(
            "main",
            back_button(_("Back to the shelf"), "shelf"),
            tag("h1", _("Game night"), cls="room-title"),
            card,
            div("night-actions", self._actions()),
            bool(night.winners) and confetti(),
            cls="night",
            id="night-board",
        )

    def on_next_game(self, arg: str) -> None:
        if begun := self._begun_game():
            self.go.resume(begun.id)
        else:
            self._go_on_with(self.go.start)

    def on_night_rules(self, arg: str) -> None:
        self._go_on_with(self.go.setup)

    def on_end_night(self, arg: str) -> None:
        def words() -> list[str]:
            return [_("End the night now?"), _("The cup goes to whoever leads. Saved games stay.")]

        def end() -> None:
            self._nights.end_early(self._night.id)
            self.go.night()

        self.go.lock.open_sheet(Question(self.page, words, end))

    def on_put_away(self, arg: str) -> None:
        self._nights.put_away(self._night.id)
        self.go.shelf()

    def _begun_game(self) -> Save | None:
        waiting = (save for save in self._home.library.contents()[0] if not save.finished)
        return next(
            (it for it in waiting if it.notes.get(NIGHT_NOTE) == self._night.next_note), None
        )

    def _go_on_with(self, then: Callable[[str, Lineup], None]) -> None:
        """Unless another tab has changed the night, in which case that is shown first."""
        if self._nights.find(self._night.id) != self._night:
            self.go.night()
        elif game_id := self._night.next_game:
            then(game_id, self._lineup(game_id))

    def _lineup(self, game_id: str) -> Lineup:
        box = find_box(game_id)
        lineup = self._home.lineups.last(find_game(game_id), box.usual_seats, self._night.people)
        if box.team_option:
            lineup.options[box.team_option] = False
        lineup.notes = {NIGHT_NOTE: self._night.next_note}
        return lineup

    def _rules_in_force(self) -> Child:
        """For the next game."""
        game_id, begun = self._night.next_game, self._begun_game()
        if game_id is None:
            return None
        lineup = lineup_of(begun) if begun else self._lineup(game_id)
        return rules_in_force(game_id, lineup.options, lineup.seats, lineup.open_hands)

    def _cup(self) -> Html:
        night = self._night
        winners = winners_row(night.people, night.winners, prize="")
        verdict = tag("h2", winners_sentence(night.people, night.winners))
        return div("night-cup", picture("art:cup"), div("", winners, verdict))

    def _rows(self) -> list[tuple[Child, Sequence[Child]]]:
        night = self._night
        to_come: list[Sequence[Child]] = [["…"] * len(night.people)] * len(night.games)
        rows: list[tuple[Child, Sequence[Child]]] = []
        for game_id, line in zip(night.games, [*night.points, *to_come], strict=False):
            box = find_box(game_id)
            heading = span("night-game", picture(box.emblem, "emblem"), span("label", _(box.title)))
            rows.append((heading, line))
        return [*rows, (_("Total"), night.totals)]

    def _actions(self) -> Child:
        game_id = self._night.next_game
        if game_id is None:
            return green_button(_("Done"), "icon:check-bold", "put-away")
        label = _("Play {game}", game=_(find_box(game_id).title))
        end = button(_("End the night"), "icon:flag-checkered-fill", act="end-night", guard=True)
        rules = not self._begun_game() and button(
            _("House rules"), "icon:sliders-horizontal-bold", act="night-rules", guard=True
        )
        return end, rules, green_button(label, "icon:play-fill", "next-game")
