"""A game's rule options and table preferences, as controls."""

from collections.abc import Sequence

from lapboard.options import Option, Options, Value
from lapboard_ui.kit.html import Html
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import Choice, choices, switch
from lapboard_ui.play.tabletop.box import Box
from lapboard_ui.storage.settings import Settings


def option_fields(box: Box, options: Sequence[Option], values: Options) -> list[Html]:
    """Each control sends `option` with the option's name and the number of a choice."""
    return [_field(box, option, values[option.name]) for option in options]


def chosen_option(options: Sequence[Option], arg: str) -> tuple[str, Value]:
    name, number = arg.split(" ")
    option = next(option for option in options if option.name == name)
    return name, option.choices[int(number)]


def preference_switches(box: Box, settings: Settings) -> list[Html]:
    return [
        switch(
            _(text.label),
            settings.flag(name),
            act="toggle",
            arg=name,
            note=text.note and _(text.note),
        )
        for name, text in box.preferences
    ]


def _field(box: Box, option: Option, value: Value) -> Html:
    text = box.options[option.name]
    note = text.note and _(text.note)
    args: dict[Value, str] = {
        choice: f"{option.name} {number}" for number, choice in enumerate(option.choices)
    }
    if text.value_label is None:
        return switch(
            _(text.label),
            bool(value),
            act="option",
            arg=args[not value],
            note=note,
            id=f"option-{option.name}",
        )
    offered = [
        Choice(arg, text.value_label(choice))
        for choice, arg in zip(option.choices, args.values(), strict=True)
    ]
    return choices(_(text.label), offered, act="option", chosen=args.get(value, ""), note=note)
