"""The end of a deal, the score sheet, and another look at the last trick."""

from collections.abc import Sequence

from lapboard.games.brandeln.rules.pieces import Cards, by_rank
from lapboard.games.brandeln.rules.state import Result
from lapboard.games.brandeln.rules.view import View
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import NOTHING, Child, Html, classes, div, join, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.widgets import button, panel, player_label, score_sheet, signed, spoken_only
from lapboard_ui.play.tabletop.next_button import next_button
from lapboard_ui.play.tabletop.scene import Scene

from . import words
from .middle import played_label
from .pieces import card_name, face, fan, pip, suit_name
from .ui_state import UiState

_TROPHY = "icon:trophy-fill"


def between_deals(scene: Scene[View], ui: UiState, last_result_stays: bool) -> Html:
    view = scene.view
    if view.deal.turn is not None or ui.trick_stays or not scene.shows.round_results:
        return NOTHING
    if view.is_over and not last_result_stays:
        return NOTHING
    if view.deal.phase == "passed":
        note = _(
            "This deal does not count. {name} deals next.", name=scene.name(view.deal.forehand)
        )
        content = panel(_("Everyone has passed."), tag("p", note), actions=_deal_button(scene))
        return div("cover", content, id="all-passed")
    look_again = (
        button(
            _("Last trick"),
            "icon:clock-counter-clockwise-bold",
            act="last-trick",
            style="round",
            id="deciding-trick",
        ),
        button(_("Score sheet"), _TROPHY, act="score-sheet", style="round", id="deal-scores"),
    )
    go_on = _ranking_button() if view.is_over else _deal_button(scene)
    title = words.verdict(view.sheet[-1], scene)
    style = "verdict made" if view.sheet[-1].made else "verdict"
    content = panel(title, _outcome(scene), actions=(look_again, go_on), cls=style)
    return div("cover", content, id="deal-result")


def _outcome(scene: Scene[View]) -> Html:
    """Why the deal has ended, the cards that were never played, what it pays, and the totals."""
    view, result = scene.view, scene.view.sheet[-1]
    rows = [
        tag(
            "li",
            player_label(scene.seats[seat]),
            _unplayed(cards, view.deal.trump) if cards else None,
            span(
                "reckoning",
                _payment(result.payments[seat]),
                span("so-far", _("Total"), " ", tag("strong", signed(view.scores[seat]))),
            ),
            cls=classes(declarer=seat == result.declarer),
        )
        for seat, cards in enumerate(view.shown)
    ]
    why = tag("p", words.why_it_ended(view.deal, result), cls="why")
    caption = tag("p", _("Cards left in hand"), cls="caption") if any(view.shown) else None
    return join(why, div("outcome", caption, tag("ul", rows, cls="left-over")))


def scores(scene: Scene[View]) -> Html:
    rows = [*_deals(scene), _totals(scene.view)]
    return div("baize-scores", score_sheet(scene.seats, rows, total=True))


def _deals(scene: Scene[View]) -> list[tuple[Child, Sequence[Child]]]:
    seats = range(len(scene.seats))
    return [
        (_contract_played(result), [_cell(scene, result, seat) for seat in seats])
        for result in scene.view.sheet
    ]


def added_up(scene: Scene[View]) -> Html:
    """The end: line by line, and then the totals."""
    view = scene.view
    totals = [
        span("final", seat in scene.winners and picture("emoji:crown"), signed(score))
        for seat, score in enumerate(view.scores)
    ]
    sheet = score_sheet(scene.seats, [*_deals(scene), (_("Total"), totals)], total=True)
    return div("baize-scores added-up", sheet)


def _totals(view: View) -> tuple[Child, list[Child]]:
    return _("Total"), [signed(score) for score in view.scores]


def last_trick(scene: Scene[View]) -> Html:
    deal = scene.view.deal
    if not deal.finished:
        return NOTHING
    trick = deal.finished[-1]
    cards = [
        div(
            classes("recalled", best=seat == trick.winner),
            span("recalled-card", face(card, deal.trump)),
            avatar(scene.seats[seat]),
            span("name", scene.name(seat)),
            role="img",
            aria_label=played_label(scene, trick, seat, card),
        )
        for seat, card in trick.plays
    ]
    winner = tag("p", _("{name} wins the trick.", name=scene.name(trick.winner)))
    return div("last-trick", div("recalled-cards", cards), winner)


def _deal_button(scene: Scene[View]) -> Html:
    return next_button(scene, _("Next deal"))


def _ranking_button() -> Html:
    return button(
        _("Next"),
        "icon:arrow-right-bold",
        act="ranking",
        style="go big",
        guard=True,
        data_focus=True,
    )


def _payment(points: int) -> Html:
    return span(classes("payment", gain=points > 0, loss=points < 0), signed(points))


def _contract_played(result: Result) -> Html:
    trumps = result.trump and (pip(result.trump), spoken_only(suit_name(result.trump)))
    return span("contract-played", trumps, words.contract_name(result.contract))


def _cell(scene: Scene[View], result: Result, seat: int) -> Child:
    if seat != result.declarer:
        return signed(result.payments[seat])
    mark = picture("icon:check-bold" if result.made else "icon:x-bold")
    style = "payment gain" if result.made else "payment loss"
    said = spoken_only(words.verdict(result, scene))
    return span(style, mark, signed(result.payments[seat]), said)


def _unplayed(cards: Cards, trump: str | None) -> Html:
    ranked = by_rank(cards, trump)
    return fan([face(card, trump) for card in ranked], "open", listed(map(card_name, ranked)))
