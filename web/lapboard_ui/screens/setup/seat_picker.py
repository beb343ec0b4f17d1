"""Choosing a person or a computer player for one seat."""

from collections.abc import Callable, Mapping

from lapboard.files.edited import Person
from lapboard.files.save import Seat
from lapboard.seats import LEVELS
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, control
from lapboard_ui.screens.family.person import PersonSheet, add_person, help_badge
from lapboard_ui.screens.routes import Routes
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.rivals import computer_seat, motif_of

LEVEL_NAMES = {
    "easy": N_("Easy"),
    "fair": N_("Fair"),
    "medium": N_("Medium"),
    "strong": N_("Strong"),
}


def seat_badge(seat: Seat) -> Html:
    """A computer player's level, or a person's help."""
    if seat.level is None:
        return help_badge(seat)
    bolts = [picture("icon:lightning-fill")] * (LEVELS.index(seat.level) + 1)
    return span("note", bolts, _(LEVEL_NAMES[seat.level]))


class SeatPicker(Sheet):
    """Changes `seats[number]`, or adds it if `number` is one past the end."""

    def __init__(
        self,
        page: Page,
        go: Routes,
        home: Household,
        styles: Mapping[str, str],
        seats: list[Seat],
        number: int,
        changed: Callable[[], None],
    ) -> None:
        super().__init__(page)
        self._go = go
        self._home = home
        self._family = home.family
        self._styles = styles
        self._seats = seats
        self._number = number
        self._changed = changed

    def leave(self) -> None:
        self._changed()

    def title(self) -> str:
        return _("Who sits here?")

    def body(self) -> Child:
        # Someone who is seated can change places, but can't fill a new seat too.
        seated = [] if self._current() else [seat.person for seat in self._seats]
        free = [person for person in self._people().values() if person.id not in seated]
        people = [self._person_card(seat_for(person)) for person in free]
        plus = span("avatar", picture("icon:plus-bold"))
        add = control("seat-card add", plus, span("name", _("New person")), act="new-person")
        computers = [self._computer_card(level) for level in LEVELS]
        return (
            tag("h3", _("People")),
            tag("ul", people, tag("li", add), cls="seat-cards"),
            tag("h3", _("Computer players")),
            div("seat-cards rival-cards", computers),
        )

    def on_person(self, person_id: str) -> None:
        if person := self._people().get(person_id):
            self._seat(seat_for(person))

    def on_computer(self, level: str) -> None:
        self.page.effects.sounds.append(motif_of(self._computer(level)))
        self._seat(self._computer(level))

    def on_edit_person(self, person_id: str) -> None:
        if person := self._people().get(person_id):
            sheet = PersonSheet(self.page, self._home, person, go=self._go)
            self._go.lock.open_sheet(sheet)

    def on_new_person(self, arg: str) -> None:
        self._go.lock.pass_then(self._add_person)

    def _add_person(self) -> None:
        def seat(person: Person) -> None:
            self._seats[self._number : self._number + 1] = [seat_for(person)]
            self._changed()

        self.page.close_sheet()
        add_person(self.page, self._home, seat)

    def _people(self) -> dict[str, Person]:
        return {person.id: person for person in self._family.people()}

    def _others(self) -> list[Seat]:
        return self._seats[: self._number] + self._seats[self._number + 1 :]

    def _current(self) -> Seat | None:
        return self._seats[self._number] if self._number < len(self._seats) else None

    def _computer(self, level: str) -> Seat:
        return computer_seat(self._others(), level)

    def _seat(self, seat: Seat) -> None:
        """Someone who already sits elsewhere changes places."""
        current = self._current()
        for number, other in enumerate(self._seats):
            if current and seat.person and other.person == seat.person:
                self._seats[number] = current
        self._seats[self._number : self._number + 1] = [seat]
        self.page.close_sheet()

    def _person_card(self, seat: Seat) -> Html:
        current = self._current()
        name = name_of(seat)
        card = control(
            "seat-card",
            avatar(seat),
            span("name", name),
            seat_badge(seat),
            act="person",
            arg=seat.person or "",
            aria_pressed=current is not None and current.person == seat.person,
        )
        label = _("Edit {name}", name=name)
        edit = button(
            label,
            "icon:pencil-simple-fill",
            act="edit-person",
            arg=seat.person or "",
            style="round quiet",
        )
        return tag("li", card, edit)

    def _computer_card(self, level: str) -> Html:
        seat = self._computer(level)
        current = self._current()
        chosen = current is not None and current.level == level
        return control(
            "seat-card rival-card",
            avatar(seat),
            span("name", name_of(seat)),
            seat_badge(seat),
            level in self._styles and span("note rival-style", _(self._styles[level])),
            act="computer",
            arg=level,
            aria_pressed=chosen,
        )
