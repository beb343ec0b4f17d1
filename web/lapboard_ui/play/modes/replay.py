"""Stepping through a finished game with all cards open, and the coach's moments in it."""

from collections.abc import Sequence

from lapboard.files.save import Save, Seat
from lapboard.move import Move
from lapboard.practice.review import Moment, Review
from lapboard.replay import Timeline
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.timers import Runner, Script
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.tabletop.scene import Shows
from lapboard_ui.play.tabletop.table import Venue

VERSIONS = ("played", "better")
_STAND_IN = "medium"
_TIME_TO_LOOK = 1800
_BETWEEN_MOVES = 500
_PROGRESS_STEP = 0.05


class Replay(Mode):
    """A moment shows only what its seat could see. `acting` is one of `VERSIONS`.

    A slip is a question first: nothing is acted out until it is among the `answered`.
    """

    shows = Shows(**{name: name == "scores" for name in Shows._fields})

    def __init__(self, venue: Venue, save: Save) -> None:
        self.timeline = Timeline(save.record)
        self.timeline.go_to(0)
        super().__init__(venue, self.timeline, save.seats, open_hands=True)
        self.review = Review(self.timeline, save)
        self._review_work = self.review.work()
        self.moment: Moment | None = None
        self.acting = ""
        self.awaits_a_moment = False
        self._seen: set[tuple[int, int]] = set()
        self.answered: set[tuple[int, int]] = set()
        self._reviewing = Runner(venue.page.timers)
        self._showing = Runner(venue.page.timers, lambda: venue.page.paused)

    @property
    def moments(self) -> list[Moment]:
        return [moment for found in self.review.moments.values() for moment in found]

    @property
    def is_reviewing(self) -> bool:
        return self.review.progress < 1

    @property
    def next_moment(self) -> Moment | None:
        return next((it for it in self.moments if (it.seat, it.move) not in self._seen), None)

    @property
    def is_asking(self) -> bool:
        moment = self.moment
        return bool(moment and moment.better and (moment.seat, moment.move) not in self.answered)

    def seats_for(self, moment: Moment) -> tuple[Seat, ...]:
        """To play on from there: computer players stand in for the other people."""
        return tuple(
            seat if number == moment.seat else seat._replace(level=seat.level or _STAND_IN)
            for number, seat in enumerate(self.session.seats)
        )

    def begin(self) -> None:
        """Also on coming back from a try, when the review goes on from where it was."""
        self.ended = False
        if self.moment:
            self.show(self.moment)
        if self.is_reviewing:
            self._reviewing.start(self._work())

    def end(self) -> None:
        self._reviewing.stop()
        self._showing.stop()
        super().end()

    def go_on(self) -> None:
        self._showing.wake()

    def go_to(self, played: int) -> None:
        self.moment, self.awaits_a_moment = None, False
        self._showing.stop()
        self._lay_out(played)

    def show_next(self) -> None:
        """The first moment not yet seen, as soon as there is one. After the last, the first."""
        if self.next_moment is None and not self.is_reviewing:
            self._seen.clear()
        self.awaits_a_moment = self.next_moment is None and self.is_reviewing
        if self.next_moment:
            self.show(self.next_moment)
        elif not self.is_reviewing:
            self.host.nudge(_("The coach has nothing to add to this game."))

    def show(self, moment: Moment) -> None:
        self.moment, self.awaits_a_moment = moment, False
        self._seen.add((moment.seat, moment.move))
        if self.is_asking:
            self._showing.stop()
            self._lay_out(moment.move)
        else:
            self.act_out(*(VERSIONS if moment.better else VERSIONS[:1]))

    def answer(self) -> None:
        if self.moment:
            self.answered.add((self.moment.seat, self.moment.move))
            self.show(self.moment)

    def act_out(self, *versions: str) -> None:
        if self.moment:
            self._showing.start(self._act_out(self.moment, versions))

    def _work(self) -> Script:
        """Paints only when there is news."""
        told = (0, 0)
        for _slice in self._review_work:
            news = (len(self.moments), int(self.review.progress / _PROGRESS_STEP))
            if self.awaits_a_moment and self.next_moment:
                self.show_next()
            yield None if news == told else 0
            told = news
        if self.awaits_a_moment:
            self.show_next()

    def _act_out(self, moment: Moment, versions: Sequence[str]) -> Script:
        played = [self.timeline.move_at(moment.move + step) for step in range(moment.length)]
        for number, version in enumerate(versions):
            if number:
                yield round(_TIME_TO_LOOK * self.venue.settings.pace)
            self.acting = version
            self._lay_out(moment.move)
            yield from self._play(moment.better if self.acting == "better" else played)
        if not moment.better:
            self.host.sound("cheer")

    def _play(self, moves: Sequence[Move]) -> Script:
        pause = _TIME_TO_LOOK
        for move in moves:
            events = yield from self.turns.act_out(move, round(pause * self.venue.settings.pace))
            yield from self.turns.show(events)
            pause = _BETWEEN_MOVES

    def _lay_out(self, played: int) -> None:
        session = self.session
        self.timeline.go_to(played)
        session.open_hands = self.moment is None
        self.host.notes.forget_turn()
        if self.moment:
            session.pass_device(session.sight.handed_to(self.moment.seat))
        self.set_position(self.timeline, self.host.notes.kept)
