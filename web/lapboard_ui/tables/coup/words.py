"""What the table says. None of it depends on a hidden card."""

from lapboard.games.coup.rules.choices import must_coup
from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.variant import Variant
from lapboard.games.coup.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.i18n import N_, _, ngettext, pgettext
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Prompt

from .pieces import card_name

_EFFECTS = {
    "income": N_("Take 1 coin."),
    "aid": N_("Take 2 coins."),
    "coup": N_("Pay 7 coins: a player loses a card."),
    "tax": N_("Take 3 coins."),
    "assassinate": N_("Pay 3 coins: a player loses a card."),
    "steal": N_("Take 2 coins from a player."),
    "exchange": N_("Swap cards with the Court."),
    "examine": N_("Look at a player's card. You may have it replaced."),
}
_ANNOUNCEMENTS = {
    "aid": N_("{name} asks for Foreign Aid: 2 coins."),
    "coup": N_("{name} launches a Coup against {target}!"),
    "tax": N_("{name} claims the Duke, to take 3 coins."),
    "assassinate": N_("{name} claims the Assassin, to take a card from {target}."),
    "steal": N_("{name} claims the Captain, to steal from {target}."),
    "exchange": N_("{name} claims the Ambassador, to exchange cards."),
    "examine": N_("{name} claims the Inquisitor, to examine a card from {target}."),
}
_BLOCKS = {
    "duke": N_("{name} claims the Duke, to block the Foreign Aid."),
    "contessa": N_("{name} claims the Contessa, to block the Assassin."),
    "captain": N_("{name} claims the Captain, to block the theft."),
    "ambassador": N_("{name} claims the Ambassador, to block the theft."),
    "inquisitor": N_("{name} claims the Inquisitor, to block the theft."),
}
_EVENTS = {
    "challenge": N_("{name} challenges {target}!"),
    "proved": N_("It was true! {name} gets a new card, and {target} must give one up."),
    # A player may concede while holding the card, so this does not say that it was a lie.
    "caught": N_("{name} shows a different card and loses the challenge."),
    "lose": N_("{name} loses a card: {card}."),
    "double-loss": N_("The assassination still goes ahead, so {name} loses a second card too."),
    "refund": N_("There was no assassination, so {name} gets the 3 coins back."),
    # Translators: the Court is the face-down pile of spare characters.
    "keep": N_("{name} shuffles two cards back into the Court."),
    "show": N_("{name} shows a card to {target} alone."),
    "return": N_("{name} gives the card back to {target}."),
    "replace": N_("{name} has the card replaced: {target} gets a new one from the Court."),
    "out": N_("{name} is out."),
}
_TARGET_QUESTIONS = {
    "coup": N_("Who must lose a card to the Coup?"),
    "assassinate": N_("Whom shall the Assassin visit?"),
    "steal": N_("From whom do you steal?"),
    "examine": N_("Whose card do you examine?"),
}
_LOSSES = {
    "challenge": N_("{name}, the challenge failed. Give up a card."),
    "assassinate": N_("{name}, the Assassin has come. Give up a card."),
    "coup": N_("{name}, nothing stops a Coup. Give up a card."),
}


def action_name(verb: str) -> str:
    names = {
        # Translators: these name Coup's actions. Each must fit a tile about 12 letters wide.
        "income": _("Income"),
        "aid": _("Foreign Aid"),
        "coup": pgettext("the action, not the game", "Coup"),
        "tax": _("Tax"),
        "assassinate": _("Assassinate"),
        "steal": _("Steal"),
        "exchange": _("Exchange"),
        "examine": _("Examine"),
    }
    return names[verb]


def effect(verb: str, variant: Variant) -> str:
    if verb == "exchange" and variant.inquisitor:
        return _("Swap one card with the Court.")
    return _(_EFFECTS[verb])


def coins(count: int) -> str:
    return ngettext("{n} coin", "{n} coins", count)


