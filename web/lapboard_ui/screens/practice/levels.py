"""The path of puzzles, drawn: a button for each level, and a bead for each puzzle solved."""

from lapboard.files.puzzle_path import PUZZLE_LEVELS, PuzzlePath
from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, classes, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control
from lapboard_ui.screens.results import date_words, solved_words
from lapboard_ui.storage.open_puzzle import Task

_BEADS = 8
_LANDMARKS = (
    "emoji:seedling",
    "emoji:tulip",
    "emoji:deciduous-tree",
    "emoji:snow-capped-mountain",
    "emoji:rocket",
)


def task_name(task: Task) -> str:
    if task.kind == "path":
        return _("Level {level}, puzzle {number}", level=task.level, number=task.seed + 1)
    if task.kind == "day":
        return _("Puzzle of {date}", date=date_words(task.seed))
    if task.kind == "missed":
        return _("A win that got away")
    return _("Level {level}", level=task.level)


def beads(solved: int) -> Html:
    strung = [span(classes("bead", strung=number < solved)) for number in range(_BEADS)]
    more = solved > _BEADS and span("more-beads", solved)
    return span("beads", strung, more, role="img", aria_label=solved_words(solved))


def level_buttons(path: PuzzlePath, walker: Seat) -> Html:
    reached = path.level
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
