"""The choice of an action, and then of its target."""

from lapboard.games.coup.cards import ACTIONS
from lapboard.games.coup.choices import action_fault, target_fault
from lapboard.games.coup.state import View
from lapboard_ui.art import avatar, picture
from lapboard_ui.html import Html, classes, div, span
from lapboard_ui.i18n import _
from lapboard_ui.scene import Scene
from lapboard_ui.tables.coup import cards, crib, seats, words
from lapboard_ui.widgets import button, control, name_tag


def action_tiles(scene: Scene[View]) -> Html:
    held = seats.marked_cards(scene, scene.view.turn.seat)
    return div("coup-actions", (_tile(scene, verb, held) for verb in ACTIONS))


def target_tiles(scene: Scene[View], verb: str) -> Html:
    view = scene.view
    tiles = [
        control(
            "coup-tile coup-target",
            avatar(scene.seats[seat]),
            name_tag(scene.name(seat)),
            span("coup-effect", view.coins[seat], cards.COIN, [cards.BACK] * hidden),
            act="target",
            arg=seat,
            guard=True,
            aria_disabled=target_fault(view, verb, seat) is not None,
        )
        for seat, hidden in enumerate(view.hidden)
        if hidden and seat != view.turn.seat
    ]
    back = button(_("Back"), "icon:arrow-left-bold", act="unaim", data_focus=True)
    chosen = span("coup-chosen", words.action_name(verb), crib.effect(verb))
    return div("coup-aiming", div("coup-aiming-head", back, chosen), div("coup-targets", tiles))


def _tile(scene: Scene[View], verb: str, held: tuple[str, ...]) -> Html:
    action = ACTIONS[verb]
    card = action.claim
    name = words.action_name(verb)
    fault = action_fault(scene.view, verb)
    sentences = [
        f"{name}:",
        _(words.EFFECTS[verb]),
        card and _("Claims: {card}.", card=cards.card_name(card)),
        card in held and _("You have this card."),
        fault and words.explain_refusal(fault),
    ]
    if card:
        art = span(
            "coup-tile-art",
            cards.likeness(card),
            cards.symbol(card),
            span("coup-tile-claim", cards.card_name(card)),
        )
    else:
        art = picture(crib.ACTION_PICTURES[verb], "coup-deed")
    return control(
        classes("coup-tile", f"coup-{card or 'plain'}", held=card in held and not fault),
        art,
        span("coup-tile-words", span("coup-tile-name", name), crib.effect(verb)),
        card in held and cards.badge("yes", "icon:check-bold"),
        fault is not None and cards.badge("locked", "icon:lock-fill"),
        act="action",
        arg=verb,
        data_focus=verb == "income",
        guard=str(len(scene.view.log)),
        drag=verb if action.targeted and not fault else None,
        aria_disabled=fault is not None,
        aria_label=" ".join(sentence for sentence in sentences if sentence),
    )
