"""A match, the arena, and whether the conformance checks can fail."""

from dataclasses import replace

import pytest

from lapboard import Match, Record, arena, finish
from lapboard.conformance import BrokenInvariant, check_playthrough
from lapboard.files import limits
from lapboard.games.junior_rummy.game import GAME
from lapboard.move import Move
from tests.core.samples import random_record, refusal

SETUP = {"hands": ["b2 b3 p5", "g1 g2"], "stock": "y6", "discard": "b1"}
START = Record("junior-rummy", setup=SETUP)


def test_a_record_holds_moves_in_their_own_spelling():
    match = Match(replace(START, game=" Junior-Rummy ", moves=("0  DRAW Discard",)))
    assert (match.record.game, match.record.moves) == ("junior-rummy", ("0 draw discard",))
    assert match.last_move == Move(0, "draw", ("discard",))


def test_neither_a_check_nor_a_refused_move_changes_anything():
    match = Match(START)
    match.check("0 draw stock")
    assert refusal(match.play, "5 draw stock").code == "no-such-seat"
    assert refusal(match.check, "1 draw stock").code == "not-your-turn"
    assert (match.record, match.view(0)) == (Match(START).record, Match(START).view(0))


def test_undo_shortens_the_record_and_survives_a_reload():
    match = Match(replace(START, moves=("0 draw discard", "0 meld b1 b2 b3")))
    match.undo()
    assert (match.record.moves, match.summary()["table"]) == (("0 draw discard",), [])
    match.undo()
    assert refusal(match.undo).code == "cannot-undo"


def test_an_illegal_move_in_a_record_is_named_by_its_number():
    record = replace(START, moves=("0 draw stock", "0 draw stock"))
    assert str(refusal(Match, record)).startswith("move 2: ")


def test_no_move_follows_the_end():
    match = Match(random_record("junior-rummy", limits.MOVES))
    assert refusal(match.play, "0 next").code == "game-over"


def test_a_game_stops_at_the_limit_on_moves(monkeypatch):
    monkeypatch.setattr(limits, "MOVES", 1)
    match = Match(replace(START, moves=("0 draw stock",)))
    assert refusal(match.play, "0 discard y6").code == "too-many-moves"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"game": "chess"}, "unknown-game"),
        ({"players": 5}, "seat-count"),
        ({"first": 2}, "wrong-type"),
        ({"rules": 99}, "newer-version"),
        ({"players": 3, "setup": SETUP}, "entry-per-seat"),
    ],
)
def test_an_impossible_start_is_refused(fields, code):
    assert refusal(Match, replace(Record("junior-rummy"), **fields)).code == code


def test_a_computer_player_chooses_alike_after_a_reload():
    match = Match(Record("junior-rummy", seed=2))
    for _ in range(20):
        move = finish(match.think(match.to_act[0], "random"))
        assert finish(Match(match.record).think(match.to_act[0], "random")) == move
        match.play(move)


def test_the_arena_rotates_seats_over_the_same_deals(monkeypatch):
    games = []
    play_out = arena.play_out

    def watched(record, seated):
        games.append((record.seed, seated))
        return play_out(record, seated)

    monkeypatch.setattr(arena, "play_out", watched)
    standings = arena.run_arena("junior-rummy", ["random", "greedy"], 4, seed=1)
    assert [seated[0] for _, seated in games] == ["random", "greedy"] * 2
    assert games[0][0] == games[1][0] != games[2][0] == games[3][0]
    assert [share.mean for share in standings.wins] == [0, 1]


def test_the_interval_is_the_normal_one():
    assert arena.estimate([0, 1] * 50) == pytest.approx((0.5, 1.96 * (0.25 / 99) ** 0.5))


def showing_the_stock(view):
    return lambda state, seat: view(state, seat)._replace(drawn=state.stock[:1])


def showing_the_seed(view):
    return lambda state, seat: view(state, seat)._replace(round=state.seed)


def losing_a_card(apply):
    return lambda state, move: apply(state, move)._replace(stock=state.stock[2:])


def ignoring_stray_words(apply):
    def lenient(state, move):
        return apply(state, move._replace(args=tuple(word for word in move.args if word != "?")))

    return lenient


@pytest.mark.parametrize(
    ("method", "fault", "invariant"),
    [
        ("view", showing_the_stock, "a view holds nothing hidden"),
        ("view", showing_the_seed, "a view holds nothing hidden"),
        ("apply", losing_a_card, "cards are conserved"),
        ("apply", ignoring_stray_words, "a stray word is refused"),
    ],
)
def test_conformance_catches_a_faulty_game(monkeypatch, method, fault, invariant):
    monkeypatch.setattr(GAME, method, fault(getattr(GAME, method)))
    with pytest.raises(BrokenInvariant, match=invariant):
        check_playthrough(Record("junior-rummy", 2, seed=1), probe_rate=1, levels=())
