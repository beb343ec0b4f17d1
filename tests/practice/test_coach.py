"""What the coach says, and what it may base that on."""

import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from lapboard import Match, Record, Refusal, finish
from lapboard.arena import play_out
from lapboard.games import find_game
from lapboard.help.coach import Finding
from lapboard.practice.review import Review
from lapboard.replay import Timeline
from lapboard.rng import Rng
from lapboard_cli.main import main
from tests.command import lapboard
from tests.games.features import WITH_A_COACH

CASES = Path(__file__).parents[1] / "cases" / "coach"


def moments_of(record, seat=0):
    review = Review(Timeline(record))
    review.moments = {seat: []}
    finish(review.work())
    return review.moments[seat]


def slips_of(record):
    return [(moment.move, moment.reason) for moment in moments_of(record) if moment.better]


@pytest.mark.parametrize("path", sorted(CASES.iterdir()), ids=lambda path: path.stem)
def test_every_case_holds(path, subtests):
    cases = map(json.loads, path.read_text().splitlines())
    for case, result in zip(cases, lapboard("review", path).results, strict=True):
        with subtests.test(case["name"]):
            own = [moment for moment in result["moments"] if moment["seat"] == case["seat"]]
            slips = [moment["move"] for moment in own if moment["kind"] == "slip"]
            if "slip" in case:
                assert slips == ([] if case["slip"] is None else [case["slip"]])
            good = {moment["move"] for moment in own if moment["kind"] == "good"}
            assert good.isdisjoint(case.get("not_good", ()))


@pytest.mark.parametrize("game_id", WITH_A_COACH)
def test_at_most_three_a_good_one_first_and_better_moves_can_be_played(game_id):
    seats, kinds = find_game(game_id).seat_counts()[0], set()
    for seed in range(2 if game_id == "brandeln" else 8):
        record = play_out(Record(game_id, seats, seed=seed), ["easy"] * seats).record
        moments = moments_of(record)
        assert len({moment.move for moment in moments}) == len(moments) <= 3
        assert moments[:1] == [it for it in moments if it.kind == "good"][:1] or all(
            moment.kind == "slip" for moment in moments
        )
        for moment in moments:
            kinds.add(moment.kind)
            match = Match(replace(record, moves=record.moves[: moment.move]))
            assert all(move.seat == 0 for move in moment.better)
            for move in moment.better:
                match.play(move)
            if moment.reason in ("could-go-out", "could-take-and-go-out"):
                assert match.summary()["hands"][0] == ""
    assert kinds == {"good", "slip"}


def unfinished_round(game_id, seed):
    """As a setup, so that the hidden cards can be laid out another way."""
    seats = max(3, find_game(game_id).seat_counts()[0])
    dealt = Match(Record(game_id, seats, seed=seed)).summary()
    match = Match(Record(game_id, setup={"hands": dealt["hands"]}, seed=seed))
    while match.summary()["turn"] is not None:
        choices = (match.think(seat, "easy" if seat else "random") for seat in match.to_act)
        match.play(next(filter(None, map(finish, choices))))
    return replace(match.record, moves=match.record.moves[:-6])


def with_hidden_cards_redealt(record, rng):
    """Swaps of others' cards that leave every move legal, and all that seat 0 sees the same."""

    def seen(timeline):
        return [timeline.view_at(number, 0) for number in range(len(timeline.moves) + 1)]

    views = seen(Timeline(record))
    for _ in range(25):
        hands = [hand.split() for hand in record.setup["hands"]]
        one, other, *_ = rng.shuffled(hands[1:])
        here, there = rng.below(len(one)), rng.below(len(other))
        one[here], other[there] = other[there], one[here]
        swapped = replace(record, setup={"hands": list(map(" ".join, hands))})
        for candidate in (replace(swapped, seed=rng.next() >> 11), swapped):
            try:
                if seen(Timeline(candidate)) == views:
                    record = candidate
                    break
            except Refusal:
                continue
    return record


