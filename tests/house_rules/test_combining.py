"""Rules that can go together do, and nothing changes without a word."""

from tests.family.household import at_home


def set_up(game, *people):
    tablet = at_home()
    tablet.tap(*(f"playing-{person}" for person in people), f"game-{game}")
    return tablet


def options(tablet):
    return tablet.app.page.screen._lineup.options


def is_on(tablet, card):
    return tablet.elements[f"rule-set-{card}"]["aria-pressed"] == "true"


def test_cards_combine_with_each_other_and_with_a_head_start():
    tablet = set_up("junior-rummy", "a-mia", "b-ben")
    tablet.tap("fold", "option-head_start_2_0", "rule-set-together", "rule-set-short")
    assert options(tablet)["head_start"][0] == "joker"
    assert is_on(tablet, "together") and is_on(tablet, "short") and not tablet.notice
    tablet.tap("rule-set-together")
    assert not is_on(tablet, "together") and is_on(tablet, "short")
    tablet.tap("rule-set-standard")
    assert "A head start: None" in tablet.notice and "Stars to win: 3" in tablet.notice


def test_cards_that_can_t_go_together_say_so():
    tablet = set_up("junior-rummy", "a-mia", "b-ben")
    tablet.tap("fold", "option-head_start_1_0", "rule-set-short")
    assert "two or three stars" in tablet.notice and not is_on(tablet, "short")
    tablet = set_up("rummikub", "b-ben")
    tablet.tap("rule-set-box", "rule-set-children")
    assert not is_on(tablet, "box") and "Time for a turn: No timer" in tablet.notice


def test_a_card_keeps_its_jokers_when_a_seat_goes_and_a_suggestion_is_announced():
    tablet = set_up("rummikub", "b-ben")
    tablet.tap(*["add-seat", "computer-easy"] * 3)
    assert tablet.notice == "This has changed: Jokers: 4."
    tablet.tap("rule-set-children", "remove-seat-4")
    assert options(tablet)["jokers"] == 4 and is_on(tablet, "children")


def test_one_row_sets_the_timer_and_a_newcomer_gets_no_other_s_exception():
    tablet = set_up("rummikub", "a-mia", "b-ben")
    tablet.tap("fold")
    assert "exceptions" not in tablet.elements and "option-timer_0_0" not in tablet.elements
    tablet.tap("option-timer_2", "exceptions", "option-timer_0_0", "add-seat", "person-c-max")
    assert options(tablet)["timer"] == (0, 60, 60)
    tablet.tap("option-timer_1")
    assert options(tablet)["timer"] == (0, 30, 30)
