"""The rules of Lapboard's games, and computer players for them.

Only the names in `__all__` are public. The modules below this package may change.
"""

from lapboard.errors import Refusal
from lapboard.files.record import Record
from lapboard.games import GAME_IDS
from lapboard.match import Match
from lapboard.move import Move
from lapboard.slices import finish

__all__ = ["GAME_IDS", "Match", "Move", "Record", "Refusal", "finish"]
