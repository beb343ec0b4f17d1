"""The public panel for challenges and blocks. It is built from public facts alone."""

from lapboard.games.coup.cards import ACTIONS
from lapboard.games.coup.choices import blocks_for
from lapboard.games.coup.state import View
from lapboard_ui.art import avatar, picture
from lapboard_ui.html import Html, classes, div, span
from lapboard_ui.i18n import _, ngettext, pgettext
from lapboard_ui.scene import Scene
from lapboard_ui.tables.coup import cards, seats, stage, words
from lapboard_ui.tables.coup.advice import block_name
from lapboard_ui.widgets import control


def offered_blocks(scene: Scene[View], seat: int) -> tuple[str, ...]:
    """A target may answer both questions at once, but a lesson asks them one by one."""
    if scene.mode == "lesson" and scene.view.turn.phase != "block":
        return ()
    return blocks_for(scene.view, seat)


def reaction_panel(scene: Scene[View], block_awaits: bool) -> Html:
    asked = words.asked_people(scene)
    question = str(len(scene.view.log))
    return div(
        classes("coup-reactions", crowded=len(asked) > 2),
        stage.tableau(scene, _remark(scene, asked, block_awaits), stage.open_claim(scene.view)),
        div("coup-rows", (_row(scene, seat, question) for seat in asked)),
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
        symbol = span("coup-marked", token, cards.badge("no", "icon:x-bold"))
    else:
        symbol, cost = picture("icon:check-bold"), ""
    return control(
        classes("button big coup-pass", costly=cost),
        symbol,
        span("label", label, cost and span("coup-cost", cost)),
        act="pass",
        guard=question,
        data_focus=True,
    )


def _cost_of_passing(view: View, target: int) -> tuple[Html, str]:
    if view.turn.action == "steal":
        coins = min(ACTIONS["steal"].gain, view.coins[target])
        return cards.COIN, ngettext("You lose {n} coin.", "You lose {n} coins.", coins)
    if view.hidden[target] > 1:
        return cards.BACK, _("You lose a card.")
    return cards.BACK, _("You lose your last card.")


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
        "coup-answer coup-challenge",
        picture("icon:hand-pointing-fill"),
        span("", pgettext("button: doubt a claim", "Challenge")),
        act="challenge",
        arg=seat,
        guard=question,
    )
    block_buttons = [
        control(
            f"coup-answer coup-{card}",
            span(
                "coup-marked",
                cards.medallion(card),
                cards.badge("shield", "icon:shield-check-fill"),
            ),
            span(
                "coup-answer-words",
                pgettext("button: stop an action", "Block"),
                span("coup-answer-card", cards.card_name(card)),
            ),
            card in held and cards.badge("yes", "icon:check-bold"),
            act="block",
            arg=f"{seat} {card}",
            guard=question,
            aria_label=block_name(card),
        )
        for card in blocks
    ]
    return div(
        classes(
            "coup-row", wide=len(blocks) + may_challenge > 1, full=len(blocks) + may_challenge > 2
        ),
        span("coup-row-who", avatar(scene.seats[seat]), span("name", name)),
        may_challenge and challenge,
        block_buttons,
        role="group",
        aria_label=name,
    )
