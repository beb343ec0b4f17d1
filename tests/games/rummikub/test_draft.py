import pytest

from bench.games.rummikub.positions import varied_puzzles, view_for
from lapboard.errors import Refusal
from lapboard.games.rummikub.help.aids import (
    by_groups,
    by_runs,
    fresh_tiles,
    melds_apart,
    melds_first,
    playable_tiles,
)
from lapboard.games.rummikub.help.draft import NEW_ROW, RACK, Draft, Step
from lapboard.games.rummikub.help.rows import fault_of
from lapboard.games.rummikub.help.steps import steps_toward
from lapboard.games.rummikub.help.verdict import verdict_on
from lapboard.games.rummikub.players.solver import most_tiles
from lapboard.games.rummikub.players.tidying import Budget, least_change
from lapboard.games.rummikub.rules.pieces import tiles_of
from lapboard.rng import Rng
from lapboard.slices import finish
from tests.games.rummikub.positions import draft_of, match_of, shown, table_of


def lay(draft, card, to, before=None):
    tile = next(tile for tile in draft.rack if draft.cards[tile] == card)
    return draft.moved(Step((tile,), to, before))


def row_contents(rows):
    return sorted(sorted(row) for row in rows)


@pytest.mark.parametrize(
    ("table", "tile", "after"),
    [
        ("k4 k5 k6", "k3", "k3 k4 k5 k6"),
        ("k5 r5 y5", "b5", "k5 b5 r5 y5"),
        ("k1 k2 k3 k4 k5", "k3", "k1 k2 k3, k3 k4 k5"),
        ("k1 k2 J=k3 k4", "k3", "k1 k2 k3 k4, J"),
        ("k5 b5 r5 J=y5", "y5", "k5 b5 r5 y5, J"),
        ("k5 b5 J=r5", "r5", "k5 b5 r5 J"),
        ("J=k4 k5 k6", "k7", "J k5 k6 k7"),
        ("k11 k12 k13", "J", "J k11 k12 k13"),
        ("k4 k5 k6", "J", "k4 k5 k6 J"),
        ("k4 k5 k6", "r9", "k4 k5 k6 r9"),
    ],
)
def test_a_tile_falls_into_its_place(table, tile, after):
    assert shown(lay(draft_of(table, tile), tile, 0)) == after


def test_a_joker_goes_to_the_end_where_it_is_dropped_and_can_change_ends():
    draft = lay(draft_of("k4 k5 k6", "J"), "J", 0, before=0)
    assert shown(draft) == "J k4 k5 k6"
    assert shown(draft.moved(Step((3,), 0))) == "k4 k5 k6 J"


def test_a_row_falls_into_order_once_its_odd_tile_is_gone():
    draft = lay(draft_of("k12 b12 r12", "k11"), "k11", 0)
    assert shown(draft.moved(Step((1,), NEW_ROW)).moved(Step((2,), 1))) == "k11 k12, b12 r12"


def test_lifting_splits_a_run_and_closes_up_a_group():
    draft = draft_of("k1 k2 k3 k4 k5 k6 k7, k9 b9 r9 y9", "r1")
    assert shown(draft.moved(Step((3,), NEW_ROW))) == "k1 k2 k3, k5 k6 k7, k9 b9 r9 y9, k4"
    assert shown(draft.moved(Step(draft.tail(4), NEW_ROW))).endswith("k4, k9 b9 r9 y9, k5 k6 k7")
    assert shown(draft.moved(Step((8,), NEW_ROW))).endswith("k9 r9 y9, b9")


@pytest.mark.parametrize(
    ("row", "code"),
    [
        ("k1", "meld-too-short"),
        ("k1 k2", "meld-too-short"),
        ("k1 r2", "mixed-meld"),
        ("k1 k1", "set-repeats-colour"),
        ("k1 k2 k2", "run-repeats-number"),
        ("k1 k2 k4", "run-has-gap"),
        ("k1 k12 k13", "run-past-end"),
        ("k1 b1 r1 y1 J", "set-too-long"),
        ("J J J", None),
    ],
)
def test_each_fault_has_its_reason(row, code):
    assert fault_of(tuple(row.split())) == code


def test_an_opening_counts_up_and_leaves_the_table_alone():
    draft = draft_of("r1 r2 r3", "k8 k9 k10 k11 r4", opened=False)
    for step in (Step((0,), NEW_ROW), Step((7,), 0)):
        with pytest.raises(Refusal, match="opening"):
            draft.moved(step)
    draft = lay(lay(lay(draft, "k8", NEW_ROW), "k9", 1), "k10", 1)
    assert (verdict_on(draft).points, verdict_on(draft).refusal.code) == (27, "opening-too-low")
    assert str(verdict_on(lay(draft, "k11", 1)).move) == "0 play r1 r2 r3, k8 k9 k10 k11"


