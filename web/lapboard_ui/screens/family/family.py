"""The family's portraits."""

from lapboard.files.edited import Person
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, Html, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, control
from lapboard_ui.screens.family.joining import JoiningPeople
from lapboard_ui.screens.family.person import PersonSheet, add_person, help_badge
from lapboard_ui.screens.recently_deleted import RecentlyDeleted, recently_deleted_button
from lapboard_ui.screens.routes import Routes
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.household import Household


class FamilySheet(Sheet):
    style = "room"
    is_for_grown_ups = True

    def __init__(self, page: Page, go: Routes, home: Household) -> None:
        super().__init__(page)
        self._go = go
        self._home = home
        self._family = home.family

    def title(self) -> str:
        return _("Family")

    def body(self) -> Child:
        plus = span("avatar", picture("icon:plus-bold"))
        add = control("frame empty", plus, span("field-label", _("New person")), act="new-person")
        return tag("ul", map(_portrait, self._family.people()), tag("li", add), cls="portraits")

    def actions(self) -> Child:
        join = len(self._family.people()) > 1 and button(
            _("Join two people"), "icon:arrows-merge-bold", act="join-people", style="quiet"
        )
        deleted = recently_deleted_button(self._home)
        return (join or deleted) and (join, deleted)

    def on_join_people(self, arg: str) -> None:
        self.page.open_sheet(JoiningPeople(self.page, self._family))

    def on_recently_deleted(self, arg: str) -> None:
        self.page.open_sheet(RecentlyDeleted(self.page, self._home))

    def on_new_person(self, arg: str) -> None:
        add_person(self.page, self._home)

    def on_edit_person(self, person_id: str) -> None:
        if person := self._family.find(person_id):
            self.page.open_sheet(PersonSheet(self.page, self._home, person, go=self._go))

    def on_remove_person(self, person_id: str) -> None:
        family = self._family
        if person := family.find(person_id):
            name = name_of(seat_for(person))

            def question() -> str:
                return _("Remove {name}? You can bring them back for 30 days.", name=name)

            self._go.lock.confirm_deletion(question, lambda: family.remove(person_id))


def _portrait(person: Person) -> Html:
    seat = seat_for(person)
    shown = avatar(seat), span("name", name_of(seat)), help_badge(seat)
    label = _("Remove {name}", name=name_of(seat))
    return tag(
        "li",
        control("frame", shown, act="edit-person", arg=person.id),
        button(label, "icon:trash-fill", act="remove-person", arg=person.id, style="round quiet"),
    )
