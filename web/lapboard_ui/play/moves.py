"""Making a move and taking one back, with all that must follow either."""

from collections.abc import Callable, Sequence
from typing import Any

from lapboard.log import Event
from lapboard.move import EVERYONE, Move
from lapboard.rng import Rng, derive_seed
from lapboard_ui.kit.effects import Effects
from lapboard_ui.kit.i18n import _
from lapboard_ui.play.peeks import Peeks
from lapboard_ui.play.session import Session


class Moves:
    """After each, `changed` gets the move and its player's view before it, or None for an undo.

    Then `keep` stores the game.
    """

    def __init__(
        self,
        session: Session,
        peeks: Peeks,
        effects: Effects,
        changed: Callable[[Move | None, Any], None],
        keep: Callable[[], None],
    ) -> None:
        self._session = session
        self._peeks = peeks
        self._effects = effects
        self._changed = changed
        self._keep = keep

    def make(self, move: Move) -> Sequence[Event]:
        session, match, table = self._session, self._session.match, self._session.table
        before = match.view(None if move.seat == EVERYONE else move.seat)
        match.play(move)
        self._changed(move, before)
        table.follow_move(move, before, Rng(derive_seed(match.record.seed, match.played)))
        table.follow_scene()
        self._peeks.follow_position()
        if table.hides_a_hand_at_once:
            session.pass_device(session.sight.handed_to(None))
        self._keep()
        events: Sequence[Event] = match.view().log.since(len(before.log))
        self._effects.announcements += filter(None, map(table.speech.narrate, events))
        return events

    def can_take_back(self) -> bool:
        session, match = self._session, self._session.match
        move = match.last_move if match.can_undo and not match.winners else None
        if move is None:
            return False
        have_looked = session.last_seen.since(match.played, session.people)
        return session.game.turn_order.may_take_back(move, session.company, have_looked)

    def take_back(self) -> None:
        session, match, last_seen = self._session, self._session.match, self._session.last_seen
        match.undo()
        session.queued.clear()
        self._changed(None, None)
        session.table.follow_scene()
        session.table.reset()
        # A peek since the undone move now counts as one at this position.
        last_seen.note(last_seen.since(match.played, session.people), match.played)
        self._peeks.follow_position()
        self._keep()
        self._effects.announcements.append(_("The move is taken back."))