def narrate(event: Event, scene: Scene[View]) -> str | None:
    name, target = scene.name(event.seat), scene.name(event.target)
    match event.kind:
        case "coins" if event.target is None:
            return ngettext(
                "{name} takes {n} coin.", "{name} takes {n} coins.", event.amount, name=name
            )
        case "coins":
            return ngettext(
                "{name} steals {n} coin from {target}.",
                "{name} steals {n} coins from {target}.",
                event.amount,
                name=name,
                target=target,
            )
        case "refund" if event.detail == "forfeited":
            return None
        case "blocked" if event.amount:
            return _("The block holds. The 3 coins that {name} paid stay spent.", name=name)
        case "blocked":
            return _("The block holds, so {name} gets nothing.", name=name)
        case "action" if event.detail == "exchange" and scene.view.variant.inquisitor:
            return _("{name} claims the Inquisitor, to exchange a card.", name=name)
        case "keep" if event.amount == 1:
            return _("{name} shuffles one card back into the Court.", name=name)
        case "action":
            text = _ANNOUNCEMENTS.get(event.detail)
        case "block":
            text = _BLOCKS[event.cards[0]]
        case _:
            text = _EVENTS.get(event.kind)
    card = card_name(event.cards[0]) if event.cards else ""
    return text and _(text, name=name, target=target, card=card)


def asked_people(scene: Scene[View]) -> list[int]:
    """The people whose move or answer the game is waiting for."""
    return [seat for seat in scene.to_act if seat in scene.people]


def awaits_a_persons_action(scene: Scene[View]) -> bool:
    return scene.view.turn.phase == "action" and bool(asked_people(scene))


def prompt(
    scene: Scene[View], aiming: str, may_block: bool, all_peeked: bool, gives_in: bool
) -> Prompt:
    turn = scene.view.turn
    asked = asked_people(scene)
    if scene.winners:
        return Prompt(_("The game is over."))
    if gives_in:
        return Prompt(_("{name}, give up a card.", name=scene.name(asked[0])), asked[0])
    if not asked:
        return _while_computers_think(scene)
    if turn.phase in WINDOWS and scene.viewer is None and not all_peeked and _is_first_lap(scene):
        return Prompt(_("Press and hold your own cards to look, then answer."))
    if len(asked) > 1:
        blocking = turn.phase == "block"
        return Prompt(_("Does anyone block?") if blocking else _("Does anyone challenge?"))
    text = _TARGET_QUESTIONS[aiming] if aiming else _question(scene.view, may_block, all_peeked)
    card = card_name(turn.claim.card) if turn.phase == "reveal" else ""
    name, examiner = scene.name(asked[0]), scene.name(turn.seat)
    return Prompt(_(text, name=name, card=card, examiner=examiner), asked[0])


def _is_first_lap(scene: Scene[View]) -> bool:
    """Until a person has acted, as when a computer player starts."""
    return not any(each.kind == "action" and each.seat in scene.people for each in scene.view.log)


def _while_computers_think(scene: Scene[View]) -> Prompt:
    seat = scene.to_act[0]
    if scene.view.turn.phase in WINDOWS:
        return Prompt(_("The others are making up their minds…"), seat)
    return Prompt(_("{name} is thinking…", name=scene.name(seat)), seat)


def _question(view: View, may_block: bool, all_peeked: bool) -> str:
    match view.turn.phase:
        case "action" if must_coup(view):
            return N_("{name}, with 10 coins or more you must launch a Coup.")
        case "action" if view.seat is None and not view.log and not all_peeked:
            return N_("Press and hold your own cards to look. Then {name} starts.")
        case "action":
            return N_("{name}, pick an action. You may bluff!")
        case "block":
            return N_("{name}, do you block? You may bluff!")
        case "reveal":
            return N_("{name}, prove it or lose a card. Your claim: {card}.")
        case "lose":
            return _LOSSES[view.turn.cause]
        case "keep":
            return N_("{name}, pick what to keep.")
        case "show":
            return N_("{name}, show a card. Only {examiner} will see it.")
        case "decide":
            return N_("{name}, look at the card. Give it back, or have it replaced?")
    return (
        N_("{name}, do you challenge or block?") if may_block else N_("{name}, do you believe it?")
    )
