"""The path of puzzles, drawn: a button for each level, and a bead for each puzzle solved."""

from lapboard.files.puzzle_path import PUZZLE_LEVELS, PuzzlePath
from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, classes, span, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.widgets import control
from lapboard_ui.storage.open_puzzle import Task

BEADS = 8
"""After so many puzzles of a level, the path leads on to the next."""
_LANDMARKS = (
    "emoji:seedling",
    "emoji:tulip",
    "emoji:deciduous-tree",
    "emoji:snow-capped-mountain",
    "emoji:rocket",
)


def level_reached(path: PuzzlePath) -> int:
    """The highest that was begun, or the one after it once its beads are full."""
    begun = max((level for level in PUZZLE_LEVELS if path.solved[level - 1]), default=1)
    return min(begun + (path.solved[begun - 1] >= BEADS), PUZZLE_LEVELS[-1])


def task_name(task: Task) -> str:
    if task.kind == "path":
        return _("Level {level}, puzzle {number}", level=task.level, number=task.seed + 1)
    return _("Puzzle of the day") if task.kind == "day" else _("A win that got away")


def solved_words(count: int) -> str:
    return ngettext("{n} puzzle solved", "{n} puzzles solved", count)


def beads(solved: int) -> Html:
    strung = [span(classes("bead", strung=number < solved)) for number in range(BEADS)]
    more = solved > BEADS and span("more-beads", solved)
    return span("beads", strung, more, role="img", aria_label=solved_words(solved))


def level_buttons(path: PuzzlePath, walker: Seat) -> Html:
    reached = level_reached(path)
    steps = [
        tag(
            "li",
            control(
                classes("path-level", f"tint-{level}", reached=level == reached),
                span("landmark", picture(landmark), level == reached and avatar(walker)),
                span("field-label", _("Level {level}", level=level)),
                beads(solved),
                act="level",
                arg=level,
                data_focus=level == reached,
            ),
            vars={"level": level},
        )
        for level, landmark, solved in zip(PUZZLE_LEVELS, _LANDMARKS, path.solved, strict=True)
    ]
    return tag("ol", steps, cls="path-levels")
