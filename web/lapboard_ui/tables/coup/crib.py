"""What each action and character does, in pictures and in words."""

from lapboard.games.coup.cards import ACTIONS, CHARACTERS
from lapboard_ui.art import picture
from lapboard_ui.html import Child, Html, div, span, tag
from lapboard_ui.i18n import N_, _, ngettext
from lapboard_ui.tables.coup import cards, words
from lapboard_ui.widgets import button, control

ACTION_PICTURES = {
    "income": "art:coup-coin",
    "aid": "emoji:sailboat",
    "coup": "emoji:high-voltage",
}
_ACTION_OF = {action.claim: verb for verb, action in ACTIONS.items() if action.claim}
_BLOCKED_BY = {card: verb for verb, action in ACTIONS.items() for card in action.blockers}
_BLOCKS = {
    "aid": N_("Blocks Foreign Aid."),
    "assassinate": N_("Blocks the Assassin."),
    "steal": N_("Blocks stealing."),
}
_SHIELD = picture("emoji:shield")
TITLE = N_("Who does what")


def effect(verb: str) -> Html:
    """An action's price and gain, for a player who can't read."""
    action = ACTIONS[verb]
    parts: Child
    if action.cost:
        struck = span("coup-marked", cards.BACK, cards.badge("no", "icon:x-bold"))
        parts = f"−{action.cost}", cards.COIN, struck
    elif action.gain:
        parts = (
            f"+{action.gain}",
            cards.COIN,
            action.targeted and picture("icon:hand-grabbing-fill"),
        )
    else:
        parts = cards.BACK, picture("icon:arrows-left-right-bold"), cards.BACK
    return span("coup-effect", parts, aria_hidden=True)


def ledge(court: int) -> Html:
    """The Court, the treasury, the crib and the log, along the table's lower edge."""
    strip = [
        span(
            f"coup-crib-entry coup-{card}",
            cards.medallion(card),
            powers(card),
        )
        for card in CHARACTERS
    ]
    label = ngettext("The Court: {n} card", "The Court: {n} cards", court)
    return div(
        "coup-ledge",
        span("coup-pile", cards.BACK, span("", court), id="court", role="img", aria_label=label),
        span("coup-treasury", [cards.COIN] * 3, id="treasury"),
        control("coup-crib", strip, act="crib", aria_label=_(TITLE)),
        button(_("What happened"), "icon:list-bullets-bold", act="log", arg="table", look="round"),
    )


def crib_sheet() -> Html:
    rows = [_character_row(card) for card in CHARACTERS]
    rows += [
        _row(picture(icon, "coup-deed"), words.action_name(verb), _(words.EFFECTS[verb]))
        for verb, icon in ACTION_PICTURES.items()
    ]
    return tag("ul", rows, cls="coup-crib-sheet")


def powers(card: str) -> Html:
    return span("coup-powers", card in _ACTION_OF and effect(_ACTION_OF[card]), _stops(card))


def _stops(card: str) -> Child:
    verb = _BLOCKED_BY.get(card)
    if verb is None:
        return None
    claim = ACTIONS[verb].claim
    stopped = cards.symbol(claim) if claim else picture(ACTION_PICTURES[verb])
    return span("coup-effect", _SHIELD, stopped, aria_hidden=True)


def _character_row(card: str) -> Html:
    does = card in _ACTION_OF and _(words.EFFECTS[_ACTION_OF[card]])
    blocks = card in _BLOCKED_BY and (_SHIELD, " ", _(_BLOCKS[_BLOCKED_BY[card]]))
    return _row(cards.face(card), cards.card_name(card), does, blocks)


def _row(image: Html, title: str, *lines: Child) -> Html:
    text = div("", tag("h3", title), (tag("p", line) for line in lines if line))
    return tag("li", span("coup-crib-image", image, aria_hidden=True), text)
