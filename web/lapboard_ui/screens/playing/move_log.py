"""The sheet that tells what happened."""

from itertools import islice

from lapboard_ui.kit.art import avatar
from lapboard_ui.kit.html import Html, span, tag
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.play.session import Session

_LOG_LINES = 80


def open_move_log(session: Session) -> None:
    session.table.host.open_sheet(N_("What happened"), lambda: _move_log(session))


def _move_log(session: Session) -> Html:
    """The latest public events, newest first."""
    told = (
        (event, session.table.speech.narrate(event)) for event in reversed(session.scene.view.log)
    )
    lines = [
        tag("li", event.seat is not None and avatar(session.seats[event.seat]), span("", text))
        for event, text in islice(((event, text) for event, text in told if text), _LOG_LINES)
    ]
    return tag("ol", lines, cls="move-log") if lines else tag("p", _("Nothing yet."))
