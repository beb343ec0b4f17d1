"""What each action and character does, in pictures and in words."""

from lapboard.games.coup.rules.pieces import ACTIONS, CHARACTERS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, part, span
from lapboard_ui.kit.i18n import N_, _, ngettext
from lapboard_ui.kit.widgets import button, control

from . import pieces

ACTION_PICTURES = {
    "income": "art:coup-coin",
    "aid": "emoji:sailboat",
    "coup": "emoji:high-voltage",
}
ACTION_OF = {action.claim: verb for verb, action in ACTIONS.items() if action.claim}
BLOCKED_BY = {card: verb for verb, action in ACTIONS.items() for card in action.blockers}
SHIELD = picture("emoji:shield")
TREASURY = span("treasury", [pieces.COIN] * 3, id="treasury")
TITLE = N_("Who does what")


def effect(verb: str) -> Html:
    """An action's price and gain, for a player who can't read."""
    action = ACTIONS[verb]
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
    else:
        parts = pieces.BACK, picture("icon:arrows-left-right-bold"), pieces.BACK
    return span("effect", parts, aria_hidden=True)


def ledge(court: int) -> Html:
    """The Court, the treasury, the crib and the log, along the table's lower edge."""
    strip = [
        span(
            f"crib-entry {card}",
            pieces.medallion(card),
            powers(card),
        )
        for card in CHARACTERS
    ]
    crib = control("crib", strip, act="crib", aria_label=_(TITLE))
    return part("ledge", court_pile(court), TREASURY, crib, log_button(), id="ledge")


def court_pile(count: int) -> Html:
    label = ngettext("The Court: {n} card", "The Court: {n} cards", count)
    return span("pile", pieces.BACK, span("", count), id="court", role="img", aria_label=label)


def log_button() -> Html:
    icon = "icon:list-bullets-bold"
    return button(_("What happened"), icon, act="log", arg="table", look="round")


def powers(card: str) -> Html:
    return span("powers", card in ACTION_OF and effect(ACTION_OF[card]), _stops(card))


def _stops(card: str) -> Child:
    verb = BLOCKED_BY.get(card)
    if verb is None:
        return None
    claim = ACTIONS[verb].claim
    stopped = pieces.symbol(claim) if claim else picture(ACTION_PICTURES[verb])
    return span("effect", SHIELD, stopped, aria_hidden=True)
