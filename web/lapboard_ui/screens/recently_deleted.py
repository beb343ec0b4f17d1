"""What was deleted, removed or joined, while it can be brought back."""

from collections.abc import Iterator
from typing import NamedTuple

from lapboard.files.edited import GAME, PERSON, RULE_SET, Removal
from lapboard_ui.kit.art import avatar, name_of, picture, plain_text
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _, listed, ngettext
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.household import Household
from lapboard_ui.tables import find_box


class _Item(NamedTuple):
    removal: Removal
    picture: Html
    name: str
    note: str = ""


def recently_deleted_button(home: Household) -> Child:
    return bool(_items(home)) and button(
        _("Recently deleted"), "icon:trash-fill", act="recently-deleted", style="quiet"
    )


class RecentlyDeleted(Sheet):
    def __init__(self, page: Page, home: Household) -> None:
        super().__init__(page)
        self._home = home

    def title(self) -> str:
        return _("Recently deleted")

    def body(self) -> Child:
        rows = list(map(self._row, _items(self._home)))
        return tag("ul", rows, cls="rows") if rows else tag("p", _("Everything is back."))

    def on_bring_back(self, arg: str) -> None:
        kind, target = arg.split(" ")
        if kind == GAME:
            self._home.deleted_games.bring_back(target)
        elif kind == PERSON:
            self._home.family.bring_back(target)
        else:
            self._home.removals.undo(kind, target)
        self.page.effects.notice = _("Brought back.")
        self.page.effects.notice_is_kind = True

    def _row(self, item: _Item) -> Html:
        removal, days = item.removal, self._home.removals.days_left(item.removal)
        words = div(
            "row-words",
            span("field-label", item.name),
            item.note and span("note", item.note),
            span("note", ngettext("{n} day left", "{n} days left", days)),
        )
        back = button(
            _("Bring back"),
            "icon:arrow-counter-clockwise-bold",
            act="bring-back",
            arg=f"{removal.kind} {removal.target}",
            aria_description=item.name,
        )
        return tag("li", item.picture, words, back)


def _items(home: Household) -> list[_Item]:
    """The latest first."""
    both = (*_people(home), *_games(home), *_rule_sets(home))
    recent = (item for item in both if home.removals.days_left(item.removal))
    return sorted(recent, key=lambda item: -item.removal.at)


def _people(home: Household) -> Iterator[_Item]:
    everybody, present = home.family.by_id(with_the_removed=True), home.family.people()
    for removal in home.removals.in_force(PERSON):
        person, now = home.family.records.find(removal.target), everybody.get(removal.target)
        if person and now and person.id not in (each.id for each in present):
            joined = _("Joined with {name}", name=name_of(seat_for(now))) if removal.into else ""
            yield _Item(removal, avatar(seat_for(person)), name_of(seat_for(person)), joined)


def _games(home: Household) -> Iterator[_Item]:
    for save_id, save in home.deleted_games.stored().items():
        removal = home.removals.of(GAME, save_id)
        if removal and save:
            box, names = find_box(save.record.game), map(name_of, home.family.seated(save.seats))
            yield _Item(removal, picture(box.emblem, "row-emblem"), _(box.title), listed(names))
        elif removal:
            bandage = picture("emoji:adhesive-bandage", "row-emblem")
            yield _Item(removal, bandage, _("A game that can't be opened"))


def _rule_sets(home: Household) -> Iterator[_Item]:
    for removal in home.removals.in_force(RULE_SET):
        if rules := home.rule_sets.records.find(removal.target):
            house = picture("emoji:house-with-garden", "row-emblem")
            yield _Item(removal, house, plain_text(rules.name), _("House rules"))
