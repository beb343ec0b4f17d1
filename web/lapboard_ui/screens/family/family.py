"""The family's players, their wins, and the latest finished games."""

from lapboard.files.backup import Person
from lapboard.files.save import Save
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import avatar, name_of, picture, portrait, shown_name
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button
from lapboard_ui.screens.boxes import age_of
from lapboard_ui.screens.family.person import PersonSheet, add_person
from lapboard_ui.screens.marks import marks_note
from lapboard_ui.screens.routes import Routes
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.library import Library
from lapboard_ui.tables import find_box


class FamilySheet(Sheet):
    is_for_grown_ups = True

    def __init__(self, page: Page, go: Routes, family: Family, library: Library) -> None:
        super().__init__(page)
        self._go = go
        self._family = family
        self._library = library

    def title(self) -> str:
        return _("Family")

    def body(self) -> Child:
        people = [_person_row(person) for person in self._family.people()]
        finished = [self._game_row(save) for save in self._library.contents()[0] if save.finished]
        return (
            tag("ul", people, cls="rows") if people else None,
            button(_("New person"), "icon:plus-bold", act="new-person"),
            (tag("h3", _("Finished games")), tag("ul", finished, cls="rows")) if finished else None,
        )

    def on_new_person(self, arg: str) -> None:
        add_person(self.page, self._family)

    def on_edit_person(self, person_id: str) -> None:
        if person := self._family.find(person_id):
            self.page.open_sheet(PersonSheet(self.page, self._family, person))

    def on_remove_person(self, person_id: str) -> None:
        family = self._family
        if person := family.find(person_id):
            name = shown_name(person.name, person.avatar)

            def question() -> str:
                return _("Remove {name} and their record of wins? Saved games stay.", name=name)

            self._go.confirm_deletion(question, lambda: family.remove(person_id))

    def on_review(self, save_id: str) -> None:
        self._go.look_back(self._library.read(save_id), self._reopen)

    def _reopen(self) -> None:
        self._go.shelf()
        self._go.family()

    def _game_row(self, save: Save) -> Html:
        box = find_box(save.record.game)
        names = listed(map(name_of, save.seats))
        words = div(
            "row-words",
            span("name", _(box.title)),
            span("ticket-players", map(avatar, save.seats), role="img", aria_label=names),
            span("note", age_of(save, self.page.timers.clock())),
            marks_note(save),
        )
        review = button(_("Look back"), "icon:film-strip-fill", act="review", arg=save.id)
        return tag("li", picture(box.emblem, "emblem row-emblem"), words, review)


def _person_row(person: Person) -> Html:
    name = shown_name(person.name, person.avatar)
    record = [_wins(person, game_id) for game_id in GAME_IDS if person.played.get(game_id)]
    edit = _("Edit {name}", name=name)
    remove = _("Remove {name}", name=name)
    return tag(
        "li",
        portrait(person.avatar),
        div("row-words", span("name", name), record or span("note", _("No games finished yet"))),
        button(
            edit, "icon:pencil-simple-fill", act="edit-person", arg=person.id, look="round quiet"
        ),
        button(remove, "icon:trash-fill", act="remove-person", arg=person.id, look="round quiet"),
    )


def _wins(person: Person, game_id: str) -> Html:
    box = find_box(game_id)
    text = _(
        "{game}: won {wins} of {played}",
        game=_(box.title),
        wins=person.wins.get(game_id, 0),
        played=person.played[game_id],
    )
    return span("note", picture(box.emblem, "emblem"), text)
