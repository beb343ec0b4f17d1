"""A person's page: name, picture, colour, help and record. Each change is kept at once."""

from collections.abc import Callable
from typing import NamedTuple

from lapboard.files.edited import Person
from lapboard.files.fields import as_name
from lapboard.files.save import COLOURS, Seat
from lapboard_ui.kit.art import (
    PEOPLE_AVATARS,
    avatar,
    avatar_name,
    name_of,
    picture,
    portrait,
    tint_of,
)
from lapboard_ui.kit.html import Child, Html, div, span
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.timers import Runner
from lapboard_ui.kit.widgets import Choice, button, choices, control, text_field
from lapboard_ui.screens.family.reading import ReadingQuestion
from lapboard_ui.screens.family.record import record_of
from lapboard_ui.screens.family.weaknesses import look_for_weaknesses, weaknesses_of
from lapboard_ui.screens.routes import Routes
from lapboard_ui.storage.family import free_avatar, seat_for
from lapboard_ui.storage.household import Household

LONGEST_TYPED_NAME = 20
_COLOUR_NAMES = (N_("Turquoise"), N_("Pink"), N_("Green"), N_("Blue"), N_("Lilac"), N_("Yellow"))


class HelpText(NamedTuple):
    label: str
    icon: str
    note: str


HELP_TEXTS = {
    "full": HelpText(
        N_("Full help"),
        "icon:hand-heart-fill",
        N_("For those who can't read yet: pictures, a voice and a pointing hand."),
    ),
    "some": HelpText(N_("Hints"), "icon:lightbulb-fill", N_("A hint when you ask for one.")),
    "none": HelpText(N_("No help"), "icon:medal-fill", N_("No hints. You are on your own.")),
}


def help_badge(seat: Seat) -> Html:
    text = HELP_TEXTS[seat.help]
    return span("note", picture(text.icon), _(text.label))


def typed_name(text: str) -> str:
    return as_name(text[:LONGEST_TYPED_NAME]).strip()


def add_person(
    page: Page,
    home: Household,
    done: Callable[[Person], None] | None = None,
) -> None:
    family = home.family
    free = free_avatar({person.avatar for person in family.people()})
    if free is None:
        page.effects.notice = _("Every picture is taken. Remove somebody first.")
        return

    def go_on(help_level: str) -> None:
        person = family.newcomer(free, help_level)
        page.open_sheet(PersonSheet(page, home, person, done))

    page.open_sheet(ReadingQuestion(page, go_on))


class PersonSheet(Sheet):
    """A new person joins with the first change or with Done. Only then is `done` told."""

    style = "room"
    way_back = "close-done"

    def __init__(
        self,
        page: Page,
        home: Household,
        person: Person,
        done: Callable[[Person], None] | None = None,
        go: Routes | None = None,
    ) -> None:
        """With `go`, the page leads to puzzles about what the person often misses."""
        super().__init__(page)
        self._go = go
        self._studying = Runner(page.timers)
        self._home = home
        self._family = home.family
        self._opened = person
        self._done = done

    @property
    def _person(self) -> Person:
        """As they are now, because another tab may have changed them."""
        return self._family.by_id(with_the_removed=True).get(self._opened.id, self._opened)

    def enter(self) -> None:
        if self._go:
            self._studying.start(look_for_weaknesses(self._person, self._home))

    def leave(self) -> None:
        self._studying.stop()
        if self._done and self._family.find(self._person.id):
            self._done(self._person)

    def title(self) -> str:
        return _("Name and picture") if self._done else name_of(seat_for(self._person))

    def spoken(self) -> str:
        is_a_new_child = self._done and self._person.help == "full"
        return _("Choose your picture. Then tap the green button.") if is_a_new_child else ""

    def body(self) -> Child:
        person, taken = self._person, self._taken_avatars()
        name = text_field(
            _("Name"),
            person.name,
            act="name",
            enter="close-done",
            placeholder=avatar_name(person.avatar),
            maxlength=LONGEST_TYPED_NAME,
        )
        avatars = [
            control(
                "avatar-choice",
                portrait(key),
                act="avatar",
                arg=key,
                aria_label=avatar_name(key),
                aria_pressed=key == person.avatar,
                aria_disabled=key in taken,
            )
            for key in PEOPLE_AVATARS
        ]
        levels = [
            Choice(key, _(text.label), picture(text.icon)) for key, text in HELP_TEXTS.items()
        ]
        note = _(HELP_TEXTS[person.help].note)
        colours = [
            control(
                f"swatch tint-{colour}",
                act="colour",
                arg=colour,
                aria_label=_(label),
                aria_pressed=colour == tint_of(person.avatar, person.colour),
            )
            for colour, label in zip(COLOURS, _COLOUR_NAMES, strict=True)
        ]
        appearance = div(
            "fields nook",
            div("name-plate", span("frame", avatar(seat_for(person))), name),
            div("avatar-choices", avatars, role="group", aria_label=_("Picture")),
            div("avatar-choices", colours, role="group", aria_label=_("Colour")),
        )
        helped = choices(_("How much help?"), levels, act="help", chosen=person.help, note=note)
        member = None if self._done else self._family.find(person.id)
        record = member and div("nook", record_of(member, self._home))
        weaknesses = weaknesses_of(person, self._home) if self._go else None
        return div("nooks", appearance, div("fields", div("nook", helped), weaknesses, record))

    def actions(self) -> Child:
        return button(_("Done"), "icon:check-bold", act="close", arg="done", style="go")

    def on_close(self, arg: str) -> None:
        if arg == "done":
            self._family.keep(self._person)
        super().on_close(arg)

    def on_drill(self, arg: str) -> None:
        game_id, theme = arg.split()
        if self._go:
            self._go.one_puzzle(game_id, seat_for(self._person), theme)

    def on_name(self, name: str) -> None:
        self._family.keep(self._person._replace(name=typed_name(name)))

    def on_avatar(self, key: str) -> None:
        if key in self._taken_avatars():
            self.page.effects.notice = _("Somebody else has this picture.")
        else:
            self._family.keep(self._person._replace(avatar=key))

    def on_colour(self, colour: str) -> None:
        self._family.keep(self._person._replace(colour=int(colour)))

    def on_help(self, level: str) -> None:
        self._family.keep(self._person._replace(help=level))

    def _taken_avatars(self) -> set[str]:
        """A child knows the players by their pictures, so none is shared."""
        person = self._person
        others = {each.avatar for each in self._family.people() if each.id != person.id}
        return others - {person.avatar}
