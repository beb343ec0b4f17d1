"""One folder per game, found by its name and imported only as far as it is needed."""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from lapboard.games import find_game, folder_of
from lapboard_ui.play.tabletop.box import Box, RulePage, Step

# The shelf needs only the boxes, and starts sooner without these.
if TYPE_CHECKING:
    from lapboard_ui.play.tabletop.practice import Deed, PuzzleWords, Remark
    from lapboard_ui.play.tabletop.table import AnyTable


def find_box(game_id: str) -> Box:
    box: Box = _part(game_id, "box").BOX
    return box


def table_type(game_id: str) -> "type[AnyTable]":
    table: type[AnyTable] = _part(game_id, "table").TABLE
    return table


def rule_pages(game_id: str, options: Mapping[str, object]) -> tuple[RulePage, ...]:
    return tuple(_part(game_id, "pages").pages(find_game(game_id).variant(options)))


def lesson_steps(game_id: str) -> tuple[Step, ...]:
    return tuple(_part(game_id, "lesson").steps())


def remark_on(game_id: str, deed: "Deed") -> "Remark":
    remark: Remark = _part(game_id, "practice.moments").remark_on(deed)
    return remark


def puzzle_words(game_id: str) -> "PuzzleWords":
    words: PuzzleWords = _part(game_id, "practice.puzzles").WORDS
    return words


def _part(game_id: str, name: str) -> ModuleType:
    return import_module(f"{__name__}.{folder_of(game_id)}.{name}")
