"""One game in progress: its record, its state and undo."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from lapboard.errors import Refusal
from lapboard.files import limits
from lapboard.files.fields import as_number
from lapboard.files.record import Record, too_many_moves
from lapboard.game import AnyGame
from lapboard.games import find_game
from lapboard.move import EVERYONE, Move
from lapboard.options import BaseVariant, Options, check_entries, read_options
from lapboard.position import Position
from lapboard.rng import Rng, derive_seed
from lapboard.slices import Thinking
from lapboard.thinking import Hint


class Match:
    """Plays a record's moves, then takes more. A refused move changes nothing."""

    def __init__(self, record: Record) -> None:
        game = find_game(record.game)
        variant = game.variant(record.options, record.rules)
        options = read_options(game.options, record.options)
        self.players, self._state = _start(game, record, variant, options)
        self._game = game
        self._start = replace(
            record, game=game.id, players=self.players, options=options, rules=variant.version
        )
        self._views_of: tuple[Any, dict[int | None, Any]] = (None, {})
        self._moves: list[str] = []
        self._undo_states: list[Any] = []
        for number, move in enumerate(record.moves, 1):
            try:
                self.play(move)
            except Refusal as refusal:
                raise refusal.at(f"move {number}") from None

    @property
    def record(self) -> Record:
        return replace(self._start, moves=tuple(self._moves))

    @property
    def played(self) -> int:
        return len(self._moves)

    @property
    def last_move(self) -> Move | None:
        return self._game.read_move(self._moves[-1]) if self._moves else None

    @property
    def to_act(self) -> tuple[int, ...]:
        return self._game.to_act(self._state)

    @property
    def winners(self) -> tuple[int, ...]:
        return self._game.winners(self._state)

    @property
    def points(self) -> tuple[int, ...] | None:
        return self._game.points(self._state)

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_states)

    def view(self, seat: int | None = None) -> Any:
        if seat is not None:
            self._check_seat(seat)
        if self._views_of[0] is not self._state:
            self._views_of = (self._state, {})
        views = self._views_of[1]
        if seat not in views:
            views[seat] = self._game.view(self._state, seat)
        return views[seat]

    def summary(self) -> dict[str, object]:
        return self._game.summary(self._state)

    def legal_moves(self, seat: int) -> Sequence[Move]:
        return self._game.legal_moves(self.view(seat))

    def check(self, move: Move | str) -> None:
        """Raise the refusal that playing this move would, without playing it."""
        self._after(self._game.read_move(str(move)))

    def play(self, move: Move | str) -> None:
        parsed = self._game.read_move(str(move))
        after = self._after(parsed)
        if self._game.can_take_back(self._state, parsed, after):
            self._undo_states.append(self._state)
        else:
            self._undo_states.clear()
        self._state = after
        self._moves.append(str(parsed))

    def undo(self) -> None:
        if not self._undo_states:
            raise Refusal("cannot-undo", "there is no move that may be taken back")
        self._state = self._undo_states.pop()
        self._moves.pop()

    def think(self, seat: int, player: str) -> Thinking[Move | None]:
        """A computer player's choice. The same record always gives the same one."""
        return self._game.player(player)(self.view(seat), self._rng(seat, self.played))

    def hint(self, seat: int) -> Thinking[Hint | None]:
        return self._game.hint(self.view(seat), self._rng(seat, self.played))

    def simple_hint(self, seat: int) -> Thinking[Hint | None]:
        return self._game.simple_hint(self.view(seat), self._rng(seat, self.played))

    def claim(self, seat: int) -> Sequence[Move]:
        return self._game.claim(self._state, seat)

    def _rng(self, seat: int, played: int) -> Rng:
        return Rng(derive_seed(self._start.seed, played, seat))

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.players:
            raise Refusal("no-such-seat", "there is no seat {seat}", seat=seat)

    def _after(self, move: Move) -> Any:
        if self.winners and not self._game.may_follow_the_end(self._state, move):
            raise Refusal("game-over", "the game is over")
        if self.played >= limits.MOVES:
            raise too_many_moves()
        if move.seat != EVERYONE:
            self._check_seat(move.seat)
        return self._game.apply(self._state, move)


def _start(
    game: AnyGame, record: Record, variant: BaseVariant, options: Options
) -> tuple[int, Any]:
    """The number of seats and the first state."""
    if record.setup is None:
        seats = variant.seat_counts[0] if record.players is None else record.players
        _check_seat_count(game, variant.seat_counts, seats)
        check_entries(options, seats)
        if record.first is not None:
            as_number(record.first, "first", 0, seats - 1)
        return seats, game.deal(seats, variant, record.seed, record.first)
    setup = Position(record.setup, game.spell)
    seats = len(setup.piles("hands", record.players))
    _check_seat_count(game, variant.seat_counts, seats)
    check_entries(options, seats)
    return seats, game.arrange(setup, seats, variant, record.seed)


def _check_seat_count(game: AnyGame, counts: range, seats: int) -> None:
    if seats not in counts:
        raise Refusal(
            "seat-count",
            "{game} needs {allowed} players, each with a hand, not {seats}",
            game=game.id,
            allowed=f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else counts[0],
            seats=seats,
        )
