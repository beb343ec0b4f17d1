"""Why a move is refused, and why a hinted one is good."""

from lapboard.errors import Refusal
from lapboard.games.rummikub.rules.view import View
from lapboard.melds import SHORTEST
from lapboard.thinking import Hint
from lapboard_ui.kit.i18n import N_, _, ngettext, pgettext
from lapboard_ui.play.tabletop.scene import Scene

REFUSALS = {
    "meld-too-short": N_("A run or a group needs at least three tiles."),
    "set-repeats-colour": N_("In a group, every tile has a different colour."),
    "set-too-long": N_("A group has four tiles at most."),
    "mixed-meld": N_("A run needs one colour. A group needs one number."),
    "run-has-gap": N_("A run counts up with no gap, like 4, 5, 6."),
    "run-repeats-number": N_("A run has each number only once."),
    "run-past-end": N_("A run stops at 13. It can't go on with 1."),
    "tile-stays": N_("Tiles that were on the table must stay there."),
    "nothing-laid": N_("Lay at least one tile from your rack, or draw."),
    "open-first": N_("First lay tiles of your own. From your next turn you may use the table."),
    "opening-too-low": N_("Your first tiles must add up to {needed} or more."),
    "joker-locked": N_("To free this joker, lay the tile it stands for from your rack."),
    "joker-needs-tile": N_(
        "To free this joker, the tile it stands for must be on the table. One tile frees one joker."
    ),
    "own-melds-too-low": N_(
        "To open, lay tiles that make runs or groups by themselves, worth {needed} or more."
    ),
    "no-own-meld": N_("To open, lay tiles that make a run or a group by themselves."),
}
_WHY_HOLD_BACK = {
    "rival-nearly-out": N_("You could lay tiles, but they might let a rival go out. Draw."),
    "rival-hoards": N_("You could lay tiles, but a rival may be saving up for them. Draw."),
    "keep-joker": N_("Laying would cost your joker. Keep it for going out, and draw."),
    "wait-for-points": N_("Going out now would probably lose the match on points. Draw."),
}
DRAFT_HINTS = {
    "as-it-is": N_("This can be played as it is. Tap Done."),
    "take-back": N_("Without the unfinished tiles, this can be played."),
}


def fault_tag(code: str, tiles: int) -> str:
    """A word or two, on a small flag above an unfinished meld."""
    if code == "meld-too-short":
        # Translators: a tiny flag on one or two tiles, saying how many more tiles they need.
        return ngettext("{n} more", "{n} more", SHORTEST - tiles)
    locked = pgettext("flag on tiles", "Joker locked")
    tags = {
        "set-repeats-colour": pgettext("flag on tiles", "Same colour"),
        "set-too-long": pgettext("flag on tiles", "Too many"),
        "mixed-meld": pgettext("flag on tiles", "No match"),
        "run-has-gap": pgettext("flag on tiles", "Gap"),
        "run-repeats-number": pgettext("flag on tiles", "Same number"),
        "run-past-end": pgettext("flag on tiles", "Stops at 13"),
        "joker-locked": locked,
        "joker-needs-tile": locked,
    }
    return tags[code]


def explain_refusal(refusal: Refusal) -> str | None:
    text = REFUSALS.get(refusal.code)
    return text and _(text, **refusal.params)


def explain_hint(hint: Hint | None, step: int, scene: Scene[View]) -> str:
    if hint is None or hint.reason == "next-round":
        return _("The round is over.")
    if hint.move.verb != "play":
        if hint.reason in _WHY_HOLD_BACK:
            return _(_WHY_HOLD_BACK[hint.reason])
        if hint.reason == "better-to-pass":
            return _("Pass. With the pool empty, that is your best chance.")
        if not scene.view.pool_size:
            return _("Nothing fits, and the pool is empty. Pass.")
        if hint.reason == "cannot-open":
            return _("Your tiles are not enough to open yet. Draw one.")
        return _("Nothing fits this time. Draw a tile.")
    if hint.reason in DRAFT_HINTS:
        return _(DRAFT_HINTS[hint.reason])
    if scene.help == "full":
        return _("Lay the glowing tiles. The finger shows you how.")
    if step == 1:
        if hint.reason == "go-out":
            return _("You can lay all your tiles and win! Tap the bulb to see more.")
        return _("Yes, you can lay something. Tap the bulb to see which tiles.")
    if step == 2:
        return _("Try the glowing tiles. Tap the bulb to see how.")
    reasons = {
        "go-out": N_("Like this, your rack is empty!"),
        # Translators: to open is to lay one's first tiles, worth 30 points, in Rummikub.
        "open": N_("Like this, you have enough to open."),
        "lay": N_("Like this, they fit and nothing has to be taken apart."),
        "rearrange": N_("Like this, moving some table tiles makes room for yours."),
    }
    return _(reasons[hint.reason])
