"""Why a move is refused, and why a hinted one is good. A hint is shown only in private."""

from lapboard.errors import Refusal
from lapboard.games.coup.rules.view import View
from lapboard.move import Move
from lapboard.thinking import Hint
from lapboard_ui.kit.i18n import N_, _, listed, ngettext
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.scene import Scene

from .pieces import card_name
from .places import CARD_CHOICES
from .words import action_name, asked_people

_REASONS = {
    "too-risky": N_(
        "Let it pass. You see {seen} of the 3 cards. "
        "The chance that it is true is about {chance} in 100."
    ),
    "worth-a-challenge": N_(
        "Challenge! You see {seen} of the 3 cards. "
        "The chance that it is true is about {chance} in 100."
    ),
    "too-many-claims": N_(
        "Challenge! That is one claim too many. "
        "The chance that it is true is about {chance} in 100."
    ),
    "only-chance": N_("Challenge! If you let it pass, you will lose."),
    "certain-lie": N_("Challenge! You can see all three of these cards."),
    "shown-lie": N_("Challenge! From what you were shown, it can't be true."),
    "shown-truth": N_("Let it pass. This player has shown you that very card."),
    # Translators: {move} is the name of an action, or "Block: Contessa".
    "true-claim": N_("{move}. You have the card, so a challenge can't hurt you."),
    "same-story": N_("{move}. It is a bluff, but it fits what you claimed before."),
    "bluff": N_("{move}. It is a bluff, but worth the risk."),
    "last-chance": N_("{move}. Only a bluff can save your last card."),
    "sure-coup": N_("{move}. Nobody can block or challenge it."),
    "sure-win": N_("{move}. Play on like this, and you win against any cards."),
    "can-wait": N_("Let it pass. You still win."),
    "forced-coup": N_("{move}. With so many coins there is no other choice."),
    "no-claim": N_("{move}. It needs no card, so nobody can challenge it."),
    "no-blocker": N_("Let it pass. A block is not worth it here."),
    # Translators: {cards} is the name of a character, or of two.
    "best-cards": N_("Keep: {cards}."),
    "prove-it": N_("Prove it: {cards}. Then the challenger loses a card."),
    "least-useful": N_("Give up the card that you need least: {cards}."),
    "least-missed": N_("Show the card that you need least: {cards}. It may be replaced."),
    "shown-before": N_("Show the same card as last time: {cards}. That tells nothing new."),
    "harmless-card": N_("Give it back. It can do little to you, and now you know it."),
    "troublesome-card": N_("Have it replaced. That card would get in your way."),
}


def explain_hint(hint: Hint | None, scene: Scene[View]) -> str:
    if hint is None:
        return _("Wait for your turn.")
    move, cards = _move_name(advised_move(hint), scene), listed(map(card_name, hinted_cards(hint)))
    return _(_REASONS[hint.reason], move=move, cards=cards, **hint.params)


def hinted_cards(hint: Hint | None) -> tuple[str, ...]:
    return hint.move.args if hint and hint.move.verb in CARD_CHOICES else ()


def how_to_get_one(scene: Scene[View]) -> str | None:
    """A hint needs a look at the cards, by a helped person who has to act."""
    is_due = any(scene.seats[seat].help != "none" for seat in asked_people(scene))
    if is_due and scene.viewer is None:
        return Public(_("For a hint, press your cards and keep holding."))
    return None


def advised_move(hint: Hint) -> Move:
    """On the table, letting a claim stand and then blocking it are one tap."""
    card = hint.params.get("block")
    return Move(hint.move.seat, "block", (str(card),)) if card else hint.move


def block_name(card: str) -> str:
    return _("Block: {card}", card=card_name(card))


def _move_name(move: Move, scene: Scene[View]) -> str:
    if move.verb == "block":
        return block_name(move.args[0])
    if move.verb not in scene.view.variant.actions:
        return ""
    action = action_name(move.verb)
    return f"{action} ({scene.name(int(move.args[0]))})" if move.args else action


_REFUSALS = {
    "must-coup": N_("With 10 coins or more, you must launch a Coup."),
    "court-empty": N_("The Court has no card left."),
    "nobody-to-rob": N_("Nobody has a coin to steal."),
    "target-broke": N_("This player has no coin to steal."),
    "target-out": N_("This player is already out."),
    "target-self": N_("Pick somebody else."),
}


def explain_refusal(refusal: Refusal) -> str | None:
    if refusal.code == "too-few-coins":
        return ngettext(
            "That costs {n} coin.", "That costs {n} coins.", int(refusal.params["cost"])
        )
    text = _REFUSALS.get(refusal.code)
    return text and _(text)
