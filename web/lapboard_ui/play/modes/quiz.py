"""A slip's position once more, until the person has made a move that the coach can judge."""

from collections.abc import Sequence
from typing import Any

from lapboard.files.save import Seat
from lapboard.help.coach import Decision
from lapboard.log import Event
from lapboard.match import Match
from lapboard.move import Move
from lapboard.practice.review import Moment
from lapboard.rng import Rng
from lapboard_ui.kit.timers import Script
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.tabletop.scene import Shows
from lapboard_ui.play.tabletop.table import Venue


class Quiz(Mode):
    """`is_right` is None until the answer is complete. Nobody else moves."""

    shows = Shows(round_results=False, prizes=False, hints=False, unasked_help=False)

    def __init__(self, venue: Venue, match: Match, seats: tuple[Seat, ...], slip: Moment) -> None:
        self._slip = slip
        self._unjudged: list[Decision[Any]] = []
        self.is_right: bool | None = None
        super().__init__(venue, match, seats)
        self.turns.computers_think = False

    def begin(self) -> None:
        self.restart()

    def position_changed(self, move: Move | None, before: Any) -> None:
        super().position_changed(move, before)
        if move and move.seat == self._slip.seat:
            self._unjudged.append(self.session.decision(move, before))

    def take_turns(self, events: Sequence[Event]) -> Script:
        yield from self.turns.play_on(events)
        coach = self.session.game.coach()
        while self._unjudged and self.is_right is None:
            decision = self._unjudged[0]
            if (yield from coach.slip(decision, Rng(decision.number))):
                self.is_right = False
            elif self._is_complete(decision):
                self.is_right = True
                self.host.sound("cheer")
            del self._unjudged[0]

    def _is_complete(self, decision: Decision[Any]) -> bool:
        """A turn of several moves ends with the same kind of move as the better one."""
        is_over = len(self._unjudged) == 1 and self._slip.seat not in self.session.match.to_act
        return is_over or decision.move.verb == self._slip.better[-1].verb

    def _can_take_back(self) -> bool:
        return False
