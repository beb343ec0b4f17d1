"""Games, saves and backups for the tests of the shared code."""

from functools import cache

import pytest

from lapboard import Match, Record, Refusal
from lapboard.files.backup import Backup
from lapboard.files.edited import Person
from lapboard.files.save import Save, Seat
from lapboard.games import find_game
from lapboard.replay import lean
from lapboard.rng import Rng

ZOE = Person("zoe", "Zoë 李", "fox", "full")


@cache
def random_record(game_id, moves=30, seed=1):
    """A game at a full table, some random moves in."""
    match = Match(Record(game_id, find_game(game_id).seat_counts()[-1], seed=seed))
    rng = Rng(seed)
    while match.played < moves and not match.winners:
        match.play(rng.choice(match.legal_moves(rng.choice(match.to_act))))
    return lean(match.record)


def save_of(game_id, moves=30):
    record = random_record(game_id, moves)
    seats = (
        Seat(ZOE.name, "fox", person="zoe"),
        *[Seat("Bo", "owl", "easy")] * (record.players - 1),
    )
    return Save(f"a-{game_id}", record, seats, updated=5, notes={"order": "p1 p2"})


def backup_of(*game_ids):
    return Backup(tuple(map(save_of, game_ids)), (ZOE,))


def refusal(call, *arguments):
    with pytest.raises(Refusal) as refused:
        call(*arguments)
    return refused.value
