"""One open game as it stands: its position, who looks at it, and the scene that follows."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lapboard.files.save import Seat
from lapboard.game import AnyGame
from lapboard.help.coach import Decision
from lapboard.match import Match
from lapboard.move import Move
from lapboard.slices import Thinking
from lapboard.thinking import Hint
from lapboard.turn_order import Company
from lapboard_ui.kit.i18n import language
from lapboard_ui.play.last_seen import LastSeen
from lapboard_ui.play.secrets.gate import Gate
from lapboard_ui.play.secrets.sight import Sight
from lapboard_ui.play.tabletop.moods import moods
from lapboard_ui.play.tabletop.scene import Peek, Scene, Shows
from lapboard_ui.play.tabletop.table import AnyTable


class ShownHint(NamedTuple):
    hint: Hint | None = None
    step: int = 0
    asked: bool = False
    owner: int | None = None


@dataclass(eq=False)
class Session:
    game: AnyGame
    match: Match
    seats: tuple[Seat, ...]
    open_hands: bool
    gate: Gate
    last_seen: LastSeen
    shows: Shows
    feelings: Mapping[str, str]
    table: AnyTable = field(init=False)
    queued: list[Move] = field(default_factory=list)
    """The rest of the moves that one tap has made."""
    seconds_left: int | None = None
    hint: ShownHint = field(default_factory=ShownHint)
    peek_hints: dict[int, Hint | None] = field(default_factory=dict)
    """By seat, on a flat tablet."""
    busy: bool = False
    """A move is still being shown."""
    changes: int = 0
    """How often the position has changed, also by an undo."""
    is_last_round: bool = False
    gifts: tuple[int, ...] = ()
    garden: tuple[str, ...] = ()
    _scene: tuple[object, Scene[Any]] | None = None

    @property
    def sight(self) -> Sight:
        return self.gate.sight

    @property
    def options(self) -> Mapping[str, object]:
        return self.match.record.options

    @property
    def turn(self) -> int | None:
        return self.game.turn(self.match.view())

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.level is None)

    @property
    def company(self) -> Company:
        sight = self.sight
        holder = sight.awaited if sight.viewer is None else sight.viewer
        return Company(self.match.to_act, self.people, sight.viewer, holder, sight.has_secrets)

    @property
    def situation(self) -> str:
        """Changes whenever a gesture in progress would come to mean something else."""
        holder = self.sight.holder
        # Computer players go on behind a curtain, and must not call off the hold.
        asks_everybody = self.sight.has_secrets and self.table.shared_question()
        if self.sight.awaited is not None and not asks_everybody:
            return f"curtain {self.sight.awaited}"
        # Others' moves are no matter to someone who is only ordering their hand.
        is_waiting = holder is not None and holder not in self.match.to_act
        position = self.table.shared_question() or ("waiting" if is_waiting else self.changes)
        return f"{position} {holder} {self.sight.awaited}"

    @property
    def shown_hint(self) -> ShownHint:
        return self.hint if self.sight.may_show(self.hint.owner) else ShownHint()

    @property
    def scene(self) -> Scene[Any]:
        hints = (self.shown_hint, *self.peek_hints.values())
        times = (self.changes, self.busy, bool(self.queued), self.seconds_left, self.is_last_round)
        key = (times, self.sight, hints, self.seats, self.gifts, self.garden, language())
        if self._scene is None or self._scene[0] != key:
            self._scene = (key, self._scene_for(self.sight.viewer, self.shown_hint))
        return self._scene[1]

    @property
    def public_scene(self) -> Scene[Any]:
        return self._scene_for(None, ShownHint())

    @property
    def is_between_rounds(self) -> bool:
        return self.turn is None

    @property
    def is_over(self) -> bool:
        return bool(self.match.winners) and not (self.busy or self.table.holds_back_the_end())

    def decision(self, move: Move, before: Any) -> Decision[Any]:
        """The move that has just been made, for the coach. `before` is its seat's view."""
        after = self.match.view(move.seat)
        return Decision(self.match.played - 1, 0, move, before, after, after.log, len(before.log))

    def hint_for(self, seat: int) -> Thinking[Hint | None]:
        is_child = self.seats[seat].help == "full"
        return self.match.simple_hint(seat) if is_child else self.match.hint(seat)

    def pass_device(self, sight: Sight) -> None:
        changes_hands = (sight.holder, sight.lies_flat) != (self.sight.holder, self.sight.lies_flat)
        self.gate.move_to(sight)
        self.table.follow_scene()
        if changes_hands:
            self.queued.clear()
            self.table.reset()

    def _peek_at(self, seat: int) -> Peek[Any]:
        if not self.sight.may_show(seat):
            return Peek(None, None)
        return Peek(self.match.view(seat), self.peek_hints.get(seat))

    def _scene_for(self, viewer: int | None, shown: ShownHint) -> Scene[Any]:
        match, sight = self.match, self.sight
        open_seats = range(match.players if self.open_hands else 0)
        return Scene(
            view=match.view(viewer),
            viewer=viewer,
            seats=self.seats,
            people=self.people,
            to_act=match.to_act,
            winners=match.winners,
            open_views=tuple(match.view(seat) for seat in open_seats),
            # Between two rounds no hand is secret, and a result lies where the curtain would.
            waiting_for=None if self.is_between_rounds else sight.awaited,
            has_secrets=sight.has_secrets,
            pressed=sight.pressed_alone,
            lies_flat=sight.lies_flat,
            peeks={seat: self._peek_at(seat) for seat in sight.pressed if sight.lies_flat},
            busy=self.busy,
            hint=shown.hint,
            hint_step=shown.step,
            played=match.played,
            shows=self.shows,
            more_to_come=bool(self.queued),
            seconds_left=self.seconds_left,
            has_just_ended=bool(match.winners) and self.changes > 0 and self.shows.controls,
            is_last_round=self.is_last_round,
            gifts=self.gifts,
            garden=self.garden,
            moods=moods(match, self.feelings),
        )
