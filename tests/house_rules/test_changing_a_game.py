"""What the pause sheet and the end screen can change, and how the records stay fair."""

from dataclasses import replace

import pytest

from e2e.kit.player import children, seats
from lapboard import GAME_IDS, Match, Record
from lapboard.files.backup import Backup, write_backup
from lapboard.games import find_game
from lapboard_ui.storage.rivals import computer_seat
from tests.children.child import follow_the_hand, household
from tests.games.rummikub.positions import match_of
from tests.ui.fake_device import FakeTablet

SHORT = {"junior-rummy": {"stars_to_win": 1}}


def at_the_table(*help_levels, game="junior-rummy", options=None):
    options = options or SHORT.get(game)
    tablet = household(
        *help_levels, game=game, computers=[computer_seat([], "easy")], options=options
    )
    tablet.tap(f"game-{game}", "start")
    if "first-0" in tablet.elements:
        tablet.tap("first-0")
    tablet.wait()
    return tablet


def records(tablet):
    return [tablet.tally(person.id) for person in tablet.family.people()]


def merge(tablet, *saves):
    return tablet.import_file(write_backup(Backup(saves)))


def test_the_pause_sheet_lists_the_rules_that_differ_and_no_others():
    options = {
        "jokers": False,
        "wrap": True,
        "stars_to_win": 2,
        "head_start": ["none", "star", "none"],
    }
    tablet = at_the_table("some", "some", options=options)
    tablet.tap("pause")
    for rule in ("A head start: Ben (Star)", "Stars to win: 2", "Jokers: off", "Round the corner"):
        assert rule in tablet.text
    assert "Knocking" not in tablet.text


def test_the_standard_rules_get_no_list():
    tablet = at_the_table("some", game="coup")
    tablet.tap("pause")
    assert "in-force" not in tablet.elements


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_each_option_can_be_put_into_words(game_id):
    for option in find_game(game_id).options:
        other = next(choice for choice in option.choices if choice != option.default)
        tablet = at_the_table("some", "some", game=game_id, options={option.name: other})
        tablet.tap("pause")
        assert "in-force" in tablet.elements, option.name


@pytest.mark.slow
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_others_finish_when_someone_leaves_and_nobody_s_record_changes(game_id):
    tablet = at_the_table("full", "full", game=game_id)
    tablet.tap("pause", "change-players", "take-over-0", "yes")
    tablet = tablet.reloaded()
    assert [seat.level for seat in tablet.session.seats][:2] == ["easy", None]
    follow_the_hand(tablet, until="rematch")
    assert records(tablet) == [({}, {})] * 2
    first, second, *_others = tablet.session.seats
    assert (first.level, first.person, second.name) == ("easy", None, "Ben")
    assert tablet.mode.save.marks == ()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_seat_that_is_given_back_is_secret_again(game_id):
    tablet = at_the_table("some", "some", game=game_id)
    tablet.tap("pause", "change-players", "take-over-0", "yes")
    tablet.wait(20_000)
    for opened in (tablet, tablet.reloaded()):
        assert (opened.session.scene.viewer, "lift-curtain-1" in opened.elements) == (None, True)
    tablet.tap("lift-curtain-1")
    tablet.wait(20_000)
    assert tablet.session.scene.viewer == 1
    tablet.tap("pause")
    assert tablet.session.scene.viewer is None
    tablet.tap("change-players", "give-back-0")
    tablet.wait()
    assert (tablet.session.scene.people, tablet.session.scene.viewer) == ((0, 1), None)
    assert tablet.mode.save.marks == ("stand-in",)


def test_a_stand_in_s_move_does_not_call_off_the_hold_on_the_last_person_s_curtain():
    ann, ben = seats("Ann", "Ben")
    record = match_of("k1 k2 k3", "r4 y1").record
    tablet = FakeTablet.at_table(record, (ann._replace(level="medium"), ben))
    landed_at = tablet.frame["stamp"]
    tablet.wait()
    assert (tablet.session.match.played, tablet.frame["stamp"]) == (1, landed_at)
    tablet.app.receive("act", "lift-curtain", "1", landed_at)
    assert "tile-y13a" in tablet.elements


@pytest.mark.parametrize("reloads", [False, True])
def test_tiles_that_a_stand_in_has_begun_to_lay_do_not_go_back_to_a_secret_rack(reloads):
    ann, ben = seats("Ann", "Ben")
    record = match_of("k1 k2 k3", "r4 r5 r6 b7 b8 b9 y1").record
    tablet = FakeTablet.at_table(record, (ann._replace(level="medium"), ben))
    tablet.wait(900)
    seen = {key[5:-1] for key in tablet.elements if key.startswith("tile-")} - {"k1", "k2", "k3"}
    assert seen and tablet.session.match.played == 0
    tablet = tablet.reloaded() if reloads else tablet
    tablet.tap("pause", "change-players", "give-back-0")
    assert tablet.session.match.view(0).rack == ("y1",)


