"""The middle of the table, which shows one thing at a time."""

from lapboard.games.coup.rules.choices import has_card_choice
from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import button, control
from lapboard_ui.play.tabletop import peeking
from lapboard_ui.play.tabletop.scene import Scene

from . import advice, hand, pieces, words
from .places import Places
from .turn import actions, reactions, stage
from .turn.window import Window
from .ui_state import UiState


def news(scene: Scene[View]) -> str:
    """The events that the middle shows now."""
    view = scene.view
    is_asking = bool(words.asked_people(scene)) and not scene.busy
    is_picking = scene.viewer in scene.to_act and has_card_choice(view)
    is_filled = is_asking and not scene.lies_flat and (view.turn.phase == "action" or is_picking)
    if is_filled or scene.pressed is not None or not view.log:
        return ""
    is_open = is_asking and view.turn.phase in WINDOWS
    beat = stage.open_claim(view) if is_open else stage.latest_beat(view)
    return " ".join(stage.caption(scene, beat))


def middle(
    scene: Scene[View], ui: UiState, places: Places, curtain: Html, question: str, window: Window
) -> Child:
    view = scene.view
    if scene.pressed is not None:
        note = peeking.advice(scene, lambda hint: advice.explain_hint(hint, scene))
        return hand.peek_panel(scene, places, scene.pressed, note)
    if scene.busy:
        return stage.tableau(scene), _skip_button(scene), _rush_button(scene)
    if curtain:
        return div("curtained", stage.tableau(scene, question), div("drape", curtain))
    if not scene.shows.controls:
        cards = _cards_in_passing(scene)
        return stage.tableau(scene), cards and div("drawn", map(pieces.face, cards))
    if not words.asked_people(scene):
        return stage.tableau(scene), _rush_button(scene)
    if view.turn.phase in WINDOWS:
        return reactions.reaction_panel(scene, window)
    if ui.aiming:
        return actions.target_tiles(scene, ui.aiming)
    if view.turn.phase == "action":
        return actions.action_tiles(scene)
    if not has_card_choice(view):
        return hand.last_card_panel(scene)
    return hand.private_panel(scene, places, ui.picked) if scene.viewer in scene.to_act else None


def turned_prompt(text: str) -> Html:
    """For a player who sees the bar from the side or upside down."""
    return tag("p", text, cls="turned-prompt", aria_hidden=True)


def _cards_in_passing(scene: Scene[View]) -> tuple[str, ...]:
    """In a replay, the cards that are drawn or shown."""
    shown = scene.open_views[scene.view.turn.seat].shown if scene.open_views else None
    return (shown,) if shown else scene.view.drawn


def _rush_button(scene: Scene[View]) -> Child:
    """For when only computer players are left."""
    if scene.winners or any(scene.view.hidden[seat] for seat in scene.people):
        return None
    label, icon = _("Skip to the end"), "icon:fast-forward-fill"
    return button(label, icon, act="rush", style="rush", guard=True)


def _skip_button(scene: Scene[View]) -> Html:
    """It covers the middle, unseen. It gets a label when it hides a person's actions."""
    label = _("Next")
    hides_actions = words.awaits_a_persons_action(scene)
    cue = hides_actions and span("skip-cue", label, picture("icon:arrow-right-bold"))
    return control("skip", cue, act="skip", guard=str(len(scene.view.log)), aria_label=label)
