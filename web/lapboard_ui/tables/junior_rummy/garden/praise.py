"""What the gnome says of a person's play. It comes from public events alone."""

from collections.abc import Iterator
from itertools import takewhile

from lapboard.games.junior_rummy.rules.pieces import HIGHEST
from lapboard.games.junior_rummy.rules.view import View
from lapboard.log import Event
from lapboard.melds import kind_of
from lapboard_ui.kit.i18n import N_, _, ngettext
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.scene import Scene

# Of two deeds in one go, the earlier here is named.
_PRAISE = {
    "whole-rainbow": N_("Wow, {name}! You made a whole rainbow, with all six jewels."),
    "swap": N_("Clever, {name}! You swapped a card for the unicorn."),
    "first-run": N_("Well done, {name}! A run: the jewels make a rainbow."),
    "first-set": N_("Well done, {name}! A set: all the same number."),
    "run": N_("Lovely, {name}! Your cards count up and make a rainbow."),
}
LAYING = ("meld", "add", "swap")


def deed_in(view: View) -> str | None:
    """What the latest move is worth praising for. Each but a whole rainbow counts once a round."""
    latest = next(reversed(view.log), None)
    if latest is None or latest.kind not in LAYING:
        return None
    meld = view.table[latest.target or 0]
    _this, *earlier = _layings(view, latest.seat, whole_game=False)
    if latest.kind == "swap":
        return None if any(event.kind == "swap" for event in earlier) else "swap"
    if kind_of(meld) == "run" and len(meld) - len(latest.cards) < HIGHEST <= len(meld):
        return "whole-rainbow"
    if latest.kind == "add":
        return None
    if len(list(_layings(view, latest.seat, whole_game=True))) == 1:
        return f"first-{kind_of(meld)}"
    had_a_run = any(event.kind == "meld" and kind_of(event.cards) == "run" for event in earlier)
    return "run" if kind_of(meld) == "run" and not had_a_run else None


def praise(deeds: list[str], name: str) -> Public:
    best = next(deed for deed in _PRAISE if deed in deeds)
    return Public(_(_PRAISE[best], name=name))


def comfort(scene: Scene[View]) -> str:
    """For a person who has lost the round or the game, a child first. Empty if nobody has."""
    view = scene.view
    if view.round_winner is None:
        return ""
    winners = scene.winners or view.team(view.round_winner)
    losers = [
        seat for seat in scene.people if seat not in winners and scene.seats[seat].help != "none"
    ]
    if not losers:
        return ""
    seat = min(losers, key=lambda seat: scene.seats[seat].help != "full")
    layings = _layings(view, seat, whole_game=bool(scene.winners))
    laid = sum(len(event.cards) for event in layings)
    if not laid and not _had_a_turn(view, seat):
        return _("That was quick, {name}! You did not even get a turn.", name=scene.name(seat))
    if not laid:
        return _("Those were tricky cards, {name}. New ones are coming!", name=scene.name(seat))
    return ngettext(
        "Well played, {name}! You laid down {n} card.",
        "Well played, {name}! You laid down {n} cards.",
        laid,
        name=scene.name(seat),
    )


def _had_a_turn(view: View, seat: int) -> bool:
    """In this round."""
    events = takewhile(lambda event: event.kind != "deal", reversed(view.log))
    return any((event.kind, event.seat) == ("discard", seat) for event in events)


def _layings(view: View, seat: int | None, whole_game: bool) -> Iterator[Event]:
    """Newest first."""
    events = takewhile(lambda event: whole_game or event.kind != "deal", reversed(view.log))
    return (event for event in events if event.seat == seat and event.kind in LAYING)
