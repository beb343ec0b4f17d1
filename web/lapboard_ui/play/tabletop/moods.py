"""The computer players' faces. They follow public events alone, so none gives a card away."""

from collections.abc import Mapping
from itertools import islice, takewhile

from lapboard.match import Match

_EVENTS_FELT = 4


def feelings_at(glad: str, sad: str = "") -> Mapping[str, str]:
    """From kinds of events, with spaces between them."""
    return dict.fromkeys(glad.split(), "glad") | dict.fromkeys(sad.split(), "sad")


def moods(match: Match, feelings: Mapping[str, str]) -> tuple[str, ...]:
    """`feelings` say how a seat takes an event of its own, by the event's kind."""
    seats = range(match.players)
    if match.winners:
        return tuple("glad" if seat in match.winners else "sad" for seat in seats)
    latest = islice(reversed(match.view().log), _EVENTS_FELT)
    felt: dict[int | None, str] = {}
    for event in takewhile(lambda event: event.kind != "deal", latest):
        if event.kind in feelings:
            felt.setdefault(event.seat, feelings[event.kind])
    waiting = {seat: "thinking" for seat in seats if match.to_act == (seat,)}
    return tuple(felt.get(seat) or waiting.get(seat, "calm") for seat in seats)
