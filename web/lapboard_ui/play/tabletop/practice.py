"""What a table says as a coach, and at a puzzle."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from lapboard.errors import Param
from lapboard.move import Move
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


class Weakness(NamedTuple):
    """Something that a person may often miss: the coach's reasons for it, and its puzzles."""

    name: str
    reasons: tuple[str, ...]
    theme: str


class PuzzleWords(NamedTuple):
    """`clues` come one by one before a hint gives its move away. `move` names a wrong one.

    With `unfinished`, a move that would end the try unsolved is refused in these words.
    """

    task: Callable[[Scene[Any]], Remark | None]
    clues: Callable[[Hint, Scene[Any]], Sequence[Remark]]
    weaknesses: tuple[Weakness, ...]
    move: Callable[[Move], Remark] | None = None
    unfinished: str = ""
