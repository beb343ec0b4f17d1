"""A game's rule options and table preferences, as controls and in words."""

from collections.abc import Mapping, Sequence

from lapboard.files.save import Seat
from lapboard.games import find_game
from lapboard.options import Option, Single, Value, for_seats, read_options
from lapboard.seats import with_entry
from lapboard_ui.kit.art import name_of
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.widgets import Choice, choice_row, field, fold, player_label, switch
from lapboard_ui.play.tabletop.box import Box, OptionText
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.rivals import is_stand_in
from lapboard_ui.storage.settings import Settings
from lapboard_ui.tables import find_box


def option_fields(
    box: Box, options: Sequence[Option], lineup: Lineup, shows_exceptions: bool
) -> list[Html]:
    """Each control sends `option` with the option's name, a choice's number, and any seat."""
    by_name = {option.name: option for option in options}
    changed = {name for name, option in by_name.items() if option.is_changed(lineup.options[name])}
    return [
        _field(text, by_name[name], lineup, shows_exceptions)
        for name, text in box.options.items()
        if not text.serves or changed & {name, text.serves}
    ]


def chosen_option(options: Sequence[Option], lineup: Lineup, arg: str) -> tuple[str, Value]:
    name, number, *seat = arg.split(" ")
    option = next(option for option in options if option.name == name)
    choice = option.choices[int(number)]
    value = lineup.options[name]
    if not seat and (choice == option.default or not isinstance(value, tuple)):
        return name, choice
    if not seat:
        # The exceptions stay as they are.
        usual = option.usual(value)
        return name, tuple(choice if it == usual else it for it in for_seats(value, 1))
    # Only people get a row, so a computer player must keep no value that nobody could take back.
    given = zip(lineup.seats, for_seats(lineup.options[name], len(lineup.seats)), strict=True)
    entries = tuple(option.default if player.level else entry for player, entry in given)
    return name, option.read(with_entry(entries, int(seat[0]), choice))


def changed_rules(game_id: str, chosen: Mapping[str, object], seats: Sequence[Seat]) -> list[str]:
    """A phrase for each option that differs from the standard rules."""
    options = {option.name: option for option in find_game(game_id).options}
    values = read_options(list(options.values()), chosen)
    return [
        _phrase(text, options[name], values[name], seats)
        for name, text in find_box(game_id).options.items()
        if options[name].is_changed(values[name])
    ]


def changes_in_words(
    game_id: str, before: Mapping[str, Value], changes: Mapping[str, Value], seats: Sequence[Seat]
) -> list[str]:
    """A phrase for each option that gets another value."""
    options = {option.name: option for option in find_game(game_id).options}
    return [
        _phrase(text, options[name], changes[name], seats)
        for name, text in find_box(game_id).options.items()
        if name in changes
        and for_seats(changes[name], len(seats)) != for_seats(before[name], len(seats))
    ]


def rules_in_force(
    game_id: str, chosen: Mapping[str, object], seats: Sequence[Seat], open_hands: bool
) -> Child:
    changed = changed_rules(game_id, chosen, seats)
    if open_hands:
        changed.append(_("Open hands"))
    return bool(changed) and div(
        "in-force",
        span("field-label", _("House rules")),
        tag("ul", [tag("li", rule) for rule in changed]),
        id="in-force",
    )


def _phrase(text: OptionText, option: Option, value: Value, seats: Sequence[Seat]) -> str:
    label, words = _(text.label), text.value_label
    if words is None:
        return label if value else _("{rule}: {value}", rule=label, value=_("off"))
    if not isinstance(value, tuple):
        return _("{rule}: {value}", rule=label, value=words(value))
    entries = [
        f"{name_of(seat)} ({words(entry)})"
        for seat, entry in zip(seats, value, strict=True)
        if entry != option.default and (seat.level is None or is_stand_in(seat))
    ]
    return _("{rule}: {value}", rule=label, value=listed(entries) or words(option.default))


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


def _field(text: OptionText, option: Option, lineup: Lineup, shows_exceptions: bool) -> Html:
    label, note, value = _(text.label), text.note and _(text.note), lineup.options[option.name]
    if text.value_label is None:
        arg = f"{option.name} {option.choices.index(not value)}"
        return switch(
            label, bool(value), act="option", arg=arg, note=note, id=f"option-{option.name}"
        )
    entries = for_seats(value, len(lineup.seats))
    usual = option.usual(value)
    for_all = _row(label, text, option, usual)
    if not option.per_seat:
        return field(label, note, for_all)
    rows = [
        div(
            "seat-option",
            player_label(seat),
            _row(f"{label}: {name_of(seat)}", text, option, entries[number], f" {number}"),
        )
        for number, seat in enumerate(lineup.seats)
        if seat.level is None
    ]
    if not option.is_shared:
        return field(label, note, rows)
    if len(rows) < 2 or usual == option.default:
        return field(label, note, for_all)
    unlike = [
        f"{name_of(seat)} ({text.value_label(entry)})"
        for seat, entry in zip(lineup.seats, entries, strict=True)
        if seat.level is None and entry != usual
    ]
    handle = fold(_("Exceptions"), listed(unlike), shows_exceptions, act="exceptions")
    return field(label, note, for_all, handle, shows_exceptions and rows)


def _row(label: str, text: OptionText, option: Option, value: Single, seat: str = "") -> Html:
    args = {choice: f"{option.name} {number}{seat}" for number, choice in enumerate(option.choices)}
    words, symbol = text.value_label or str, text.value_picture
    offered = [
        Choice(arg, words(choice), symbol and symbol(choice)) for choice, arg in args.items()
    ]
    return choice_row(label, offered, act="option", chosen=args.get(value, ""))
