"""The choice of an action, and then of its target."""

from lapboard.games.coup.rules.choices import action_fault, must_coup, target_fault, targets
from lapboard.games.coup.rules.pieces import INQUISITOR
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, classes, div, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import button, control, name_tag
from lapboard_ui.play.tabletop.scene import Scene

from .. import advice, crib, pieces, seats, words

# Two tiles share one portrait, and a child who can't read must tell them apart.
_INQUISITOR_DEEDS = {"exchange": "icon:arrows-left-right-bold", "examine": "icon:eye-fill"}


def action_tiles(scene: Scene[View]) -> Html:
    held = seats.marked_cards(scene, scene.view.turn.seat)
    variant = scene.view.variant
    tiles = (_tile(scene, verb, held) for verb in variant.actions)
    return div(classes("actions", of_eight=variant.inquisitor), tiles)


def target_tiles(scene: Scene[View], verb: str) -> Html:
    view = scene.view
    suggested = suggested_target(view, verb)
    tiles = [
        control(
            "tile target",
            avatar(scene.seats[seat]),
            name_tag(scene.name(seat)),
            span("effect", view.coins[seat], pieces.COIN, [pieces.BACK] * hidden),
            act="target",
            arg=seat,
            guard=True,
            data_focus=seat == suggested,
            aria_disabled=target_fault(view, verb, seat) is not None,
        )
        for seat, hidden in enumerate(view.hidden)
        if hidden and seat != view.turn.seat
    ]
    back = button(_("Back"), "icon:arrow-left-bold", act="unaim")
    chosen = span("chosen", words.action_name(verb), crib.effect(verb, view.variant))
    return div("aiming", div("aiming-head", back, chosen), div("targets", tiles))


def suggested_target(view: View, verb: str) -> int:
    return max(targets(view, verb), key=lambda seat: (view.hidden[seat], view.coins[seat]))


def suggested_action(view: View) -> str:
    """Where hands are secret, the pointing hand leads here: so it is legal, and needs no card."""
    return "coup" if must_coup(view) else "income"


def _tile(scene: Scene[View], verb: str, held: tuple[str, ...]) -> Html:
    variant = scene.view.variant
    action = variant.actions[verb]
    card = action.claim
    name = words.action_name(verb)
    fault = action_fault(scene.view, verb)
    sentences = [
        f"{name}:",
        words.effect(verb, variant),
        card and _("Claims: {card}.", card=pieces.card_name(card)),
        card in held and _("You have this card."),
        fault and advice.explain_refusal(fault),
    ]
    if card:
        art = span(
            "tile-art",
            pieces.likeness(card),
            pieces.symbol(card),
            card == INQUISITOR and span("tile-deed", picture(_INQUISITOR_DEEDS[verb])),
            span("tile-claim", pieces.card_name(card)),
        )
    else:
        art = picture(crib.ACTION_PICTURES[verb], "deed")
    return control(
        classes("tile", card or "plain", held=card in held and not fault),
        art,
        span("tile-words", span("tile-name", name), crib.effect(verb, variant)),
        card in held and pieces.badge("yes", "icon:check-bold"),
        fault is not None and pieces.badge("locked", "icon:lock-fill"),
        act="action",
        arg=verb,
        data_focus=verb == suggested_action(scene.view),
        guard=str(len(scene.view.log)),
        drag=verb if action.targeted and not fault else None,
        aria_disabled=fault is not None,
        aria_label=" ".join(sentence for sentence in sentences if sentence),
    )
