"""The players and options that each game was last started with."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from lapboard.backup import Person
from lapboard.errors import Refusal
from lapboard.fields import as_list, as_object
from lapboard.game import AnyGame
from lapboard.options import Value, read_options
from lapboard.save import Save, Seat
from lapboard_ui.art import COMPUTER_AVATARS
from lapboard_ui.box import Box
from lapboard_ui.family import seat_for

if TYPE_CHECKING:
    from lapboard_ui.app import App

_ANY_GAME = "latest"
_READING_AGE = 7


@dataclass
class Lineup:
    seats: list[Seat]
    options: dict[str, Value]
    open_hands: bool = False


def last_lineup(app: App, game: AnyGame, box: Box) -> Lineup:
    """A game's first line-up has the people who last played anything."""
    stored = app.store.read_object(f"lineup:{game.id}")
    seats = _seats_in(app, stored)
    wanted = max(len(seats), game.seat_counts[0]) if seats else box.usual_seats
    if not seats:
        latest = _seats_in(app, app.store.read_object(f"lineup:{_ANY_GAME}"))
        seats = [seat for seat in latest if seat.level is None]
    if all(seat.level for seat in seats):
        # Whoever opens a small child's game first may not be able to read.
        first_help = "full" if box.from_age < _READING_AGE else "some"
        suggested = Person(app.new_id(), "", "fox", first_help)
        seats.insert(0, seat_for(next(iter(app.family.people()), suggested)))
    while len(seats) < wanted:
        seats.append(computer_seat(seats, "easy"))
    options = read_options(game.options, {})
    with suppress(Refusal):
        options = read_options(game.options, as_object(stored.get("options"), "options"))
    return Lineup(seats[: game.seat_counts[-1]], options, stored.get("open_hands") is True)


def remember_lineup(app: App, game_id: str, lineup: Lineup) -> None:
    seats = [seat._asdict() for seat in lineup.seats]
    stored = {"seats": seats, "options": lineup.options, "open_hands": lineup.open_hands}
    app.store.write(f"lineup:{game_id}", stored)
    app.store.write(f"lineup:{_ANY_GAME}", {"seats": seats})


def has_played(app: App, game_id: str) -> bool:
    return app.settings.flag(f"played-{game_id}") or app.settings.flag(f"learned-{game_id}")


def remember_winner(app: App, save: Save, winner: int) -> None:
    app.store.write(f"winner:{save.record.game}", {"who": _identity(save.seats[winner])})


def last_winner(app: App, game_id: str, seats: Sequence[Seat]) -> int | None:
    who = app.store.read_object(f"winner:{game_id}").get("who")
    return next((number for number, seat in enumerate(seats) if _identity(seat) == who), None)


def computer_seat(others: Sequence[Seat], level: str) -> Seat:
    taken = {seat.avatar for seat in others}
    free = [key for key in COMPUTER_AVATARS if key not in taken] or list(COMPUTER_AVATARS)
    return Seat("", free[0], level)


def _identity(seat: Seat) -> str:
    return seat.person or seat.avatar


def _seats_in(app: App, stored: Mapping[str, object]) -> list[Seat]:
    """Less the people who have been removed since."""
    with suppress(Refusal):
        seats = map(Seat.from_json, as_list(stored.get("seats"), "seats"))
        present = [seat for seat in seats if seat.level or app.family.find(seat.person)]
        return list(app.family.seated(present))
    return []
