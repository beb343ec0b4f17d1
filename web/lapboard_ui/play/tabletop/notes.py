"""What a table keeps in the save besides the moves. An imported note can hold anything."""

from collections.abc import Callable, Mapping

LASTING = "lasting:"
"""A note whose name begins with this is handed on to a rematch."""
LATER_ANSWER = "answer"
"""What a person has answered to a question that is not yet due."""
_MOST_DIGITS = 9


class Notes:
    """A note whose name begins with `turn:` lasts only until the position changes."""

    def __init__(self, kept: Mapping[str, str], changed: Callable[[], None]) -> None:
        self.kept = kept
        self._changed = changed

    def get(self, name: str) -> str:
        return self.kept.get(name, "")

    def number(self, name: str) -> int | None:
        text = self.get(name)
        return int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else None

    def keep(self, notes: Mapping[str, str]) -> None:
        """An empty text removes a note."""
        if any(text != self.get(name) for name, text in notes.items()):
            self.kept = {name: text for name, text in {**self.kept, **notes}.items() if text}
            self._changed()

    def forget_turn(self) -> None:
        self.kept = {name: text for name, text in self.kept.items() if not name.startswith("turn:")}


def lasting(notes: Mapping[str, str]) -> dict[str, str]:
    return {name: text for name, text in notes.items() if name.startswith(LASTING)}