def test_the_last_person_cannot_leave_and_a_no_changes_nothing():
    tablet = at_the_table("some", "some")
    tablet.tap("pause", "change-players", "take-over-0", "close-no", "level-2_easy", "help-0_some")
    assert tablet.mode.save.marks == ()
    tablet.tap("take-over-0", "yes", "pause", "change-players", "take-over-1")
    assert tablet.notice == "One of the players must be a person."


def test_a_level_and_a_persons_help_change_at_once_and_last():
    tablet = at_the_table("none")
    tablet.tap("pause", "change-players", "level-1_strong", "help-0_full", "close", "play-on")
    tablet.wait(6000)
    assert tablet.frame["pointer"] in ("stock", "discard")
    again = tablet.reloaded()
    assert [(seat.level, seat.help) for seat in again.session.seats] == [
        (None, "full"),
        ("strong", "some"),
    ]
    follow_the_hand(again, until="rematch")
    [finished] = again.home.history.newest_first()
    assert finished.marks == ("level-changed", "help-changed")
    assert records(again) == [({}, {})]
    again.tap("pause", "shelf", "album")
    assert "not for the records: a level was changed and help was changed" in again.text


@pytest.mark.parametrize(
    "taps",
    [("start-again",), ("change-players", "help-0_none"), ("change-players", "take-over-0")],
)
def test_the_child_lock_guards_throwing_a_game_away_help_and_seats(taps):
    tablet = at_the_table("full", "some")
    tablet.app.store.write("settings", {"child_lock": True})
    tablet = tablet.reloaded()
    tablet.tap("pause", *taps)
    assert "answer" in tablet.elements
    assert (tablet.mode.save.marks, tablet.family.people()[0].help) == ((), "full")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_starting_again_replaces_the_game_with_a_marked_new_deal(game_id):
    tablet = at_the_table("some", game=game_id)
    before = tablet.mode.save
    tablet.tap("pause", "start-again", "yes")
    [after] = tablet.library.contents()[0]
    assert (after.seats, after.record.options) == (before.seats, before.record.options)
    assert after.record.seed != before.record.seed
    assert (after.id, after.marks) == (tablet.mode.save.id, ("started-again",))


def finished_game():
    tablet = at_the_table("full")
    while "ending" not in tablet.elements:
        tablet.wait(6000)
        if tablet.frame["pointer"] not in (None, "rematch") and "ending" not in tablet.elements:
            tablet.tap(tablet.frame["pointer"])
    return tablet


def test_the_same_deal_has_the_same_cards_and_counts_once():
    tablet = finished_game()
    first, counted = tablet.mode.save, records(tablet)
    assert counted[0][0] == {"junior-rummy": 1}
    tablet.tap("pause", "same-deal")
    assert tablet.session.match.summary() == Match(replace(first.record, moves=())).summary()
    follow_the_hand(tablet, until="rematch")
    assert records(tablet) == counted


def test_an_import_keeps_a_game_and_its_same_deal_apart():
    tablet = finished_game()
    first = tablet.mode.save
    tablet.tap("pause", "same-deal")
    second = tablet.mode.save
    for order in ((first, second), (second, first)):
        other = FakeTablet()
        said = [merge(other.reloaded(), save) for save in (*order, *order)]
        assert ["1 game was added" in text for text in said] == [True, True, False, False]
        assert ["1 game was here" in text for text in said] == [False, False, True, True]


def test_a_marked_game_that_was_finished_elsewhere_counts_for_nobody():
    marked = finished_game().mode.save.marked("stand-in")
    other = household("full")
    other.library.add(replace(marked, record=replace(marked.record, moves=()), finished=False))
    assert "1 game was brought up to date" in merge(other, marked)
    assert records(other) == [({}, {})]


@pytest.mark.slow
@pytest.mark.parametrize("moves", [(), ("1 show duke",)])
@pytest.mark.parametrize("leaving", [0, 1])
def test_an_examination_goes_on_when_either_side_leaves(moves, leaving):
    setup = {"hands": ["inquisitor captain", "duke contessa", "assassin assassin"]}
    begun = ("0 examine 1", "* allow", *moves)
    record = Record("coup", options={"inquisitor": True}, setup=setup, moves=begun)
    tablet = FakeTablet.at_table(record, children(seats("Ann", "Ben", "Cleo")))
    tablet.tap("pause", "change-players", f"take-over-{leaving}", "yes")
    assert tablet.session.scene.viewer is None
    follow_the_hand(tablet, until="rematch")
