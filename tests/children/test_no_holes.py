"""The hand and the voice, from the shelf to a rematch."""

import json

import pytest

from e2e.kit.player import children, seats
from e2e.scenes.junior_rummy import position
from lapboard import GAME_IDS, Record
from lapboard.files.backup import Backup, write_backup
from lapboard_ui.tables import rule_pages
from tests.children.child import follow_the_hand, household, wait_for_the_hand
from tests.ui.fake_device import FakeTablet

HANDS = ["p1 p2 b5 y1", "g1 y3 b4"]
SHORT = {"junior-rummy": {"stars_to_win": 2}}


def said(tablet, since=0):
    frames = tablet.device.frames[since:]
    return " ".join(words for frame in frames for words in frame["effects"]["speech"])


@pytest.mark.slow
@pytest.mark.parametrize("first_box", GAME_IDS)
def test_the_hand_leads_from_any_first_box_through_the_lesson_to_a_rematch(first_box):
    tablet = FakeTablet()
    tablet.tap(f"game-{first_box}")
    tapped = follow_the_hand(tablet, until="rematch")
    assert {"welcome", "lesson", "start", "gift-0", "plot-24", "next"} <= set(tapped)
    assert (tablet.session.game.id, tablet.session.match.played) == ("junior-rummy", 0)
    [child] = tablet.family.people()
    assert (child.help, child.learned) == ("full", ("junior-rummy",))


@pytest.mark.slow
@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_hand_leads_children_through_every_game(game_id, people):
    tablet = household(*["full"] * people, game=game_id, options=SHORT.get(game_id))
    tablet.tap(f"game-{game_id}", "start")
    follow_the_hand(tablet, until="rematch")
    assert [tablet.tally(person.id).played for person in tablet.family.people()] == [
        {game_id: 1}
    ] * people


def test_the_voice_speaks_on_every_screen_of_the_way():
    tablet = household("full", "full", options={"stars_to_win": 2})
    heard_before, since = {}, 0
    while "rematch" not in heard_before:
        pointed = wait_for_the_hand(tablet)
        heard_before.setdefault(tablet.elements[pointed]["data-act"], said(tablet, since))
        since = len(tablet.device.frames)
        tablet.tap(pointed)
        tablet.wait(500)
    expected = {
        "game": "Tap a box",
        "lesson": "Mia, tap the yellow button",
        "end-lesson": "Tap the green button",
        "start": "Tap the green button",
        "roll": "castle",
        "lift-curtain": "Press and hold your picture",
        "star": "star",
        "gift": "Tap the present",
        "choose": "Choose something",
        "plot": "Tap the grass",
        "next": "Tap the green button",
        "rematch": "play again",
    }
    assert {act: words for act, words in expected.items() if words not in heard_before[act]} == {}


@pytest.mark.parametrize(
    "astray",
    [
        ("settings", "about"),
        ("family", "edit-person-person-0"),
        ("game-junior-rummy", "fold", "seat-1"),
        ("game-junior-rummy", "rules"),
        ("game-junior-rummy", "start", "pause", "log"),
        ("game-junior-rummy", "start", "pause", "shelf"),
    ],
)
def test_the_hand_fetches_a_child_who_has_strayed(astray):
    tablet = household("full")
    tablet.tap(*astray)
    assert len(follow_the_hand(tablet, until="stock")) < 16


def test_readers_get_no_hand_and_no_voice():
    tablet = household("some")
    tablet.tap("settings")
    tablet.wait(60_000)
    tablet.tap("close", "game-junior-rummy", "start", "pause")
    assert {frame["pointer"] for frame in tablet.device.frames} == {None}
    assert not said(tablet)


@pytest.mark.parametrize("first_box", GAME_IDS)
@pytest.mark.parametrize(
    ("answer", "level"), [("join-full_fox", "full"), ("join-some_rabbit", "some")]
)
def test_help_depends_on_the_answer_and_not_on_the_box(first_box, answer, level):
    tablet = FakeTablet()
    tablet.tap(
        f"game-{first_box}",
        answer,
        "welcome",
        "start",
        "pause",
        "shelf",
        "game-junior-rummy",
        "start",
    )
    assert tablet.session.seats[0].help == level


@pytest.mark.parametrize("level", ["full", "some"])
def test_a_new_person_is_asked_whether_they_can_read(level):
    tablet = FakeTablet.of_a_child()
    tablet.tap("family", "new-person", f"reading-{level}", "close-done")
    assert sorted(person.help for person in tablet.family.people()) == ["full", level]


