"""A fault at one write, to localStorage or to the database."""

from tests.ui.fake_device import FakeTablet, Storage

KINDS = ("switched off", "full")


class SwitchedOff(BaseException):
    """The app gets no chance to answer it."""


class Faulty(Storage):
    """From its write number `fails_at` on it takes nothing, until it is mended."""

    def __init__(self, storage, kind=None, fails_at=None):
        super().__init__(storage)
        self.database = dict(storage.database)
        self.kind = kind
        self.fails_at = fails_at
        self.writes = 0

    def takes_a_write(self, frees_room=False):
        self.writes += 1
        if self.fails_at is None or self.writes <= self.fails_at:
            return True
        if self.kind == "switched off":
            raise SwitchedOff
        return frees_room

    def mend(self):
        self.fails_at = None


class FaultyTablet(FakeTablet):
    def prepare(self, device):
        storage, write, remove = device.storage, device.write, device.remove
        to_database = device.write_to_database

        def write_if_it_can(key, text):
            is_smaller = len(text) <= len(storage.get(key, ""))
            return storage.takes_a_write(is_smaller) and write(key, text)

        device.write = write_if_it_can
        device.remove = lambda key: storage.takes_a_write(frees_room=True) and remove(key)
        device.write_to_database = lambda texts: storage.takes_a_write() and to_database(texts)


class CrampedTablet(FakeTablet):
    """Its storage holds so many characters."""

    def __init__(self, storage, room):
        self._room = room
        super().__init__(storage)

    def prepare(self, device):
        write = device.write

        def write_if_it_fits(key, text):
            return sum(map(len, {**device.storage, key: text}.values())) <= self._room and write(
                key, text
            )

        device.write = write_if_it_fits


def after_each_fault(storage, now, act):
    """What storage holds once `act` has met each fault, and has been tried again."""
    clean = Faulty(storage)
    act(FaultyTablet(clean, now=now))
    for kind in KINDS:
        for number in range(clean.writes):
            faulty = Faulty(storage, kind, number)
            try:
                tablet = FaultyTablet(faulty, now=now)
                act(tablet)
                faulty.mend()
                tablet.app.receive("visibility", "hidden")
            except SwitchedOff:
                faulty.mend()
            act(FakeTablet(faulty, now=now))
            yield f"{kind} at write {number}", faulty
