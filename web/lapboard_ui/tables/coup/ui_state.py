"""What the table knows beyond the game's own state: taps so far, and who has seen their cards."""

from collections import Counter
from dataclasses import dataclass, field

from lapboard.games.coup.rules.view import View
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

GIVES_IN = "turn:gives-in"
"""A note: a challenged person is choosing a card to lose, `freely` or because they are `caught`."""


def question_in(view: View) -> str:
    """Names what the table is asked, and stays the same while the answers come in."""
    turn = view.turn
    return f"{len(view.log)} {turn.phase} {turn.action} {turn.target}"


def giving_in(scene: Scene[View], host: Host) -> str:
    """The note `GIVES_IN`, while it applies."""
    is_challenged = scene.view.turn.phase == "reveal" and scene.to_act[0] in scene.people
    return host.notes.get(GIVES_IN) if is_challenged and scene.lies_flat else ""


def note_peek(host: Host, view: View, seat: int) -> None:
    """The note counts replaced cards, which is public."""
    host.notes.keep({_note_name(seat): str(_cards_given(view)[seat])})


def has_ever_peeked(host: Host, seat: int) -> bool:
    return bool(host.notes.get(_note_name(seat)))


def with_new_card(host: Host, view: View) -> list[int]:
    """The seats that were given a card for a proved or examined one, and have not peeked since."""
    given = _cards_given(view)
    seats = range(len(view.hidden))
    return [seat for seat in seats if (host.notes.get(_note_name(seat)) or "0") != str(given[seat])]


def _note_name(seat: int) -> str:
    return f"looked-{seat}"


def _cards_given(view: View) -> Counter[int | None]:
    replaced = (event for event in view.log if event.kind in ("proved", "replace"))
    return Counter(event.seat if event.kind == "proved" else event.target for event in replaced)


@dataclass
class UiState:
    """What has been tapped on the way to a move."""

    aiming: str = ""
    picked: list[int] = field(default_factory=list)
    nudged: bool = False
    reseating: bool = False
    chosen_spot: int | None = None
    waited: tuple[str, int] = ("", 0)
    """A question, and the seconds for which it has been open."""
    touch_began_at: int | None = None
    """How many moves had been played when a finger that is still down landed at a seat."""
    touch_seconds: int = 0
    """Since then."""
    is_rushing: bool = False
    """Only computer players are left, and somebody has asked to skip to the end."""

    def seconds_open(self, view: View) -> int:
        return self.waited[1] if self.waited[0] == question_in(view) else 0

    def count_a_second(self, view: View) -> None:
        self.waited = (question_in(view), self.seconds_open(view) + 1)

    def wait_afresh(self) -> None:
        self.waited = ("", 0)