def redealt_pairs(game_id):
    for seed in range(8):
        whole = unfinished_round(game_id, seed)
        record = replace(whole, moves=whole.moves[: 6 + 4 * seed])
        other = with_hidden_cards_redealt(record, Rng(seed))
        if other.setup != record.setup:
            yield record, other


@pytest.mark.slow
@pytest.mark.parametrize("game_id", WITH_A_COACH)
def test_cards_that_a_seat_could_not_see_change_none_of_its_moments(game_id):
    compared = []
    for record, other in redealt_pairs(game_id):
        compared += moments_of(record)
        assert moments_of(other) == moments_of(record)
    assert len(compared) >= 3


def test_a_coach_who_peeks_is_found_out(monkeypatch):
    def all_seeing(timeline, played, seat=None, view_at=Timeline.view_at):
        return view_at(timeline, played, seat)._replace(hand=view_at(timeline, played, 1).hand)

    pairs = list(redealt_pairs("brandeln"))
    coach = type(find_game("brandeln").coach())
    monkeypatch.setattr(Timeline, "view_at", all_seeing)
    monkeypatch.setattr(coach, "praise", lambda _, it: Finding(" ".join(it.view.hand), 1))
    monkeypatch.setattr(coach, "slip", lambda *_: iter(()))
    assert any(moments_of(record) != moments_of(other) for record, other in pairs)


def junior(*moves, options=None, **setup):
    return Record("junior-rummy", options=options or {}, setup=setup, moves=moves)


def coup(*moves, **setup):
    return Record("coup", setup=setup, moves=moves)


@pytest.mark.parametrize(
    ("record", "slips"),
    [
        (
            junior(
                "0 draw stock",
                "0 discard b1",
                hands=["p1 p2 y6", "g4 g5"],
                stock="b1",
                discard="p3",
            ),
            [(0, "could-take-and-go-out")],
        ),
        (
            junior("0 draw stock", "0 discard J", hands=["J p1 y6 b3 g5", "g4 g1 b6"], stock="y2"),
            [(1, "threw-joker")],
        ),
        (
            junior(
                "0 draw stock",
                "0 discard p3",
                options={"minus_points": True},
                hands=["p1 p2 y6", "g4 g5 b1"],
                stock="p3",
                stars=[2, 0],
                minus=[60, 0],
            ),
            [],
        ),
        (
            coup("1 tax", "* allow", hands=["duke duke", "captain"], lost=["", "duke"], first=1),
            [(1, "missed-bluff")],
        ),
        (coup("1 tax", "* allow", hands=["duke duke", "captain"], first=1), []),
        (coup("1 tax", "0 challenge", "1 reveal duke", hands=["captain", "duke"], first=1), []),
    ],
)
def test_only_what_was_certain_is_a_slip(record, slips):
    assert slips_of(record) == slips


def test_with_nothing_to_praise_the_first_slip_does_not_wait_for_the_rest():
    record = play_out(Record("brandeln", 4, {"deals": 4}, 27), ["easy"] * 4).record
    review = Review(Timeline(record))
    review.moments = {0: []}
    next(_slice for _slice in review.work() if review.moments[0])
    assert [moment.kind for moment in review.moments[0]] == ["slip"]
    assert review.progress < 0.5


def test_an_illegal_move_ends_the_review_there(tmp_path):
    record = coup("0 income", "0 income", hands=["duke", "captain"], coins=[7, 2])
    (tmp_path / "game.json").write_text(json.dumps(record.to_json()))
    [result] = lapboard("review", tmp_path / "game.json").results
    assert result["played"] == 1 and result["refused"]
    assert result["moments"][0]["better"] == ["0 coup 1"]


@pytest.mark.parametrize("stream", ["stdin", "stdout"])
def test_a_closed_stream_gets_one_line(stream, monkeypatch, capsys):
    monkeypatch.setattr(sys, stream, None)
    assert main(["review", "-"]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert line.endswith("put is closed")
