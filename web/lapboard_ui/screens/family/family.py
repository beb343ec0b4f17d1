"""The family's portraits."""

from lapboard.files.backup import Person
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, Html, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, control
from lapboard_ui.screens.family.person import PersonSheet, add_person, help_badge
from lapboard_ui.screens.routes import Routes
from lapboard_ui.storage.family import Family, seat_for


class FamilySheet(Sheet):
    look = "room"
    is_for_grown_ups = True

    def __init__(self, page: Page, go: Routes, family: Family) -> None:
        super().__init__(page)
        self._go = go
        self._family = family

    def title(self) -> str:
        return _("Family")

    def body(self) -> Child:
        plus = span("avatar", picture("icon:plus-bold"))
        add = control("frame empty", plus, span("field-label", _("New person")), act="new-person")
        return tag("ul", map(_portrait, self._family.people()), tag("li", add), cls="portraits")

    def on_new_person(self, arg: str) -> None:
        add_person(self.page, self._family)

    def on_edit_person(self, person_id: str) -> None:
        if person := self._family.find(person_id):
            self.page.open_sheet(PersonSheet(self.page, self._family, person))

    def on_remove_person(self, person_id: str) -> None:
        family = self._family
        if person := family.find(person_id):
            name = name_of(seat_for(person))

            def question() -> str:
                return _("Remove {name} and their record of wins? Saved games stay.", name=name)

            self._go.confirm_deletion(question, lambda: family.remove(person_id))


def _portrait(person: Person) -> Html:
    seat = seat_for(person)
    shown = avatar(seat), span("name", name_of(seat)), help_badge(seat)
    label = _("Remove {name}", name=name_of(seat))
    return tag(
        "li",
        control("frame", shown, act="edit-person", arg=person.id),
        button(label, "icon:trash-fill", act="remove-person", arg=person.id, look="round quiet"),
    )
