"""The timer that makes one round the last: once, or after so many minutes of each day."""

from typing import Literal

from lapboard_ui.storage.store import Store

KEY = "play-time"
MINUTE = 60_000
MINUTES = (10, 20, 30, 45)

Stage = Literal["off", "running", "last-round", "resting"]

# A timer that nobody has ended must not spoil the next day.
_LAPSES_AFTER = 120 * MINUTE
# An open app is heard from every minute, so a longer silence was no play.
_LONGEST_SILENCE = 2 * MINUTE
_NOTED_EVERY = MINUTE // 4


class PlayTime:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_seen: int | None = None

    def follow_the_clock(self, is_in_sight: bool) -> None:
        """A clock that was set back gives no more time. What is known to be used stays used."""
        now, last_seen = self._store.now(), self._last_seen
        self._last_seen = now
        if self.is_daily:
            self._count_the_day(now, is_in_sight)
        elif (last_seen is None or now < last_seen) and now < (since := self._number("since")):
            self._change(since=now - max(0, (last_seen or 0) - since))

    @property
    def stage(self) -> Stage:
        if not self.minutes:
            return "off"
        has_lapsed = self.milliseconds_left < -_LAPSES_AFTER and not self.is_daily
        stage = self._store.read_object(KEY).get("stage")
        if has_lapsed or stage == "off":
            return "off"
        return "resting" if stage == "resting" else "last-round" if stage else "running"

    @property
    def is_daily(self) -> bool:
        return bool(self._number("day"))

    @property
    def is_resting(self) -> bool:
        return self.stage == "resting"

    @property
    def has_called_the_last_round(self) -> bool:
        return self.stage in ("last-round", "resting")

    @property
    def is_up(self) -> bool:
        stage = self.stage
        return self.milliseconds_left <= 0 if stage == "running" else stage != "off"

    @property
    def minutes(self) -> int:
        return self._number("minutes")

    @property
    def milliseconds_left(self) -> int:
        return self._number("since") + self.minutes * MINUTE - self._store.now()

    @property
    def minutes_left(self) -> int:
        return max(0, -(-self.milliseconds_left // MINUTE))

    def start(self, minutes: int, is_daily: bool) -> None:
        now = self._store.now()
        daily = {"day": self._store.today(), "seen": now} if is_daily else {}
        self._store.write(KEY, {"minutes": minutes, "since": now, **daily})

    def stop(self) -> None:
        self._store.remove(KEY)

    def end_the_rest(self) -> None:
        """A daily allowance is back tomorrow."""
        if self.is_daily:
            self.reach("off")
        else:
            self.stop()

    def reach(self, stage: Stage) -> None:
        self._change(stage=stage)

    def _count_the_day(self, now: int, is_in_sight: bool) -> None:
        """Time away from the app moves the start along with it."""
        silence = now - self._number("seen")
        if self._store.today() > self._number("day"):
            self.start(self.minutes, is_daily=True)
        elif not is_in_sight or not 0 <= silence <= _LONGEST_SILENCE:
            self._change(since=self._number("since") + silence, seen=now, day=self._store.today())
        elif silence >= _NOTED_EVERY:
            self._change(seen=now)

    def _change(self, **values: object) -> None:
        self._store.write(KEY, {**self._store.read_object(KEY), **values})

    def _number(self, name: str) -> int:
        value = self._store.read_object(KEY).get(name)
        return value if isinstance(value, int) else 0
