"""The timer that makes one round the last."""

from typing import Literal

from lapboard_ui.storage.store import Store

KEY = "play-time"
MINUTE = 60_000
MINUTES = (10, 20, 30, 45)

Stage = Literal["off", "running", "last-round", "resting"]

# A timer that nobody has ended must not spoil the next day.
_LAPSES_AFTER = 120 * MINUTE


class PlayTime:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._last_seen: int | None = None

    def follow_the_clock(self) -> None:
        """A clock that was set back gives no more time. What is known to be used stays used."""
        now, last_seen = self._store.now(), self._last_seen
        self._last_seen = now
        if (last_seen is None or now < last_seen) and now < (since := self._number("since")):
            used = max(0, (last_seen or 0) - since)
            self._store.write(KEY, {**self._store.read_object(KEY), "since": now - used})

    @property
    def stage(self) -> Stage:
        if not self.minutes or self.milliseconds_left < -_LAPSES_AFTER:
            return "off"
        stage = self._store.read_object(KEY).get("stage")
        return "resting" if stage == "resting" else "last-round" if stage else "running"

    @property
    def is_resting(self) -> bool:
        return self.stage == "resting"

    @property
    def has_called_the_last_round(self) -> bool:
        return self.stage in ("last-round", "resting")

    @property
    def is_up(self) -> bool:
        return self.stage != "off" and self.milliseconds_left <= 0

    @property
    def minutes(self) -> int:
        return self._number("minutes")

    @property
    def milliseconds_left(self) -> int:
        return self._number("since") + self.minutes * MINUTE - self._store.now()

    @property
    def minutes_left(self) -> int:
        return max(0, -(-self.milliseconds_left // MINUTE))

    def start(self, minutes: int) -> None:
        self._store.write(KEY, {"minutes": minutes, "since": self._store.now()})

    def stop(self) -> None:
        self._store.remove(KEY)

    def reach(self, stage: Stage) -> None:
        self._store.write(KEY, {**self._store.read_object(KEY), "stage": stage})

    def _number(self, name: str) -> int:
        value = self._store.read_object(KEY).get(name)
        return value if isinstance(value, int) else 0
