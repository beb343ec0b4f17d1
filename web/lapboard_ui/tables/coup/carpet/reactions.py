"""The public panel for challenges and blocks. It is built from public facts alone."""

from lapboard.games.coup.rules.choices import blocks_for, is_early_answer
from lapboard.games.coup.rules.pieces import ACTIONS
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, classes, div, span
from lapboard_ui.kit.i18n import _, ngettext, pgettext
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.scene import Scene

from .. import pieces, seats, words
from ..advice import block_name
from . import stage


def offered_blocks(scene: Scene[View], seat: int) -> tuple[str, ...]:
    """A target may answer both questions at once, unless somebody else leads them through."""
    if is_early_answer(scene.view, seat) and not scene.leads:
        return ()
    return blocks_for(scene.view, seat)


def reaction_panel(scene: Scene[View], block_awaits: bool) -> Html:
    asked = words.asked_people(scene)
    question = str(len(scene.view.log))
    return div(
        classes("reactions", crowded=len(asked) > 2),
        stage.tableau(scene, _remark(scene, asked, block_awaits), stage.open_claim(scene.view)),
        div("answer-rows", (_row(scene, seat, question) for seat in asked)),
        _pass_button(scene, asked, question),
    )


def _pass_button(scene: Scene[View], asked: list[int], question: str) -> Html:
    if len(asked) == 1:
        label = _("Let it pass")
    elif scene.view.turn.phase == "block":
        label = _("Nobody blocks")
    else:
        label = _("Nobody challenges")
    is_last_word = asked == [scene.view.turn.target] and offered_blocks(scene, asked[0])
    if is_last_word:
        token, cost = _cost_of_passing(scene.view, asked[0])
        symbol = span("marked", token, pieces.badge("no", "icon:x-bold"))
    else:
        symbol, cost = picture("icon:check-bold"), ""
    return control(
        classes("button big pass", costly=cost),
        symbol,
        span("label", label, cost and span("cost", cost)),
        act="pass",
        guard=question,
        data_focus=True,
    )


def _cost_of_passing(view: View, target: int) -> tuple[Html, str]:
    if view.turn.action == "steal":
        coins = min(ACTIONS["steal"].gain, view.coins[target])
        return pieces.COIN, ngettext("You lose {n} coin.", "You lose {n} coins.", coins)
    if view.hidden[target] > 1:
        return pieces.BACK, _("You lose a card.")
    return pieces.BACK, _("You lose your last card.")


def _remark(scene: Scene[View], asked: list[int], block_awaits: bool) -> str:
    turn = scene.view.turn
    if block_awaits:
        return _(
            "{name} will block, unless somebody challenges first.", name=scene.name(turn.target)
        )
    at_risk = turn.action == "assassinate" and turn.target in asked and turn.block is None
    if not at_risk or scene.view.hidden[turn.target or 0] < 2:
        return ""
    if turn.phase == "block":
        return _("Careful: if you bluff and are caught, you lose both cards.")
    return _("Careful: losing a challenge here can cost both cards.")


def _row(scene: Scene[View], seat: int, question: str) -> Html:
    blocks = offered_blocks(scene, seat)
    name = scene.name(seat)
    held = seats.marked_cards(scene, seat)
    may_challenge = scene.view.turn.phase != "block"
    challenge = control(
        "answer challenge",
        picture("icon:hand-pointing-fill"),
        span("", pgettext("button: doubt a claim", "Challenge")),
        act="challenge",
        arg=seat,
        guard=question,
    )
    block_buttons = [
        control(
            f"answer {card}",
            span(
                "marked",
                pieces.medallion(card),
                pieces.badge("shield", "icon:shield-check-fill"),
            ),
            span(
                "answer-words",
                pgettext("button: stop an action", "Block"),
                span("answer-card", pieces.card_name(card)),
            ),
            card in held and pieces.badge("yes", "icon:check-bold"),
            act="block",
            arg=f"{seat} {card}",
            guard=question,
            aria_label=block_name(card),
        )
        for card in blocks
    ]
    return div(
        classes(
            "answer-row", wide=len(blocks) + may_challenge > 1, full=len(blocks) + may_challenge > 2
        ),
        span("row-who", avatar(scene.seats[seat]), span("name", name)),
        may_challenge and challenge,
        block_buttons,
        role="group",
        aria_label=name,
    )
