"""Options and rules versions, from the set-up screen to the save and back."""

import json
from dataclasses import dataclass

import pytest

from e2e.kit.player import seats
from lapboard import Match, Record, Refusal
from lapboard.games.coup.game import GAME
from lapboard.games.coup.rules.variant import Variant
from tests.ui.fake_device import SAVE_ID, FakeTablet


@dataclass(frozen=True, kw_only=True)
class LaterVariant(Variant):
    version: int = 2

    @property
    def seat_counts(self):
        return range(2, 3 if self.duel else 7)


@pytest.fixture
def later_rules(monkeypatch):
    monkeypatch.setattr(GAME, "variant_type", LaterVariant)


def stored(tablet):
    return json.loads(tablet.device.storage[f"lapboard:save:{tablet.mode.save.id}"])


@pytest.mark.parametrize(("taps", "options"), [((), {}), (("option-duel",), {"duel": True})])
def test_a_save_holds_only_the_options_that_were_changed(taps, options):
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-coup", "fold", *taps, "start")
    assert stored(tablet)["options"] == options
    tablet.play()
    assert stored(tablet)["options"] == options


def test_a_game_keeps_the_rules_that_it_began_under(later_rules, monkeypatch):
    dealt_under, deal = [], GAME.deal

    def watched(seats, variant, *more):
        dealt_under.append(variant.version)
        return deal(seats, variant, *more)

    monkeypatch.setattr(GAME, "deal", watched)
    tablet = FakeTablet.at_table(Record("coup", 2, first=0, rules=1), seats("Ann", "easy"))
    tablet.tap("action-income")
    assert (tablet.mode.save.id, stored(tablet)["rules"], set(dealt_under)) == (SAVE_ID, 1, {1})
    assert Match(Record("coup")).record.rules == dealt_under[-1] == 2


def test_an_option_can_change_the_number_of_seats(later_rules):
    with pytest.raises(Refusal, match="needs 2 players"):
        Match(Record("coup", 3, {"duel": True}))
    tablet = FakeTablet.of_a_child()
    tablet.tap("game-coup", "fold")
    assert {"seat-2", "add-seat"} <= set(tablet.elements)
    tablet.tap("option-duel")
    assert not {"seat-2", "add-seat"} & set(tablet.elements)
