"""Where each card lies at its seat. A place tells nothing, and changes only with its card.

A seat's cards are numbered as the engine lists them: its hand, what it has drawn, what it has lost.
A note gives those numbers from left to right. A *pick* counts the face-down cards from the left.
"""

from collections.abc import Sequence
from typing import NamedTuple

from lapboard.games.coup.rules.view import View
from lapboard.move import Move, small_number
from lapboard.rng import Rng
from lapboard_ui.play.tabletop.notes import Notes

CARD_CHOICES = ("reveal", "lose", "show", "keep")


class Lying(NamedTuple):
    """`card` is empty while it is a secret, and `pick` is None once it is lost."""

    card: str
    pick: int | None
    was_last_chosen: bool


class Places:
    def __init__(self, notes: Notes) -> None:
        self._notes = notes

    def at(self, view: View, seat: int, known: Sequence[str] = ()) -> list[Lying]:
        """From left to right. `known` is the seat's hand and its drawn cards, if they may show."""
        down = face_down_count(view, seat)
        cards = [*known, *[""] * (down - len(known)), *view.lost[seat]]
        order = self._order(view, seat)
        picks = [number for number in order if number < down]
        last = self._notes.number(f"chosen-{seat}")
        return [
            Lying(cards[number], picks.index(number) if number < down else None, place == last)
            for place, number in enumerate(order)
        ]

    def face_down(self, view: View) -> list[str]:
        """The view's own cards, by pick."""
        return [each.card for each in self._own(view) if each.pick is not None]

    def picks_of(self, view: View, cards: Sequence[str]) -> list[int]:
        """Where the view's seat finds these cards. Of twins, the one that it chose last."""
        lying = sorted(self._own(view), key=lambda each: not each.was_last_chosen)
        return _picks_among(lying, cards)

    def follow(self, move: Move, before: View, after: View, picked: list[int], rng: Rng) -> None:
        """`before` is the view of the move's seat, and `picked` what a person has tapped."""
        if move.verb in CARD_CHOICES:
            places = self._chosen_places(move, before, picked, rng)
            if move.verb == "keep":
                self._keep_cards(before, places)
            else:
                self._use_card(before, after, move.args[0], places[0])
        if after.turn.phase == "keep":
            self._shuffle_in(before, after, rng)

    def _chosen_places(self, move: Move, view: View, picked: list[int], rng: Rng) -> list[int]:
        """One for each card of the move. Always taking the left twin would tell of the right."""
        lying = self._own(view)
        candidates = sorted(rng.shuffled(lying), key=lambda each: each.pick not in picked)
        was_shown = any(it.holder == view.me and it.card in move.args for it in view.sightings)
        if move.verb == "show" and was_shown and not picked:
            candidates.sort(key=lambda each: not each.was_last_chosen)
        picks = [each.pick for each in lying]
        return [picks.index(pick) for pick in _picks_among(candidates, move.args)]

    def _use_card(self, before: View, after: View, card: str, place: int) -> None:
        seat = before.me
        order = self._order(before, seat)
        # Of twins the engine takes its first, so that one is put at the chosen place.
        taken = before.hand.index(card)
        order[order.index(taken)], order[place] = order[place], taken
        if after.hidden[seat] < before.hidden[seat]:
            order = [number - (number > taken) for number in order]
            order[place] = len(order) - 1
        self._keep_order(seat, order, chosen=str(place))

    def _keep_cards(self, before: View, places: list[int]) -> None:
        """The kept cards close up, and a lost one stays where it is."""
        drawn, down = len(before.drawn), face_down_count(before, before.me)
        kept = iter([places.index(place) for place in sorted(places)])
        order = self._order(before, before.me)
        staying = order[: len(order) - drawn]
        self._keep_order(before.me, [next(kept) if it < down else it - drawn for it in staying])

    def _shuffle_in(self, before: View, after: View, rng: Rng) -> None:
        """So that nobody can see whether the old cards are kept."""
        seat = after.turn.seat
        held, down = before.hidden[seat], face_down_count(after, seat)
        shuffled = iter(rng.shuffled(range(down)))
        old = self._order(before, seat)
        order = [next(shuffled) if number < held else number + down - held for number in old]
        self._keep_order(seat, [*order, *shuffled])

    def _own(self, view: View) -> list[Lying]:
        return self.at(view, view.me, view.hand + view.drawn)

    def _order(self, view: View, seat: int) -> list[int]:
        held, down = view.hidden[seat], face_down_count(view, seat)
        usual = [*range(held), *range(down, down + len(view.lost[seat])), *range(held, down)]
        noted = [small_number(word) for word in self._notes.get(f"places-{seat}").split()]
        order = [number for number in noted if number is not None]
        ends_with_drawn = all(number < down for number in order[len(usual) - (down - held) :])
        return order if sorted(order) == sorted(usual) and ends_with_drawn else usual

    def _keep_order(self, seat: int, order: list[int], chosen: str = "") -> None:
        self._notes.keep({f"places-{seat}": " ".join(map(str, order)), f"chosen-{seat}": chosen})


def face_down_count(view: View, seat: int) -> int:
    is_exchanging = view.turn.phase == "keep" and view.turn.seat == seat
    return view.hidden[seat] + (next(reversed(view.log)).amount if is_exchanging else 0)


def _picks_among(lying: Sequence[Lying], cards: Sequence[str]) -> list[int]:
    """For each card, the first that is still free."""
    free = {each.pick: each.card for each in lying if each.pick is not None}
    picks = []
    for card in cards:
        picks.append(next(pick for pick in free if free[pick] == card))
        del free[picks[-1]]
    return picks
