"""Whoever knows one game finds their way in the others."""

from pathlib import Path

import pytest

from lapboard import GAME_IDS
from lapboard.games import folder_of

ROOT = Path(__file__).parent.parent
GAME_PARTS = """
    game.py rules/pieces.py rules/variant.py rules/state.py rules/view.py rules/dealing.py
    rules/moves.py rules/choices.py players/levels.py players/ranking.py help/hints.py
"""
TABLE_PARTS = """
    box.py table.py desk.py pieces.py seats.py middle.py hand.py panels.py words.py advice.py
    lesson.py pages.py styles/1-tokens.css styles/2-pieces.css styles/3-layout.css
    styles/4-seats.css styles/5-middle.css styles/6-hand.css styles/7-panels.css styles/8-sizes.css
"""


@pytest.mark.parametrize("game_id", GAME_IDS)
@pytest.mark.parametrize(
    ("home", "parts"),
    [("engine/lapboard/games", GAME_PARTS), ("web/lapboard_ui/tables", TABLE_PARTS)],
    ids=["game", "table"],
)
def test_the_same_parts_have_the_same_names(game_id, home, parts):
    folder = ROOT / home / folder_of(game_id)
    assert [part for part in parts.split() if not (folder / part).is_file()] == []
