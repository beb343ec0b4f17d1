"""What a game brings while it is still going: stickers, and things for the children's gardens."""

from itertools import chain, zip_longest
from typing import Any

from lapboard.files.save import Save
from lapboard.help.coach import Decision
from lapboard.move import EVERYONE, Move
from lapboard_ui.kit.timers import Runner, Script, Timers
from lapboard_ui.play.session import Session
from lapboard_ui.play.tabletop.notes import Notes
from lapboard_ui.storage.family import Family

_STICKER_SHOWN = 5000


def stickers_note(seat: int) -> str:
    """Names those that a seat has earned in this game."""
    return f"stickers-{seat}"


class Rewards:
    def __init__(self, session: Session, notes: Notes, family: Family, timers: Timers) -> None:
        self._session = session
        self._notes = notes
        self._family = family
        self._timers = timers
        self._latest: dict[int, Decision[Any]] = {}
        self._showing = Runner(timers)
        self.new_sticker: tuple[int, str] | None = None
        """With its seat, for a few seconds."""

    def follow_move(self, move: Move, before: Any, save: Save) -> None:
        """A deed can take the others' answers to complete, so each person's latest is kept."""
        session, match = self._session, self._session.match
        log = match.view().log
        if move.seat != EVERYONE and move.seat in session.people:
            self._latest[move.seat] = session.decision(move, before)
        # The end has its own count, which also knows what was secret until then.
        if not (save.marks or match.winners):
            for seat, decision in self._latest.items():
                self._award(seat, set(session.game.coach().feats([decision._replace(log=log)])))
        self.count_rounds(save)

    def forget_moves(self) -> None:
        self._latest.clear()

    def count_rounds(self, save: Save) -> None:
        session, gardens = self._session, self._family.gardens
        session.gifts = ()
        if session.is_between_rounds:
            verbs = [move.split(" ")[1] for move in session.match.record.moves]
            for person in self._children().values():
                gardens.count_rounds(person, save.id, verbs.count(session.game.next_round) + 1)
            waiting = (seat for seat, person in self._children().items() if gardens.choices(person))
            session.gifts = tuple(waiting) if self._is_settled() else ()

    def show_gardens(self) -> None:
        """The children take turns to fill the table's few free places."""
        each = map(self._family.gardens.newest_first, self._children().values())
        self._session.garden = tuple(dict.fromkeys(filter(None, chain(*zip_longest(*each)))))

    def stop(self) -> None:
        self._showing.stop()

    def _is_settled(self) -> bool:
        """Nothing is left to choose, such as a star."""
        match, going_on = self._session.match, self._session.game.next_round
        return bool(match.winners) or match.legal_moves(match.to_act[0])[0].verb == going_on

    def _children(self) -> dict[int, str]:
        """The ids of those with full help who are still in the family, by seat."""
        seats = enumerate(self._session.seats)
        found = {
            at: self._family.find(it.person) for at, it in seats if self._session.scene.is_child(at)
        }
        return {seat: person.id for seat, person in found.items() if person}

    def _award(self, seat: int, feats: set[str]) -> None:
        person = self._family.find(self._session.seats[seat].person) if feats else None
        if person and (new := sorted(feats - set(person.stickers))):
            self._family.award(person.id, new, int(self._timers.clock()) // 60_000)
            name = stickers_note(seat)
            self._notes.keep({name: " ".join((*self._notes.get(name).split(), *new))})
            self._showing.start(self._show(seat, new[-1]))

    def _show(self, seat: int, sticker: str) -> Script:
        self.new_sticker = (seat, sticker)
        self._session.table.host.sound("star")
        yield _STICKER_SHOWN
        self.new_sticker = None
