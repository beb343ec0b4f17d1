"""The characters' cards, and coins."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, span
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.memo import remembered

_CHARACTERS = {
    "duke": (N_("Duke"), "art:coup-duke", "icon:crown-simple-fill"),
    "assassin": (N_("Assassin"), "art:coup-assassin", "icon:moon-fill"),
    "captain": (N_("Captain"), "art:coup-captain", "icon:anchor-bold"),
    "ambassador": (N_("Ambassador"), "art:coup-ambassador", "icon:scroll-fill"),
    "contessa": (N_("Contessa"), "art:coup-contessa", "icon:flower-tulip-fill"),
    "inquisitor": (N_("Inquisitor"), "art:coup-inquisitor", "icon:magnifying-glass-bold"),
}

COIN = picture("art:coup-coin", "coin")
BACK = span("card card-back", picture("art:coup-back"))


def card_name(card: str) -> str:
    return _(_CHARACTERS[card][0])


def likeness(card: str) -> Html:
    return picture(_CHARACTERS[card][1], "likeness")


def sign(card: str) -> Html:
    """In the colour of the text around it."""
    return picture(_CHARACTERS[card][2])


def symbol(card: str) -> Html:
    return span(f"symbol {card}", sign(card))


def medallion(card: str) -> Html:
    return span(f"medallion {card}", likeness(card))


def badge(style: str, icon: str) -> Html:
    return span(f"badge {style}", picture(icon))


def new_label() -> Html:
    # Translators: a small label on a card that has just been drawn.
    return span("new", _("New card"))


def claimed(card: str, mark: Child = None) -> Html:
    """A character that somebody speaks of, as against a card that is shown."""
    speech = span("speech", medallion(card), span("speech-name", card_name(card)))
    return span("marked", speech, mark or badge("doubt", "icon:question-mark-bold"))


@remembered(32)
def face(card: str, lost: bool = False) -> Html:
    """Sized by the CSS property `--card`."""
    name = card_name(card)
    return span(
        f"card {card}" + (" lost" if lost else ""),
        span("front", likeness(card), symbol(card), span("card-name", name)),
        lost and badge("no", "icon:x-bold"),
        role="img",
        aria_label=_("Lost card: {card}", card=name) if lost else name,
    )
