"""Controls that look and behave the same on every screen."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Attribute, Child, Html, classes, div, span, tag
from lapboard_ui.kit.memo import remembered

_SHORT_NAME = 9


def control(
    cls: str, /, *children: Child, act: str, arg: str | int = "", **more: Attribute
) -> Html:
    """Anything that can be tapped. It calls `on_<act>(arg)`; its id is `<act>-<arg>`."""
    more.setdefault("id", control_id(act, arg))
    return tag("button", *children, cls=cls, type="button", act=act, arg=str(arg), **more)


def control_id(act: str, arg: str | int = "") -> str:
    return act if arg == "" else f"{act}-{arg}".replace(" ", "_")


@remembered(128)
def button(
    label: str,
    icon: str | None = None,
    *,
    act: str,
    arg: str | int = "",
    style: str = "",
    **more: Attribute,
) -> Html:
    """`style` is any of `go` (green), `danger`, `quiet`, `big` and `round` (the icon alone)."""
    symbol = picture(icon) if icon else None
    if "round" in style.split():
        return control(
            f"button {style}", symbol, act=act, arg=arg, aria_label=label, title=label, **more
        )
    return control(f"button {style}", symbol, span("label", label), act=act, arg=arg, **more)


def green_button(label: str, icon: str, act: str, arg: str = "") -> Html:
    """The one way on from a result. A tap that was meant for what came before misses it."""
    return button(label, icon, act=act, arg=arg, style="go big", guard=True, data_focus=True)


def back_button(label: str, act: str = "escape") -> Html:
    """In the corner of a screen that has no bar."""
    return button(label, "icon:arrow-left-bold", act=act, style="round back")


def without_holding(label: str, *, act: str, arg: int, **more: Attribute) -> Html:
    """A screen reader can only tap, so each hold has this twin that no finger or Tab reaches."""
    return control("spoken-only", label, act=act, arg=arg, tabindex=-1, **more)


class Choice(NamedTuple):
    arg: str
    label: str
    symbol: Child = None
    lang: str | None = None


def choices(
    label: str, offered: Iterable[Choice], *, act: str, chosen: str, note: str = ""
) -> Html:
    return field(label, note, choice_row(label, offered, act=act, chosen=chosen))


def field(label: str, note: str, *controls: Child) -> Html:
    return div("field", span("field-label", label), note and span("note", note), controls)


def text_field(
    label: str, value: str, *, act: str, enter: str, note: str = "", **more: Attribute
) -> Html:
    """Typing calls `on_<act>`, and Enter taps the control `enter`. Its id is `act`."""
    box = tag(
        "input",
        id=act,
        type="text",
        value=value,
        autocomplete="off",
        spellcheck="false",
        data_input=act,
        data_enter=enter,
        **more,
    )
    return tag("label", span("field-label", label), box, note and span("note", note), cls="field")


def choice_row(label: str, offered: Iterable[Choice], *, act: str, chosen: str) -> Html:
    """Buttons, of which one is on."""
    buttons = [
        control(
            "choice",
            choice.symbol,
            span("label", choice.label),
            act=act,
            arg=choice.arg,
            aria_pressed=choice.arg == chosen,
            lang=choice.lang,
        )
        for choice in offered
    ]
    return div("choices", buttons, role="group", aria_label=label)


def switch(
    label: str, on: bool, *, act: str, arg: str = "", note: str = "", **more: Attribute
) -> Html:
    words = span("switch-words", span("field-label", label), note and span("note", note))
    knob = span("switch-track", span("switch-knob", picture("icon:check-bold")))
    return control("switch", words, knob, act=act, arg=arg, role="switch", aria_checked=on, **more)


def fold(label: str, summary: str, is_open: bool, *, act: str, icon: str = "") -> Html:
    """The handle of something that is out of sight until it is wanted."""
    return control(
        "fold",
        icon and picture(icon),
        span("field-label", label),
        span("note", summary),
        picture("icon:caret-down-bold", "fold-caret"),
        act=act,
        aria_expanded=is_open,
    )


def panel(title: str, *body: Child, actions: Child = None, cls: str = "") -> Html:
    """A card that lies on the table, such as a round's result. Only its body scrolls."""
    return tag(
        "section",
        tag("h2", title),
        div("panel-body", body, tabindex=0, role="group", aria_label=title),
        div("panel-actions", actions) if actions else None,
        cls=f"panel {cls}",
    )


@remembered(16)
def name_tag(name: str) -> Html:
    """A table that is short of room can let a `long` one take two lines."""
    return span(classes("name", long=len(name) > _SHORT_NAME), name)


def player_label(seat: Seat) -> Html:
    return span("player-label", avatar(seat), span("name", name_of(seat)))


def face_choices(
    label: str, seats: Iterable[Seat], chosen: Collection[str | None], *, act: str
) -> Html:
    """People's faces and names, to switch on or off. Each sends its person's id."""
    faces = [_face_choice(seat, seat.person in chosen, act) for seat in seats]
    return div("faces", faces, role="group", aria_label=label)


def _face_choice(seat: Seat, is_chosen: bool, act: str) -> Html:
    tick = is_chosen and span("tick", picture("icon:check-bold"))
    label = span("name", name_of(seat))
    person = seat.person or ""
    return control(
        "face-choice", avatar(seat), tick, label, act=act, arg=person, aria_pressed=is_chosen
    )


def score_sheet(
    seats: Sequence[Seat], rows: Iterable[tuple[Child, Sequence[Child]]], total: bool = False
) -> Html:
    """A column per seat, and a row per (heading, cells). With `total`, the last row is a sum."""
    head = tag("tr", tag("td"), (tag("th", player_label(seat), scope="col") for seat in seats))
    body = [
        tag("tr", tag("th", heading, scope="row"), (tag("td", cell) for cell in cells))
        for heading, cells in rows
    ]
    style = classes("score-sheet", with_total=total)
    return tag("table", tag("thead", head), tag("tbody", body), cls=style)


def signed(points: int) -> str:
    return f"{points:+d}".replace("-", "−") if points else "0"


def spoken_only(text: str) -> Html:
    """Text for screen readers alone."""
    return span("spoken-only", text)
