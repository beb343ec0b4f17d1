"""What each action and character does, in pictures and in words."""

from lapboard.games.coup.rules.variant import Variant
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, part, span
from lapboard_ui.kit.i18n import N_, _, ngettext
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.widgets import button, control

from . import pieces

ACTION_PICTURES = {
    "income": "art:coup-coin",
    "aid": "emoji:sailboat",
    "coup": "emoji:high-voltage",
}
SHIELD = picture("emoji:shield")
TREASURY = span("treasury", [pieces.COIN] * 3, id="treasury")
TITLE = N_("Who does what")


def actions_of(card: str, variant: Variant) -> list[str]:
    return [verb for verb, action in variant.actions.items() if action.claim == card]


def blocked_by(card: str, variant: Variant) -> list[str]:
    return [verb for verb, action in variant.actions.items() if card in action.blockers]


@remembered(16)
def effect(verb: str, variant: Variant) -> Html:
    """An action's price and gain, for a player who can't read."""
    action = variant.actions[verb]
    parts: Child
    if action.cost:
        struck = span("marked", pieces.BACK, pieces.badge("no", "icon:x-bold"))
        parts = f"−{action.cost}", pieces.COIN, struck
    elif action.gain:
        parts = (
            f"+{action.gain}",
            pieces.COIN,
            action.targeted and picture("icon:hand-grabbing-fill"),
        )
    elif verb == "examine":
        parts = picture("icon:eye-fill"), pieces.BACK
    else:
        parts = pieces.BACK, picture("icon:arrows-left-right-bold"), pieces.BACK
    return span("effect", parts, aria_hidden=True)


@remembered(2)
def ledge(variant: Variant, court: int) -> Html:
    """The Court, the treasury, the crib and the log, along the table's lower edge."""
    strip = [
        span(
            f"crib-entry {card}",
            pieces.medallion(card),
            powers(card, variant),
        )
        for card in variant.characters
    ]
    crib = control("crib", strip, act="crib", aria_label=_(TITLE))
    return part("ledge", court_pile(court), TREASURY, crib, log_button(), id="ledge")


def court_pile(count: int) -> Html:
    label = ngettext("The Court: {n} card", "The Court: {n} cards", count)
    return span("pile", pieces.BACK, span("", count), id="court", role="img", aria_label=label)


def log_button() -> Html:
    icon = "icon:list-bullets-bold"
    return button(_("What happened"), icon, act="log", arg="table", style="round")


def powers(card: str, variant: Variant) -> Html:
    does = [effect(verb, variant) for verb in actions_of(card, variant)]
    if len(does) > 1:
        # No character has room for more than two lines, so two actions share one.
        icons = picture("icon:arrows-left-right-bold"), pieces.BACK, picture("icon:eye-fill")
        does = [span("effect", icons, aria_hidden=True)]
    return span("powers", does, (_stops(verb, variant) for verb in blocked_by(card, variant)))


def _stops(verb: str, variant: Variant) -> Html:
    claim = variant.actions[verb].claim
    stopped = pieces.symbol(claim) if claim else picture(ACTION_PICTURES[verb])
    return span("effect", SHIELD, stopped, aria_hidden=True)
