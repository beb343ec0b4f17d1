"""What every game must provide, and what its table may import."""

import ast
from pathlib import Path

import pytest

from lapboard import GAME_IDS
from lapboard.game import Game
from lapboard.games import find_game, folder_of
from lapboard_ui.play.tabletop.box import Box, RulePage, Step
from lapboard_ui.play.tabletop.table import Table
from lapboard_ui.tables import find_box, lesson_steps, rule_pages, table_type
from tests.games.features import WITH_A_COACH, WITH_RULE_SETS

UI = Path(__file__).parent.parent / "web" / "lapboard_ui"

each_game = pytest.mark.parametrize("game_id", GAME_IDS)


@each_game
def test_the_entry_points_are_there(game_id):
    assert isinstance(find_game(game_id), Game) and find_game(game_id).id == game_id
    assert isinstance(find_box(game_id), Box)
    assert issubclass(table_type(game_id), Table)
    assert {type(page) for page in rule_pages(game_id, {})} == {RulePage}
    assert {type(step) for step in lesson_steps(game_id)} == {Step}


@each_game
def test_a_table_imports_only_its_own_games_rules_and_help(game_id):
    folder = folder_of(game_id)
    trees = [ast.parse(path.read_text("utf-8")) for path in (UI / "tables" / folder).rglob("*.py")]
    nodes = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.ImportFrom))
    of_games = [it.module for it in nodes if (it.module or "").startswith("lapboard.games.")]
    allowed = (f"lapboard.games.{folder}.rules", f"lapboard.games.{folder}.help")
    assert trees and [module for module in of_games if not module.startswith(allowed)] == []


def test_the_four_games_have_what_is_optional():
    assert set(GAME_IDS[:4]) <= set(WITH_A_COACH) & set(WITH_RULE_SETS)
