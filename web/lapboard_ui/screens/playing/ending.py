"""The end of a game."""

from typing import TYPE_CHECKING, Any

from lapboard_ui.kit.art import avatar, name_of
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _, listed, ngettext
from lapboard_ui.kit.widgets import button, control, panel
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.screens.party import confetti, winners_row
from lapboard_ui.screens.results import told, winners_sentence
from lapboard_ui.screens.setup.seat_picker import seat_badge
from lapboard_ui.screens.stickers import all_stickers, stuck_on
from lapboard_ui.storage.rivals import computer_seat

if TYPE_CHECKING:
    from lapboard_ui.play.awards import Awards


def verdict(scene: Scene[Any]) -> str:
    if scene.people_have_won:
        return winners_sentence(scene.seats, scene.winners)
    names, count = listed(map(scene.name, scene.winners)), len(scene.winners)
    return ngettext("{names} wins this time.", "{names} win this time.", count, names=names)


def end_screen(
    scene: Scene[Any],
    ceremony: Html,
    awards: "Awards | None",
    notes: Child,
    next_control: Html,
) -> Html:
    """The party is for people."""
    tools = (
        _tool(_("Shelf"), "icon:house-fill", "shelf", "ended"),
        _tool(_("Coach"), "icon:graduation-cap-fill", "coach"),
    )
    courage = not scene.people_have_won and tag("p", encouragement(), cls="courage")
    lines = [_kind_line(scene, seat, awards) for seat in scene.people]
    words = div(
        "kind-words",
        courage or winners_row(scene.seats, scene.winners),
        tag("ul", lines, id="kind-lines"),
        notes,
    )
    body = div("results", ceremony), words
    actions = div("ending-tools", tools), next_control
    card = panel(verdict(scene), body, actions=actions, cls="ending of-a-game")
    return div("cover", card, scene.people_have_won and confetti(), id="ending")


def encouragement() -> str:
    return _("The next game may be yours!")


def _tool(label: str, icon: str, act: str, arg: str = "") -> Html:
    return button(label, icon, act=act, arg=arg, guard=True)


def _kind_line(scene: Scene[Any], seat: int, awards: "Awards | None") -> Html:
    """Until the game has been looked through, its place is kept."""
    if awards is None:
        return tag("li", avatar(scene.seats[seat]), span("kind-line", "…"))
    remark = told(awards.entry.game, awards.highlights.get(seat), scene.seats)
    text = remark.text if remark else _("Thanks for playing, {name}!", name=scene.name(seat))
    pictures = remark and scene.seats[seat].help == "full" and remark.pictures
    new = awards.stickers.get(seat, [])
    stickers = [stuck_on(sticker) for key, sticker in all_stickers().items() if key in new]
    return tag(
        "li",
        avatar(scene.seats[seat]),
        span("kind-line", text),
        pictures and span("prompt-pictures", pictures, aria_hidden=True),
        bool(stickers) and span("new-stickers", stickers),
    )


def rival_offer(scene: Scene[Any], level: str) -> Html:
    rival = computer_seat((), level)
    name = name_of(rival)
    words = (
        _("You keep winning! Try {name}?", name=name)
        if scene.people_have_won
        else _("How about a game with {name}?", name=name)
    )
    said = span("rival-offer-words", span("field-label", words), seat_badge(rival))
    return control(
        "button rival-offer", avatar(rival, "glad"), said, act="next-rival", arg=level, guard=True
    )
