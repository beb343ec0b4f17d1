"""Random numbers, the log, notation, options and melds."""

from collections import Counter

import pytest

from lapboard import Refusal
from lapboard.games import find_game
from lapboard.log import Event, Log
from lapboard.melds import MeldRules, kind_of
from lapboard.options import Option, read_options
from lapboard.rng import Rng, derive_seed
from tests.core.samples import refusal


def test_the_generator_is_splitmix64():
    rng = Rng(1234567)
    assert [rng.next() for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
    assert Rng(0).next() == 0xE220A8397B1DCDAF


def test_the_shuffle_never_changes():
    """Every save depends on it."""
    assert Rng(2026).shuffled(range(10)) == [5, 0, 9, 2, 4, 7, 3, 6, 8, 1]


def test_the_shuffle_is_even():
    rng = Rng(1)
    orders = Counter("".join(rng.shuffled("abc")) for _ in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_derived_seeds_differ_and_fit_a_save():
    seeds = {derive_seed(first, second) for first in range(30) for second in range(30)}
    assert len(seeds) == 900
    assert max(seeds) < 2**53


@pytest.mark.parametrize("length", [0, 1, 63, 64, 65, 200])
def test_a_log_reads_like_a_list(length):
    events = [Event("draw", amount=number) for number in range(length)]
    log = Log()
    for event in events:
        log = log.add(event)
    assert log == Log().add(*events)
    assert (len(log), list(log), list(reversed(log))) == (length, events, events[::-1])
    for count in range(length + 70):
        assert list(log.since(count)) == events[count:]


def test_adding_to_a_log_leaves_it_as_it_was():
    log = Log().add(Event("deal"))
    assert len(log.add(Event("draw"))) == len(log) + 1 == 2


@pytest.mark.parametrize(
    "text",
    ["0 meld p1 J=p2", " 0\tMELD  P1 j = P2\r\n", "０ meld\u00a0p1 Ｊ＝p2", "00 Meld p1 J =p2"],
)
def test_a_move_reads_the_same_however_it_is_typed(text):
    assert str(find_game("junior-rummy").read_move(text)) == "0 meld p1 J=p2"


@pytest.mark.parametrize("text", ["", "0", "draw stock", "-1 draw", "9" * 50 + " draw"])
def test_a_move_needs_a_seat_and_a_verb(text):
    assert refusal(find_game("junior-rummy").read_move, text).code == "malformed-move"


def test_options_are_filled_in_and_checked():
    known = [Option("wrap", False), Option("goal", 30, (30, 50), range(1, 100))]
    assert read_options(known, {"goal": 7, "wrap": None}) == {"wrap": False, "goal": 7}
    for chosen in ({"wrap": 1}, {"goal": True}, {"goal": 100}):
        assert refusal(read_options, known, chosen).code == "bad-option"
    assert refusal(read_options, known, {"warp": True}).code == "unknown-option"


def test_a_refusal_quotes_anything_on_one_short_line():
    message = str(Refusal("code", "no '{card}'", card="{0}\n\x1b" + "x" * 500).at("line 2"))
    assert message.startswith("line 2: no '{0}??x")
    assert len(message) < 80


@pytest.mark.parametrize(
    ("pieces", "wrap", "meld", "kind"),
    [
        ("r11 r9 J=r10", False, "r9 J=r10 r11", "run"),
        ("r1 r13 r12", True, "r12 r13 r1", "run"),
        ("k7 J=b7 r7", False, "k7 J=b7 r7", "set"),
    ],
)
def test_a_meld_is_recognised(pieces, wrap, meld, kind):
    checked = MeldRules("kbry", 13, wrap).checked(pieces.split())
    assert (" ".join(checked), kind_of(checked)) == (meld, kind)


@pytest.mark.parametrize(
    ("pieces", "code"),
    [
        ("r1 r2", "meld-too-short"),
        ("r12 r13 r1", "run-has-gap"),
        ("r1 r2 r2 r3", "run-has-gap"),
        ("r1 b1 J=r1", "set-repeats-colour"),
        ("r1 b2 r3", "mixed-meld"),
        ("r1 r2 J", "unnamed-joker"),
        ("r13 r14 r15", "unknown-card"),
    ],
)
def test_a_false_meld_is_refused(pieces, code):
    assert refusal(MeldRules("kbry", 13).checked, pieces.split()).code == code
