"""A puzzle's task, and its clues."""

from lapboard.games.rummikub.help.hints import hinted_table, hinted_tiles, melds_taken_apart
from lapboard.games.rummikub.rules.pieces import other_melds, tiles_of
from lapboard.games.rummikub.rules.view import View
from lapboard.melds import Meld
from lapboard.thinking import Hint
from lapboard_ui.kit.html import Html
from lapboard_ui.kit.i18n import N_, _, listed, ngettext
from lapboard_ui.play.tabletop.practice import PuzzleWords, Remark
from lapboard_ui.play.tabletop.scene import Scene

from ..box import BOX
from ..pieces import still_meld, tile_name

_TILES_IN_A_CLUE = 4


def _task(scene: Scene[View]) -> Remark:
    return Remark(_(BOX.puzzle_task))


def _clues(hint: Hint, scene: Scene[View]) -> list[Remark]:
    before, after = scene.view.table, hinted_table(hint)
    broken = melds_taken_apart(scene.view, hint)
    if not broken:
        return [Remark(_("Nothing has to be taken apart."))]
    count = ngettext(
        "One way takes {n} run or group apart.",
        "One way takes {n} runs or groups apart.",
        len(broken),
    )
    laid = set(hinted_tiles(scene.view, hint))
    made = max(other_melds(after, before), key=lambda meld: len(laid & {*tiles_of([meld])}))
    return [
        Remark(count),
        Remark(_("Take this apart: {tiles}.", tiles=_named(broken[0])), _begun(broken[0])),
        Remark(_("Make this: {tiles}.", tiles=_named(made)), _begun(made)),
    ]


def _begun(meld: Meld) -> Html:
    return still_meld(" ".join(meld[:_TILES_IN_A_CLUE]))


def _named(meld: Meld) -> str:
    return listed(map(tile_name, tiles_of([meld])))


WORDS = PuzzleWords(_task, _clues, N_("In this puzzle, every tile must leave your rack."))
