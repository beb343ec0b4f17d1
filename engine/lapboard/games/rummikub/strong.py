"""The strong player."""

from lapboard.games.rummikub.hints import hint, hinted_table
from lapboard.games.rummikub.state import View
from lapboard.games.rummikub.tiles import Table
from lapboard.thinking import Thinking


def strong(view: View) -> Thinking[Table | None]:
    given = yield from hint(view)
    return given and hinted_table(given)
