import pytest

from lapboard import Record
from lapboard.arena import play_out, run_arena
from lapboard.games.coup.game import GAME
from lapboard.games.coup.players.memory import Memory
from lapboard.games.coup.rules.choices import claim_of
from lapboard.rng import Rng
from lapboard.seats import LEVELS
from lapboard.slices import finish
from tests.games.coup.positions import position


def choices(match, seat, player, tries=40):
    view = match.view(seat)
    return [finish(GAME.player(player)(view, Rng(seed))) for seed in range(tries)]


@pytest.mark.parametrize("level", LEVELS)
def test_a_certain_lie_is_always_challenged(level):
    match = position(["captain", "duke duke", "contessa"], "0 tax", lost=["duke", "", "captain"])
    assert {move.verb for move in choices(match, 1, level)} == {"challenge"}


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_claims_a_character_whose_copies_all_lie_face_up(level):
    match = position(["contessa", "captain", ""], lost=["duke", "", "duke duke"])
    assert "tax" not in {move.verb for move in choices(match, 0, level)}


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_overlooks_the_coup_that_wins(level):
    match = position(["duke captain", "contessa"], coins=[7, 2])
    assert {move.verb for move in choices(match, 0, level)} == {"coup"}


@pytest.mark.parametrize("level", ["easy", "fair", "medium"])
def test_a_bluffer_keeps_to_its_story(level):
    match = position(["contessa", "duke captain"], "0 tax, * allow, 1 income", coins=[0, 2])
    assert {claim_of(match.view(), move) for move in choices(match, 0, level)} <= {"duke", None}


@pytest.mark.parametrize("level", LEVELS)
def test_a_true_claim_is_proved(level):
    match = position(moves="0 steal 1, 1 challenge")
    assert {move.args for move in choices(match, 0, level)} == {("captain",)}


def test_claims_are_remembered_until_an_exchange():
    match = position(moves="0 tax, * allow, 1 income, 2 income, 0 exchange, * allow")
    assert set(Memory(match.view(1)).seats[0].story) == {"duke", "ambassador"}
    match.play("0 keep assassin captain")
    assert not Memory(match.view(1)).seats[0].story


def test_strong_mixes_its_openings():
    hands = ("contessa assassin", "contessa ambassador", "captain assassin", "captain contessa")
    openings = [set(choices(position([hand, "duke duke"]), 0, "strong")) for hand in hands]
    assert sum(len(moves) > 1 for moves in openings) >= 2


def test_strong_beats_a_rival_who_always_challenges():
    standings = run_arena("coup", ["strong", "always-challenge"], games=300, seed=7)
    assert standings.wins[0].mean > 0.5


def test_strong_doubts_a_rival_who_always_bluffs():
    def share_challenged(rival):
        games = [play_out(Record("coup", 2, seed=seed), ["strong", rival]) for seed in range(60)]
        dossiers = [Memory(match.view()).seats for match in games]
        return sum(mine.challenges for mine, _ in dossiers) / sum(its.claims for _, its in dossiers)

    assert share_challenged("always-bluff") > 1.5 * share_challenged("honest")


@pytest.mark.parametrize("player", GAME.players())
def test_a_table_of_equal_players_finishes(player):
    for seats in (2, 6):
        assert play_out(Record("coup", seats, seed=seats), [player] * seats).winners


def test_six_strong_players_do_not_all_lie_low():
    for seed in range(2):
        log = play_out(Record("coup", 6, seed=seed), ["strong"] * 6).view().log
        assert sum(event.kind == "action" for event in log) < 160


def test_honest_never_bluffs():
    for seed in range(20):
        view = play_out(Record("coup", 3, seed=seed), ["honest"] * 3).view()
        assert not view.bluffs
        assert "caught" not in {event.kind for event in view.log}


@pytest.mark.parametrize("level", LEVELS)
def test_thinking_takes_as_many_slices_whatever_the_cards(level):
    hands = ("duke duke", "duke captain", "contessa contessa", "captain assassin")
    matches = [position(["ambassador", hand], "0 tax", lost=["duke", ""]) for hand in hands]
    assert {len(list(match.think(1, level))) for match in matches} == {1}


def test_a_hint_counts_the_cards_that_its_seat_can_see():
    match = position(["captain assassin", "duke contessa"], "0 tax")
    # Two Dukes among 13 unseen cards, and two of those are in the claimant's hand.
    holds = 1 - 11 / 13 * 10 / 12
    says_so_anyway = (1 - holds) / 5
    chance = round(100 * holds / (holds + says_so_anyway))
    assert finish(match.hint(1)).params == {"seen": 1, "chance": chance}
    assert finish(match.hint(0)) is None


def test_hints_alone_play_a_whole_game():
    match = position()
    while not match.winners:
        match.play(finish(match.hint(match.to_act[0])).move)
    assert match.played > 8
