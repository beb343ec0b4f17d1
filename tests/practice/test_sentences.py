"""The coach says only what happened."""

import re
from pathlib import Path

import pytest

import lapboard.games
from lapboard import Match, Record, finish
from lapboard.arena import play_out
from lapboard.files.save import HANDOVERS_NOTE, STAND_IN, Save, Seat
from lapboard.games import find_game, folder_of
from lapboard.log import Log
from lapboard.practice.review import Moment, Review
from lapboard.replay import Timeline
from lapboard.seats import LEVELS
from tests.games.features import WITH_A_COACH
from tests.practice.sentences import checked_moments, checkers, is_true

CHECKED = [
    game for game in ("junior-rummy", "rummikub", "brandeln", "coup") if game in WITH_A_COACH
]
GAMES = {"junior-rummy": 1, "rummikub": 1, "brandeln": 1, "coup": 12}
SHORT = {"brandeln": {"deals": 4}, "junior-rummy": {"stars_to_win": 1}}


@pytest.mark.slow
@pytest.mark.parametrize("level", ["random", *LEVELS])
@pytest.mark.parametrize("game_id", CHECKED)
def test_no_sentence_is_false(game_id, level):
    seats, said = find_game(game_id).seat_counts()[0], []
    for seed in range(GAMES[game_id]):
        record = Record(game_id, seats + seed % 3, SHORT.get(game_id, {}), seed + 3)
        played = play_out(record, [level, *["fair"] * (record.players - 1)]).record
        said += checked_moments(played, 0) or checked_moments(played, 1)
    assert said
    assert [moment for moment, holds in said if not holds] == []


@pytest.mark.parametrize("game_id", CHECKED)
def test_every_reason_has_a_checker(game_id):
    folder = Path(lapboard.games.__file__).parent / folder_of(game_id) / "help"
    source = "".join(path.read_text() for path in folder.glob("*.py"))
    reasons = set(re.findall(r'(?:Finding|_overlooked)\("([a-z-]+)"', source))
    assert reasons and reasons <= set(checkers(game_id))


BLOCKED = Record(
    "coup",
    setup={"hands": ["assassin duke", "contessa captain"], "coins": [3, 2]},
    moves=("0 assassinate 1", "1 allow", "1 block contessa", "0 allow"),
)


def test_a_false_sentence_is_found_out():
    assert not is_true(BLOCKED, Moment(0, 0, "used-card", {"card": "assassin"}, 1))
    assert is_true(BLOCKED, Moment(2, 1, "blocked", {"card": "contessa"}, 1))


def test_a_praise_is_shown_until_its_outcome():
    [(moment, _holds)] = checked_moments(BLOCKED, 1)
    assert (moment.move, moment.length) == (2, 2)


def test_a_hinted_move_is_never_a_slip(monkeypatch):
    record = Record("coup", setup={"hands": ["duke", "captain"], "coins": [7, 7]})
    hint = finish(Match(record).hint(0))
    wasted = Match(record)
    wasted.play("0 income")
    assert [moment.reason for moment, _ in checked_moments(wasted.record, 0)] == ["could-win"]

    def bad_hint(*_):
        yield
        return hint._replace(move=wasted.last_move)

    monkeypatch.setattr(type(find_game("coup")), "hint", bad_hint)
    assert checked_moments(wasted.record, 0) == []


@pytest.mark.parametrize(
    ("handovers", "coached"),
    [("1@0 1@2", [2]), ("1@2 1@3", []), ("0@0 0@4", [2]), ("", []), ("nonsense", [])],
)
def test_a_stand_in_s_moves_are_not_the_person_s(handovers, coached):
    seats, notes = (Seat("Mia", "fox"), Seat("Ben", "owl")), {HANDOVERS_NOTE: handovers}
    review = Review(Timeline(BLOCKED), Save("a", BLOCKED, seats, notes=notes, marks=(STAND_IN,)))
    finish(review.work())
    assert [moment.move for moment in review.moments[1]] == coached


def test_a_review_reads_each_event_only_so_often(monkeypatch):
    """Counted, since a clock would make the test unreliable."""

    def events_read(turns):
        match = Match(Record("junior-rummy", 2, seed=1))
        for _ in range(turns):
            [seat] = match.to_act
            match.play(f"{seat} draw stock")
            match.play(f"{seat} discard {match.view(seat).hand[0]}")
        timeline, seen = Timeline(match.record), []

        def counted(read):
            return lambda *args: (seen.append(event) or event for event in read(*args))

        with monkeypatch.context() as patch:
            for name in ("read_from", "__iter__", "__reversed__"):
                patch.setattr(Log, name, counted(getattr(Log, name)))
            finish(Review(timeline).work())
        return len(seen)

    assert events_read(1200) < 4 * events_read(400)
