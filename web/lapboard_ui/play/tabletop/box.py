"""How a game presents itself away from its table."""

from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import NamedTuple

from lapboard.files.record import Record
from lapboard.options import Single, Value
from lapboard_ui.kit.html import Html
from lapboard_ui.kit.i18n import N_, ngettext

_READING_AGE = 6


class OptionText(NamedTuple):
    """A rule option in plain words. Without `value_label` it is a switch.

    One that `serves` another is offered only once that other has been changed.
    """

    label: str
    note: str = ""
    value_label: Callable[[Single], str] | None = None
    value_picture: Callable[[Single], Html | None] | None = None
    serves: str = ""


class FirstQuestion(NamedTuple):
    """Asked before the deal, if there are two people to ask. The seat that is tapped starts."""

    text: str
    picture: str


class RuleSet(NamedTuple):
    """Options that go together, with a name, one line and a picture."""

    name: str
    line: str
    picture: str
    options: Mapping[str, Value]


class Sticker(NamedTuple):
    """`how` says what earns it."""

    name: str
    how: str
    picture: str


class Unit(NamedTuple):
    """Of a game's tally, as the shelf shows it."""

    icon: str
    in_words: Callable[[int], str]
    is_signed: bool = False


POINTS = Unit("icon:trophy-fill", lambda n: ngettext("{n} point", "{n} points", n), is_signed=True)


class Box(NamedTuple):
    """Texts are marked with `N_`. The shelf imports every box, so a box imports no rules."""

    title: str
    tagline: str
    seats: range
    from_age: int
    emblem: str
    cover: Callable[[], Html]
    options: Mapping[str, OptionText]
    # How the computer players play, by level.
    rival_styles: Mapping[str, str] = MappingProxyType({})
    standard_name: str = N_("Standard")
    standard_line: str = N_("The usual rules.")
    # Offered after the standard rules. Those that don't contradict each other can be combined.
    rule_sets: Mapping[str, RuleSet] = MappingProxyType({})
    # What the set-up screen suggests in place of a default, by the number of seats.
    suggestions: Mapping[int, Mapping[str, Value]] = MappingProxyType({})
    # Switches that change only how the table looks. They are kept in the settings, and a style
    # sees one that is on as `[data-prefers~="name"]`.
    preferences: tuple[tuple[str, OptionText], ...] = ()
    # Why two options can't be had together, by the code of the engine's refusal.
    conflicts: Mapping[str, str] = MappingProxyType({})
    # The switch that makes all the people one team, against a computer player in the last seat.
    team_option: str | None = None
    # By the names that the game's tally gives.
    units: Mapping[str, Unit] = MappingProxyType({"points": POINTS})
    usual_seats: int = 2
    first_question: FirstQuestion | None = None
    winner_starts: bool = False
    # About how long a game takes: so many minutes, and so many more for each seat.
    minutes: tuple[int, int] = (10, 0)
    # By the names of the feats that its coach finds.
    stickers: Mapping[str, Sticker] = MappingProxyType({})
    # What its puzzles ask, in a game that has them.
    puzzle_task: str = ""

    @property
    def players(self) -> str:
        fewest, most = self.seats[0], self.seats[-1]
        return str(most) if fewest == most else f"{fewest}–{most}"

    @property
    def needs_reading(self) -> bool:
        return self.from_age >= _READING_AGE

    def seats_for(self, people: int) -> int:
        """With the computer players that so many people get."""
        return self.usual_seats if people < 2 else min(max(people, self.seats[0]), self.seats[-1])


class RulePage(NamedTuple):
    title: str
    text: str
    illustration: Html


class Step(NamedTuple):
    """One idea of a lesson.

    The learner sits in seat 0 and makes its `moves`; the other seats' are played for them. A step
    without moves waits for a tap, pointing at the element `point`. `start` sets a new position.
    `objections` answer a wrong move, by its verb.
    """

    text: str
    moves: tuple[str, ...] = ()
    start: Record | None = None
    point: str | None = None
    objections: Mapping[str, str] = MappingProxyType({})
