"""The piece layer. Style sheets lay out empty zones, and Python places each piece in one."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from lapboard_ui.kit.html import Attribute, Html, div, filled


class Size(NamedTuple):
    """In CSS pixels."""

    width: float
    height: float


CARD = Size(100, 140)
Sizes = Callable[[str], Size]
"""Gives a zone's size by its id."""


class Place(NamedTuple):
    """Of a piece's centre, from its zone's top left corner. `turn` is in degrees, clockwise."""

    x: float
    y: float
    scale: float = 1
    turn: float = 0

    def shifted(self, across: float, down: float) -> "Place":
        """By distances that are given at a scale of 1."""
        return Place(self.x + across * self.scale, self.y + down * self.scale, *self[2:])


class Piece(NamedTuple):
    """`face` is drawn once, at `size`. A new piece flies in from the element named `origin`.

    Where the face has an id, it is the piece's.
    """

    id: str
    face: Html
    size: Size
    place: Place
    origin: str = ""


def zone(cls: str, pieces: Iterable[Piece], *, id: str, **attributes: Attribute) -> Html:
    """Later pieces lie on earlier ones, and follow them for keys and screen readers."""
    placed = tuple(pieces)
    empty = div(f"zone {cls}", id=id, data_part=True, **attributes)
    return filled(empty, "".join([piece.face for piece in placed]), {id: placed})


def spread(steps: list[float], piece: float, room: float) -> list[float]:
    """The centres of a row of pieces in the middle of `room`. The steps shrink until it fits."""
    shrink = min(1, (room - piece) / (sum(steps) or 1))
    centres = [(room - sum(steps) * shrink) / 2]
    for step in steps:
        centres.append(centres[-1] + step * shrink)
    return centres


def in_a_row(count: int, step: float, room: Size, scale: float) -> list[Place]:
    """Cards in the middle of a zone, at most `step` card widths apart."""
    width = CARD.width * scale
    centres = spread([width * step] * (count - 1), width, room.width)
    return [Place(x, room.height / 2, scale) for x in centres[:count]]
