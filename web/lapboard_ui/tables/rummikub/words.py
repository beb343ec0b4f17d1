"""What the table says."""

from lapboard.errors import Refusal
from lapboard.games.rummikub.help.verdict import Joker
from lapboard.games.rummikub.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child
from lapboard_ui.kit.i18n import N_, _, listed, ngettext
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Prompt

from .advice import explain_refusal
from .pieces import either, still_meld, tile_back, tile_name
from .ui_state import UiState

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


def why_not_done(ui: UiState, refusal: Refusal) -> str:
    """Before the opening, one tile would not do."""
    if refusal.code == "nothing-laid" and (demand := _opening_demand(ui.view)):
        return demand
    return explain_refusal(refusal) or ""


def _opening_demand(view: View) -> str | None:
    if view.turn is None or view.opened[view.turn] or not view.variant.opening:
        return None
    return _("Lay tiles worth {needed} or more, or draw.", needed=view.variant.opening)


def narrate(event: Event, scene: Scene[View]) -> str:
    name, count = scene.name(event.seat), len(event.cards)
    if event.kind == "draw" and event.amount > 1:
        return ngettext(
            "{name} draws {n} tile.", "{name} draws {n} tiles.", event.amount, name=name
        )
    if count > _MOST_TILES_NAMED:
        return ngettext("{name} lays {n} tile.", "{name} lays {n} tiles.", count, name=name)
    return _(_EVENTS[event.kind], name=name, tiles=listed(map(tile_name, event.cards)))


def joker_name(joker: Joker) -> str:
    if joker.locked_to:
        return _("locked joker, stands for: {tile}", tile=either(joker.locked_to))
    if joker.faces:
        return _("free joker, stands for: {tile}", tile=either(joker.faces))
    return tile_name("J")


def prompt(scene: Scene[View], ui: UiState) -> Prompt:
    view = scene.view
    if view.turn is None:
        return Prompt(_("The round is over."))
    if ui.drawer is not None and ui.drawer == scene.viewer:
        return Prompt(Public(_("Look at what you have drawn, then pass the device on.")), ui.drawer)
    if not ui.on_turn:
        return Prompt(Public(_("It is {name}'s turn.", name=scene.name(view.turn))), view.turn)
    text, pictures = _holding(ui) if ui.selection else _next_thing(ui)
    return Prompt(text, view.turn, pictures if scene.help == "full" else None)


def spoken_prompt(public: Scene[View]) -> str:
    return _("The round is over.") if public.view.turn is None else _task(public.view)


def _task(view: View) -> str:
    if view.pool_size:
        return _opening_demand(view) or _("Lay tiles, or draw one.")
    return _opening_demand(view) or _("The pool is empty. Lay tiles, or pass.")


def _holding(ui: UiState) -> tuple[str, Child]:
    held, draft = ui.selection, ui.draft
    joker = ui.verdict.jokers.get(held[0])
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


def _next_thing(ui: UiState) -> tuple[str, Child]:
    view, verdict = ui.view, ui.verdict
    if verdict.move:
        more, last = _("That works! Lay more, or tap Done."), _("Your rack is empty! Tap Done.")
        return more if ui.draft.rack else last, picture("emoji:check-mark-button")
    example = still_meld("b4 b5 b6")
    if verdict.refusal and not ui.untouched:
        return explain_refusal(verdict.refusal) or "", example
    return _task(view), example if ui.playable else view.pool_size > 0 and tile_back()
