"""What has been removed, and which two people are one."""

from lapboard.files.edited import PERSON, Removal, revision_after
from lapboard_ui.storage.records import Records
from lapboard_ui.storage.store import Store

DAY = 24 * 60 * 60 * 1000
DAYS_KEPT = 30


class Removals:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.records = Records(store, "removed:", Removal.from_json)

    def of(self, kind: str, target: str) -> Removal | None:
        removal = self.records.find(Removal(kind, target).id)
        return removal if removal and not removal.is_undone else None

    def in_force(self, kind: str) -> list[Removal]:
        return [removal for removal in self.records.all(f"{kind}:") if not removal.is_undone]

    def new(self, kind: str, target: str, into: str = "", moves: int = 0) -> Removal:
        now = self._store.now()
        revision = revision_after(self.records.find(Removal(kind, target).id), now)
        return Removal(kind, target, now, into, moves, revision=revision)

    def add(self, kind: str, target: str, into: str = "", moves: int = 0) -> None:
        self.records.add(self.new(kind, target, into, moves))

    def undo(self, kind: str, target: str) -> None:
        if self.of(kind, target):
            self.records.add(self.new(kind, target)._replace(is_undone=True))

    def days_left(self, removal: Removal) -> int:
        """In which it can still be undone."""
        return max(0, DAYS_KEPT - max(0, self._store.now() - removal.at) // DAY)

    def joins(self) -> dict[str, str]:
        """For each person who went into another, who they are now."""
        into = {removal.target: removal.into for removal in self.in_force(PERSON) if removal.into}
        ends = {person_id: _end_of(person_id, into) for person_id in into}
        return {person_id: end for person_id, end in ends.items() if end != person_id}


def _end_of(person_id: str, into: dict[str, str]) -> str:
    """Two devices may have joined the same people in opposite ways. Then the oldest stays."""
    path = [person_id]
    while path[-1] in into:
        following = into[path[-1]]
        if following in path:
            return min(path[path.index(following) :])
        path.append(following)
    return path[-1]
