"""What those who wait get to see: the turns they missed, and the tile that they drew."""

import re
from collections import Counter

import pytest

from e2e.kit.player import seats
from e2e.scenes.rummikub import rebuilt_record
from lapboard import Match, Record
from lapboard.arena import next_move
from tests.ui.fake_device import FakeTablet

THREE = seats("Mia", "Ben", "Dan")


def rows_in_sight(tablet):
    """As an onlooker would read them: tiles that touch on one line."""
    pieces = tablet.html.parts["recap-felt"]
    rows, last = [], None
    for piece in sorted(pieces, key=lambda it: (it.place.y, it.place.x)):
        x, y, scale, _turn = piece.place
        if not last or last.y != y or x - last.x > 63 * scale:
            rows.append([])
        colour = piece.face.split("ink-")[1][0]
        number = piece.face.partition('class="digits" aria-hidden="true">')[2].partition("<")[0]
        rows[-1].append("J" if colour == "j" else colour + number)
        last = piece.place
    return Counter(tuple(sorted(row)) for row in rows)


def melds(view):
    return Counter(tuple(sorted(it.partition("=")[0] for it in meld)) for meld in view.table)


def watch(tablet):
    """Each still that differs from the last, with its caption."""
    stills = []
    for _ in range(600):
        tablet.wait(40)
        if "past-turns" in tablet.elements:
            still = (
                tablet.html.split("recap-words")[1].split("recap-tiles")[0],
                rows_in_sight(tablet),
            )
            stills += [still] * (still not in stills[-1:])
        elif stills:
            break
    return stills


def test_a_rebuild_is_shown_under_the_curtain_in_a_few_seconds():
    tablet = FakeTablet.at_table(rebuilt_record(), THREE)
    began = tablet.device.now
    drew, before, after = watch(tablet)
    assert "Ben draws a tile." in drew[0]
    assert "Dan lays 1 tile." in before[0] and "3 tiles move." in before[0]
    assert ("r4", "r5", "r6", "r7") in before[1]
    assert after[1] == melds(tablet.session.match.view())
    assert tablet.device.now - began < 6000
    assert "curtain-0" in tablet.elements and "fresh" in tablet.elements["tile-y7a"]["class"]


@pytest.mark.parametrize("way_out", ["skip-recap", "lift-curtain-0"])
def test_it_can_be_skipped_and_seen_again(way_out):
    tablet = FakeTablet.at_table(rebuilt_record(), THREE)
    tablet.wait(2000)
    tablet.tap(way_out)
    assert "past-turns" not in tablet.elements and not watch(tablet)
    tablet.tap("recap")
    assert len(watch(tablet)) == 3


@pytest.mark.parametrize("seed", range(2))
def test_every_replayed_turn_leads_from_the_table_it_found_to_the_one_it_left(seed):
    match, tables, checked = Match(Record("rummikub", 3, seed=seed)), [], 0
    while not match.winners:
        tables.append(melds(match.view()))
        if len(tables) > 3 and len(tables) % 4 == 0 and tables[-3] != tables[-1]:
            shown = [rows for _caption, rows in watch(FakeTablet.at_table(match.record, THREE))]
            assert (shown[0], shown[-1]) == (tables[-3], tables[-1]) and tables[-2] in shown
            checked += 1
        match.play(next_move(match, ["medium"] * 3))
    assert checked > 3


def marked(tablet, style):
    """The numbers of the tiles that look so, with their left neighbours'."""
    pieces = sorted(tablet.html.parts["recap-felt"], key=lambda it: (it.place.y, it.place.x))
    numbers = [re.search(r">(\d+)<", it.face)[1] for it in pieces]
    return [numbers[at - 1 : at + 1] for at, it in enumerate(pieces) if f' {style}"' in it.face]


def test_of_two_twins_the_replay_marks_the_one_that_was_laid_and_a_winning_turn_is_shown_too():
    setup = {"hands": ["r7", "k1"], "table": ["r3 r4 r5 r6", "r7 r8 r9 r10", "k7 b7 y7"]}
    tablet = FakeTablet.at_table(
        Record("rummikub", setup={**setup, "opened": [True] * 2}), THREE[:2]
    )
    tablet.tap("lift-curtain-0")
    tablet.drop("r7a", "row-2", 0.99, 0.5)
    tablet.drop("r7b", "row-0", 0.99, 0.5)
    tablet.tap("done")
    while 'class="tile ink-r laid"' not in "".join(
        it.face for it in tablet.html.parts.get("recap-felt", ())
    ):
        assert "ending" not in tablet.elements
        tablet.wait(50)
    assert marked(tablet, "laid") == [["6", "7"]] and "1 tile moves" in tablet.text
    tablet.tap("skip-recap")
    assert "ending" in tablet.elements


def test_a_drawn_tile_stays_until_its_owner_passes_the_device_on_also_after_a_reload():
    tablet = FakeTablet.at_table(rebuilt_record(), seats("Mia", "easy", "Dan"))
    tablet.tap("lift-curtain-0", "draw")
    tablet.wait(60_000)
    assert "drawn-tiles" in tablet.elements and tablet.session.match.played == 4
    assert tablet.elements["seat-0"]["aria-current"] == "true"
    tablet = tablet.reloaded()
    assert "drawn-tiles" not in tablet.elements
    tablet.tap("lift-curtain-0", "hand-on")
    assert "curtain-2" in tablet.elements and "drawn-tiles" not in tablet.elements
    assert "handover" in tablet.frame["effects"]["sounds"] and "tile-k1a" not in tablet.elements


def test_a_match_s_ending_tells_the_last_round_from_the_total():
    match = Match(Record("rummikub", 2, {"rounds": 2}, seed=1))
    while not match.winners:
        match.play(next_move(match, ["medium"] * 2))
    text = FakeTablet.at_table(match.record, seats("Mia", "easy")).text.replace("−", "-")
    view = match.view()
    assert "Last round Total" in text
    assert f"{view.sheet[-1][0]:+d} {view.scores[0]:+d}" in text
