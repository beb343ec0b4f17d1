"""The four players round the table, and the plaque that says what is being played for."""

from lapboard.games.brandeln.rules.pieces import Cards, by_rank
from lapboard.games.brandeln.rules.state import Call, Deal
from lapboard.games.brandeln.rules.view import View
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _, listed, ngettext
from lapboard_ui.kit.widgets import button, signed, spoken_only
from lapboard_ui.play.tabletop.plate import plate
from lapboard_ui.play.tabletop.scene import Scene

from . import words
from .desk import Desk
from .pieces import back, card_name, face, fan, pip, suit_name


def player(scene: Scene[View], desk: Desk, seat: int) -> Html:
    view, deal = scene.view, scene.view.deal
    score = view.scores[seat]
    label = ngettext("{n} point", "{n} points", score)
    points = span("points", signed(score), role="img", aria_label=label)
    cards = None if seat == desk.bottom else held_cards(scene, desk, seat)
    calls = [_call(call) for call in deal.calls if call.seat == seat]
    on_turn = seat == deal.turn and desk.packets is None
    return div(
        classes("place", desk.place(seat), declarer=seat == deal.declarer),
        plate(scene, seat, span("role", _role(deal, seat)), points, on_turn=on_turn),
        div("holdings", cards, _tricks_won(deal, seat)),
        tag("ul", calls, cls="calls") if calls else None,
        id=f"seat-{seat}",
        role="group",
        aria_label=scene.name(seat),
    )


def open_cards(cards: Cards, trump: str | None, key: str) -> Html:
    ranked = by_rank(cards, trump)
    label = listed(map(card_name, ranked))
    ids = [f"{key}-{card}" for card in ranked]
    return fan([face(card, trump) for card in ranked], "open", label, ids)


def _hidden_cards(view: View, desk: Desk, seat: int) -> Html:
    dealt = desk.cards_dealt(view.deal, seat)
    count = view.counts[seat] if dealt is None else min(dealt, view.counts[seat])
    flies_from = None if dealt is None else "pack"
    backs = [span("", back(), id=f"back-{seat}-{n}", fly=flies_from) for n in range(count)]
    return fan(backs, "closed", ngettext("{n} card", "{n} cards", count))


def plaque(scene: Scene[View]) -> Html:
    deal = scene.view.deal
    if deal.contract is None or deal.bidder is None:
        lines = tag("strong", _("Auction")), span("plaque-note", _("No bid yet"))
        return div("plaque", _gavel(), div("plaque-lines", lines), id="plaque")
    contract = div(
        "plaque-contract",
        tag("strong", words.contract_name(deal.contract)),
        avatar(scene.seats[deal.bidder]),
        span("name", scene.name(deal.bidder)),
    )
    if deal.declarer is None:
        return div(
            "plaque",
            _gavel(),
            div("plaque-lines", contract, span("plaque-note", _("Highest bid so far"))),
            id="plaque",
        )
    return div("plaque", _trumps(deal), div("plaque-lines", contract, _race(deal)), id="plaque")


def tools(view: View) -> Html:
    return div(
        "baize-tools",
        span(
            "deal-count",
            _("Deal {number} of {total}", number=view.deal_number, total=view.variant.deals),
        ),
        button(
            _("Last trick"),
            "icon:clock-counter-clockwise-bold",
            act="last-trick",
            look="round",
            aria_disabled=not view.deal.finished,
        ),
        button(_("Score sheet"), "icon:trophy-fill", act="score-sheet", look="round"),
    )


def _role(deal: Deal, seat: int) -> Child:
    if seat == deal.declarer:
        return picture("icon:flag-pennant-fill"), _("Declarer")
    if deal.declarer is not None:
        return picture("icon:shield-fill"), _("Defender")
    if seat == deal.dealer:
        return _("Dealer")
    # Translators: the player who speaks first (German "Vorhand").
    return _("Forehand") if seat == deal.forehand else None


def held_cards(scene: Scene[View], desk: Desk, seat: int) -> Html:
    view = scene.view
    if scene.open_views and view.counts[seat] and desk.packets is None:
        return open_cards(scene.open_views[seat].hand, view.deal.trump, "open")
    return _hidden_cards(view, desk, seat)


def _tricks_won(deal: Deal, seat: int) -> Child:
    if deal.phase not in ("play", "scored"):
        return None
    won = deal.won[seat]
    return span(
        "won",
        (back(), span("won-count", won)) if won else None,
        id=f"won-{seat}",
        role="img",
        aria_label=ngettext("{n} trick", "{n} tricks", won),
    )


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
    theirs = _("Defenders' tricks: {won} of {needed}", won=stopped, needed=to_stop)
    return (
        div("race", meter(won, needed), span("plaque-note", ours)),
        div("race defence", meter(stopped, to_stop), span("plaque-note", theirs)),
    )


def meter(won: int, needed: int) -> Html:
    marks = [span("taken" if number < won else "") for number in range(needed)]
    return span("meter", marks, aria_hidden=True)
