"""The middle of the table: the pack, the calls on offer, the choice of trumps, or the trick."""

from lapboard.games.brandeln.rules.auction import legal_calls, move_of
from lapboard.games.brandeln.rules.contracts import stakes
from lapboard.games.brandeln.rules.pieces import HAND_SIZE, PACKETS, SEATS, SUITS, of_suit
from lapboard.games.brandeln.rules.state import Call, Trick
from lapboard.games.brandeln.rules.view import View
from lapboard.move import Move
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.pieces import CARD, Piece, Place, Size, zone
from lapboard_ui.kit.widgets import button, control, control_id, signed
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

from . import words
from .pieces import back, card_name, face, pip, suit_name
from .seats import meter
from .tapping import plays_at_one_tap
from .ui_state import UiState

_LOW_MIDDLE = 220
_WIDEST_CARD = 150


def middle(scene: Scene[View], ui: UiState, host: Host) -> Html:
    deal = scene.view.deal
    choosing = scene.viewer is not None and scene.viewer == deal.turn and scene.shows.controls
    picks = choosing and not (scene.more_to_come or plays_at_one_tap(scene, host))
    content: Child = None
    if ui.packets is not None:
        content = _pack(ui.packets)
    elif deal.phase == "auction" and choosing:
        content = _calls(scene.view, host.second_tap.warned_of)
    elif deal.phase == "trump" and choosing:
        content = _suits(scene.view)
    elif deal.phase in ("play", "scored"):
        may_claim = choosing and ui.may_claim and not (scene.busy or scene.more_to_come)
        content = _trick(scene, ui, picks, host.size_of("trick")), may_claim and _claim_button()
    crest = div("crest", [pip(suit) for suit in SUITS], aria_hidden=True)
    # The whole of it takes the tap that plays a card. The spot is for keys and screen readers.
    act = "play-card" if picks and deal.phase == "play" else None
    style = classes("middle", in_use=content)
    return div(style, crest, content, id="middle", drop="middle", act=act, arg="")


def call_id(move: Move) -> str:
    return control_id("call", _call_word(move))


def _call_word(move: Move) -> str:
    return move.args[0] if move.args else move.verb


def _claim_button() -> Html:
    label, icon = _("Claim the rest"), "icon:fast-forward-fill"
    return button(label, icon, act="claim", style="go claim", guard=True)


def _pack(packets: int) -> Html:
    now = max(packets - 1, 0) // SEATS
    sizes = [span(classes("packet", now=n == now), size) for n, size in enumerate(PACKETS)]
    return div("dealing", span("pack", back(), id="pack"), div("packets", sizes), aria_hidden=True)


def lowest_bid_id(view: View) -> str:
    """Its button is in the top row, so a remark above it covers no other."""
    _pass, lowest, *_higher = legal_calls(view.deal, view.me)
    return call_id(move_of(lowest))


def _calls(view: View, warned_of: str) -> Html:
    calls = sorted(legal_calls(view.deal, view.me), key=lambda call: call.verb == "pass")
    offered = [_call(view, call, warned_of) for call in calls]
    return div(
        classes("offers bids", one_row=len(offered) < 5),
        offered,
        role="group",
        aria_label=_("Auction"),
        id="calls",
    )


def _call(view: View, call: Call, warned_of: str) -> Html:
    word = _call_word(move_of(call))
    title = tag("strong", words.call_name(call))
    details: Child = span("offer-promise", _("Stay out of this auction"))
    if call.contract:
        gain, loss = stakes(call.contract, view.variant.single_award)
        pays = span(
            "offer-stakes",
            span("gain", picture("icon:check-bold"), signed(gain)),
            span("loss", picture("icon:x-bold"), signed(-loss)),
            role="img",
            aria_label=_("Points: {gain} if made, {loss} if not", gain=gain, loss=signed(-loss)),
        )
        promise = span("offer-promise", words.promise(call.contract))
        details = (meter(call.contract.tricks, HAND_SIZE), promise, pays)
    return control(
        classes("offer", call.verb, questioned=word == warned_of),
        title,
        details,
        act="call",
        arg=word,
        guard=True,
        data_focus=call.verb == "pass",
    )


def _suits(view: View) -> Html:
    offered = [
        control(
            "offer suit",
            pip(suit),
            tag("strong", suit_name(suit)),
            span("offer-promise", ngettext("{n} card", "{n} cards", len(of_suit(view.hand, suit)))),
            act="trump",
            arg=suit,
            guard=True,
            data_focus=suit == SUITS[0],
        )
        for suit in SUITS
    ]
    return div("offers suits", offered, role="group", aria_label=_("Trumps"), id="suits")


def _trick(scene: Scene[View], ui: UiState, picks: bool, room: Size) -> Html:
    deal = scene.view.deal
    lingers = ui.trick_stays or deal.phase == "scored" or not scene.shows.controls
    trick = deal.finished[-1] if lingers and deal.finished and not deal.trick.cards else deal.trick
    places = _trick_places(room)
    pieces = [
        Piece(
            control_id("played", card),
            _played(scene, trick, seat, card),
            CARD,
            places[ui.place(seat)],
            origin=control_id("card", card) if seat == scene.viewer else f"seat-{seat}",
        )
        for seat, card in trick.plays
    ]
    if picks and trick is deal.trick:
        pieces.append(Piece("play-card", _spot(ui), CARD, places["south"]))
    return zone("trick", pieces, id="trick", role="group", aria_label=_("The trick"))


def _trick_places(room: Size) -> dict[str, Place]:
    """Where height is short, the upper and lower card overlap."""
    is_low = room.height <= _LOW_MIDDLE
    width = min(room.height * (0.38 if is_low else 0.33), room.width * 0.27, _WIDEST_CARD)
    centre = Place(room.width / 2, room.height / 2, width / CARD.width)
    reach = 55 if is_low else 73.5
    return {
        "south": centre.shifted(0, reach)._replace(turn=1),
        "north": centre.shifted(0, -reach)._replace(turn=-2),
        "west": centre.shifted(-110, 0)._replace(turn=-5),
        "east": centre.shifted(110, 0)._replace(turn=4),
    }


def _played(scene: Scene[View], trick: Trick, seat: int, card: str) -> Html:
    is_best = seat == trick.winner
    return span(
        classes("played", best=is_best, takes=is_best and len(trick.cards) == SEATS),
        face(card, scene.view.deal.trump),
        span("best-mark", picture("icon:star-fill")) if is_best else None,
        id=control_id("played", card),
        role="img",
        aria_label=played_label(scene, trick, seat, card),
    )


def played_label(scene: Scene[View], trick: Trick, seat: int, card: str) -> str:
    if seat == trick.winner:
        return _("{name}: {card}, the best card", name=scene.name(seat), card=card_name(card))
    return _("{name}: {card}", name=scene.name(seat), card=card_name(card))


def _spot(ui: UiState) -> Html:
    picked = ui.picked
    return control(
        classes("spot", ready=picked),
        picture("icon:hand-tap-fill") if picked else None,
        act="play-card",
        aria_label=_("Play this card: {card}", card=card_name(picked))
        if picked
        else _("The trick"),
        data_focus=bool(picked),
        # The whole middle takes the same tap.
        data_may_shrink=True,
    )
