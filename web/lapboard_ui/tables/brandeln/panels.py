"""The end of a deal, the score sheet, and another look at the last trick."""

from lapboard.games.brandeln.state import Result, View
from lapboard_ui.art import avatar, picture
from lapboard_ui.html import NOTHING, Child, Html, classes, div, join, span, tag
from lapboard_ui.i18n import _
from lapboard_ui.scene import Scene
from lapboard_ui.tables.brandeln import words
from lapboard_ui.tables.brandeln.cards import face, pip, suit_name
from lapboard_ui.tables.brandeln.middle import played_label
from lapboard_ui.tables.brandeln.moment import Moment
from lapboard_ui.tables.brandeln.seats import open_cards
from lapboard_ui.widgets import button, panel, player_label, score_sheet, signed, spoken_only


def between_deals(scene: Scene[View], moment: Moment) -> Html:
    view = scene.view
    if view.deal.turn is not None or moment.trick_stays or scene.mode != "play":
        return NOTHING
    if view.is_over and not scene.busy:
        return NOTHING
    if view.deal.phase == "passed":
        note = _(
            "This deal does not count. {name} deals next.", name=scene.name(view.deal.forehand)
        )
        content = panel(_("Everyone has passed."), tag("p", note), actions=_deal_button())
        return div("cover", content, id="all-passed")
    if moment.shows_scores and not view.is_over:
        content = panel(_("Score sheet"), scores(scene), actions=_deal_button())
        return div("cover", content, id="deal-scores")
    look_again = button(
        _("Last trick"), "icon:clock-counter-clockwise-bold", act="last-trick", id="deciding-trick"
    )
    go_on = _go_on(_("Score sheet"), "icon:note-pencil-bold", "scores")
    title = words.verdict(view.sheet[-1], scene)
    look = "verdict made" if view.sheet[-1].made else "verdict"
    content = panel(title, ending(scene), actions=(look_again, go_on), cls=look)
    return div("cover", content, id="deal-result")


def ending(scene: Scene[View]) -> Html:
    """Why the deal has ended, what it pays, and the cards that were never played."""
    view, result = scene.view, scene.view.sheet[-1]
    rows = [
        tag(
            "li",
            player_label(scene.seats[seat]),
            open_cards(cards, view.deal.trump) if cards else None,
            _payment(result.payments[seat]),
            cls=classes(declarer=seat == result.declarer),
        )
        for seat, cards in enumerate(view.shown)
    ]
    why = tag("p", words.why_it_ended(view.deal, result), cls="why")
    return join(why, tag("ul", rows, cls="left-over"))


def scores(scene: Scene[View]) -> Html:
    view = scene.view
    rows: list[tuple[Child, list[Child]]] = [
        (_contract_played(result), [_cell(scene, result, seat) for seat in range(len(view.scores))])
        for result in view.sheet
    ]
    return div("baize-scores", score_sheet(scene.seats, [*rows, _totals(view)], total=True))


def standings(scene: Scene[View]) -> Html:
    """For the end screen, which has no room for a long game's whole sheet."""
    more = (
        button(_("Score sheet"), "icon:note-pencil-bold", act="score-sheet", id="final-scores"),
        button(_("Last deal"), "icon:cards-fill", act="last-deal"),
    )
    totals = score_sheet(scene.seats, [_totals(scene.view)], total=True)
    return div("baize-results", totals, div("baize-more", more))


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


def _deal_button() -> Html:
    return _go_on(_("Next deal"), "icon:play-fill", "next")


def _go_on(label: str, icon: str, act: str) -> Html:
    return button(label, icon, act=act, look="go big", guard=True, data_focus=True)


def _payment(points: int) -> Html:
    return span(classes("payment", gain=points > 0, loss=points < 0), signed(points))


def _contract_played(result: Result) -> Html:
    trumps = result.trump and (pip(result.trump), spoken_only(suit_name(result.trump)))
    return span("contract-played", trumps, words.contract_name(result.contract))


def _cell(scene: Scene[View], result: Result, seat: int) -> Child:
    if seat != result.declarer:
        return signed(result.payments[seat])
    mark = picture("icon:check-bold" if result.made else "icon:x-bold")
    look = "payment gain" if result.made else "payment loss"
    said = spoken_only(words.verdict(result, scene))
    return span(look, mark, signed(result.payments[seat]), said)
