"""What the table says."""

from lapboard.games.junior_rummy.help.aids import Aid
from lapboard.games.junior_rummy.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.i18n import N_, _, listed
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Prompt

from . import advice, pieces
from .garden.praise import comfort
from .prizes.crowns import star_chooser
from .prizes.standings import ending_in_words
from .ui_state import UiState

_EVENTS = {
    "deal": N_("The cards are dealt. {name} starts."),
    "draw-stock": N_("{name} draws from the stock."),
    "draw-discard": N_("{name} takes the discard: {cards}."),
    "reshuffle": N_("The discards are shuffled into a new stock."),
    "knock": N_("{name} knocks."),
    "knock-won": N_("{name} gets the discard, and a penalty card with it."),
    "meld": N_("{name} lays down {cards}."),
    "add": N_("{name} adds a card: {cards}."),
    "swap": N_("{name} takes a joker and leaves {cards}."),
    "discard": N_("{name} discards {cards}."),
    "round-won": N_("{name} wins a star!"),
    "stuck": N_("Nobody can finish this round"),
}


def narrate(event: Event, scene: Scene[View]) -> str | None:
    if event.kind not in _EVENTS:
        return None
    shown = listed(map(pieces.card_name, event.cards))
    return _(_EVENTS[event.kind], name=scene.name(event.seat), cards=shown)


def who_knocks(scene: Scene[View]) -> Prompt:
    name = scene.name(scene.view.turn)
    text = _("Who knocks? Hold your picture to see your cards. Then {name} plays.", name=name)
    return Prompt(
        text, pictures=(picture("emoji:oncoming-fist"), pieces.face(scene.view.discard[0]))
    )


def spoken_prompt(public: Scene[View]) -> str:
    view = public.view
    if view.turn is None:
        return _between_rounds(public).text
    if view.phase == "draw":
        return _("{name}, take a card.", name=public.name(view.turn))
    if public.is_child(view.turn):
        return _("Do you see a green mat? Tap it. If not, pick a card and put it on the pile.")
    return _("Lay down what fits, then discard one card.")


def prompt(scene: Scene[View], ui: UiState, aid: Aid) -> Prompt:
    view = scene.view
    if view.turn is None:
        return _between_rounds(scene)
    name = scene.name(view.turn)
    if view.turn != scene.viewer:
        return Prompt(Public(_("It is {name}'s turn.", name=name)), view.turn)
    if view.phase == "draw":
        return Prompt(_("{name}, take a card.", name=name), view.turn)
    if ui.doubted:
        return Prompt(advice.why_keep(ui.doubted), view.turn)
    if aid.moves or scene.more_to_come:
        return Prompt(_("These cards fit! Tap the green mat to lay them down."), view.turn)
    if scene.help == "full":
        return Prompt(_("Pick a card and put it on the pile."), view.turn)
    return Prompt(_("Lay down what fits, then discard one card."), view.turn)


def last_words(scene: Scene[View]) -> str:
    why = ending_in_words() if scene.view.variant.minus_points else ""
    return f"{why} {comfort(scene)}".strip()


def _between_rounds(scene: Scene[View]) -> Prompt:
    view = scene.view
    if view.phase == "next":
        text = (
            _("That was the last round.") if scene.is_last_round else _("Ready for the next round?")
        )
        how = _("Tap the green button.")
        return Prompt(text, aloud=f"{comfort(scene)} {how}".strip())
    name = scene.name(view.round_winner)
    if star_chooser(scene) is not None:
        text = _("{name}, choose a star for your crown.", name=name)
        return Prompt(text, view.round_winner, aloud=_("You got rid of all your cards!"))
    return Prompt(_("{name} wins a star!", name=name), view.round_winner)
