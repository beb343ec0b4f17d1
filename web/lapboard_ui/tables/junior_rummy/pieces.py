"""Drawing and naming the cards."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from lapboard.melds import JOKER, Meld, colour_of, is_joker, kind_of, number_of
from lapboard_ui.kit.html import Child, Html, classes, span, tag
from lapboard_ui.kit.i18n import N_, _, listed


class Colour(NamedTuple):
    shape: str
    card_name: str
    star_name: str


COLOURS = {
    "p": Colour("icon:heart-fill", N_("pink {number}"), N_("Pink star")),
    "b": Colour("icon:drop-fill", N_("blue {number}"), N_("Blue star")),
    "g": Colour("icon:clover-fill", N_("green {number}"), N_("Green star")),
    "y": Colour("icon:sun-fill", N_("yellow {number}"), N_("Yellow star")),
}
# Number n has the colours n and n + 1, so a run makes a rainbow.
_RAINBOW = ("#e8332f", "#ff8c1a", "#ffd91f", "#2fb34a", "#1f7fe8", "#8e44d6")
_JEWELS = ("art:jewel-1", "art:jewel-2", "art:jewel-3", "art:jewel-4", "art:jewel-5", "art:jewel-6")
_FIGURES = (
    "art:figure-princess",
    "art:figure-prince",
    "art:figure-fairy",
    "art:figure-wizard",
    "art:figure-swan",
    "art:figure-dragon",
)
_UNICORN = "art:figure-unicorn"
_PIP_STEP = 15
_STAR_FROM_ITS_TIP = "l1.9 3.9 4.2.6-3 3 .7 4.2-3.8-2-3.8 2 .7-4.2-3-3 4.2-.6z"


def card_name(piece: str) -> str:
    if is_joker(piece):
        return _("joker")
    return _(COLOURS[colour_of(piece)].card_name, number=number_of(piece))


def piece_name(piece: str, meld: Meld) -> str:
    if not is_joker(piece):
        return card_name(piece)
    meaning = number_of(piece) if kind_of(meld) == "set" else card_name(piece.removeprefix("J="))
    return _("joker as {card}", card=meaning)


@cache
def face(piece: str, in_set: bool = False) -> Html:
    """A joker in a meld shows what it stands for; in a set, that is a number of any colour."""
    if piece == JOKER:
        return _card("joker", _use("art:joker-sky", 0, 0, 100, 140), _use(_UNICORN, 8, 32, 84, 105))
    number, colour = number_of(piece), colour_of(piece)
    index = tag("text", number, x=19, y=35)
    shape = _use(COLOURS[colour].shape, 6, 41, 26)
    if is_joker(piece):
        unicorn = _use(_UNICORN, 29, 33, 68, 85)
        if in_set:
            return _card("joker", _label(42), unicorn, index, _ribbon(number))
        return _card(f"joker colour-{colour}", _label(73), unicorn, index, shape, _ribbon(number))
    figure = (_window(), _use(_FIGURES[number - 1], 34, 14, 60, 75, cls="figure"))
    return _card(f"colour-{colour}", figure, index, shape, _pips(number), _ribbon(number))


@cache
def back() -> Html:
    return _svg("garden-card", _use("art:garden-card-back", 0, 0, 100, 140))


def meld_faces(meld: Meld) -> list[Html]:
    is_set = kind_of(meld) == "set"
    return [face(piece, is_set) for piece in meld]


def spread(faces: Iterable[Html], cls: str = "") -> Html:
    """Cards side by side, as a picture."""
    return span(f"spread {cls}", faces)


def open_hand(hand: Sequence[str]) -> Html:
    """Somebody's cards, small, face up and by colour."""
    return small_cards([list(cards) for _colour, cards in groupby(sorted(hand), itemgetter(0))])


def small_cards(groups: Sequence[Sequence[str]]) -> Html:
    """With a gap after each group."""
    faces = [
        span(classes(ends_group=place == len(group)), face(card))
        for group in groups
        for place, card in enumerate(group, 1)
    ]
    names = [card_name(card) for group in groups for card in group]
    return span("open-hand", faces, role="img", aria_label=listed(names))


def _svg(cls: str, *parts: Child) -> Html:
    return tag("svg", tag("g", parts), cls=cls, viewBox="0 0 100 140", aria_hidden=True)


def _card(style: str, *parts: Child) -> Html:
    edge = tag("rect", width=100, height=140, rx=10, fill="#fff")
    ground = tag("rect", cls="ground", x=3, y=3, width=94, height=134, rx=8)
    return _svg(f"garden-card {style}", edge, ground, parts)


def _use(
    name: str, x: int, y: int, width: int, height: int | None = None, cls: str | None = None
) -> Html:
    href = "#" + name.replace(":", "-")
    return tag("use", href=href, x=x, y=y, width=width, height=height or width, cls=cls)


def _window() -> Html:
    return tag("path", d="M34 89V38a30 30 0 0 1 60 0v51z", fill="#fff", fill_opacity="0.68")


def _label(bottom: int) -> Html:
    """The corner on which a joker wears what it stands for."""
    return tag("path", d=f"M3 {bottom}V11q0-8 8-8h24V{bottom - 8}q0 8-8 8z", cls="stands-for")


def _pips(number: int) -> Html:
    """One path for all, because a crowded table has hundreds."""
    first = 50 - (number - 1) * _PIP_STEP / 2
    stars = [f"M{first + pip * _PIP_STEP:g} 94{_STAR_FROM_ITS_TIP}" for pip in range(number)]
    return tag("path", d="".join(stars), cls="pips")


def _ribbon(number: int) -> Child:
    """Slim and set in white, so that nobody takes it for the card's colour.

    The jewel sits at the left, where it shows when cards overlap.
    """
    first, second = _RAINBOW[number - 1], _RAINBOW[number % len(_RAINBOW)]
    return (
        tag("path", d="M0 118h100v8H0z", fill="#fff"),
        tag("path", d="M0 120h19v4H0z", fill=first),
        tag("path", d="M19 120h81v4H19z", fill=second),
        _use(_JEWELS[number - 1], 6, 109, 26),
    )
