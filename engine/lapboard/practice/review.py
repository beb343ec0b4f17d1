"""The moments of a game that are worth a second look."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from lapboard.errors import Param
from lapboard.files.save import Save, Seat
from lapboard.games import find_game
from lapboard.help.coach import Decision, Finding
from lapboard.move import EVERYONE, Move
from lapboard.replay import Timeline
from lapboard.rng import Rng
from lapboard.slices import Thinking

MOST_MOMENTS = 3
_DECISIONS_PER_SLICE = 20


class Moment(NamedTuple):
    """`move` counts from 0, and `length` moves show it. A slip has the seat's `better` ones."""

    move: int
    seat: int
    reason: str
    params: Mapping[str, Param]
    weight: float
    better: tuple[Move, ...] = ()
    length: int = 1

    @property
    def kind(self) -> str:
        return "slip" if self.better else "good"

    def to_json(self) -> dict[str, object]:
        better = {"better": list(map(str, self.better))} if self.better else {}
        told = {"kind": self.kind, "reason": self.reason, "params": dict(self.params)}
        return {"move": self.move, "seat": self.seat, **told, **better}


class Review:
    """`moments` only ever grows, so each can be shown as soon as it is there.

    With a `save`, only people's own moves are coached, and those with full help are only praised.
    """

    def __init__(self, timeline: Timeline, save: Save | None = None) -> None:
        self._timeline = timeline
        self._save = save
        self._coach = find_game(timeline.record.game).coach()
        seats = save.seats if save else [Seat("", "")] * timeline.players
        people = [number for number, seat in enumerate(seats) if seat.level is None]
        self._only_praised = {number for number in people if seats[number].help == "full"}
        self._slips: dict[tuple[int, int], Finding | None] = {}
        self.moments: dict[int, list[Moment]] = {number: [] for number in people}
        self.progress = 0.0

    def work(self) -> Thinking[None]:
        """Everybody's best move first, because the search for slips takes far longer."""
        made = {}
        for seat in self.moments:
            made[seat] = yield from self._gather(seat)
            yield from self._praise(seat, made[seat], up_to=1)
        searched = [seat for seat in made if seat not in self._only_praised]
        step = 1 / (1 + sum(len(made[seat]) for seat in searched))
        for seat in made:
            if seat in searched:
                yield from self._find_slips(seat, made[seat], step)
            yield from self._praise(seat, made[seat], up_to=MOST_MOMENTS)
        self.progress = 1

    def best_moves(self) -> Thinking[dict[int, Moment]]:
        """One of each person's good moments, and if possible of another kind than the others'."""
        best: dict[int, Moment] = {}
        for seat, good in self.moments.items():
            yield from self._praise(seat, (yield from self._gather(seat)), up_to=MOST_MOMENTS)
            told = {moment.reason for moment in best.values()}
            if good:
                best[seat] = min(good, key=lambda moment: moment.reason in told)
        return best

    def slips(self, seat: int) -> Thinking[list[Moment]]:
        yield from self._find_slips(seat, (yield from self._gather(seat)), step=0)
        return [moment for moment in self.moments[seat] if moment.better]

    def feats(self, seat: int) -> Thinking[set[str]]:
        made = yield from self._gather(seat)
        return set(self._coach.feats([decision for decision, _praise in made]))

    def _gather(self, seat: int) -> Thinking[list[tuple[Decision[Any], Finding | None]]]:
        made = []
        for decision in decisions(self._timeline, seat, self._save):
            made.append((decision, self._coach.praise(decision)))
            if len(made) % _DECISIONS_PER_SLICE == 0:
                yield
        return made

    def _praise(
        self, seat: int, made: Iterable[tuple[Decision[Any], Finding | None]], up_to: int
    ) -> Thinking[None]:
        moments = self.moments[seat]
        for decision, praise in _weightiest_first(made):
            if len(moments) >= up_to:
                return
            is_new = all(praise.reason != moment.reason for moment in moments)
            if is_new and not (yield from self._slip(seat, decision)):
                moments.append(self._moment(decision, praise))

    def _find_slips(
        self, seat: int, made: Iterable[tuple[Decision[Any], Finding | None]], step: float
    ) -> Thinking[None]:
        """The weightiest. Whoever has no moment yet also gets the first, without waiting."""
        moments, found = self.moments[seat], []
        for decision, _praise in made:
            is_searched = self._coach.is_worth_searching(decision)
            slip = (yield from self._slip(seat, decision)) if is_searched else None
            if slip and not moments and (yield from self._is_fair(slip, decision)):
                moments.append(self._moment(decision, slip))
            found.append((decision, slip))
            self.progress += step
        # The same thing overlooked turn after turn is one slip.
        distinct: dict[tuple[int, str], Moment] = {}
        for decision, slip in _weightiest_first(found):
            if len(distinct) == MOST_MOMENTS - 1:
                break
            kind = (decision.round, slip.reason)
            if kind not in distinct and (yield from self._is_fair(slip, decision)):
                distinct[kind] = self._moment(decision, slip)
        in_order = sorted(distinct.values(), key=lambda moment: moment.move)
        moments += [moment for moment in in_order if moment not in moments]

    def _is_fair(self, slip: Finding, decision: Decision[Any]) -> Thinking[bool]:
        if not self._coach.is_worth_telling(slip, decision):
            return False
        return not (yield from self._timeline.was_hinted(decision.move, decision.number))

    def _moment(self, decision: Decision[Any], finding: Finding) -> Moment:
        reason, weight, params, better, proof = finding
        number, length = decision.number, 1
        while len(self._timeline.view_at(number + length).log) < decision.events_before + proof:
            length += 1
        return Moment(number, decision.move.seat, reason, params, weight, better, length)

    def _slip(self, seat: int, decision: Decision[Any]) -> Thinking[Finding | None]:
        key = (seat, decision.number)
        if key not in self._slips:
            yield
            # Not from the game's seed, which is as hidden as the cards that it deals.
            self._slips[key] = yield from self._coach.slip(decision, Rng(decision.number))
        return self._slips[key]


def decisions(timeline: Timeline, seat: int, save: Save | None = None) -> Iterator[Decision[Any]]:
    """The seat's moves, with those that `*` made for it. With a `save`, less a stand-in's."""
    game = find_game(timeline.record.game)
    log = timeline.view_at(len(timeline.moves)).log
    starts = timeline.round_starts()
    for number in range(len(timeline.moves)):
        move = timeline.move_at(number)
        if move.seat not in (seat, EVERYONE) or (save and not save.is_own_move(seat, number)):
            continue
        view = timeline.view_at(number, seat)
        if move.seat == seat or game.legal_moves(view):
            round_number = bisect_right(starts, number)
            after = timeline.view_at(number + 1, seat)
            own = move._replace(seat=seat)
            yield Decision(number, round_number, own, view, after, log, len(view.log))


def _weightiest_first(
    judged: Iterable[tuple[Decision[Any], Finding | None]],
) -> list[tuple[Decision[Any], Finding]]:
    found = [(decision, finding) for decision, finding in judged if finding]
    return sorted(found, key=lambda pair: -pair[1].weight)
