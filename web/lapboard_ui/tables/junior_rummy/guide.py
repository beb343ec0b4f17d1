"""Hints at Junior Rummy, and where the pointing hand goes."""

from collections import Counter
from collections.abc import Sequence

from lapboard.games.junior_rummy.help.aids import Aid, is_precious, study
from lapboard.games.junior_rummy.rules.choices import (
    meaning,
)
from lapboard.games.junior_rummy.rules.view import View
from lapboard.melds import card_of
from lapboard.move import Move
from lapboard.slices import Thinking
from lapboard.thinking import Hint
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import control_id
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.guide import Guide
from lapboard_ui.play.tabletop.pacing import Pauses

from . import advice, knocking
from .ui_state import UiState, card_in, named


class JuniorRummyGuide(Guide[View, UiState]):
    is_a_character = True

    def explain(self, hint: Hint | None, step: int) -> str:
        if self.ui.doubted:
            return advice.why_keep(self.ui.doubted)
        return _(advice.HINTS[hint.reason]) if hint else _("This card is not worth a knock.")

    def no_hint_reason(self) -> str | None:
        scene = self.scene
        if any(scene.seats[seat].help != "none" for seat in knocking.asked_people(scene)):
            return Public(_("For a hint, hold your picture."))
        return None

    def study(self, best: Thinking[Hint | None]) -> Thinking[None]:
        self.ui.aid = Aid()
        if self.scene.help == "full":
            self.ui.aid = yield from study(self.scene.view)

    def act_out(self, hint: Hint) -> Pauses:
        self.ui.picked = []
        yield 0

    def point_unseen(self, seat: int, has_peeked: bool) -> str | None:
        """Whether to knock is a secret, so the hand shows it only during her peek."""
        may_knock = self.scene.has_secrets and seat in knocking.asked_people(self.scene)
        return control_id("peek", seat) if may_knock and not has_peeked else None

    def point_towards(self, move: Move) -> str:
        scene, ui = self.scene, self.ui
        if ui.doubted:
            # A hint may give a joker to a partner who goes out with it.
            return "throw" if (move.verb, move.args) == ("discard", (ui.doubted,)) else "keep"
        if ui.choices:
            meant = (
                number
                for number, choice in enumerate(ui.choices)
                if meaning(choice) == meaning(move)
            )
            return next((control_id("choose", number) for number in meant), "cancel")
        if scene.is_guided and (shortcut := _shortcut(scene.view, ui, ui.aid)):
            return shortcut
        hand = scene.view.hand
        match move.verb:
            case "draw" if move.args == ("discard",):
                return "discard"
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
