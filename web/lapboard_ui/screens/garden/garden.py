"""Choosing something for the garden, placing it, and playing with what is there."""

from lapboard.files.garden import COLUMNS, PLOTS, ROWS
from lapboard.seats import LEVELS
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.garden_things import THINGS
from lapboard_ui.kit.html import Child, Html, classes, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.screen import Drop
from lapboard_ui.kit.sheet import Sheet
from lapboard_ui.kit.widgets import control, control_id, face_choices, green_button
from lapboard_ui.play.tabletop.hand_order import STEPS
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.feats import levels_beaten
from lapboard_ui.storage.household import Household
from lapboard_ui.storage.rivals import computer_seat, motif_of

# The hand fills the lawn evenly: each plot that it shows is far from the last.
_FIRST_PLOT, _PLOT_STRIDE = 24, 19


class GardenSheet(Sheet):
    style = "own-garden"
    way_back = "close-done"

    def __init__(self, page: Page, home: Household, person_id: str) -> None:
        super().__init__(page)
        self._family = home.family
        self._gardens = home.family.gardens
        people = [it for it in home.family.people() if self._gardens.of(it.id).rounds]
        self._owners = [seat_for(it) for it in people if person_id in ("", it.id)]
        self._owner = self._owners[0]
        self._chosen: str | None = None
        self._awake: set[str] = set()

    @property
    def _person(self) -> str:
        return self._owner.person or ""

    def title(self) -> str:
        return _("{name}'s garden", name=name_of(self._owner))

    def spoken(self) -> str:
        if self._chosen:
            return _("Where shall it go? Tap the grass.")
        if self._gardens.choices(self._person):
            return _("Choose something for your garden!")
        return _("This is your garden. Everything answers a tap.")

    def pointer(self) -> str | None:
        if self._chosen:
            taken = self._gardens.of(self._person).plots()
            plots = ((_FIRST_PLOT + step * _PLOT_STRIDE) % len(PLOTS) for step in PLOTS)
            return next((control_id("plot", plot) for plot in plots if plot not in taken), None)
        return next(
            (control_id("choose", key) for key in self._gardens.choices(self._person)), None
        )

    def body(self) -> Child:
        garden = self._gardens.of(self._person)
        plots = {plot: key for plot, key in garden.plots().items() if key in THINGS}
        lawn = [
            self._thing(plots[plot], garden.things[plots[plot]].size)
            if plot in plots
            else self._plot(plot)
            for plot in PLOTS
        ]
        horizon = div("horizon", picture("art:guide-waiting", "gardener"), self._visitors())
        grid = div("lawn", lawn, data_direct=True, vars={"columns": COLUMNS, "rows": ROWS})
        return div("garden-view", horizon, grid), div("garden-side", self._side())

    def on_owner(self, person_id: str) -> None:
        self._owner = next(seat for seat in self._owners if seat.person == person_id)
        self._chosen = None

    def on_choose(self, key: str) -> None:
        self.page.effects.sounds.append(THINGS[key].sound)
        self._chosen = key
        if key in self._gardens.of(self._person).things:
            self._gardens.grow(self._person, key)
            self._celebrate(key)

    def on_plot(self, plot: str) -> None:
        if self._chosen:
            self._gardens.place(self._person, self._chosen, int(plot))
            self._celebrate(self._chosen)

    def on_thing(self, key: str) -> None:
        self._awake ^= {key}
        self.page.effects.sounds.append(THINGS[key].sound)

    def on_visitor(self, level: str) -> None:
        self._awake ^= {level}
        self.page.effects.sounds.append(motif_of(computer_seat((), level)))

    def dropped(self, drop: Drop) -> None:
        plots = self._gardens.of(self._person).plots()
        start = next(plot for plot, key in plots.items() if key == drop.source)
        end = int(drop.target) if drop.target.isdecimal() else start
        while end in plots and drop.target in STEPS:
            end += STEPS[drop.target]
        if end in PLOTS and end not in plots:
            self._gardens.place(self._person, drop.source, end)

    def _celebrate(self, key: str) -> None:
        self._chosen = None
        self._awake.add(key)
        self.page.effects.sounds.append("cheer")

    def _side(self) -> Child:
        choices = [self._choice(key) for key in self._gardens.choices(self._person)]
        if choices:
            return div("garden-choices", choices)
        owners = self._owners if len(self._owners) > 1 else ()
        faces = face_choices(_("People"), owners, [self._person], act="owner")
        return bool(owners) and faces, green_button(_("Done"), "icon:check-bold", "close", "done")

    def _choice(self, key: str) -> Html:
        thing, is_there = THINGS[key], key in self._gardens.of(self._person).things
        label = _("Make it grow: {thing}", thing=_(thing.label)) if is_there else _(thing.label)
        return control(
            "garden-choice",
            picture(thing.asleep),
            is_there and span("grows", picture("icon:arrow-fat-up-fill")),
            act="choose",
            arg=key,
            guard=str(self._gardens.of(self._person).gifts),
            aria_label=label,
            aria_pressed=key == self._chosen,
        )

    def _plot(self, plot: int) -> Html:
        if not self._chosen:
            return span("plot", drop=str(plot))
        row, column = divmod(plot, COLUMNS)
        label = _("Row {row}, place {column}", row=row + 1, column=column + 1)
        return control("plot free", act="plot", arg=plot, drop=str(plot), aria_label=label)

    def _thing(self, key: str, size: int) -> Html:
        thing, is_awake = THINGS[key], key in self._awake
        return control(
            classes("thing", awake=is_awake),
            picture(thing.awake if is_awake else thing.asleep),
            act="thing",
            arg=key,
            drag=key,
            repeat=True,
            vars={"size": size},
            aria_label=_(thing.label),
            aria_pressed=is_awake,
        )

    def _visitors(self) -> Child:
        person = self._family.find(self._person)
        beaten = levels_beaten(person) if person else set()
        return [
            control(
                "visitor",
                avatar(computer_seat((), level), "glad" if level in self._awake else "calm"),
                act="visitor",
                arg=level,
                aria_label=name_of(computer_seat((), level)),
            )
            for level in LEVELS
            if level in beaten
        ]
