"""How a tile looks, and what it is called."""

from collections.abc import Iterable

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, span
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.pieces import Size

TILE = Size(60, 76)

_NAMES = {
    # Translators: the name of a Rummikub tile, such as "black 7".
    "k": N_("black {number}"),
    "b": N_("blue {number}"),
    "r": N_("red {number}"),
    "y": N_("yellow {number}"),
}


def tile_name(card: str) -> str:
    return _(_NAMES[card[0]], number=card[1:]) if card[0] in _NAMES else _("joker")


def either(faces: Iterable[str]) -> str:
    """`red 5 or yellow 5`."""
    first, *others = map(tile_name, faces)
    for other in others:
        first = _("{one} or {another}", one=first, another=other)
    return first


def tile_class(card: str) -> str:
    return f"tile ink-{card[0].lower()}"


def imprint(card: str, faces: tuple[str, ...] = (), locked: bool = False) -> Child:
    """What is printed on a tile. A joker on the table also shows the faces it stands for."""
    if card != "J":
        return span("digits", card[1:], aria_hidden=True)
    dots = [span(f"mark ink-{face[0]}") for face in faces]
    ink = faces[0][0] if len(faces) == 1 else "k"
    meaning = faces and span(f"meaning ink-{ink}", faces[0][1:], dots, aria_hidden=True)
    jester = picture("art:jester", "above-meaning" if faces else "")
    return jester, meaning or None, locked and picture("emoji:locked", "padlock")


def still_tile(piece: str, cls: str = "") -> Html:
    """A tile that is only looked at. `piece` may be a joker with its face, as in `J=k3`."""
    card, _equals, face = piece.partition("=")
    return span(f"{tile_class(card)} {cls}".strip(), imprint(card, (face,) if face else ()))


def still_meld(pieces: str) -> Html:
    """A row of tiles from their notation. A `*` after one makes it glow."""
    tiles = [still_tile(word.rstrip("*"), "glow" * word.endswith("*")) for word in pieces.split()]
    return span("still-meld", tiles)


def tile_back() -> Html:
    return span("tile back-up")
