"""A device with years of games, made without playing each."""

from dataclasses import replace
from functools import cache

from lapboard import GAME_IDS, Match
from lapboard.files.backup import FinishedGame
from lapboard.files.edited import Person
from lapboard.files.history import Highlight, volumes_of
from lapboard.files.result import local_day
from lapboard.files.save import Save
from lapboard.games import find_game
from lapboard.practice.standings import result_of
from lapboard.replay import lean
from lapboard.rng import Rng
from lapboard_ui.kit.art import PEOPLE_AVATARS
from lapboard_ui.storage.family import seat_for
from tests.family.household import A_DAY, at_home, whole_game

SIX = [
    Person(f"19b5e2c0a11-0c5d77e{number}", "Maximiliane-Theresia", avatar)
    for number, avatar in enumerate(list(PEOPLE_AVATARS)[:6])
]


@cache
def at_a_full_table(game_id):
    record = lean(whole_game(game_id, find_game(game_id).seat_counts()[-1]))
    save = Save("any", record, (), finished=True)
    return replace(save, result=result_of(save, Match(record)))


def with_games(count, apart=A_DAY, games=GAME_IDS, until=None):
    """A family of six with the longest of ids and names. Each game has the moves of a real one."""
    tablet, rng, entries = at_home(SIX), Rng(1), []
    highlight = Highlight(1, "called-bluff", {"card": "ambassador", "target": 2})
    for number in range(count):
        like = at_a_full_table(rng.choice(games))
        seats = tuple(rng.shuffled(map(seat_for, SIX))[: like.record.players])
        now = (until or tablet.device.now) - number * apart
        key, seconds = f"{rng.next() >> 16:012x}", now // 1000
        result = like.result._replace(id=key, day=local_day(seconds), order=seconds)
        save = replace(like, id=f"{now:011x}-{key[:8]}", seats=seats, updated=now, result=result)
        game = FinishedGame.of(save)
        tablet.device.database[game.id] = game.text
        entries.append(game.entry._replace(is_reviewed=True, highlight=highlight))
    for volume in volumes_of(entries):
        tablet.home.history.volumes.add(volume)
    tablet.home.history.totals()
    return tablet
