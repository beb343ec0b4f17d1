"""A family, and games that end at its table."""

from functools import cache

from lapboard import Record, finish
from lapboard.arena import play_out
from lapboard.files.edited import Person
from lapboard.files.save import Seat
from lapboard_ui.storage.family import seat_for
from lapboard_ui.storage.lineups import Lineup
from tests.ui.fake_device import FakeTablet

FAMILY = (
    Person("a-mia", "Mia", "fox", "full"),
    Person("b-ben", "Ben", "bear"),
    Person("c-max", "Maximiliane-Theresia", "owl", "none", colour=1),
)
MIA, BEN, MAX = PEOPLE = tuple(map(seat_for, FAMILY))
RIVAL = Seat("", "octopus", "fair")
A_DAY = 24 * 60 * 60 * 1000


def at_home(family=FAMILY):
    tablet = FakeTablet()
    for person in family:
        tablet.family.keep(person)
    return tablet.reloaded()


@cache
def whole_game(game_id, seats, seed=0, winner=None):
    """With a `winner`, the first game from that seed on which that seat alone wins."""
    match = play_out(Record(game_id, seats, seed=seed), ["fair"] * seats)
    return (
        match.record
        if winner is None or match.winners == (winner,)
        else whole_game(game_id, seats, seed + 1, winner)
    )


def finish_game(tablet, record, seated, notes=None, marks=()):
    """As if its last move had just been made. The end screen stays open."""
    lineup = Lineup(list(seated), {}, notes=notes or {})
    tablet.app.go.resume(tablet.library.begin(record, lineup, marks))
    tablet.wait(60_000)
    tablet.app.receive("storage")
    return tablet.mode.save


def duel(tablet, seed, winner=0, **more):
    return finish_game(tablet, whole_game("coup", 2, seed * 50, winner), (MIA, BEN), **more)


def entries_of(tablet):
    return finish(tablet.home.history.all_entries())


def take_in(tablet, *files):
    for file in files:
        tablet.app.go.shelf()
        tablet.import_file(file)
        tablet.tap("close-done")
    return tablet


def records(tablet):
    """Each person's id, wins and games."""
    tallies = {person.id: tablet.tally(person.id) for person in tablet.family.people()}
    return [(key, tally.wins, tally.played) for key, tally in tallies.items()]


def to_the_shelf(tablet):
    tablet.tap("shelf-ended")
    return tablet
