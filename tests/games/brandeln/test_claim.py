"""A claim is offered only if no deal and no defence could beat it."""

from lapboard import Match, Record
from lapboard.arena import next_move
from lapboard.games import find_game
from lapboard.games.brandeln.help.claim import sure_card
from lapboard.rng import Rng

GAME = find_game("brandeln")


def survives(state, declarer, rng, breadth):
    """Against every defence in the last tricks, and a sample of them before."""
    turn = state.deal.turn
    if turn is None:
        return state.sheet[-1].made
    view = GAME.view(state, turn)
    moves = rng.shuffled(GAME.legal_moves(view))[: 9 if len(view.hand) < 3 else breadth]
    if turn == declarer:
        moves = [GAME.read_move(f"{turn} play {sure_card(view)}")]
    return all(survives(GAME.apply(state, move), declarer, rng, breadth) for move in moves)


def test_a_claim_holds_for_any_hidden_cards_and_its_moves_make_the_contract():
    rng, contracts = Rng(1), []
    for seed in range(150):
        match = Match(Record("brandeln", seed=seed))
        if seed % 2:
            match.play("0 bid bettel")
        while not match.view().sheet:
            turn = match.to_act[0]
            if len(match.view(turn).hand) > 1 and (moves := match.claim(turn)):
                for _ in range(4):
                    assert survives(GAME.redeal(match._state, turn, rng), turn, rng, 1)
                contracts.append(match.view().deal.contract.name)
                for move in moves:
                    match.play(move)
                assert match.view().sheet[-1].made
            else:
                match.play(next_move(match, ["fair"] * 4))
    assert len(contracts) > 20 and "bettel" in contracts


def declaring(hand, others, contract):
    calls = (f"0 bid {contract}", "1 pass", "2 pass", "3 pass", "0 trump C")
    return Match(Record("brandeln", setup={"hands": [hand, *others]}, moves=calls))


def test_long_trumps_and_side_aces_count_but_a_finesse_does_not():
    others = ["CT SK SQ HK H9 DA DK", "C9 SJ ST HJ DQ DJ HQ", "S9 S7 HT H7 DT D7 D9"]
    assert declaring("CJ C7 CA CK CQ SA HA", others, "mord").claim(0)
    others = ["C7 SK SQ HK H9 DA DK", "C9 SJ ST HJ DQ DJ HQ", "S9 S7 HT H7 DT D7 D9"]
    assert not declaring("CJ CT CA CK CQ SA HA", others, "mord").claim(0)
    assert declaring("CJ CT CA CK CQ SA HA", others, "6").claim(0)
