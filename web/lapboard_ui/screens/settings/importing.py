"""Importing a file: reading it, asking who is who, and saying what came of it."""

from collections import Counter
from collections.abc import Callable

from lapboard.errors import Refusal
from lapboard.files.backup import Backup
from lapboard.files.edited import Person
from lapboard.files.long_json import FileBytes
from lapboard.importing import read_backup
from lapboard_ui.kit.art import avatar, name_of
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.timers import Script
from lapboard_ui.kit.widgets import button
from lapboard_ui.screens.settings.long_work import LongWork
from lapboard_ui.screens.trouble.causes import file_trouble
from lapboard_ui.storage.backups.merging import Merging, namesakes, with_seated_people
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.household import Household

_READ = 0.6
_FILED = 0.9


class Importing(LongWork):
    way_back = None

    def __init__(
        self, page: Page, home: Household, data: FileBytes, afterwards: Callable[[], None]
    ) -> None:
        super().__init__(page)
        self._afterwards = afterwards
        self._home = home
        self._data = data
        self._backup = Backup()
        self._questions: list[tuple[Person, Person]] = []
        self._joins: dict[str, str] = {}
        self._outcome: Counter[str] | Refusal | None = None

    def enter(self) -> None:
        self.work(self._read())

    def situation(self) -> str:
        return str(len(self._questions))

    def title(self) -> str:
        if self._questions:
            return _("Is this the same {name}?", name=name_of(seat_for(self._questions[0][1])))
        if self._outcome is None:
            return _("Checking the file…")
        is_refused = isinstance(self._outcome, Refusal)
        return _("This file can't be imported") if is_refused else _("Imported")

    def body(self) -> Child:
        if self._questions:
            newcomer, known = self._questions[0]
            both = _namesake(known, _("On this device")), _namesake(newcomer, _("In the file"))
            return div("namesakes", both)
        if self._outcome is None:
            return self.bar()
        if isinstance(self._outcome, Refusal):
            return file_trouble(self._outcome), tag("p", _("Nothing on this device was changed."))
        return [tag("p", line) for line in _report(self._outcome)]

    def actions(self) -> Child:
        if self._questions:
            return (
                button(_("Two people"), "icon:users-fill", act="two-people", guard=True),
                button(_("The same"), "icon:user-fill", act="same-person", style="go", guard=True),
            )
        if self._outcome is None:
            return None
        return button(_("Done"), "icon:check-bold", act="close", arg="done", style="go")

    def on_close(self, arg: str) -> None:
        super().on_close(arg)
        self._afterwards()

    def on_same_person(self, arg: str) -> None:
        newcomer, known = self._questions[0]
        self._joins[newcomer.id] = known.id
        self._ask([it for it in self._questions if it[0] != newcomer and it[1] != known])

    def on_two_people(self, arg: str) -> None:
        self._ask(self._questions[1:])

    def _ask(self, questions: list[tuple[Person, Person]]) -> None:
        self._questions = questions
        if questions:
            self.page.effects.announcements.append(self.title())
        else:
            self.work(self._merge())

    def _read(self) -> Script:
        yield 0
        try:
            backup = yield from read_backup(self._data, self.progress(0, _READ))
        except Refusal as refusal:
            self._end_with(refusal)
            return
        self._backup = with_seated_people(backup)
        self._questions = list(namesakes(self._home, self._backup))
        if self._questions:
            self._ask(self._questions)
        else:
            yield from self._merge()

    def _merge(self) -> Script:
        merging = Merging(self._home, self._backup, self._joins)
        try:
            yield from merging.run(self.progress(_READ, _FILED))
        except Refusal as refusal:
            self._end_with(refusal)
        else:
            self._end_with(merging.fates)

    def _end_with(self, outcome: Counter[str] | Refusal) -> None:
        self._outcome, self._backup = outcome, Backup()
        self.page.effects.announcements.append(self.title())


def _namesake(person: Person, where: str) -> Html:
    seat = seat_for(person)
    return div("", avatar(seat), span("name", name_of(seat)), span("note", where))


def _report(fates: Counter[str]) -> list[str]:
    lines = {
        "added": ngettext("{n} game was added.", "{n} games were added.", fates["added"]),
        "continued": ngettext(
            "{n} game was brought up to date.",
            "{n} games were brought up to date.",
            fates["continued"],
        ),
        "known": ngettext(
            "{n} game was here already.", "{n} games were here already.", fates["known"]
        ),
        "copied": ngettext(
            "{n} game differs from its copy here, so both are kept.",
            "{n} games differ from their copies here, so both are kept.",
            fates["copied"],
        ),
        "people": ngettext("{n} person was added.", "{n} people were added.", fates["people"]),
        "pictures": ngettext(
            "{n} person got another picture, because theirs was taken.",
            "{n} people got other pictures, because theirs were taken.",
            fates["pictures"],
        ),
        "changed": ngettext(
            "{n} person was brought up to date.",
            "{n} people were brought up to date.",
            fates["changed"],
        ),
        "joined": ngettext(
            "{n} person was joined with their namesake.",
            "{n} people were joined with their namesakes.",
            fates["joined"],
        ),
        "rule_sets": ngettext(
            "{n} set of rules was brought up to date.",
            "{n} sets of rules were brought up to date.",
            fates["rule_sets"],
        ),
        "earlier": _("Wins from before the album were taken over."),
        "gardens": _("The gardens were brought up to date."),
        "puzzles": _("Progress with puzzles was brought up to date."),
        "nights": _("Game nights were brought up to date."),
        "preferences": _("The settings and the last players were taken over."),
        "damaged": ngettext(
            "{n} game that can't be opened was set aside.",
            "{n} games that can't be opened were set aside.",
            fates["damaged"],
        ),
        "deleted": ngettext("{n} game stays deleted.", "{n} games stay deleted.", fates["deleted"]),
        "removed": _(
            "What was removed on the other device is removed here too. "
            "Recently deleted can bring it back."
        ),
    }
    told = [line for fate, line in lines.items() if fates[fate]]
    return told or [_("The file holds nothing new.")]
