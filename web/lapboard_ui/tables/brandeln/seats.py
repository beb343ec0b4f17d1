"""The four players round the table, and the plaque that says what is being played for."""

from lapboard.files.save import Seat
from lapboard.games.brandeln.rules.state import Call, Deal
from lapboard.games.brandeln.rules.view import View
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, Html, classes, div, part, span, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.pieces import CARD, Piece, Size, Sizes, in_a_row, zone
from lapboard_ui.kit.widgets import button, signed, spoken_only
from lapboard_ui.play.tabletop.plate import plate
from lapboard_ui.play.tabletop.scene import Scene

from . import words
from .open_cards import open_cards
from .pieces import back, pip, suit_name
from .ui_state import UiState

_BACKS_ACROSS = 2
_CLOSED_STEP = 0.3


def player(scene: Scene[View], ui: UiState, seat: int, size_of: Sizes) -> Html:
    view, deal = scene.view, scene.view.deal
    score = view.scores[seat]
    points = scene.shows.scores and _points(score)
    cards = None if seat == ui.bottom else others_cards(scene, ui, seat, size_of)
    calls = [_call(call) for call in deal.calls if call.seat == seat and scene.shows.scores]
    has_begun = deal.phase in ("play", "scored")
    on_turn = seat == deal.turn and ui.packets is None
    return part(
        classes("place", ui.place(seat), declarer=seat == deal.declarer),
        plate(scene, seat, span("role", _role(deal, seat)), points, on_turn=on_turn),
        div("holdings", cards, has_begun and _tricks_won(seat, deal.won[seat])),
        tag("ul", calls, cls="calls") if calls else None,
        id=f"seat-{seat}",
        role="group",
        aria_label=scene.name(seat),
    )


@remembered(1)
def plaque(deal: Deal, seats: tuple[Seat, ...]) -> Html:
    if deal.contract is None or deal.bidder is None:
        lines = tag("strong", _("Auction")), span("plaque-note", _("No bid yet"))
        return part("plaque", _gavel(), div("plaque-lines", lines), id="plaque")
    contract = div(
        "plaque-contract",
        tag("strong", words.contract_name(deal.contract)),
        avatar(seats[deal.bidder]),
        span("name", name_of(seats[deal.bidder])),
    )
    if deal.declarer is None:
        return part(
            "plaque",
            _gavel(),
            div("plaque-lines", contract, span("plaque-note", _("Highest bid so far"))),
            id="plaque",
        )
    return part("plaque", _trumps(deal), div("plaque-lines", contract, _race(deal)), id="plaque")


@remembered(1)
def tools(scene: Scene[View]) -> Html:
    view = scene.view
    return part(
        "baize-tools",
        scene.shows.scores
        and span(
            "deal-count",
            _("Deal {number} of {total}", number=view.deal_number, total=view.variant.deals),
        ),
        button(
            _("Last trick"),
            "icon:clock-counter-clockwise-bold",
            act="last-trick",
            style="round",
            aria_disabled=not view.deal.finished,
        ),
        scene.shows.scores
        and button(_("Score sheet"), "icon:trophy-fill", act="score-sheet", style="round"),
        id="tools",
    )


@remembered(8)
def _points(score: int) -> Html:
    label = ngettext("{n} point", "{n} points", score)
    return span("points", signed(score), role="img", aria_label=label)


def _role(deal: Deal, seat: int) -> Child:
    if seat == deal.declarer:
        return picture("icon:flag-pennant-fill"), _("Declarer")
    if deal.declarer is not None:
        return picture("icon:shield-fill"), _("Defender")
    if seat == deal.dealer:
        return _("Dealer")
    # Translators: the player who speaks first (German "Vorhand").
    return _("Forehand") if seat == deal.forehand else None


def others_cards(scene: Scene[View], ui: UiState, seat: int, size_of: Sizes) -> Html:
    view, name = scene.view, f"held-{ui.place(seat)}"
    dealt = ui.cards_dealt(view.deal, seat)
    if scene.open_views and view.counts[seat] and dealt is None:
        return open_cards(name, scene.open_views[seat].hand, view.deal.trump, size_of(name))
    count = view.counts[seat] if dealt is None else min(dealt, view.counts[seat])
    return _backs(name, seat, count, size_of(name), "" if dealt is None else "pack")


@remembered(8)
def _backs(name: str, seat: int, count: int, room: Size, origin: str) -> Html:
    scale = min(room.height / CARD.height, room.width / CARD.width / _BACKS_ACROSS)
    pieces = [
        Piece(f"back-{seat}-{number}", back(), CARD, place, origin)
        for number, place in enumerate(in_a_row(count, _CLOSED_STEP, room, scale))
    ]
    label = ngettext("{n} card", "{n} cards", count)
    return zone("held", pieces, id=name, role="img", aria_label=label)


@remembered(8)
def _tricks_won(seat: int, won: int) -> Html:
    return span(
        "won",
        (back(), span("won-count", won)) if won else None,
        id=f"won-{seat}",
        role="img",
        aria_label=ngettext("{n} trick", "{n} tricks", won),
    )


@remembered(16)
def _call(call: Call) -> Html:
    """Once a later call follows it, a Brandel shrinks to its number."""
    name = words.call_name(call)
    short = call.contract.name if call.contract and call.contract.name.isdigit() else name
    brief = span("call-short", short, aria_hidden=True)
    return tag("li", span("call-full", name), brief, cls=f"call {call.verb}")


def _gavel() -> Html:
    return span("plaque-sign", span("suit-disc no-suit", picture("icon:gavel-fill")))


def _trumps(deal: Deal) -> Html:
    if deal.trump:
        sign, label = pip(deal.trump), _("Trumps")
    elif deal.is_bettel:
        sign, label = span("suit-disc no-suit", picture("icon:prohibit-bold")), _("No trumps")
    else:
        sign, label = span("suit-disc no-suit", picture("icon:question-mark-bold")), _("Trumps")
    named = deal.trump and spoken_only(suit_name(deal.trump))
    return span("plaque-sign", sign, span("plaque-note", label), named)


def _race(deal: Deal) -> Child:
    assert deal.contract is not None and deal.bidder is not None
    won = deal.won[deal.bidder]
    if deal.is_bettel:
        return span("plaque-note", _("Tricks: {won}. None allowed.", won=won))
    needed = deal.target(deal.contract)
    stopped, to_stop = len(deal.finished) - won, deal.tricks_to_defeat(deal.contract)
    ours = _("Tricks: {won} of {needed}", won=won, needed=needed)
    theirs = _("Tricks to stop it: {won} of {needed}", won=stopped, needed=to_stop)
    return (
        div("race", meter(won, needed), span("plaque-note", ours)),
        div("race defence", meter(stopped, to_stop), span("plaque-note", theirs)),
    )


@remembered(8)
def meter(won: int, needed: int) -> Html:
    dots = [span("taken" if number < won else "") for number in range(needed)]
    return span("meter", dots, aria_hidden=True)
