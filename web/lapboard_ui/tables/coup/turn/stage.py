"""The latest thing that happened, acted out in the middle of the table."""

from collections.abc import Sequence

from lapboard.games.coup.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _, pgettext
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

from .. import pieces, words
from ..crib import ACTION_PICTURES

_EXAMINING = ("show", "return", "replace")
_OPENINGS = ("action", "block", "challenge", "proved", "caught", "lose", "keep", *_EXAMINING)
_TURNING_A_CARD = ("proved", "caught", "lose")
_ARROW = picture("icon:arrow-fat-right-fill", "arrow")
_ARROW_BACK = picture("icon:arrow-fat-left-fill", "arrow")
_COIN_GAP = 110


def latest_beat(view: View) -> list[Event]:
    """The last decision that mattered, and all that has followed from it."""
    beat: list[Event] = []
    for event in reversed(view.log):
        beat.insert(0, event)
        if event.kind in _OPENINGS and event.detail != "caught":
            break
    return beat


def caption(scene: Scene[View], beat: Sequence[Event]) -> list[str]:
    """Once an action or block has had its effect, the effect says it all."""
    if not beat:
        return [_("The cards are dealt.")]
    first, *rest = (words.narrate(event, scene) for event in beat)
    effects = [sentence for sentence in rest if sentence]
    if effects and beat[0].kind in ("action", "block"):
        return effects
    return [first or "", *effects]


def open_claim(view: View) -> list[Event]:
    """The action or block that the table is asked about."""
    return [next(event for event in reversed(view.log) if event.kind in ("action", "block"))]


def caught_note(scene: Scene[View]) -> str:
    return _("Caught! {name} can't prove it.", name=scene.name(scene.to_act[0]))


def tableau(scene: Scene[View], note: str = "", beat: Sequence[Event] = ()) -> Html:
    beat = beat or latest_beat(scene.view)
    sentences = caption(scene, beat)
    lines = [tag("p", sentence) for sentence in sentences]
    turning = beat and beat[0].kind in _TURNING_A_CARD
    # A new id starts the animations afresh.
    return div(
        classes("tableau", wordy=len(sentences) > 2, turning=turning),
        div("scene", _actors(scene, beat), aria_hidden=True),
        div("caption", lines, note and tag("p", note, cls="aside")),
        id=f"beat-{len(scene.view.log) - len(beat)}",
    )


def send_pieces(host: Host, event: Event) -> None:
    """Coins and cards fly, and make their sounds."""
    purse, hand = f"purse-{event.seat}", f"cards-{event.seat}"
    match event.kind:
        case "action" | "forfeit" if event.amount:
            _send_coins(host, event.amount, purse, "treasury")
        case "coins" | "refund":
            source = "treasury" if event.target is None else f"purse-{event.target}"
            _send_coins(host, event.amount, source, purse)
        case "draw":
            _send_cards(host, event.amount, "court", hand)
        case "keep":
            _send_cards(host, event.amount, hand, "court")
        case "show" | "return":
            _send_cards(host, 1, hand, f"cards-{event.target}")
        case "replace":
            _send_cards(host, 1, "court", f"cards-{event.target}")
            host.fly(pieces.BACK, hand, "court", 600)
        case "proved":
            host.sound("proved")
            host.fly(pieces.face(event.cards[0]), "shown-card", "court", 1500)
            host.fly(pieces.BACK, "court", hand, 2100)
        case "lose":
            host.sound("lost")
        case "challenge" | "block" | "caught":
            host.sound(event.kind)
        case "action":
            host.sound("card")


def _send_coins(host: Host, count: int, start: str, end: str) -> None:
    host.sound("coin")
    for number in range(count):
        host.fly(pieces.COIN, start, end, number * _COIN_GAP)


def _send_cards(host: Host, count: int, start: str, end: str) -> None:
    host.sound("card")
    for number in range(count):
        host.fly(pieces.BACK, start, end, number * 2 * _COIN_GAP)


def _actors(scene: Scene[View], beat: Sequence[Event]) -> Child:
    if not beat:
        return span("fan", [pieces.BACK] * 3)
    event = beat[0]
    doer = event.seat is not None and avatar(scene.seats[event.seat])
    other = event.target is not None and avatar(scene.seats[event.target])
    match event.kind:
        case "action":
            return doer, _deed(event, beat[-1]), other
        case "block":
            return doer, pieces.claimed(
                event.cards[0], pieces.badge("shield", "icon:shield-check-fill")
            )
        case "challenge":
            accuser = span("accuser", doer, pieces.badge("no", "icon:exclamation-mark-bold"))
            return (
                accuser,
                span("trembling", pieces.BACK),
                span("accused", pieces.claimed(event.cards[0]), other),
            )
        case "proved":
            return doer, _turned(event.cards[0], span("stamp yes", pgettext("a claim", "True!")))
        case "caught":
            return doer, _turned(beat[1].cards[0], span("stamp no", _("Caught!")))
        case "lose":
            return doer, _turned(event.cards[0], pieces.badge("no", "icon:x-bold"))
        case "keep":
            return doer, picture("icon:swap-bold", "arrow"), pieces.BACK
        case "show":
            return doer, _face_down("look", "icon:eye-fill"), _ARROW, other
        case "return":
            return doer, _face_down("yes", "icon:check-bold"), _ARROW, other
        case "replace":
            return doer, _face_down("look", "icon:swap-bold"), _ARROW, other
    return doer


def _face_down(style: str, icon: str) -> Html:
    """An examined card, as the table sees it."""
    return span("marked unseen", pieces.BACK, pieces.badge(style, icon))


def _deed(action: Event, outcome: Event) -> Child:
    """What is claimed or done, and which way it goes."""
    if outcome.kind == "coins":
        return _ARROW_BACK, span("takings", [pieces.COIN] * outcome.amount)
    if action.cards:
        deed = pieces.claimed(action.cards[0])
    else:
        deed = picture(ACTION_PICTURES[action.detail], "deed")
    return deed, action.target is not None and _ARROW


def _turned(card: str, verdict: Html) -> Html:
    flipping = span("flip", pieces.BACK, pieces.face(card), id="shown-card")
    return span("marked shown", flipping, verdict)
