"""What the table says."""

from lapboard.games.junior_rummy.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child
from lapboard_ui.kit.i18n import N_, _, listed
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.table import Prompt

from . import pieces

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
    return _("Lay down what fits, then discard one card.")


def prompt(scene: Scene[View], can_lay: bool) -> Prompt:
    view = scene.view
    if view.turn is None:
        return _between_rounds(scene)
    name = scene.name(view.turn)
    if view.turn != scene.viewer:
        return Prompt(Public(_("It is {name}'s turn.", name=name)), view.turn)
    hand = picture("emoji:raised-back-of-hand")
    if view.phase == "draw":
        return Prompt(_("{name}, take a card.", name=name), view.turn, _arrow(pieces.back(), hand))
    if can_lay:
        three = picture("art:three-cards")
        return Prompt(_("Lay down the cards that fit."), view.turn, _arrow(hand, three))
    pile = pieces.face(view.discard[0]) if view.discard else picture("icon:tray-arrow-down-fill")
    if scene.help == "full":
        return Prompt(_("Pick a card and put it on the pile."), view.turn, _arrow(hand, pile))
    return Prompt(_("Lay down what fits, then discard one card."), view.turn, _arrow(hand, pile))


def _between_rounds(scene: Scene[View]) -> Prompt:
    view = scene.view
    if view.phase == "next":
        return Prompt(_("Ready for the next round?"))
    name = scene.name(view.round_winner)
    if view.phase == "star" and view.round_winner in scene.people:
        return Prompt(_("{name}, choose a star for your crown.", name=name), view.round_winner)
    return Prompt(_("{name} wins a star!", name=name), view.round_winner)


def _arrow(start: Child, end: Child) -> Child:
    return start, picture("icon:arrow-fat-right-fill", "arrow"), end
