"""Why a game counts in nobody's record."""

from collections.abc import Collection

from lapboard.files.save import SAME_DEAL, STAND_IN
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, span
from lapboard_ui.kit.i18n import N_, _, listed

LEVEL_CHANGED = "level-changed"
HELP_CHANGED = "help-changed"
STARTED_AGAIN = "started-again"

_REASONS = {
    STAND_IN: N_("a computer player took over"),
    LEVEL_CHANGED: N_("a level was changed"),
    HELP_CHANGED: N_("help was changed"),
    STARTED_AGAIN: N_("it was started again"),
    SAME_DEAL: N_("the deal was known"),
}


def marks_note(marks: Collection[str]) -> Child:
    reasons = [_(reason) for mark, reason in _REASONS.items() if mark in marks]
    words = _("Just for fun, not for the records: {reasons}.", reasons=listed(reasons))
    return bool(reasons) and span("note marks", picture("emoji:balloon"), words)
