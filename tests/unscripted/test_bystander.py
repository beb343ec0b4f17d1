"""Two flat tablets whose games differ only in hidden cards get the same touches.

A bystander must see and hear the same on both, until a card that differs is turned over or a
computer player chooses otherwise. Only frames and saves are read here, nothing of the app's state.
"""

import json
from collections import Counter

import pytest

from e2e.kit.player import seats
from lapboard import Match, Record
from lapboard.files.save import HELP_LEVELS, Save
from lapboard.rng import Rng
from lapboard_ui.tables.coup.ring import cards
from tests.ui.fake_device import SAVE_ID, FakeTablet

pytestmark = pytest.mark.slow

NAMES = ("Ann", "Ben", "Cleo", "Dan", "Eva", "Finn")
TABLET = (1156, 720)
STEPS = 60
ELSEWHERE = {"pause", "mute", "rules", "log", "crib", "reseat", "peek", "glance", "rush"}


def twin_games(rng):
    players, inquisitor = 2 + rng.below(5), rng.chance(0.5)
    fifth = "inquisitor" if inquisitor else "ambassador"
    deck = rng.shuffled(["duke", "assassin", "captain", "contessa", fifth] * 3)
    other = list(deck)
    for _ in range(2):
        held, anywhere = rng.below(2 * players), rng.below(len(deck))
        other[held], other[anywhere] = other[anywhere], other[held]
    who = ("Ann", "Ben", *(rng.choice((name, name, "easy")) for name in NAMES[2:players]))
    seated = rng.shuffled(seat._replace(help=rng.choice(HELP_LEVELS)) for seat in seats(*who))
    coins, seed = [rng.below(8) for _ in who], rng.below(1000)
    for pile in (deck, other):
        hands = [" ".join(pile[2 * seat : 2 * seat + 2]) for seat in range(players)]
        setup = {"hands": hands, "court": " ".join(pile[2 * players :]), "coins": coins}
        record = Record("coup", options={"inquisitor": inquisitor}, seed=seed, setup=setup)
        tablet = FakeTablet.at_table(record, seated)
        tablet.app.settings.change("speech", "always")
        yield tablet.resize(ring=TABLET)


def saved_match(tablet):
    stored = tablet.device.storage[f"lapboard:save:{SAVE_ID}"]
    return Match(Save.from_json(json.loads(stored)).record)


def touch_both(rng, tablets, held):
    """Returns the act of the control that was tapped, if one was."""
    usable = [each for each in tablets[0].elements.values() if each["usable"]]
    peeks = [each for each in usable if "data-peek" in each]
    others = [each for each in usable if each.get("data-act") not in (None, *ELSEWHERE)]
    control = {}
    if held and rng.chance(0.4):
        seat = held.pop(rng.below(len(held)))
        message = ("release", seat)
    elif peeks and rng.chance(0.15):
        seat = rng.choice(peeks)["data-arg"]
        held[:] = sorted({*held, seat})
        message = ("peek", seat)
    else:
        control = rng.choice(others)
        message = (control["data-act"], control["data-arg"])
    wait = rng.choice((0, 300, 1000, 3000))
    for tablet in tablets:
        tablet.app.receive("act", *message)
        tablet.wait(wait)
    return control.get("data-act")


def rightly_differ(before, after, act):
    """Whether the table has now seen something that is different in the two games."""
    if after[0].view() != after[1].view() or after[0].played != after[1].played:
        return True
    if after[0].winners or after[0].played == before[0].played:
        return bool(after[0].winners)
    new = after[0].record.moves[before[0].played :]
    # Unless a finger chose it, the same card may come from another place.
    untapped = new[1:] if act == "card" else new
    for seat, verb, *_cards in map(str.split, untapped):
        if verb in ("reveal", "lose", "show"):
            hands = [match.view(int(seat)).hand for match in before]
            has_exchanged = any(move.startswith(f"{seat} keep") for move in after[0].record.moves)
            if has_exchanged or hands[0] != hands[1] or len(new) > 1:
                return True
    return False


def seen_by_a_bystander(frame, held):
    page = str(frame["html"])
    for piece in frame["html"].parts["ring"]:
        if piece.id.removeprefix("station-") in held:
            page = page.replace(piece.face, "")
    effects = frame["effects"] | ({"private_words": None} if held else {})
    return page, frame["pointer"], effects


def compare(seed, tally):
    rng, held = Rng(seed), []
    tablets = list(twin_games(rng))
    assert "at-edges" in tablets[0].html
    for _ in range(STEPS):
        before = [saved_match(tablet) for tablet in tablets]
        for tablet in tablets:
            del tablet.device.frames[:-1]
        act = touch_both(rng, tablets, held)
        after = [saved_match(tablet) for tablet in tablets]
        if rightly_differ(before, after, act):
            return
        one, other = (
            [seen_by_a_bystander(it, held) for it in t.device.frames[1:]] for t in tablets
        )
        assert one == other, f"a bystander can tell the games apart after {act}"
        if after[0].summary()["hands"] != after[1].summary()["hands"]:
            tally[after[0].view().turn.phase] += 1
            tally["several fingers"] += len(held) > 1


def test_a_bystander_cannot_tell_two_games_apart():
    tally = Counter()
    for seed in range(120):
        compare(seed, tally)
    phases = ["action", "challenge", "block", "counter", "reveal", "lose", "keep", "show", "decide"]
    assert all(tally[name] >= 5 for name in (*phases, "several fingers")), tally


def _naming_the_card(table, arg):
    held = table.game.unseen_view(table.scene.to_act[0]).hand
    table.host.sound(held[int(arg) % len(held)])


def _at_every_seat(scene, places, seat, picked, row=cards.row):
    peeked = [each.view.hand for each in scene.peeks.values() if each.view]
    return row(scene, places, seat, picked), peeked


@pytest.mark.parametrize(
    ("name", "fault"),
    [("table.CoupTable.on_card", _naming_the_card), ("ring.cards.row", _at_every_seat)],
    ids=["a sound", "at another seat"],
)
def test_the_bystander_notices_a_planted_leak(monkeypatch, name, fault):
    monkeypatch.setattr(f"lapboard_ui.tables.coup.{name}", fault)
    with pytest.raises(AssertionError, match="can tell the games apart"):
        test_a_bystander_cannot_tell_two_games_apart()
