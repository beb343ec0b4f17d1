"""What the table says."""

from lapboard.errors import Refusal
from lapboard.games.rummikub.review import Joker
from lapboard.games.rummikub.state import View
from lapboard.log import Event
from lapboard.melds import SHORTEST
from lapboard.thinking import Hint
from lapboard_ui.art import picture
from lapboard_ui.html import Child
from lapboard_ui.i18n import N_, _, listed, ngettext, pgettext
from lapboard_ui.scene import Public, Scene
from lapboard_ui.table import Prompt
from lapboard_ui.tables.rummikub.desk import Desk
from lapboard_ui.tables.rummikub.pieces import either, still_meld, tile_back, tile_name

_MOST_TILES_NAMED = 5

_EVENTS = {
    # Translators: everyone draws one tile, and the highest number starts the game.
    "start-draw": N_("{name} draws for the start: {tiles}."),
    "deal": N_("The tiles are dealt. {name} starts."),
    # Translators: to open is to lay one's first tiles, worth 30 points, in Rummikub.
    "open": N_("{name} opens with: {tiles}."),
    "lay": N_("{name} lays: {tiles}."),
    "draw": N_("{name} draws a tile."),
    "pass": N_("{name} passes."),
    "timeout": N_("Time is up for {name}."),
    "round-won": N_("{name} wins the round!"),
}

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
    tags = {
        "set-repeats-colour": pgettext("flag on tiles", "Same colour"),
        "set-too-long": pgettext("flag on tiles", "Too many"),
        "mixed-meld": pgettext("flag on tiles", "No match"),
        "run-has-gap": pgettext("flag on tiles", "Gap"),
        "run-repeats-number": pgettext("flag on tiles", "Same number"),
        "run-past-end": pgettext("flag on tiles", "Stops at 13"),
        "joker-locked": pgettext("flag on tiles", "Joker locked"),
    }
    return tags[code]


def explain(refusal: Refusal) -> str | None:
    text = REFUSALS.get(refusal.code)
    return text and _(text, **refusal.params)


def why_not_done(desk: Desk, refusal: Refusal) -> str | Refusal:
    """Before the opening, one tile would not do."""
    if refusal.code == "nothing-laid" and (demand := _opening_demand(desk.view)):
        return demand
    return refusal


def _opening_demand(view: View) -> str | None:
    if view.turn is None or view.opened[view.turn] or not view.rules.opening:
        return None
    return _("Lay tiles worth {needed} or more, or draw.", needed=view.rules.opening)


def narrate(scene: Scene[View], event: Event) -> str:
    name, count = scene.name(event.seat), len(event.cards)
    if count > _MOST_TILES_NAMED:
        return ngettext("{name} lays {n} tile.", "{name} lays {n} tiles.", count, name=name)
    return _(_EVENTS[event.kind], name=name, tiles=listed(map(tile_name, event.cards)))


def joker_name(joker: Joker) -> str:
    if joker.locked_to:
        return _("locked joker, stands for: {tile}", tile=either(joker.locked_to))
    if joker.faces:
        return _("free joker, stands for: {tile}", tile=either(joker.faces))
    return tile_name("J")


def hint_text(hint: Hint | None, step: int, scene: Scene[View]) -> str:
    if hint is None or hint.reason == "next-round":
        return _("The round is over.")
    if hint.move.verb != "play":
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


def prompt(scene: Scene[View], desk: Desk) -> Prompt:
    view = scene.view
    if view.turn is None:
        return Prompt(_("The round is over."))
    if not desk.on_turn:
        return Prompt(Public(_("It is {name}'s turn.", name=scene.name(view.turn))), view.turn)
    text, pictures = _holding(desk) if desk.selection else _next_thing(desk)
    return Prompt(text, view.turn, pictures if scene.help == "full" else None)


def spoken_prompt(public: Scene[View]) -> str:
    return _("The round is over.") if public.view.turn is None else _task(public.view)


def _task(view: View) -> str:
    if view.pool_size:
        return _opening_demand(view) or _("Lay tiles, or draw one.")
    return _opening_demand(view) or _("The pool is empty. Lay tiles, or pass.")


def _holding(desk: Desk) -> tuple[str, Child]:
    held, draft = desk.selection, desk.draft
    joker = desk.review.jokers.get(held[0])
    if joker and joker.locked_to and len(held) == 1:
        tiles = either(joker.locked_to)
        text = _(
            "This joker can move, but stays this tile until you lay the real one: {tile}.",
            tile=tiles,
        )
        return text, picture("emoji:locked")
    if draft.row_of(held[-1]) is None:
        return _("Tap where it goes, or pick more tiles."), None
    if len(held) == 1 and len(draft.tail(held[0])) > 1:
        return _("Tap where it goes. Tap it again to take the rest of the row too."), None
    return _("Tap where it goes."), None


def _next_thing(desk: Desk) -> tuple[str, Child]:
    view, review = desk.view, desk.review
    if review.move:
        return _("That works! Lay more, or tap Done."), picture("emoji:check-mark-button")
    example = still_meld("b4 b5 b6")
    if review.refusal and not desk.untouched:
        return explain(review.refusal) or "", example
    return _task(view), example if desk.playable else view.pool_size > 0 and tile_back()
