"""What is deleted or removed can come back for 30 days, and is gone from play meanwhile."""

from dataclasses import replace

from lapboard import Record
from lapboard_ui.storage.lineups import Lineup
from tests.family.household import (
    A_DAY,
    BEN,
    MAX,
    MIA,
    at_home,
    duel,
    finish_game,
    records,
    take_in,
    whole_game,
)
from tests.ui.fake_device import FakeTablet
from tests.ui.test_shell import pass_the_gate

BEGUN = Record("coup", 2, first=0, moves=("0 income",))


def days_later(tablet, days):
    return FakeTablet(tablet.device.storage, now=tablet.device.now + days * A_DAY)


def with_a_game():
    tablet = at_home()
    save_id = tablet.library.begin(BEGUN, Lineup([MIA, BEN], {}))
    return tablet.reloaded(), save_id


def test_a_deleted_game_comes_back_on_the_last_of_30_days():
    tablet, save_id = with_a_game()
    tablet.tap(f"ticket-{save_id}", "delete")
    pass_the_gate(tablet)
    assert f"lapboard:save:{save_id}" not in tablet.device.storage
    tablet = days_later(tablet, 29)
    tablet.tap("settings", "recently-deleted")
    assert "Mia and Ben 1 day left" in tablet.text
    tablet.tap(f"bring-back-game_{save_id}", "close", "close", f"resume-{save_id}")
    assert tablet.session.match.record.moves == BEGUN.moves


def test_after_30_days_it_is_erased_and_an_older_backup_leaves_it_so():
    tablet, save_id = with_a_game()
    backup = tablet.backup()
    tablet.home.deleted_games.delete(save_id)
    tablet = days_later(tablet, 30)
    assert "1 game stays deleted" in tablet.import_file(backup)
    assert not any("income" in text for text in tablet.device.storage.values())


def test_a_deletion_elsewhere_spares_a_game_that_went_on_and_gives_any_other_30_days():
    here, save_id = with_a_game()
    idle, busy = (take_in(FakeTablet(), here.backup()) for _ in range(2))
    further = replace(BEGUN, moves=("0 income", "1 income"))
    busy.library.keep(replace(busy.library.read(save_id), record=further))
    here.home.deleted_games.delete(save_id)
    here.family.remove(MAX.person)
    idle, busy = (take_in(days_later(it, 90), here.backup()) for it in (idle, busy))
    assert f"resume-{save_id}" in busy.elements and f"resume-{save_id}" not in idle.elements
    idle.tap("family", "recently-deleted")
    assert idle.text.count("30 days left") == 2


def test_a_removed_person_comes_back_with_all_that_they_had():
    tablet = at_home()
    duel(tablet, 0)
    before = records(tablet), tablet.family.find(MIA.person)
    tablet.tap("shelf-ended", "family", "remove-person-a-mia")
    pass_the_gate(tablet)
    assert "Mia" not in tablet.text
    later = days_later(tablet, 30)
    later.tap("family")
    assert "recently-deleted" not in later.elements
    tablet.tap("recently-deleted", "bring-back-person_a-mia")
    assert (records(tablet), tablet.family.find(MIA.person)) == before


def test_two_who_played_each_other_are_joined_and_parted_again():
    tablet = at_home()
    duel(tablet, 0, winner=1)
    before, stickers = records(tablet), tablet.family.find(BEN.person).stickers
    tablet.tap("shelf-ended", "family", "join-people", "twin-a-mia", "join")
    assert "two people first" in tablet.notice
    tablet.tap("twin-b-ben", "join")
    assert records(tablet) == [("a-mia", {"coup": 1}, {"coup": 1}), ("c-max", {}, {})]
    assert stickers.keys() <= tablet.family.find(MIA.person).stickers.keys()
    tablet.tap("recently-deleted")
    assert "Joined with Mia" in tablet.text
    tablet.tap("bring-back-person_b-ben")
    assert records(tablet) == before


def test_neither_the_same_deal_nor_a_new_start_seats_somebody_who_was_removed():
    tablet = at_home()
    finish_game(tablet, whole_game("coup", 3), (MIA, BEN, MAX))
    tablet.family.remove(BEN.person)
    tablet.tap("pause", "same-deal")
    assert "Ben" in tablet.notice
    assert [seat.person for seat in tablet.session.seats] == [MIA.person, None, MAX.person]
    tablet.family.remove(MAX.person)
    tablet.tap("pause", "start-again", "yes")
    assert [seat.person for seat in tablet.session.seats] == [MIA.person, None, None]


def test_a_persons_page_in_another_tab_undoes_neither_a_rename_nor_a_removal():
    tablet = at_home()
    other = FakeTablet(tablet.device.storage)
    other.tap("family", "edit-person-a-mia")
    tablet.family.keep(tablet.family.find(MIA.person)._replace(name="Mina"))
    other.tap("colour-3")
    assert tablet.family.find(MIA.person)[1:5] == ("Mina", "fox", "full", 3)
    tablet.family.remove(MIA.person)
    other.tap("colour-4", "close-done")
    assert tablet.family.find(MIA.person) is None


def test_a_set_up_screen_in_another_tab_does_not_bring_a_removed_person_back():
    tablet = at_home()
    other = FakeTablet(tablet.device.storage)
    other.tap("playing-a-mia", "playing-b-ben", "game-coup")
    tablet.family.remove(BEN.person)
    other.tap("start")
    assert tablet.family.find(BEN.person) is None
    assert BEN.person not in [seat.person for seat in other.session.seats]


def test_bringing_a_game_back_keeps_a_copy_that_went_another_way():
    here, save_id = with_a_game()
    there = take_in(FakeTablet(), here.backup())
    other_way = replace(BEGUN, moves=("0 tax", "1 allow"))
    there.library.keep(replace(there.library.read(save_id), record=other_way))
    here.home.deleted_games.delete(save_id)
    take_in(here, there.backup()).home.deleted_games.bring_back(save_id)
    assert {it.record.moves for it in here.library.contents()[0]} == {BEGUN.moves, other_way.moves}


def test_a_join_that_two_devices_made_in_opposite_ways_is_undone_at_once():
    here, there = at_home(), at_home()
    here.family.join(BEN.person, into=MIA.person)
    there.family.join(MIA.person, into=BEN.person)
    take_in(here, there.backup()).tap("family", "recently-deleted", "bring-back-person_b-ben")
    assert len(here.family.people()) == 3


def test_two_who_were_joined_do_not_play_each_other_again():
    tablet, save_id = with_a_game()
    tablet.family.join(BEN.person, into=MIA.person)
    tablet.tap(f"resume-{save_id}", "pause", "start-again", "yes")
    assert [seat.person for seat in tablet.session.seats] == [MIA.person, None]


def test_somebody_who_is_removed_during_the_question_of_who_starts_is_not_dealt_in():
    tablet = at_home()
    tablet.tap("playing-a-mia", "playing-b-ben", "game-junior-rummy", "start")
    tablet.family.remove(BEN.person)
    tablet.tap("first-0")
    assert "setup-junior-rummy" in tablet.elements and "Ben" not in tablet.text
