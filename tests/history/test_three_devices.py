"""Random lives of a family on three devices, with a fault at every write, against the paper."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

import pytest

from lapboard import Record
from lapboard.files.edited import NightPlan, Person
from lapboard.files.save import Save, Seat
from lapboard.rng import Rng
from lapboard_ui.storage.family import free_avatar
from lapboard_ui.storage.history.totals import Totals
from tests.family.household import A_DAY
from tests.history.faults import after_each_fault
from tests.history.model import HERE, REMOVED, ROBOT, Game, Paper
from tests.history.screens import figures_on
from tests.ui.fake_device import FakeTablet, Storage

CARDS = ("duke", "captain", "contessa")
DEEDS = Counter(play=5, night=6, take_in=7, begin=3, finish=2, delete=1)
DEEDS.update(add_person=1, rename=2, remove=1, join=1, bring_back=1)
CLOCK_ERRORS = (0, 0, -A_DAY, -400 * A_DAY, 45 * A_DAY)


def last_moves(count):
    """Each has one card left. From the last seat on they strike each other, and seat 0 wins."""
    if count == 2:
        return ("0 coup 1", "1 lose captain")
    return ("1 coup 2", "2 lose contessa", "0 coup 1", "1 lose captain")


class Device:
    """Each deed changes the paper, and returns what to do on the tablet. That may be repeated."""

    def __init__(self, life):
        self.life, self.rng = life, life.rng
        self.storage, self.paper = Storage(), Paper()
        self.now = self.clock_error = 0
        self.own_nights = set()

    def some_people(self, count):
        return self.rng.shuffled(self.paper.people)[:count]

    def add_person(self):
        key, name = f"person-{self.life.number():03}", f"Name{self.life.number()}"
        self.paper.write(self.paper.names, key, name, self.now)

        def act(tablet):
            free = free_avatar([person.avatar for person in tablet.family.people()])
            tablet.family.keep(tablet.family.find(key) or Person(key, name, free))

        return act

    def rename(self):
        [person], name = self.some_people(1), f"Name{self.life.number()}"
        self.paper.write(self.paper.names, person, name, self.now)

        def act(tablet):
            tablet.tap("family", f"edit-person-{person}")
            tablet.type("name", name)

        return act

    def remove(self):
        [person] = self.some_people(1)
        self.paper.write(self.paper.fates, person, REMOVED, self.now)
        return lambda tablet: tablet.family.find(person) and tablet.family.remove(person)

    def join(self):
        staying, other = self.some_people(2)
        self.paper.write(self.paper.fates, other, staying, self.now)

        def act(tablet):
            if tablet.family.find(other).id == other:
                tablet.tap("family", "join-people", f"twin-{staying}", f"twin-{other}", "join")

        return act

    def bring_back(self):
        gone = sorted(self.paper.names.keys() - self.paper.people)
        if not gone:
            return None
        person = self.rng.choice(gone)
        self.paper.write(self.paper.fates, person, HERE, self.now)
        return lambda tablet: tablet.family.bring_back(person)

    def new_game(self):
        players = [*self.some_people(self.rng.choice((2, 3))), ROBOT]
        finishers = tuple(self.rng.shuffled(players[self.rng.below(2) :][:3]))
        return Game(self.life.number(), finishers, for_fun=self.rng.chance(0.15))

    def begin(self):
        game = self.new_game()
        self.paper.begun.add(game)
        return lambda tablet: tablet.library.keep(save_of(game))

    def play(self, game=None, notes=None):
        game = game or self.new_game()
        self.paper.finish(game, self.now)

        def act(tablet):
            save = replace(save_of(game), notes=notes or {})
            if any(entry.save == save.id for entry in tablet.home.history.newest_first()):
                return
            record = replace(save.record, moves=last_moves(len(save.seats)))
            tablet.library.keep(replace(save, record=record))
            tablet.app.go.resume(save.id)
            tablet.wait(100)
            tablet.app.go.shelf()
            tablet.app.receive("act", "")
            tablet.wait(100)

        return act

    def finish(self):
        return self.paper.unfinished and self.play(self.rng.choice(self.paper.unfinished))

    def delete(self):
        if not self.paper.unfinished:
            return None
        game = self.rng.choice(self.paper.unfinished)
        self.paper.deleted.add(game)
        return lambda tablet: tablet.home.deleted_games.delete(save_of(game).id)

    def night(self):
        paper, night = self.paper, self.paper.night
        if night is None:
            plan = NightPlan(f"n{self.life.number():03}", tuple(self.some_people(3)), ("coup",) * 2)
            paper.nights[plan.id] = plan.people
            self.own_nights.add(plan.id)
            return lambda tablet: tablet.home.nights.plans.add(plan)
        played = len(paper.games_of(night))
        if played == 2:
            paper.put_away.add(night)
            return lambda tablet: tablet.home.nights.put_away(night)
        finishers = tuple(self.rng.shuffled([*paper.board(night), ROBOT][:3]))
        game = Game(self.life.number(), finishers, night=night)
        return night in self.own_nights and self.play(game, {"night": f"{night} {played}"})

    def take_in(self):
        source = self.rng.choice([it for it in self.life.devices if it is not self])
        self.life.files.append((FakeTablet(source.storage).backup(), deepcopy(source.paper)))
        file, paper = (
            self.life.files[-1] if self.rng.chance(0.6) else self.rng.choice(self.life.files)
        )
        self.paper.copy_from(paper)
        return lambda tablet: tablet.import_file(file)


def save_of(game):
    count = len(game.finishers)
    seats = [
        Seat("", "robot", "easy") if it == ROBOT else Seat("", "fox", person=it)
        for it in game.finishers
    ]
    setup = {"hands": list(CARDS[:count]), "lost": ["assassin"] * count, "coins": [7] * count}
    setup["first"] = count - 2
    record = Record("coup", count, seed=game.number, setup=setup, rules=1)
    marks = ("stand-in",) * game.for_fun
    return Save(f"game-{game.number}", record, tuple(seats), marks=marks)


class Life:
    def __init__(self, seed):
        self.rng, self.files, self.now = Rng(seed), [], 1_800_000_000_000
        self.number = iter(range(1, 10**6)).__next__
        self.devices = [Device(self) for _ in range(3)]

    def step(self, with_faults):
        device = self.rng.choice(self.devices)
        self.now += self.rng.below(3 * A_DAY)
        if self.rng.chance(0.2):
            device.clock_error = self.rng.choice(CLOCK_ERRORS)
        device.now = self.now + device.clock_error
        deed = self.rng.choice(list(DEEDS.elements()))
        if len(device.paper.people) < 2 and deed != "take_in":
            deed = "add_person"
        act = getattr(device, deed)()
        if not act:
            return
        for fault, storage in (
            after_each_fault(device.storage, device.now, act) if with_faults else ()
        ):
            assert_agree(storage, device, f"{deed}, {fault}")
        act(FakeTablet(device.storage, now=device.now))
        assert_agree(device.storage, device, deed)

    def meet(self):
        """Each takes in the others' backups."""
        files = [(FakeTablet(it.storage).backup(), deepcopy(it.paper)) for it in self.devices]
        for device in self.devices:
            for file, paper in self.rng.shuffled(files):
                FakeTablet(device.storage).import_file(file)
                device.paper.copy_from(paper)


def assert_agree(storage, device, when):
    tablet = FakeTablet(storage, now=device.now)
    assert figures_on(tablet) == device.paper.figures(), when
    at_hand = {save.result.id for save in tablet.library.finished()} | set(storage.database)
    assert {entry.id for entry in tablet.home.history.newest_first()} <= at_hand, when


def live(seed, steps, with_faults=lambda step: False):
    life = Life(seed)
    for step in range(steps):
        life.step(with_faults(step))
    life.meet()
    for device in life.devices:
        assert_agree(device.storage, device, "after meeting")
        device.storage.pop("lapboard:totals", None)
        assert_agree(device.storage, life.devices[0], "without the cache")


@pytest.mark.parametrize("seed", range(2))
def test_every_figure_is_that_of_the_paper(seed):
    live(seed, 60)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4, 6))
def test_also_with_a_fault_at_every_write(seed):
    live(seed, 30, with_faults=lambda step: True)


def test_the_check_notices_a_game_that_counts_twice(monkeypatch):
    take = Totals._take_wins
    monkeypatch.setattr(Totals, "_take_wins", lambda *given: take(*given) or take(*given))
    with pytest.raises(AssertionError, match=r"play|finish|night"):
        live(0, 60)
