"""A card's place at its seat, as its owner learns it by peeking and as the table sees it."""

import re
from collections import Counter
from dataclasses import replace

import pytest

from e2e.kit.player import seats
from lapboard.rng import Rng
from tests.games.coup.positions import INQUISITOR, position
from tests.tables.coup.test_flat import peek
from tests.tables.coup.test_ring import lying
from tests.tables.coup.test_table import PEOPLE, TABLET
from tests.ui.fake_device import FakeTablet

SEEDS = range(40)


def lost_places(tablet, seat):
    [station] = [each for each in tablet.html.parts["ring"] if each.id == f"station-{seat}"]
    cards = re.findall(r'class="(card \w+ lost|face-down|vacancy)', station.face)
    return [place for place, card in enumerate(cards) if "lost" in card]


def whose_card(event):
    return event.target if event.kind == "replace" else event.seat


def dealt(seed, who, hands, moves, **setup):
    record = replace(position(hands, moves, **setup).record, seed=seed)
    return FakeTablet.at_table(record, seats(*who)).resize(ring=TABLET)


@pytest.mark.parametrize("hand", ["duke duke", "duke contessa"])
@pytest.mark.parametrize("place", [0, 1])
def test_the_card_that_is_tapped_turns_over_where_it_lies(hand, place):
    tablet = lying(hands=["captain", hand, "captain"], moves="0 coup 1", coins=[7, 2, 2])
    tablet.tap(f"card-{place}")
    tablet = tablet.reloaded().resize(ring=TABLET)
    assert lost_places(tablet, 1) == [place]
    assert peek(tablet, 1) == [hand.split()[1 - place]]


def test_either_twin_may_be_the_one_that_proves_a_claim():
    empty = Counter()
    for seed in SEEDS:
        tablet = dealt(seed, PEOPLE, ["duke duke", "captain", "captain"], "0 tax, 1 challenge")
        tablet.tap("prove")
        place = re.findall('class="(face-down|vacancy)', tablet.html).index("vacancy")
        empty[place] += 1
        tablet.wait(3500)
        assert peek(tablet, 0)[1 - place] == "duke"
    assert min(empty[0], empty[1]) >= 10


def test_drawn_cards_are_shuffled_in_and_the_kept_ones_stay_in_their_order():
    places_of_the_duke = set()
    for seed in SEEDS:
        hands = ["duke contessa", "captain", "captain"]
        tablet = dealt(seed, PEOPLE, hands, "0 exchange", court="assassin ambassador")
        tablet.wait()
        offered = peek(tablet, 0)
        places_of_the_duke.add(offered.index("duke"))
        tablet = tablet.reloaded().resize(ring=TABLET)
        tablet.tap("card-3", "card-1")
        assert peek(tablet, 0) == [offered[1], offered[3]]
    assert places_of_the_duke == {0, 1, 2, 3}


def test_a_computer_player_s_exchange_does_not_sort_its_cards():
    lost_at = Counter()
    for seed in SEEDS:
        hands = ["duke contessa", "captain", "captain"]
        more = {"court": "contessa duke", "coins": [0, 7, 0]}
        tablet = dealt(seed, ("medium", "Ben", "Cleo"), hands, "0 exchange", **more)
        tablet.wait(10_000)
        tablet.tap("action-coup", "target-0")
        tablet.wait(1000)
        lost_at[tablet.session.match.view().lost[0], *lost_places(tablet, 0)] += 1
    [(card, place), _times] = lost_at.most_common(1)[0]
    assert lost_at[card, 1 - place] >= 8


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_through_a_whole_game_a_place_changes_only_with_its_card(seed):
    rng = Rng(seed)
    hands = ["duke duke", "captain contessa", "assassin inquisitor"]
    tablet = dealt(seed, PEOPLE, hands, "", options=INQUISITOR, coins=[5, 5, 5])

    def layouts():
        found = []
        for seat in range(len(PEOPLE)):
            view = tablet.session.match.view(seat)
            cards = peek(tablet, seat)[: len(view.hand + view.drawn)] if view.hand else []
            for place in lost_places(tablet, seat):
                cards.insert(place, "lost")
            found.append(cards)
        return found

    def tap_anything():
        acts = ("action", "target", "challenge", "allow", "prove", "give-in", "card", "decide")
        controls = [key for key, it in tablet.elements.items() if it.get("data-act") in acts]
        tablet.tap(*rng.shuffled(controls)[:1])

    known, told = layouts(), 0
    for _ in range(200):
        tap_anything()
        tap_anything()
        tablet = tablet.reloaded().resize(ring=TABLET)
        tablet.wait(3300)
        view = tablet.session.match.view()
        if view.turn.phase == "over":
            return
        if view.turn.phase == "decide":
            continue
        now, events, told = layouts(), view.log.since(told), len(view.log)
        for seat, (before, after) in enumerate(zip(known, now, strict=True)):
            own = Counter(event.kind for event in events if whose_card(event) == seat)
            if not (own["draw"] or own["keep"]):
                changed = sum(one != other for one, other in zip(before, after, strict=True))
                assert changed <= own["lose"] + own["proved"] + own["replace"]
            assert all(after[place] == "lost" for place, it in enumerate(before) if it == "lost")
        known = now
    pytest.fail("the game did not end")


@pytest.mark.parametrize("note", ["0 0", "1", "0 1 2", "x y"])
def test_a_damaged_note_loses_no_card(note):
    tablet = lying()
    tablet.mode.host.notes.keep({"places-1": note, "chosen-1": note})
    assert peek(tablet, 1) == ["duke", "ambassador"]
