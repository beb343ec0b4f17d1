"""Where the pointing hand goes on the way to a move."""

from collections import Counter
from collections.abc import Sequence

from lapboard.games.junior_rummy.help.aids import Aid, is_precious
from lapboard.games.junior_rummy.rules.choices import meaning
from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import card_of
from lapboard.move import Move
from lapboard_ui.kit.widgets import control_id
from lapboard_ui.play.tabletop.scene import Scene

from ..ui_state import UiState, card_in, named


def next_control(scene: Scene[View], ui: UiState, aid: Aid, move: Move) -> str:
    if ui.doubted:
        # A hint may give a joker to a partner who goes out with it.
        return "throw" if (move.verb, move.args) == ("discard", (ui.doubted,)) else "keep"
    if ui.choices:
        meant = (
            number for number, choice in enumerate(ui.choices) if meaning(choice) == meaning(move)
        )
        return next((control_id("choose", number) for number in meant), "cancel")
    if scene.is_led and (shortcut := _shortcut(scene.view, ui, aid)):
        return shortcut
    hand = scene.view.hand
    match move.verb:
        case "draw" if move.args == ("discard",):
            return _card_to_tap(hand, ui, ()) or "discard"
        case "draw":
            return "stock"
        case "knock":
            return control_id("knock", move.seat)
        case "star":
            return control_id("star", move.args[0])
        case "meld":
            return _card_to_tap(hand, ui, move.args) or "lay"
        case "add" | "swap":
            return _card_to_tap(hand, ui, move.args[1:]) or control_id("meld", move.args[0])
        case "discard":
            return _card_to_tap(hand, ui, move.args) or "discard"
    return "next"


def _shortcut(view: View, ui: UiState, aid: Aid) -> str | None:
    """Gathered cards go down with one tap, and a child's own choice of a discard stands."""
    if aid.moves:
        return "lay"
    has_chosen = view.phase == "play" and len(ui.picked) == 1
    return "discard" if has_chosen and not is_precious(view, aid, ui.cards[0]) else None


def _card_to_tap(hand: Sequence[str], ui: UiState, wanted: Sequence[str]) -> str | None:
    """First let go of what doesn't belong, then pick what is missing."""
    missing = Counter(map(card_of, wanted))
    for name in ui.picked:
        missing[card_in(name)] -= 1
        if missing[card_in(name)] < 0:
            return control_id("card", name)
    free = (name for name in named(hand) if name not in ui.picked)
    return next((control_id("card", name) for name in free if missing[card_in(name)] > 0), None)
