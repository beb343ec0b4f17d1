"""The middle of the table, which shows one thing at a time."""

from dataclasses import dataclass, field

from lapboard.games.coup.state import WINDOWS, View
from lapboard_ui import looking
from lapboard_ui.html import Child, Html, div, tag
from lapboard_ui.i18n import _
from lapboard_ui.scene import Scene
from lapboard_ui.tables.coup import actions, advice, cards, private, reactions, stage, words
from lapboard_ui.widgets import button, control


@dataclass
class Gesture:
    """What has been tapped on the way to a move."""

    aiming: str = ""
    picked: list[int] = field(default_factory=list)
    nudged: bool = False


def has_card_choice(view: View) -> bool:
    turn = view.turn
    if turn.phase in ("reveal", "lose"):
        return view.hidden[turn.waiting[0]] > 1
    return turn.phase == "keep"


def middle(
    scene: Scene[View], gesture: Gesture, curtain: Html, question: str, block_awaits: bool
) -> Child:
    view = scene.view
    if scene.pressed is not None:
        note = looking.advice(scene, lambda hint: advice.explain(hint, scene))
        return private.peek_panel(scene, scene.pressed, note)
    if scene.busy:
        return stage.tableau(scene), _skip_button(view), _rush_button(scene)
    if curtain:
        return div("coup-curtained", stage.tableau(scene, question), div("coup-drape", curtain))
    if scene.mode == "review":
        drawn = view.drawn and div("coup-drawn", map(cards.face, view.drawn))
        return stage.tableau(scene), drawn
    if not words.asked_people(scene):
        return stage.tableau(scene), _rush_button(scene)
    if view.turn.phase in WINDOWS:
        return reactions.reaction_panel(scene, block_awaits)
    if gesture.aiming:
        return actions.target_tiles(scene, gesture.aiming)
    if view.turn.phase == "action":
        return actions.action_tiles(scene)
    if not has_card_choice(view):
        return private.last_card_panel(scene)
    return private.pick_panel(scene, gesture.picked) if scene.viewer in scene.to_act else None


def turned_prompt(text: str) -> Html:
    """The bar's prompt again, for a player who sees the bar from the side or upside down."""
    return tag("p", text, cls="coup-turned-prompt", aria_hidden=True)


def _rush_button(scene: Scene[View]) -> Child:
    """For when only computer players are left."""
    if scene.winners or any(scene.view.hidden[seat] for seat in scene.people):
        return None
    label, icon = _("Skip to the end"), "icon:fast-forward-fill"
    return button(label, icon, act="rush", look="coup-rush", guard=True)


def _skip_button(view: View) -> Html:
    return control("coup-skip", act="skip", guard=str(len(view.log)), aria_label=_("Next"))