def test_only_own_tiles_go_back():
    draft = draft_of("k1 k2 k3", "r9 k4 b1")
    with pytest.raises(Refusal, match="must stay"):
        draft.moved(Step((0,), RACK))
    assert lay(draft, "k4", 0).moved(Step((4,), RACK)) == draft


def test_a_joker_is_locked_until_its_tile_is_laid():
    draft = draft_of("k1 k2 k3 J=k4", "r8 r9 k4")
    assert verdict_on(draft).jokers[3] == (("k4",), ("k4",))
    draft = lay(lay(draft, "r8", NEW_ROW), "r9", 1).moved(Step((3,), 1))
    assert verdict_on(draft).faults[1].params == {"card": "k4"}
    assert verdict_on(draft).refusal.code == "joker-locked"
    freed = verdict_on(lay(draft, "k4", 0))
    assert (freed.jokers[3], freed.faults, freed.refusal) == ((("r10",), ()), {}, None)


def test_a_locked_joker_takes_the_end_where_it_keeps_its_face():
    draft = lay(lay(draft_of("k1 k2 k3 J=k4", "k5 k6"), "k5", NEW_ROW), "k6", 1)
    assert shown(draft.moved(Step((3,), 1))) == "k1 k2 k3, J k5 k6"


def test_two_jokers_are_read_so_that_the_turn_is_legal():
    draft = lay(draft_of("k5 J=b5 J=r5, r1 r2 r3", "r4"), "r4", 1)
    assert str(verdict_on(draft).move) == "0 play k5 J=b5 J=r5, r1 r2 r3 r4"


def test_a_note_brings_back_the_draft_and_a_bad_one_is_ignored():
    start = draft_of("k1 k2 k3", "k4 r7")
    draft = lay(lay(start, "k4", 0), "r7", NEW_ROW)
    assert start.restored(draft.to_note()) == draft
    for note in (
        "",
        "x",
        "0",
        "0 0 1",
        "0 0 1 2 2",
        "0 0 1 2 9",
        "0 0 1,0 2",
        "0 ²",
    ):
        assert start.restored(note) == start
    unopened = draft_of("k1 k2 k3", "k4 r7", opened=False)
    assert unopened.restored(draft.to_note()) == unopened


def fiddled(draft, rng):
    for _ in range(6):
        tile = rng.below(len(draft.cards))
        tiles = draft.tail(tile) if rng.chance(0.3) else (tile,)
        to = rng.choice([RACK, NEW_ROW, *(row.id for row in draft.rows)])
        try:
            draft = draft.moved(Step(tiles, to, rng.below(len(draft.cards))))
        except Refusal:
            continue
        assert draft.put_back().restored(draft.to_note()) == draft
        assert (verdict_on(draft).move is None) != (verdict_on(draft).refusal is None)
    return draft


def test_single_steps_reach_any_target_from_any_draft():
    rng = Rng(5)
    for puzzle in varied_puzzles(60, seed=2):
        target = finish(most_tiles(puzzle))
        if target is None:
            continue
        if rng.chance(0.5):
            target = finish(least_change(puzzle, target, Budget(30)))
        draft = fiddled(Draft.begin(view_for(puzzle)), rng)
        for step, after in steps_toward(draft, target, rng.chance(0.5)):
            assert draft.moved(step) == after
            draft = after
        rows = [draft.cards_of(row.tiles) for row in draft.rows]
        assert row_contents(rows) == row_contents(tiles_of([meld]) for meld in target)
        assert verdict_on(draft).move


def test_a_run_is_split_in_one_step():
    draft = draft_of("k1 k2 k3 k4 k5 k6", "k4")
    assert len(list(steps_toward(draft, table_of("k1 k2 k3 k4, k4 k5 k6")))) == 1


def test_the_rows_that_take_a_tile():
    draft = draft_of("k1 k2 k3, k4 k5 k6, b4 r4 y4, k2 k3 J=k4, b1 b2 b3, k7 k8 k9", "k4")
    assert draft.takers(draft.rack) == {0, 2, 3}


def test_rack_orders():
    view = match_of("b1 b2 b3", "r2 J k9 r1 k2 r3 b4").view(0)
    assert " ".join(by_runs(view.rack)) == "k2 k9 b4 r1 r2 r3 J"
    assert " ".join(by_groups(view.rack)) == "r1 k2 r2 r3 b4 k9 J"
    assert melds_first(view)[0][:3] == ("r1", "r2", "r3")
    assert sorted(playable_tiles(view)) == ["b4", "r1", "r2", "r3"]
    assert melds_apart(by_runs(view.rack)) == [("k2", "k9", "b4"), ("r1", "r2", "r3", "J")]


def test_tiles_laid_since_the_last_turn_are_marked():
    match = match_of("k4 b4 r4, k1 k2 k3", "y1", other="k4 y4 y9")
    match.play("0 draw")
    match.play("1 play k4 b4 r4 y4, k1 k2 k3 k4")
    assert fresh_tiles(Draft.begin(match.view(0)), 0) == {3, 7}
    assert fresh_tiles(Draft.begin(match.view(1)), 1) == set()
