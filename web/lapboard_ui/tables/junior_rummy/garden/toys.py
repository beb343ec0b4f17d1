"""Things that answer a touch. Each stands on a free plot, until a meld needs it."""

from collections.abc import Collection, Sequence

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.garden_things import THINGS, Toy
from lapboard_ui.kit.html import classes
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.pieces import Piece, Place, Size
from lapboard_ui.kit.widgets import control, control_id

TOYS = {
    "castle": Toy(N_("The castle"), "art:fairy-castle", "art:fairy-castle-awake", "star"),
    "tree": Toy(N_("The apple tree"), "art:garden-tree", "art:garden-tree-awake", "chirp"),
    "molehill": Toy(
        N_("The molehill"), "art:garden-molehill", "art:garden-molehill-awake", "boing"
    ),
    "flowers": Toy(N_("The flowers"), "art:garden-flowers", "art:garden-flowers-awake", "coin"),
}
_SIZE = Size(150, 150)
_SMALLEST_TARGET = 44


def toy_named(name: str) -> Toy:
    return TOYS.get(name) or THINGS[name]


def toys(free_plots: Sequence[Place], garden: Sequence[str], awake: Collection[str]) -> list[Piece]:
    """The children's own come first. From the last plot backwards, so that each stays put."""
    roomy = [plot for plot in free_plots if plot.scale * _SIZE.width >= _SMALLEST_TARGET]
    placed = zip((*garden, *TOYS), reversed(roomy), strict=False)
    return [_toy(name, plot, name in awake) for name, plot in placed]


def _toy(name: str, plot: Place, is_awake: bool) -> Piece:
    toy = toy_named(name)
    face = control(
        classes("toy", awake=is_awake),
        picture(toy.awake if is_awake else toy.asleep),
        act="toy",
        arg=name,
        repeat=True,
        aria_label=_(toy.label),
        aria_pressed=is_awake,
    )
    return Piece(control_id("toy", name), face, _SIZE, plot)
