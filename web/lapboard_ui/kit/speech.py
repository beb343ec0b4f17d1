"""Keeps typed names from a voice that may send its text to a server."""

import re
from collections.abc import Iterable

from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar_name, plain_text

# Chinese has no spaces, so only these can make a name part of a longer word.
_LATIN_LETTER = "[A-Za-zÀ-ž]"


def without_typed_names(text: str, seats: Iterable[Seat]) -> str:
    """Each is replaced by the name of that person's picture."""
    pictures = {plain_text(seat.name): avatar_name(seat.avatar) for seat in seats}
    names = sorted(filter(None, pictures), key=len, reverse=True)
    if not names:
        return text
    any_name = "|".join(map(re.escape, names))
    whole_name = f"(?<!{_LATIN_LETTER})(?:{any_name})(?!{_LATIN_LETTER})"
    return re.sub(whole_name, lambda found: pictures[found[0]], text)
