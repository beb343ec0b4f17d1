"""What the table says."""

from lapboard.games.junior_rummy.view import View
from lapboard.log import Event
from lapboard_ui.art import picture
from lapboard_ui.html import Child
from lapboard_ui.i18n import N_, _, listed
from lapboard_ui.scene import Public, Scene
from lapboard_ui.table import Prompt
from lapboard_ui.tables.junior_rummy import cards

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

_REFUSALS_FOR_ANY_HAND = {
    "draw-first": N_("Take a card first."),
    "already-drawn": N_("You have taken your card. Now lay down or discard."),
    "discard-empty": N_("This pile is empty. Take from the other one."),
    "stock-empty": N_("This pile is empty. Take from the other one."),
    "round-over": N_("This round is over."),
}
_REFUSALS = {
    "keep-a-card": N_("Keep one card to discard at the end."),
    "not-opened": N_("First lay down three cards of your own."),
    "meld-too-short": N_("Pick three cards that belong together."),
    "set-repeats-colour": N_("In a set, every card has a different colour."),
    "run-has-gap": N_("A run counts up with no gap, like 1, 2, 3."),
    "mixed-meld": N_("They need one colour, or one number."),
    "meld-full": N_("This one is full."),
    "run-needs-colour": N_("A run needs one colour."),
    "run-needs-neighbour": N_("A run counts up with no gap, like 1, 2, 3."),
    "set-needs-number": N_("A set needs one number."),
}

HINTS = {
    "draw-stock": N_("The open card doesn't help you. Try the stock."),
    "take-to-lay": N_("Take the open card: you can lay it down at once."),
    "take-to-keep": N_("Take the open card: it goes well with yours."),
    "take-to-go-out": N_("Take a card. Then you can get rid of them all!"),
    "lay-meld": N_("These cards belong together. Lay them down."),
    "lay-off": N_("This card fits on the table."),
    "swap-joker": N_("Swap this card for the joker. A joker fits anywhere."),
    "discard-loner": N_("Discard this card. It fits your others least."),
    "discard-least-useful": N_("Discard this card. The others will help you more."),
    "discard-to-win": N_("Discard your last card and win a star!"),
    "knock-to-lay": N_("Knock: you could lay the open card down."),
    "choose-star": N_("Choose any star you like."),
    "next-round": N_("Ready for the next round?"),
}


def narrate(event: Event, scene: Scene[View]) -> str | None:
    if event.kind not in _EVENTS:
        return None
    shown = listed(map(cards.card_name, event.cards))
    return _(_EVENTS[event.kind], name=scene.name(event.seat), cards=shown)


def explain_refusal(code: str) -> str | None:
    if code in _REFUSALS_FOR_ANY_HAND:
        return Public(_(_REFUSALS_FOR_ANY_HAND[code]))
    return _(_REFUSALS[code]) if code in _REFUSALS else None


def who_knocks(scene: Scene[View]) -> Prompt:
    name = scene.name(scene.view.turn)
    text = _("Who knocks? Hold your picture to see your cards. Then {name} plays.", name=name)
    return Prompt(
        text, pictures=(picture("emoji:oncoming-fist"), cards.face(scene.view.discard[0]))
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
        return Prompt(_("{name}, take a card.", name=name), view.turn, _arrow(cards.back(), hand))
    if can_lay:
        three = picture("art:three-cards")
        return Prompt(_("Lay down the cards that fit."), view.turn, _arrow(hand, three))
    pile = cards.face(view.discard[0]) if view.discard else picture("icon:tray-arrow-down-fill")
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
