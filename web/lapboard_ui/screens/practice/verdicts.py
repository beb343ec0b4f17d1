"""What a quiz and a puzzle both say of a wrong try."""

from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, div, tag
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.widgets import panel

NOT_QUITE = N_("Not quite. There is a way!")


def not_quite(cover_id: str, *actions: Child, why: str | None = None) -> Html:
    thinker = div("medal", picture("emoji:thinking-face"))
    card = panel(
        _(NOT_QUITE), (thinker, why and tag("p", why)), actions=actions, cls="ending small"
    )
    return div("cover", card, id=cover_id)
