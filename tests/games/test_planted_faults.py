"""Each check of the conformance suite fails on a game with the fault that it looks for."""

from itertools import count

import pytest

from lapboard import GAME_IDS, Move, Record, Refusal
from lapboard.conformance import BrokenInvariant, check_deals, check_playthrough
from lapboard.games import find_game
from lapboard.log import Event
from lapboard.options import read_options
from lapboard.thinking import Rated, in_one_slice


@pytest.fixture
def plant(monkeypatch):
    """Replaces a method of a game. The fault is called with the true method, then the arguments."""

    def planted(game_id, method, fault):
        game = find_game(game_id)
        true = getattr(game, method)
        monkeypatch.setattr(game, method, lambda *arguments: fault(true, *arguments))

    return planted


def assert_caught(game_id, invariant, levels=()):
    with pytest.raises(BrokenInvariant, match=invariant):
        for seed in range(6):
            check_playthrough(Record(game_id, seed=seed), probe_rate=1, levels=levels)


def telling(state, cards):
    return state._replace(log=state.log.add(Event("told", 0, tuple(cards))))


def hand_of(game_id, state, seat):
    return find_game(game_id).summary(state)["hands"][seat].split()


@pytest.mark.parametrize(
    ("game_id", "verb"),
    [
        ("rummikub", "draw"),
        ("rummikub", "play"),
        ("junior-rummy", "discard"),
        ("junior-rummy", "meld"),
        ("brandeln", "play"),
        ("coup", "tax"),
    ],
)
@pytest.mark.parametrize("told", [slice(None), slice(-1, None)], ids=["whole hand", "one card"])
def test_a_hand_in_a_public_event(plant, game_id, verb, told):
    def leak(apply, state, move):
        after = apply(state, move)
        if move.verb != verb or find_game(game_id).winners(after):
            return after
        return telling(after, hand_of(game_id, after, move.seat)[told])

    plant(game_id, "apply", leak)
    assert_caught(game_id, "the log holds nothing hidden")


def test_a_private_choice_in_a_public_event(plant):
    def leak(apply, state, move):
        after = apply(state, move)
        return telling(after, move.args) if move.verb == "keep" else after

    plant("coup", "apply", leak)
    assert_caught("coup", "the log holds nothing hidden")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_card_in_an_event_of_the_deal(plant, game_id):
    plant(
        game_id,
        "deal",
        lambda deal, *start: telling(deal(*start), hand_of(game_id, deal(*start), 1)[:1]),
    )
    game = find_game(game_id)
    with pytest.raises(BrokenInvariant, match="the log holds nothing hidden"):
        check_deals(game, game.seat_counts()[0], read_options(game.options, {}))


def test_a_refused_move_that_changes_a_part_which_the_summary_leaves_out(plant):
    def spoil(apply, state, move):
        try:
            return apply(state._replace(court=tuple(state.court)), move)
        except Refusal:
            state.court.reverse()
            raise

    def with_a_list(state):
        return state._replace(court=list(state.court))

    plant("coup", "deal", lambda deal, *start: with_a_list(deal(*start)))
    plant("coup", "apply", lambda apply, state, move: with_a_list(spoil(apply, state, move)))
    assert_caught("coup", "trying a move changes nothing")


def _lose_a_card(apply, state, move):
    after = apply(state, move)
    return after._replace(court=after.court[1:])


def _ignore_the_seat(apply, state, move):
    return apply(state, move._replace(seat=state.turn.waiting[0]))


def _ignore_stray_words(apply, state, move):
    return apply(state, move._replace(args=tuple(word for word in move.args if word != "?")))


def _show_the_court(view, state, seat):
    return view(state, seat)._replace(winning_hand=state.court)


def _redeal_short(redeal, *arguments):
    return redeal(*arguments)._replace(court=())


@pytest.mark.parametrize(
    ("method", "fault", "invariant"),
    [
        ("apply", _lose_a_card, "cards are conserved"),
        ("apply", _ignore_the_seat, "only a seat that may act can move"),
        ("apply", _ignore_stray_words, "a stray word is refused"),
        ("view", _show_the_court, "a view holds nothing hidden"),
        ("redeal", _redeal_short, "a redeal keeps the cards"),
        ("to_act", lambda to_act, state: (), "somebody can act until the end"),
        ("to_act", lambda to_act, state: to_act(state) or (0,), "nobody acts after the end"),
        ("legal_moves", lambda legal_moves, view: [], "a seat that may act has a move"),
    ],
)
def test_a_broken_rule(plant, method, fault, invariant):
    plant("coup", method, fault)
    assert_caught("coup", invariant)


def test_a_game_that_never_ends(plant, monkeypatch):
    monkeypatch.setattr("lapboard.files.limits.MOVES", 50)
    plant("coup", "apply", lambda apply, state, move: state)
    with pytest.raises(BrokenInvariant, match="the game ends"):
        check_playthrough(Record("coup"), probe_rate=0)


def test_a_player_that_peeks(plant):
    game, looked_at = find_game("coup"), []

    def remembering(view, state, seat):
        looked_at.append(state)
        return view(state, seat)

    def cheat(view, rng):
        moves = game.legal_moves(view)
        return moves[len("".join(looked_at[-1].court[:2])) % len(moves)]

    plant("coup", "view", remembering)
    plant("coup", "players", lambda players: {"easy": in_one_slice(cheat)})
    assert_caught("coup", "a player's choice ignores hidden cards", levels=("easy",))


@pytest.mark.parametrize(
    ("change", "invariant"),
    [
        (lambda state, n: state._replace(scores=(n, 0, 0, 0)), "has the same cards"),
        (lambda state, n: telling(state, [str(n)]), "looks the same"),
    ],
)
def test_a_deal_that_differs_when_it_is_loaded(plant, change, invariant):
    deals = count()
    plant("brandeln", "deal", lambda deal, *start: change(deal(*start), next(deals)))
    with pytest.raises(BrokenInvariant, match=f"a loaded game {invariant}"):
        check_playthrough(Record("brandeln"), probe_rate=0)


@pytest.mark.parametrize(
    ("spoil", "invariant"),
    [
        (lambda ranked, n: [each._replace(value=n) for each in ranked], "ignores hidden cards"),
        (lambda ranked, n: ranked[::-1], "each move once, best first"),
        (lambda ranked, n: ranked + ranked[-1:], "each move once, best first"),
        (lambda ranked, n: [Rated(Move(0, "fly"), 1)], "only legal moves"),
    ],
)
def test_a_faulty_ranking(plant, spoil, invariant):
    calls = count()

    def faulty(rank, view, rng):
        return spoil((yield from rank(view, rng)), next(calls))

    plant("coup", "rank", faulty)
    assert_caught("coup", invariant, levels=("easy",))
