"""How the game stands: crowns, and with minus points a heap of stones for each player."""

from collections.abc import Sequence
from math import ceil

from lapboard.games.junior_rummy.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, join, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.widgets import score_sheet, signed
from lapboard_ui.play.tabletop.scene import Scene

from .. import pieces
from .crowns import crown_at, crown_of, crowned

_MOST_STONES = 10
_FEWEST_POINTS_A_STONE = 3


def standings(scene: Scene[View]) -> Html:
    view = scene.view
    if view.variant.minus_points:
        return join(bool(scene.winners) and _why_it_ended(view), _sheet(scene))
    teams = dict.fromkeys(map(view.team, range(len(scene.seats))))
    crowns = [
        tag(
            "li",
            crowned(scene, team[0]),
            span("name", listed(map(scene.name, team))),
            vars={"wearers": len(team)},
        )
        for team in teams
    ]
    return tag("ul", crowns, cls="crowns")


def heap(stones: int, is_smallest: bool = False) -> Html:
    prize = is_smallest and picture("emoji:crown", "heap-crown")
    return span(classes("heap", smallest=is_smallest), [picture("emoji:rock")] * stones, prize)


def smallest_heap_wins() -> Child:
    return heap(6), heap(1, is_smallest=True)


def stone_counts(minus: tuple[int, ...]) -> list[int]:
    """To scale, but the smallest total always has fewer stones than any other."""
    worth = max(_FEWEST_POINTS_A_STONE, max(minus) / _MOST_STONES)
    counts = [ceil(points / worth) for points in minus]
    least = min(counts)
    return [
        count + (count == least and points > min(minus))
        for count, points in zip(counts, minus, strict=True)
    ]


def ending_in_words() -> str:
    return _(
        "A full crown ends the game. Cards left over turn into stones. The smallest heap wins."
    )


def _why_it_ended(view: View) -> Html:
    places = view.variant.stars_to_win
    arrow = picture("icon:arrow-fat-right-fill", "arrow")
    return div(
        "why-it-ended",
        span("", crown_of("pby"[:places], places), arrow, picture("emoji:chequered-flag")),
        span("", pieces.face("b2"), arrow, picture("emoji:rock")),
        span("", smallest_heap_wins()),
        role="img",
        aria_label=ending_in_words(),
    )


def _sheet(scene: Scene[View]) -> Html:
    view = scene.view
    seats = range(len(scene.seats))
    left_over = [
        (bool(hand) and pieces.open_hand(hand), signed(-points))
        for hand, points in zip(view.left_over, view.round_minus, strict=True)
    ]
    totals = [
        (heap(stones, seat in scene.winners), signed(-view.minus[seat]))
        for seat, stones in enumerate(stone_counts(view.minus))
    ]
    rows: list[tuple[Child, Sequence[Child]]] = [
        (_("Stars"), [span("sheet-crown", crown_at(scene, seat)) for seat in seats]),
        (_("Left in hand"), left_over),
        (_("Total"), totals),
    ]
    return score_sheet(scene.seats, rows, total=True)
