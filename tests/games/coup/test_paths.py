"""Every path through a turn, against an account of the outcome kept apart from the rules."""

from itertools import product
from typing import NamedTuple

import pytest

from lapboard.games.coup.rules.pieces import CHARACTERS
from tests.games.coup.positions import position

ACTOR, TARGET, BYSTANDER = 0, 1, 2
CLAIMS = {"tax": "duke", "assassinate": "assassin", "steal": "captain", "exchange": "ambassador"}
BLOCKS = {"aid": ["duke"], "assassinate": ["contessa"], "steal": ["captain", "ambassador"]}
GAINS = {"income": 1, "aid": 2, "tax": 3, "steal": 2}
COSTS = {"coup": 7, "assassinate": 3}
AIMED = ("coup", "assassinate", "steal")


class Dispute(NamedTuple):
    """A challenge, and whether the claimant shows the card."""

    challenger: int
    proved: bool


class Path(NamedTuple):
    verb: str
    sizes: tuple[int, ...]
    dispute: Dispute | None
    blocker: int | None
    block_card: str | None
    counter: Dispute | None


def disputes(claimant):
    others = [seat for seat in (ACTOR, TARGET, BYSTANDER) if seat != claimant]
    return [None, *(Dispute(*each) for each in product(others, (True, False)))]


def paths(verb):
    blockers = (TARGET, BYSTANDER) if verb == "aid" else (TARGET,)
    blocks = [(None, None, None)] + [
        (seat, card, counter)
        for seat, card in product(blockers, BLOCKS.get(verb, []))
        for counter in disputes(seat)
    ]
    for sizes in product((1, 2), repeat=3):
        for dispute, block in product(disputes(ACTOR) if verb in CLAIMS else [None], blocks):
            path = Path(verb, sizes, dispute, *block)
            if is_possible(path):
                yield path


def is_possible(path):
    if path.dispute is None:
        return True
    if not path.dispute.proved:
        return path.blocker is None
    is_out = path.sizes[path.dispute.challenger] == 1
    speakers = (path.blocker, path.counter and path.counter.challenger)
    return not (is_out and path.dispute.challenger in speakers)


def hands_for(path):
    """A claim that is not to be proved is false. The fourth seat keeps the game from ending."""
    claimed = {CLAIMS.get(path.verb), path.block_card}
    spare = [card for card in CHARACTERS * 3 if card not in claimed]
    hands = [[spare.pop() for _ in range(size)] for size in (*path.sizes, 1)]
    if path.dispute and path.dispute.proved:
        hands[ACTOR][-1] = CLAIMS[path.verb]
    if path.counter and path.counter.proved:
        hands[path.blocker][-1] = path.block_card
    return [" ".join(hand) for hand in hands]


class Walk:
    """Plays a path, and counts the cards and coins that the rules call for."""

    def __init__(self, path):
        self.path = path
        self.cards = [*path.sizes, 1]
        self.coins = [8, 3, 2, 2]
        self.match = position(hands_for(path), coins=list(self.coins))

    def turn(self):
        verb = self.path.verb
        self.match.play(f"0 {verb} {TARGET}" if verb in AIMED else f"0 {verb}")
        if verb in CLAIMS and not self.stands(ACTOR, self.path.dispute):
            return
        self.coins[ACTOR] -= COSTS.get(verb, 0)
        if not self.is_blocked() and not self.is_over():
            self.effect(verb)

    def stands(self, claimant, dispute):
        if dispute is None:
            self.match.play("* allow")
            return True
        self.match.play(f"{dispute.challenger} challenge")
        self.play_card(claimant, "reveal", -1)
        if dispute.proved:
            self.lose(dispute.challenger)
        else:
            self.cards[claimant] -= 1
        return dispute.proved

    def is_blocked(self):
        path = self.path
        if path.blocker is not None:
            self.match.play(f"{path.blocker} block {path.block_card}")
            return self.stands(path.blocker, path.counter)
        if path.verb in BLOCKS and self.cards[TARGET]:
            self.match.play("* allow")
        return False

    def effect(self, verb):
        self.coins[ACTOR] += GAINS.get(verb, 0)
        if verb == "steal":
            self.coins[TARGET] -= 2
        elif verb == "exchange":
            self.match.play("0 keep " + " ".join(self.match.view(0).drawn[: self.cards[ACTOR]]))
        elif verb in AIMED and self.cards[TARGET]:
            self.lose(TARGET)

    def is_over(self):
        return sum(map(bool, self.cards)) == 1

    def lose(self, seat):
        self.play_card(seat, "lose", 0)
        self.cards[seat] -= 1

    def play_card(self, seat, verb, index):
        assert self.match.to_act == (seat,)
        self.match.play(f"{seat} {verb} {self.match.view(seat).hand[index]}")


@pytest.mark.parametrize(
    ("verb", "count"),
    [
        ("income", 8),
        ("aid", 88),
        ("coup", 8),
        ("tax", 40),
        ("exchange", 40),
        ("assassinate", 132),
        ("steal", 224),
    ],
)
def test_every_path_ends_as_the_rules_say(verb, count):
    assert len(list(paths(verb))) == count
    for path in paths(verb):
        walk = Walk(path)
        walk.turn()
        table = walk.match.view()
        purses = [
            coins if cards else 0 for coins, cards in zip(walk.coins, walk.cards, strict=True)
        ]
        assert list(table.hidden) == walk.cards, path
        assert list(table.coins) == purses, path
        assert table.turn.phase == "action", path
        assert table.turn.seat == next(seat for seat in (1, 2, 3) if walk.cards[seat]), path
        assert table.court == 15 - sum(path.sizes) - 1, path
