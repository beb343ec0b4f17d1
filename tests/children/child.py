"""A child who can't read, and touches only what the hand points at."""

from lapboard.files.edited import Person
from lapboard_ui.storage.family import seat_for
from tests.family.household import A_DAY, MIA
from tests.ui.fake_device import FakeTablet

LONGEST_WAIT = 45_000
_GLANCE = 500


def wait_for_the_hand(tablet):
    for _ in range(LONGEST_WAIT // _GLANCE):
        if pointed := tablet.frame["pointer"]:
            assert tablet.elements[pointed]["usable"], f"the hand points at #{pointed} in vain"
            return pointed
        tablet.wait(_GLANCE)
    raise AssertionError(f"no hand shows the way: {tablet.text}")


def follow_the_hand(tablet, until, most_taps=3000):
    """The controls that were tapped, the last being `until`."""
    tapped = []
    while until not in tapped[-1:]:
        assert len(tapped) < most_taps, f"the hand goes in circles: {tapped[-12:]}"
        tapped.append(wait_for_the_hand(tablet))
        if "data-peek" in tablet.elements[tapped[-1]]:
            tablet.hold(tapped[-1])
            tablet.release()
        else:
            tablet.tap(tapped[-1])
        tablet.wait(_GLANCE)
    return tapped


def household(*help_levels, game="junior-rummy", computers=(), options=None):
    """A device on whose shelf these people last played together."""
    tablet = FakeTablet()
    people = [
        Person(f"person-{number}", name, avatar, level)
        for number, (level, (name, avatar)) in enumerate(
            zip(help_levels, (("Mia", "fox"), ("Ben", "rabbit"), ("Oma", "owl")), strict=False)
        )
    ]
    for person in people:
        tablet.family.keep(person)
    seats = [seat._asdict() for seat in (*map(seat_for, people), *computers)]
    tablet.app.store.write(f"lineup:{game}", {"seats": seats, "options": options or {}})
    return tablet.reloaded()


def play_for(tablet, days, rounds_a_day):
    """How many things are new in Mia's garden on each day."""
    new = []
    for day in range(days):
        before = len(tablet.family.gardens.of(MIA.person).things)
        tablet.family.gardens.count_rounds(MIA.person, f"game-{day}", rounds_a_day)
        tablet.app.go.shelf()
        tablet.app.receive("storage")
        tablet.tap("garden")
        follow_the_hand(tablet, until="close-done")
        new.append(len(tablet.family.gardens.of(MIA.person).things) - before)
        tablet.device.now += A_DAY
    return new
