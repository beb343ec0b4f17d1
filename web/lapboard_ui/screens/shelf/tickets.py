"""An unfinished game on the top shelf: whose turn it is, and how it stands."""

from lapboard.files.save import Save, Standing
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Html, classes, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.widgets import button, control, signed
from lapboard_ui.play.tabletop.box import Unit
from lapboard_ui.screens.boxes import age_of
from lapboard_ui.storage.library import Unreadable
from lapboard_ui.tables import find_box


def ticket(save: Save, now: float) -> Html:
    box, standing = find_box(save.record.game), save.standing
    unit = standing and box.units.get(standing.unit)
    note = age_of(save, now)
    if standing and standing.turn is not None:
        note = _("It is {name}'s turn.", name=name_of(save.seats[standing.turn]))
    words = span(
        "ticket-words",
        span("ticket-title", _(box.title)),
        _players(save, standing, unit) if standing and unit else _faces(save),
        span("note", note),
    )
    emblem = picture(box.emblem, "emblem"), picture("icon:play-fill", "ticket-play")
    aim = span("ticket-emblem", emblem, data_aim=True)
    resume = control("ticket-open", aim, words, act="resume", arg=save.id)
    label = _("More about this game of {game}", game=_(box.title))
    more = button(
        label, "icon:dots-three-vertical-bold", act="ticket", arg=save.id, style="round quiet"
    )
    return tag("li", resume, more, cls=f"ticket game-{save.record.game}")


def unreadable_ticket(entry: Unreadable) -> Html:
    emblem = span("ticket-emblem", picture("emoji:adhesive-bandage"))
    words = span("ticket-words", span("ticket-title", _("A game that can't be opened")))
    opener = control("ticket-open", emblem, words, act="unreadable", arg=entry.id)
    return tag("li", opener, cls="ticket")


def _faces(save: Save) -> Html:
    """A save need not say how it stands."""
    names = listed(map(name_of, save.seats))
    return span("ticket-players", map(avatar, save.seats), role="img", aria_label=names)


def _players(save: Save, standing: Standing, unit: Unit) -> Html:
    turn, _name, counts = standing
    players, spoken = [], []
    for number, (seat, count) in enumerate(zip(save.seats, counts, strict=True)):
        shown = signed(count) if unit.is_signed else count
        players.append(span(classes("stands", on_turn=number == turn), avatar(seat), shown))
        spoken.append(f"{name_of(seat)}: {unit.in_words(count)}")
    symbol = picture(unit.icon)
    return span("ticket-players", players, symbol, role="img", aria_label=listed(spoken))
