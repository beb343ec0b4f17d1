"""Who has seen their present cards. The notes count proved claims, which are public."""

from lapboard.games.coup.state import View
from lapboard_ui.table import Host


def note_look(host: Host, view: View, seat: int) -> None:
    host.keep_notes({_note_name(seat): str(_replacements(view, seat))})


def has_looked(host: Host, seat: int) -> bool:
    return bool(host.note(_note_name(seat)))


def with_new_card(host: Host, view: View) -> list[int]:
    """The seats that were given a card for a proved one, and have not looked since."""
    return [
        seat
        for seat in range(len(view.hidden))
        if (host.note(_note_name(seat)) or "0") != str(_replacements(view, seat))
    ]


def _note_name(seat: int) -> str:
    return f"looked-{seat}"


def _replacements(view: View, seat: int) -> int:
    return sum(event.kind == "proved" and event.seat == seat for event in view.log)
