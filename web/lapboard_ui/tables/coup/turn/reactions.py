"""Challenges and blocks, in one panel or at each seat. They are built from public facts alone."""

from lapboard.games.coup.rules.choices import blocks_for, is_early_answer
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _, listed, ngettext, pgettext
from lapboard_ui.kit.widgets import control, spoken_only
from lapboard_ui.play.tabletop.scene import Scene

from .. import pieces, seats, words
from ..advice import block_name
from ..ui_state import question_in
from . import stage
from .window import Window


def offered_blocks(scene: Scene[View], seat: int) -> tuple[str, ...]:
    """With shortcuts, a target may answer the challenge and the block at once."""
    if is_early_answer(scene.view, seat) and not scene.shows.shortcuts:
        return ()
    return blocks_for(scene.view, seat)


def reaction_panel(scene: Scene[View], window: Window) -> Html:
    asked = words.asked_people(scene)
    rows = div("answer-rows", (_row(scene, seat) for seat in asked))
    cost = _cost_for(scene, asked[0]) if len(asked) == 1 else None
    style = classes("reactions", crowded=len(asked) > 2)
    return div(style, _claim(scene, window), rows, _pass_button(scene, window, cost))


def shared_panel(scene: Scene[View], window: Window) -> Html:
    """Between people who answer at their own seats."""
    return div("reactions", _claim(scene, window), _ring(scene, window))


def own_pass(scene: Scene[View], seat: int) -> Html:
    cost = _cost_for(scene, seat)
    return control(
        "answer allow",
        _passing_symbol(cost),
        span("", _("Let it pass"), cost and spoken_only(cost[1])),
        act="allow",
        arg=seat,
        guard=question_in(scene.view),
        data_focus=seat == words.asked_people(scene)[0],
    )


def _claim(scene: Scene[View], window: Window) -> Html:
    remark = _remark(scene, words.asked_people(scene), window.block_awaits)
    return stage.tableau(scene, remark, stage.open_claim(scene.view))


def _ring(scene: Scene[View], window: Window) -> Html:
    """Each second is an element of its own, so that the ring goes on from where the count is."""
    left = window.seconds_left
    if window.is_held and window.silent:
        inside, text = picture("icon:pause-fill"), _("A finger holds it open.")
    elif left and not window.awaited:
        inside, text = span("", left), _("Say nothing, and it passes.")
    else:
        names = listed(map(scene.name, window.awaited))
        inside = span("", left) if left else picture("icon:hourglass-fill")
        text = _("Waiting for {names}.", names=names)
    arc = tag("svg", tag("circle", cx=50, cy=50, r=44, pathLength=100), viewBox="0 0 100 100")
    ring = span(
        classes("ring-timer", running=left and not window.is_held),
        arc,
        inside,
        id=f"ring-timer-{left}",
        vars={"left": left, "seconds": window.seconds or 1},
        aria_hidden=True,
    )
    return div("consent", ring, tag("p", text), id="consent")


def _pass_button(scene: Scene[View], window: Window, cost: tuple[Html, str] | None) -> Html:
    if len(words.asked_people(scene)) == 1:
        label = _("Let it pass")
    elif scene.view.turn.phase == "block":
        label = _("Nobody blocks")
    else:
        label = _("Nobody challenges")
    left = window.seconds_left
    return control(
        classes("button big pass", costly=cost, counting=left),
        span("countdown", left) if left else _passing_symbol(cost),
        span("label", label, cost and span("cost", cost[1])),
        act="pass",
        guard=question_in(scene.view),
        data_focus=True,
        aria_disabled=left > 0,
        vars={"share": round(1 - left / window.seconds, 2)} if left else None,
    )


def _passing_symbol(cost: tuple[Html, str] | None) -> Html:
    if cost is None:
        return picture("icon:check-bold")
    return span("marked", cost[0], pieces.badge("no", "icon:x-bold"))


def _cost_for(scene: Scene[View], seat: int) -> tuple[Html, str] | None:
    is_at_stake = seat == scene.view.turn.target and offered_blocks(scene, seat)
    return _cost_of_passing(scene.view, seat) if is_at_stake else None


def _cost_of_passing(view: View, target: int) -> tuple[Html, str]:
    if view.turn.action == "steal":
        coins = min(view.variant.actions["steal"].gain, view.coins[target])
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
    if not at_risk or scene.view.hidden[turn.target or 0] < 2 or not scene.shows.warnings:
        return ""
    if turn.phase == "block":
        return _("Careful: if you bluff and are caught, you lose both cards.")
    name = scene.name(turn.target)
    return _("Careful, {name}: losing a challenge here can cost both cards.", name=name)


def objections(scene: Scene[View], seat: int) -> list[Html]:
    question = question_in(scene.view)
    held = seats.marked_cards(scene, seat)
    challenge = control(
        "answer challenge",
        picture("icon:exclamation-mark-bold"),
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
        for card in offered_blocks(scene, seat)
    ]
    return block_buttons if scene.view.turn.phase == "block" else [challenge, *block_buttons]


def _row(scene: Scene[View], seat: int) -> Html:
    name, answers = scene.name(seat), objections(scene, seat)
    return div(
        classes("answer-row", wide=len(answers) > 1, full=len(answers) > 2),
        span("row-who", avatar(scene.seats[seat]), span("name", name)),
        answers,
        role="group",
        aria_label=name,
    )
