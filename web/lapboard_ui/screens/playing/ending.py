"""The end of a game."""

from typing import Any

from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, Html, classes, div, span
from lapboard_ui.kit.i18n import _, listed, ngettext
from lapboard_ui.kit.widgets import button, control, panel
from lapboard_ui.play.tabletop.onward import onward_button
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.screens.setup.seat_picker import seat_badge
from lapboard_ui.storage.lineups import computer_seat

_CONFETTI = 36


def winners_sentence(scene: Scene[Any]) -> str:
    names = listed(scene.name(seat) for seat in scene.winners)
    return ngettext("{names} wins!", "{names} win!", len(scene.winners), names=names)


def end_screen(scene: Scene[Any], results: Html, notes: Child) -> Html:
    crown = picture("emoji:crown", "winner-crown")
    winners = [span("winner", crown, avatar(scene.seats[seat], "glad")) for seat in scene.winners]
    actions = (
        button(_("Shelf"), "icon:house-fill", act="shelf", arg="ended", guard=True),
        button(_("Look back"), "icon:film-strip-fill", act="review", guard=True),
        button(_("Coach"), "icon:graduation-cap-fill", act="coach", look="hint", guard=True),
        not scene.is_last_round
        and button(_("Same deal"), "icon:cards-fill", act="same-deal", guard=True),
        onward_button(scene, _("Play again"), "icon:arrow-clockwise-bold", act="rematch"),
    )
    body = div("winners", winners), results and div("results", results), notes
    look = classes("ending", with_results=results)
    card = panel(winners_sentence(scene), body, actions=actions, cls=look)
    return div("cover", card, confetti(), id="ending")


def confetti() -> Html:
    # The odd multipliers scatter the pieces without a random number.
    pieces = [
        span(f"tint-{number % 6}", vars={"x": number * 37 % 100, "wait": number * 7 % 12})
        for number in range(_CONFETTI)
    ]
    return div("confetti", pieces, aria_hidden=True)


def rival_offer(scene: Scene[Any], level: str) -> Html:
    rival = computer_seat((), level)
    name = name_of(rival)
    people_won = bool(set(scene.winners) & set(scene.people))
    words = (
        _("You keep winning! Try {name}?", name=name)
        if people_won
        else _("How about a game with {name}?", name=name)
    )
    said = span("rival-offer-words", span("field-label", words), seat_badge(rival))
    return control(
        "button rival-offer", avatar(rival, "glad"), said, act="next-rival", arg=level, guard=True
    )
