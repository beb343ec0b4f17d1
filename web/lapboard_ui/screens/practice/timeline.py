"""A slider over a whole game, with its rounds and moments marked."""

from collections.abc import Sequence

from lapboard.files.save import Seat
from lapboard.practice.review import Moment
from lapboard.replay import Timeline
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _

# A finger that lands within this share of the game from a mark means the mark.
_REACH = 0.025


def timeline_slider(
    timeline: Timeline, moments: Sequence[Moment], shown: Moment | None, seats: Sequence[Seat]
) -> Html:
    total = len(timeline.moves)
    at = shown.move if shown else timeline.played

    def place(move: int) -> dict[str, float]:
        return {"at": round(move / max(total, 1), 3)}

    starts = timeline.round_starts()
    rounds = [span("round-mark", number, vars=place(move)) for number, move in enumerate(starts, 1)]
    pins = [
        span(
            classes("moment-mark", shown=moment == shown),
            avatar(seats[moment.seat]),
            moment_symbol(moment),
            vars=place(moment.move),
        )
        for moment in moments
    ]
    slider = tag(
        "input",
        id="jump",
        type="range",
        min=0,
        max=total,
        value=at,
        data_input="jump",
        aria_label=_("Timeline"),
        aria_valuetext=_("Move {number} of {total}", number=at, total=total),
    )
    return div(
        "timeline",
        slider,
        div("timeline-pins", len(rounds) > 1 and rounds, pins, aria_hidden=True),
    )


def moment_symbol(moment: Moment) -> Html:
    return picture("emoji:light-bulb" if moment.better else "emoji:star", "moment-symbol")


def moment_near(move: int, timeline: Timeline, moments: Sequence[Moment]) -> Moment | None:
    nearest = min(moments, key=lambda moment: abs(moment.move - move), default=None)
    is_near = nearest and abs(nearest.move - move) <= _REACH * len(timeline.moves)
    return nearest if is_near else None
