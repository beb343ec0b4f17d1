"""Making one person of two, as when somebody was set up on two devices."""

from lapboard.files.edited import Person
from lapboard_ui.kit.art import name_of, picture
from lapboard_ui.kit.html import Child, Html, div, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, face_choices, player_label
from lapboard_ui.storage.family import Family, seat_for


def becoming_one(person: Person, into: Person) -> Html:
    arrow = picture("icon:arrow-right-bold")
    return div("becoming-one", player_label(seat_for(person)), arrow, player_label(seat_for(into)))


class JoiningPeople(Sheet):
    def __init__(self, page: Page, family: Family) -> None:
        super().__init__(page)
        self._family = family
        self._chosen_ids: list[str] = []

    @property
    def _chosen(self) -> list[Person]:
        people = {person.id: person for person in self._family.people()}
        return [people[key] for key in self._chosen_ids if key in people]

    def title(self) -> str:
        return _("Join two people")

    def body(self) -> Child:
        everybody = map(seat_for, self._family.people())
        chosen = self._chosen
        return div(
            "joining",
            tag("p", _("Is somebody here twice? Tap the one to keep, and then the other.")),
            face_choices(_("People"), everybody, self._chosen_ids, act="twin"),
            len(chosen) == 2 and becoming_one(chosen[1], into=chosen[0]),
            tag("p", _("Their games and stickers come together. You can undo it for 30 days.")),
        )

    def actions(self) -> Child:
        is_ready = len(self._chosen) == 2
        return button(
            _("Join"), "icon:check-bold", act="join", style="go", aria_disabled=not is_ready
        )

    def on_twin(self, person_id: str) -> None:
        others = [key for key in self._chosen_ids if key != person_id]
        self._chosen_ids = others if person_id in self._chosen_ids else [*others[:1], person_id]

    def on_join(self, arg: str) -> None:
        effects = self.page.effects
        if len(self._chosen) < 2:
            effects.notice = _("Tap two people first.")
            return
        staying, other = self._chosen
        self._family.join(other.id, into=staying.id)
        self.page.close_sheet()
        effects.notice = _("{name} is one person now.", name=name_of(seat_for(staying)))
        effects.notice_is_kind = True