def test_each_child_gets_their_own_lesson_once():
    tablet = household("full", "full")
    learners = []
    while wait_for_the_hand(tablet) != "start":
        follow_the_hand(tablet, until="lesson")
        learners.append(tablet.session.seats[0].name)
        follow_the_hand(tablet, until="end-lesson-done")
    assert learners == ["Mia", "Ben"]


def test_a_lesson_that_the_device_remembers_counts_for_its_first_person_alone():
    tablet = household("full", "full")
    for key in [key for key in tablet.device.storage if ":member:" in key]:
        tablet.device.storage[key.replace("member", "person")] = tablet.device.storage.pop(key)
    tablet.device.storage["lapboard:settings"] = json.dumps({"learned-junior-rummy": True})
    tablet = tablet.reloaded()
    follow_the_hand(tablet, until="lesson")
    assert tablet.session.seats[0].name == "Ben"


def test_lessons_travel_with_a_backup_and_outlast_a_new_name():
    tablet = household("full")
    [mia] = tablet.family.people()
    backup = write_backup(Backup(family=(mia.having_learned("coup"),)))
    tablet.tap("family", "edit-person-person-0")
    FakeTablet(tablet.device.storage).import_file(backup)
    tablet.type("name", "Mina")
    assert [(each.name, each.learned) for each in tablet.family.people()] == [("Mina", ("coup",))]


@pytest.mark.parametrize(
    ("who", "open_hands", "is_heard"),
    [(("Mia", "easy"), False, True), (("Mia", "Ben"), True, True), (("Mia", "Ben"), False, False)],
)
@pytest.mark.parametrize("asks", [True, False])
def test_a_hint_is_heard_only_without_secrets_and_always_pictured(who, open_hands, is_heard, asks):
    record = position(hands=HANDS, discard="p3")
    tablet = FakeTablet.at_table(record, children(seats(*who)), open_hands=open_hands)
    if not is_heard:
        tablet.tap("lift-curtain-0")
    if asks:
        tablet.tap("hint")
    tablet.wait(100 if asks else 6000)
    assert ("you can lay it down at once" in said(tablet)) == is_heard
    assert "colour-p" in tablet.html.parts["gnome-place"]
    assert tablet.frame["pointer"] == "discard"


def test_the_castle_question_needs_two_people_to_ask():
    alone, two = household("some"), household("some", "some")
    alone.tap("game-junior-rummy", "seat-1", "person-person-0", "start")
    assert alone.session.match.to_act == (1,)
    two.tap("game-junior-rummy", "start", "first-1")
    assert two.mode.save.record.first == 1


def test_the_winning_star_is_chosen_and_kept():
    record = position(
        "0 draw stock", "0 meld y4 y5 y6", hands=["y4 y5 b2", "g1"], stock="y6", stars=[2, 0]
    )
    tablet = FakeTablet.at_table(record, seats("Mia", "easy"))
    tablet.tap("card-b2-0", "discard")
    tablet.wait()
    assert "ending" not in tablet.elements
    assert "crown-star colour-g" not in tablet.html.parts["players"]
    tablet.tap("star-g")
    tablet.wait()
    again = tablet.reloaded()
    assert "ending" in again.elements
    assert "crown-star colour-g" in again.html.parts["players"]


def test_the_minus_points_ending_shows_the_smallest_heap_crowned_and_says_why():
    moves = ("0 draw stock", "0 meld y4 y5 y6", "0 discard b2")
    setup = {"hands": ["y4 y5 b2", "g1"], "stock": "y6", "stars": [2, 0], "minus": [30, 28]}
    record = Record("junior-rummy", options={"minus_points": True}, setup=setup, moves=moves)
    tablet = FakeTablet.at_table(record, children(seats("Mia", "easy")))
    loser, winner = tablet.html.partition("Total")[2].split("<td>")[1:3]
    assert loser.count("emoji-rock") > winner.count("emoji-rock") > 0
    assert ("emoji-crown" in loser, "emoji-crown" in winner) == (False, True)
    assert "The smallest heap wins" in said(tablet)


def test_wrapped_runs_have_a_page_when_they_are_in_force():
    def titles(**options):
        return {page.title for page in rule_pages("junior-rummy", options)}

    assert titles(wrap=True) - titles() == {"House rule: round the corner"}
