"""The first question of all: who plays here?"""

from collections.abc import Callable

from lapboard.files.edited import Person
from lapboard_ui.kit.art import PEOPLE_AVATARS, avatar_name, picture, portrait
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import button, control, control_id, text_field
from lapboard_ui.screens.family.person import LONGEST_TYPED_NAME, typed_name
from lapboard_ui.screens.family.reading import answer_picture, answers
from lapboard_ui.storage.household import Household

_PICTURES_OFFERED = 6


class Welcome(Sheet):
    """One tap adds a person, because the picture's place says whether they can read."""

    style = "room welcome"

    def __init__(self, page: Page, home: Household, done: Callable[[], None]) -> None:
        super().__init__(page)
        self._home = home
        self._done = done
        self._people: dict[str, Person] = {}

    def title(self) -> str:
        return _("Who plays here?")

    def spoken(self) -> str:
        if self._people:
            return _("Anybody else? Then tap the green button.")
        return _("Choose your picture: under the book if you can read, under the ear if not yet.")

    def pointer(self) -> str | None:
        return "welcome" if self._people else control_id("join", f"full {self._offered('full')[0]}")

    def body(self) -> Child:
        groups = [self._group(level, label) for level, label in answers().items()]
        rows = [_row(person) for person in self._people.values()]
        return div("welcome-groups", groups), bool(rows) and tag("ul", rows, cls="rows newcomers")

    def actions(self) -> Child:
        style = "go big" if self._people else "big"
        return button(_("Done"), "icon:check-bold", act="welcome", style=style)

    def handle(self, act: str, arg: str) -> None:
        key = act.removeprefix("name-")
        if key in self._people:
            self._people[key] = self._people[key]._replace(name=typed_name(arg))
        else:
            super().handle(act, arg)

    def leave(self) -> None:
        """Whoever was chosen stays, however the sheet is closed."""
        for person in self._people.values():
            self._home.family.keep(person)
            self._home.lineups.toggle_playing(person.id)

    def on_join(self, arg: str) -> None:
        level, key = arg.split(" ")
        self._people[key] = self._home.family.newcomer(key, level)
        self.page.effects.sounds.append("boing")

    def on_reads(self, key: str) -> None:
        person = self._people[key]
        self._people[key] = person._replace(help="some" if person.help == "full" else "full")

    def on_leave_out(self, key: str) -> None:
        del self._people[key]

    def on_welcome(self, arg: str) -> None:
        if self._people:
            self.page.close_sheet()
            self._done()
        else:
            self.page.effects.notice = _("Tap a picture for each person first.")

    def _offered(self, level: str) -> list[str]:
        """Each group has pictures of its own. A chosen one's place goes to a spare one."""
        groups = list(answers())
        own = list(PEOPLE_AVATARS)[groups.index(level) :: len(groups)]
        shown, spare = own[:_PICTURES_OFFERED], own[_PICTURES_OFFERED:]
        for key in self._people:
            if key in shown and spare:
                shown[shown.index(key)] = spare.pop(0)
        return [key for key in shown if key not in self._people]

    def _group(self, level: str, label: str) -> Html:
        pictures = [
            control(
                "avatar-choice",
                portrait(key),
                act="join",
                arg=f"{level} {key}",
                aria_label=avatar_name(key),
            )
            for key in self._offered(level)
        ]
        heading = div("welcome-heading", answer_picture(level), span("field-label", label))
        return div("nook", heading, div("avatar-choices", pictures), role="group", aria_label=label)


def _row(person: Person) -> Html:
    key, called = person.avatar, avatar_name(person.avatar)
    name = text_field(
        _("Name, if you like"),
        person.name,
        act=f"name-{key}",
        enter="welcome",
        placeholder=called,
        maxlength=LONGEST_TYPED_NAME,
    )
    can_read = person.help != "full"
    reads = control(
        "button round",
        picture("emoji:open-book" if can_read else "emoji:ear"),
        act="reads",
        arg=key,
        aria_label=f"{called}: {answers()['some']}",
        aria_pressed=can_read,
    )
    label = _("Remove {name}", name=called)
    remove = button(label, "icon:x-bold", act="leave-out", arg=key, style="round quiet")
    return tag("li", portrait(key), name, reads, remove)
