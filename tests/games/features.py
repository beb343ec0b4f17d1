"""What a game may do without. A game that has a feature gets its checks."""

from lapboard import GAME_IDS
from lapboard.games import find_game
from lapboard.help.coach import Coach
from lapboard_ui.tables import find_box

WITH_A_COACH = [it for it in GAME_IDS if type(find_game(it).coach()) is not Coach]
WITH_RULE_SETS = [it for it in GAME_IDS if find_box(it).rule_sets]
WITH_PUZZLES = [it for it in GAME_IDS if find_box(it).puzzle_task]
