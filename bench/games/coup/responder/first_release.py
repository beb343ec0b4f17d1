"""The first release's strong player: its code from the repository's history, and a batch copy."""

import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path
from typing import Any

from bench.games.coup.batch import codes as c
from bench.games.coup.batch.candidates import clearly_best
from bench.games.coup.batch.codes import Array, bits, np
from bench.games.coup.batch.features import at_least
from bench.games.coup.batch.mirror import in_step
from bench.games.coup.batch.odds import Odds
from bench.games.coup.batch.sight import Sight, by_option
from bench.games.coup.network import Network
from e2e.kit.release import FIRST_RELEASE
from lapboard.games.coup.players.candidates import (
    ALLOW,
    CHALLENGE,
    FIRST_BLOCK,
    FIRST_HAND,
    OPTIONS,
    option_of,
)
from lapboard_cli.builder.sources import ROOT

_PHASES = (c.ACTING, c.DOUBTING, c.BLOCKING, c.COUNTERING, c.KEEPING)
_CONTESTED = (c.AID, c.TAX, c.ASSASSINATE, c.STEAL, c.EXCHANGE)
_BYSTANDER_INPUTS = 8
_PATIENCE = 40


class FirstRelease:
    """A policy for standard duels."""

    def __init__(self) -> None:
        self._strong = _released_module("lapboard.games.coup.strong")
        self._network = Network.decoded(self._strong.weights.LAYERS, self._strong.weights.STEP)
        place = self._strong.TRAITS.index
        self._claim_traits = [place(trait) for trait in ("truth", "old bluff", "new bluff")]
        self._traits = np.zeros((OPTIONS, len(self._strong.TRAITS)), dtype=np.float32)
        self._traits[range(c.EXAMINE), range(c.EXAMINE)] = 1
        self._traits[ALLOW, place("allow")] = self._traits[CHALLENGE, place("challenge")] = 1
        self._traits[FIRST_BLOCK:FIRST_HAND, place("block")] = 1
        self._traits[FIRST_HAND:, place("hold duke") :] = bits(c.HELD).T
        self._claims = np.full(OPTIONS, c.NONE)
        self._claims[:ALLOW], self._claims[FIRST_BLOCK:FIRST_HAND] = c.CLAIM[:ALLOW], c.CARDS

    def __call__(self, sight: Sight) -> Odds:
        odds = Odds(sight.owner, _candidates(sight).T)
        outputs = self._network.signals(_features(sight).T)[-1]
        scores = (outputs @ self._traits.T)[odds.column, odds.option]
        claim = c.BIT[self._claims[odds.option]]
        story = sight.mine(sight.games.story)
        truth, old_bluff, new_bluff = self._claim_traits
        bluff = np.where(story[odds.column] & claim, old_bluff, new_bluff)
        trait = np.where(sight.held[odds.column] & claim, truth, bluff)
        return odds.weigh(scores + outputs[odds.column, trait] * (claim > 0))

    def check(self, games: int) -> int:
        """Raises unless the copy gives the released code's chances. Returns the positions tried."""
        positions = (position for seed in range(games) for position in in_step(2, False, seed))
        count = 0
        for view, _, sight in positions:
            released = self._strong.move_chances(view, self._strong.Memory(view))
            expected, found, odds = np.zeros(OPTIONS), np.zeros(OPTIONS), self(sight)
            expected[[option_of(view, move) for move in released]] = list(released.values())
            found[odds.option] = odds.chances
            np.testing.assert_allclose(found, expected, atol=1e-4)
            count += 1
        return count


def _released_module(name: str) -> Any:
    """Today's engine has the same name, so it steps aside during the import."""

    def unload() -> dict[str, Any]:
        loaded = [each for each in sys.modules if each.partition(".")[0] == "lapboard"]
        return {each: sys.modules.pop(each) for each in loaded}

    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "engine"], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        current = unload()
        sys.path.insert(0, str(Path(folder, "engine")))
        try:
            return import_module(name)
        finally:
            del sys.path[0]
            unload()
            sys.modules.update(current)


def _candidates(sight: Sight) -> Array:
    games = sight.games
    is_restless = games.quiet_turns >= _PATIENCE
    story = sight.mine(games.story)
    is_trusted = (sight.theirs(games.let_pass) >= 2) & (sight.theirs(games.challenges) == 0)
    fits = bits(story) | (c.MEMBERS[story] < sight.size) | is_trusted
    sensible = by_option(bits(sight.held) | fits)
    sensible[[c.AID, c.STEAL, c.EXCHANGE]] &= ~is_restless
    legal = sight.legal()
    forced = legal & clearly_best(sight, is_restless)
    return np.where(forced.any(0), forced, legal & sensible)


def _features(sight: Sight) -> Array:
    games = sight.games
    challenges, let_pass = sight.theirs(games.challenges), sight.theirs(games.let_pass)
    rows = [
        *[games.phase == phase for phase in _PHASES],
        *[games.action == verb for verb in _CONTESTED],
        games.actor == games.mover,
        sight.is_target,
        sight.faces_last_loss,
        sight.is_target & sight.holds_blocker,
        (sight.chance_claim_is_true() * 4 - 2) * sight.may_challenge,
        sight.unseen_doubted / 3,
        np.minimum(games.quiet_turns, 20) / 10,
        bits(sight.held),
        sight.counted_chances() * 3 - 1,
        games.face_up / 2,
    ]
    for its in (sight.mine, sight.theirs):
        coins, story, size = its(games.coins), its(games.story), c.SIZE[its(games.hand)]
        rows += [
            size > 1,
            np.minimum(coins, 12) / 6,
            at_least(coins, *range(1, 8)),
            bits(story),
            bits(its(games.unused)),
            at_least(c.MEMBERS[story] - size, 0, 1),
            *[its(count) > 0 for count in (games.chose_cards, games.caught, games.proved)],
        ]
    rows += [
        sight.theirs(games.overclaimed),
        np.minimum(sight.theirs(games.claims), 6) / 3,
        challenges > 0,
        2 * challenges / np.maximum(challenges + let_pass, 1),
        let_pass > 0,
        np.minimum(let_pass, 6) / 3,
        bits(sight.theirs(games.believed)),
        np.zeros((_BYSTANDER_INPUTS, len(games))),
    ]
    return np.vstack(rows, dtype=np.float32)
