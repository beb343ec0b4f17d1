"""What the page must change to show the next frame. Its other half is scripts/render/."""

from lapboard_ui.kit.html import shell_and_parts
from lapboard_ui.kit.pieces import Piece

_ROOT = "app"


class Patches:
    def __init__(self) -> None:
        self._parts: dict[str, object] = {}
        self._pieces: dict[str, Piece] = {}

    def towards(self, markup: str) -> dict[str, object]:
        """Every part and zone, outer ones first, with null for what is as it was."""
        shell, inner = shell_and_parts(markup)
        parts = {_ROOT: shell, **inner}
        texts: dict[str, object] = {}
        zones: dict[str, object] = {}
        pieces: dict[str, Piece] = {}
        for name, contents in parts.items():
            is_new = contents != self._parts.get(name)
            if isinstance(contents, tuple):
                zones[name] = [self._change_to(piece) for piece in contents] if is_new else None
                pieces.update({piece.id: piece for piece in contents})
            else:
                texts[name] = contents if is_new else None
        self._parts, self._pieces = parts, pieces
        return {"parts": texts, "zones": zones}

    def _change_to(self, piece: Piece) -> tuple[object, ...]:
        before = self._pieces.get(piece.id)
        if before == piece:
            return (piece.id,)
        face = None if before and before.face == piece.face else piece.face
        return piece.id, face, piece.size, piece.place, piece.origin
