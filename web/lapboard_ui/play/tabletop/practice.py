"""What a table says as a coach, and at a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from lapboard.errors import Param
from lapboard.thinking import Hint
from lapboard_ui.kit.html import Child
from lapboard_ui.play.tabletop.scene import Scene


class Remark(NamedTuple):
    """One plain sentence, and the same for someone who can't read."""

    text: str
    pictures: Child = None


class Deed(NamedTuple):
    """A moment, as far as its sentence needs it. `name` is the doer's."""

    reason: str
    params: Mapping[str, Param]
    name: str


class PuzzleWords(NamedTuple):
    """`clues` come one by one before a hint gives its move away.

    With `unfinished`, a move that would end the try unsolved is refused in these words.
    """

    task: Callable[[Scene[Any]], Remark | None]
    clues: Callable[[Hint, Scene[Any]], Sequence[Remark]]
    unfinished: str = ""
