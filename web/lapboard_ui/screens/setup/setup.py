"""Who plays, and by which rules."""

from collections.abc import Collection, Mapping

from lapboard.errors import Refusal
from lapboard.files.result import NIGHT_NOTE
from lapboard.files.save import Seat
from lapboard.games import find_game
from lapboard.options import Value
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.widgets import back_button, button, control
from lapboard_ui.screens.boxes import box_front
from lapboard_ui.screens.option_fields import changes_in_words, chosen_option
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.screens.rules import Rules
from lapboard_ui.screens.settings.children import TimerSheet, timer_button
from lapboard_ui.screens.setup.first_steps import FirstSteps
from lapboard_ui.screens.setup.house_rules import house_rules, side_by_side
from lapboard_ui.screens.setup.named_rules import NamedRules
from lapboard_ui.screens.setup.naming import NamingRules
from lapboard_ui.screens.setup.seat_cards import seat_cards
from lapboard_ui.screens.setup.seat_picker import SeatPicker
from lapboard_ui.storage.family import has_child, seat_for
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.rivals import computer_seat
from lapboard_ui.storage.settings import LOCK
from lapboard_ui.tables import find_box


class Setup(FullScreen):
    way_back = "start"

    def __init__(
        self, page: Page, go: Routes, game_id: str, home: Household, lineup: Lineup | None
    ) -> None:
        """Whoever comes with a line-up has come for the house rules."""
        super().__init__(page, go)
        self._home = home
        self._family = home.family
        self._settings = home.settings
        self._lineups = home.lineups
        self._game = find_game(game_id)
        self._box = find_box(game_id)
        self._lineup = lineup or home.lineups.last(self._game, self._box.usual_seats)
        self._steps = FirstSteps(game_id, self._lineup, home)
        self._named = NamedRules(self._game, self._box, self._lineup, home.rule_sets)
        self._seat_count = len(self._lineup.seats)
        self._options_shown = lineup is not None
        self._exceptions_shown = False

    def render(self) -> Html:
        game_id, is_of_a_night = self._game.id, NIGHT_NOTE in self._lineup.notes
        about = div(
            "setup-about",
            div(
                f"box game-{game_id}",
                box_front(game_id, len(self._lineup.people)),
                aria_hidden=True,
            ),
            self._easier_game() or tag("p", _(self._box.tagline), cls="tagline"),
            div(
                "setup-learn",
                self._lesson_button(),
                button(_("Rules"), "icon:book-open-fill", act="rules"),
                bool(self._box.puzzle_task)
                and button(_("Puzzles"), "icon:puzzle-piece-fill", act="puzzles"),
            ),
        )
        form = div(
            "setup-form",
            div(
                "setup-scroll",
                tag("h2", _("Who is playing?")),
                seat_cards(self._lineup.seats, self._game.seat_counts(self._lineup.options)),
                side_by_side(self._lineup),
                self._named.render(),
                house_rules(
                    self._named, self._settings, self._options_shown, self._exceptions_shown
                ),
            ),
            div("setup-start", self._walking_away(), self._play_button()),
        )
        return tag(
            "main",
            back_button(_("Back"))
            if is_of_a_night
            else back_button(_("Back to the shelf"), "shelf"),
            tag("h1", _(self._box.title), cls="setup-title"),
            about,
            form,
            cls=classes("setup", f"game-{game_id}", unfolded=self._options_shown),
            id=f"setup-{game_id}",
        )

    def pointer(self) -> str | None:
        """It keeps out of the way of a grown-up who is choosing rules."""
        return None if self._options_shown else self._steps.next_step()[0]

    def spoken(self) -> str:
        return self._steps.next_step()[1]

    def has_child(self) -> bool:
        return has_child(self._lineup.seats)

    def storage_changed(self) -> None:
        self._lineup.seats[:] = self._family.still_seated(self._lineup.seats)
        self._lineup.fit(self._game)

    def on_escape(self, arg: str) -> None:
        if NIGHT_NOTE in self._lineup.notes:
            self.go.night()
        else:
            self.go.shelf()

    def on_seat(self, number: str) -> None:
        self.page.open_sheet(
            SeatPicker(
                self.page,
                self.go,
                self._home,
                self._box.rival_styles,
                self._lineup.seats,
                int(number),
                self._remember,
            )
        )

    def on_add_seat(self, arg: str) -> None:
        self.on_seat(str(len(self._lineup.seats)))

    def on_remove_seat(self, number: str) -> None:
        del self._lineup.seats[int(number)]
        self._remember()

    def on_fold(self, arg: str) -> None:
        self._options_shown = not self._options_shown

    def on_exceptions(self, arg: str) -> None:
        self._exceptions_shown = not self._exceptions_shown

    def on_option(self, arg: str) -> None:
        name, value = chosen_option(self._game.options, self._lineup, arg)
        self._change_options({name: value}, asked_for={name})

    def on_rule_set(self, key: str) -> None:
        if rules := self._named.offered().get(key):
            asked_for = rules.options if rules.combines else ()
            self._change_options(self._named.changes_for(rules), asked_for)

    def on_name_rules(self, arg: str) -> None:
        sheet = NamingRules(self.page, self._game, self._lineup, self._named.own)
        self.go.lock.open_sheet(sheet)

    def on_remove_rules(self, rules_id: str) -> None:
        if rules := self._named.offered().get(f"own {rules_id}"):
            self.go.lock.confirm_deletion(
                lambda: _("Remove the rules “{name}”? Saved games stay.", name=rules.name),
                lambda: self._named.own.remove(rules_id),
            )

    def on_open_hands(self, arg: str) -> None:
        self._lineup.open_hands = not self._lineup.open_hands
        self._remember()

    def on_toggle(self, name: str) -> None:
        self._settings.toggle(name)

    def on_rules(self, arg: str) -> None:
        self.page.open_sheet(Rules(self.page, self._game.id, self._lineup.options))

    def on_lesson(self, arg: str) -> None:
        learner = self._steps.learner() or next(iter(self._lineup.people), Seat("", "fox"))
        self.go.lesson(self._game.id, learner)

    def on_puzzles(self, arg: str) -> None:
        anybody = [*self._lineup.people, *map(seat_for, self._family.people())]
        self.go.puzzles(self._game.id, next(iter(anybody), None))

    def on_easier_game(self, arg: str) -> None:
        self.go.setup(self._steps.easier_game() or self._game.id)

    def on_start(self, arg: str) -> None:
        if trouble := self._seating_trouble():
            self.page.effects.notice = trouble
            return
        if self._plays_together():
            self._lineup.seats.sort(key=lambda seat: seat.level is not None)
        self._remember()
        self.go.start(self._game.id, self._lineup)

    def on_lock_and_start(self, arg: str) -> None:
        if trouble := self._seating_trouble():
            self.page.effects.notice = trouble
        else:
            self.go.lock.switch_on(lambda: self.on_start(""))

    def on_timer(self, arg: str) -> None:
        self.go.lock.open_sheet(TimerSheet(self.page, self._home.time))

    def _change_options(self, changes: Mapping[str, Value], asked_for: Collection[str]) -> None:
        seats, options = self._lineup.seats, self._lineup.options
        try:
            self._game.variant({**options, **changes})
        except Refusal as refusal:
            self.page.effects.notice = _(self._box.conflicts[refusal.code])
            return
        self._tell_of({name: value for name, value in changes.items() if name not in asked_for})
        options.update(changes)
        has_room = len(seats) < self._game.seat_counts(options)[-1]
        if changes.get(self._box.team_option or "") and has_room and seats == self._lineup.people:
            seats.append(computer_seat(seats, "easy"))
        self._remember()

    def _tell_of(self, changes: Mapping[str, Value]) -> None:
        lineup = self._lineup
        if phrases := changes_in_words(self._game.id, lineup.options, changes, lineup.seats):
            self.page.effects.notice = _("This has changed: {rules}.", rules=listed(phrases))
            self.page.effects.notice_is_kind = True

    def _plays_together(self) -> bool:
        return bool(self._lineup.options.get(self._box.team_option or ""))

    def _seating_trouble(self) -> str | None:
        people, seats = len(self._lineup.people), len(self._lineup.seats)
        if self._plays_together() and not 2 <= people == seats - 1:
            return _("To play together, seat at least two people and exactly one computer player.")
        return None if people else _("One of the players must be a person.")

    def _remember(self) -> None:
        self.storage_changed()
        suggested = self._named.follow_suggestions(self._seat_count)
        self._tell_of(suggested)
        self._lineup.options.update(suggested)
        self._seat_count = len(self._lineup.seats)
        self._lineups.remember(self._game.id, self._lineup)

    def _easier_game(self) -> Html | None:
        easier = self._steps.easier_game()
        if easier is None:
            return None
        box = find_box(easier)
        label = _("Try {game} first", game=_(box.title))
        return button(label, box.emblem, act="easier-game", style="go big easier-game")

    def _walking_away(self) -> Child:
        """For the grown-up who is about to hand the device to a child."""
        lock = not self._settings.flag(LOCK) and button(
            _("Lock and play"), "icon:lock-simple-fill", act="lock-and-start"
        )
        return self.has_child() and (timer_button(self._home.time), lock)

    def _play_button(self) -> Html:
        """A child goes for the green button, so it is green only once it is their next step."""
        comes_later = self.has_child() and self.pointer() not in (None, "start")
        style = "big" if comes_later else "go big"
        return button(_("Play"), "icon:play-fill", act="start", style=style, data_focus=True)

    def _lesson_button(self) -> Html:
        learner = self._steps.learner()
        return control(
            classes("button", hint=learner, beckon=learner),
            learner and avatar(learner),
            picture("icon:graduation-cap-fill"),
            span("label", _("Learn to play")),
            act="lesson",
        )
