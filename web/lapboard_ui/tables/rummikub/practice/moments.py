"""A sentence for each of the coach's moments."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import span
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.play.tabletop.practice import Deed, Remark

from ..pieces import still_meld, tile_back

_MOST_TILES_SHOWN = 4


def remark_on(deed: Deed) -> Remark:
    tiles = int(deed.params.get("tiles", 3))
    if "laid" in deed.params:
        overlooked = tiles <= _MOST_TILES_SHOWN and still_meld(str(deed.params["laid"]))
        return Remark(_sentence(deed, tiles), overlooked)
    laid = span("still-meld", [tile_back()] * min(tiles, _MOST_TILES_SHOWN))
    shown = still_meld("J") if deed.reason == "freed-joker" else laid
    return Remark(_sentence(deed, tiles), (shown, picture("icon:arrow-fat-up-fill")))


def _sentence(deed: Deed, tiles: int) -> str:
    name = deed.name
    match deed.reason:
        case "freed-joker":
            return _("{name} frees a joker and gives it a new job.", name=name)
        case "rearranged":
            return ngettext(
                "{name} rearranges the table to make room for {n} tile.",
                "{name} rearranges the table to make room for {n} tiles.",
                tiles,
                name=name,
            )
        case "went-out":
            return _("{name} finds a place for every last tile, and wins a round.", name=name)
        case "opened":
            points = int(deed.params["points"])
            return ngettext(
                "{name} opens with {n} point.", "{name} opens with {n} points.", points, name=name
            )
        case "laid":
            return ngettext(
                "{name} finds a place for {n} tile.",
                "{name} finds a place for {n} tiles.",
                tiles,
                name=name,
            )
        case "could-go-out":
            return _("You could have won the round here: the whole rack fits.")
        case "could-open":
            return _("There was no need to draw: these tiles are enough to open.")
        case "could-lay":
            return ngettext(
                "There was no need to draw: the table has room for {n} tile.",
                "There was no need to draw: the table has room for {n} tiles.",
                tiles,
            )
    raise KeyError(deed.reason)
