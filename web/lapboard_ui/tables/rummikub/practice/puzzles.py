"""A puzzle's task, and its clues."""

from lapboard.games.rummikub.help.hints import hinted_table, melds_taken_apart
from lapboard.games.rummikub.rules.pieces import laid_tiles, other_melds, tiles_of, written_melds
from lapboard.games.rummikub.rules.view import View
from lapboard.melds import Meld
from lapboard.thinking import Hint
from lapboard_ui.kit.html import Child
from lapboard_ui.kit.i18n import N_, _, listed, ngettext
from lapboard_ui.play.tabletop.practice import PuzzleWords, Remark, Weakness
from lapboard_ui.play.tabletop.scene import Scene

from ..box import BOX
from ..pieces import still_meld, tile_name

_TILES_IN_A_CLUE = 4


def _task(scene: Scene[View]) -> Remark:
    return Remark(_(BOX.puzzle_task))


def _clues(hint: Hint, scene: Scene[View]) -> list[Remark]:
    """From the table as the player has left it, where the hint says how that is."""
    drafted = str(hint.params.get("table", "")).split()
    before, after = written_melds(drafted) if drafted else scene.view.table, hinted_table(hint)
    broken, laid = melds_taken_apart(before, hint), set(laid_tiles(before, after))
    new = sorted(other_melds(after, before), key=lambda meld: len(laid & {*tiles_of([meld])}))
    make = [Remark(_("Make this: {tiles}.", tiles=_named(meld)), _shown(meld)) for meld in new[-1:]]
    if not broken:
        return [Remark(_("Nothing more has to be taken apart.")), *make] if make else []
    count = ngettext(
        "One way takes {n} run or group apart.",
        "One way takes {n} runs or groups apart.",
        len(broken),
    )
    take = Remark(_("Take this apart: {tiles}.", tiles=_named(broken[0])), _shown(broken[0]))
    return [Remark(count), take, *make]


def _shown(meld: Meld) -> Child:
    return len(meld) <= _TILES_IN_A_CLUE and still_meld(" ".join(meld))


def _named(meld: Meld) -> str:
    return listed(map(tile_name, tiles_of([meld])))


_WEAKNESSES = (
    Weakness(N_("Seeing that the whole rack fits"), ("could-go-out",), "runs"),
    Weakness(N_("Finding your opening"), ("could-open",), "opening"),
    Weakness(N_("Looking for a place before you draw"), ("could-lay",), "groups"),
)
WORDS = PuzzleWords(
    _task, _clues, _WEAKNESSES, unfinished=N_("In this puzzle, every tile must leave your rack.")
)
