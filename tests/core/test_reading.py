"""One file in many guises reads the same; a bad one gets one line that names the cause."""

import json
import tracemalloc

import pytest

from lapboard import GAME_IDS, Match, finish
from lapboard.files import limits
from lapboard.files.backup import write_backup
from lapboard.files.reading import parse_json
from lapboard.importing import read_backup
from tests.command import lapboard
from tests.core.samples import backup_of, random_record, refusal

GOOD = '{"game": "junior-rummy"}'
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@pytest.fixture
def replay(tmp_path):
    def run(content):
        path = tmp_path / "file"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return lapboard("replay", path)

    return run


def result_of(record):
    return {"played": len(record.moves), "refused": None, **Match(record).summary()}


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_import_and_replay_read_any_encoding_alike(replay, encoding, mark):
    backup = backup_of(*GAME_IDS)
    pretty = json.dumps(json.loads(write_backup(backup)), indent="\t", ensure_ascii=False)
    data = f"{mark}\n \n{pretty}\n\n".replace("\n", "\r\n").encode(encoding)
    assert finish(read_backup(data)) == backup
    assert replay(data).results == [result_of(save.record) for save in backup.saves]


@pytest.mark.parametrize("respell", [str.upper, str.lower, lambda move: move.replace(" ", " \t ")])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_letter_case_and_spacing_do_not_matter(replay, game_id, respell):
    record = random_record(game_id, 150)
    text = json.dumps({**record.to_json(), "moves": [respell(move) for move in record.moves]})
    assert replay(text).results == [result_of(record)]


@pytest.mark.parametrize(
    "text",
    [
        f"{GOOD}\r\n\r\n{GOOD}",
        f"{GOOD}\r{GOOD}\r",
        f"\ufeff{GOOD}\n\ufeff{GOOD}\n",
        f"[{GOOD},\n{GOOD}]",
        '{\n "game": "junior-rummy",\n "seed": 0.0\n}\n{"game": "junior-rummy", "format": "mine"}',
    ],
)
def test_records_may_be_laid_out_in_many_ways(replay, text):
    assert replay(text).results == replay(GOOD).results * 2


def test_brackets_and_quotes_inside_strings_are_text():
    value = {"name": '\\"' + "[{" * 50 + "\\", "next": "]" * 50}
    assert parse_json(json.dumps(value)) == value


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"game": "coup"', "cut short"),
        ('{"game": "coup", "moves": [', "cut short"),
        ('{"game": "co', "bad JSON"),
        ("{'game': 'coup'}", "bad JSON"),
        ('{"game": "coup", "seed": NaN}', "NaN"),
        ('{"game": "coup", "game": "coup"}', "'game' is given twice"),
        ('{"game": "coup", "seed": ' + "9" * 5000 + "}", "32 digits"),
        ('{"game": "coup", "seed": 1e999}', "'seed' must be"),
        ('{"game": "coup", "x": ' + "[" * 16 + "]" * 16 + "}", "nest at most 16"),
        ('{"game": "chess"}', "unknown game 'chess'"),
        ('{"game": "junior-rummy", "options": {"warp": true}}', "unknown option 'warp'"),
        ('{"game": "coup", "moves": "0 income"}', "'moves' must be a list"),
        ('{"game": "junior-rummy", "setup": {"hands": ["p1 p1", "p1"]}}', "copies of 'p1'"),
        (json.dumps({"game": "coup", "setup": {"hands": [""] * 101}}), "at most 100 entries"),
        ('{"format": 3, "seats": []}', "newer Lapboard"),
        ("7", "must be an object"),
    ],
    ids=lambda value: value[:30],
)
@pytest.mark.parametrize("after", ["", f"\n{GOOD}\n"], ids=["last", "between"])
def test_a_bad_record_is_named_by_line_and_cause(replay, line, cause, after):
    outcome = replay(f"{GOOD}\r\n\r\n{line}{after}")
    assert outcome.complaint.startswith("lapboard: line 3: ")
    assert cause in outcome.complaint
    assert not outcome.out


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ('{\n "game": "coup",\n "moves": [\n  oops\n ]\n}', "line 4: bad JSON: expecting value"),
        ('{\n "game": "coup",\n "moves": [\n', "line 3: bad JSON: it is cut short"),
        ('{"game": "coup"\n' * 40, "line 1: bad JSON: it is cut short"),
        ("\n" + "[" * 200_000, "line 2: JSON may nest"),
        (f'{GOOD}\n"Zoë"'.encode("latin-1"), "line 2: this is not UTF-8"),
        (
            GOOD.encode("utf-16")[:-1],
            "line 1: this is not UTF-8 or UTF-16 text, or it is cut short",
        ),
        (" \n", "the file is empty"),
        ((GOOD + "\n") * (limits.RECORDS + 1), "line 10001: a file may hold at most 10000 records"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_explained(replay, content, complaint):
    assert replay(content).complaint.startswith(f"lapboard: {complaint}")


def test_one_value_is_all_that_parse_json_takes():
    assert str(refusal(parse_json, "{}\n{}")) == "line 2: bad JSON: more follows after the end"


@pytest.mark.parametrize(
    ("part", "code"),
    [
        (b"[", "too-deep"),
        (b"[],", "too-many-values"),
        (b"{},", "too-many-values"),
        (b"0,", "too-many-values"),
        (b"9", "number-too-long"),
    ],
)
def test_the_worst_files_are_refused_in_little_memory(part, code):
    data = b"[" + part * ((limits.FILE_BYTES - 1) // len(part))
    tracemalloc.start()
    try:
        assert refusal(finish, read_backup(data)).code == code
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 4 * limits.FILE_BYTES


def test_a_file_past_the_size_limit_is_refused(replay):
    data = GOOD.encode().ljust(limits.FILE_BYTES + 1)
    assert replay(data).complaint == "lapboard: a file may be at most 8 MiB"
    assert replay(data[:-1]).results == replay(GOOD).results
