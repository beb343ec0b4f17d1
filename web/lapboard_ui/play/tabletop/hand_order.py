"""The order into which a person has dragged their cards. It lasts until the next deal."""

from collections import Counter
from collections.abc import Collection, Sequence
from math import dist
from typing import Any

from lapboard_ui.kit.pieces import Place, Size
from lapboard_ui.kit.screen import Drop
from lapboard_ui.play.tabletop.notes import Notes
from lapboard_ui.play.tabletop.scene import Scene

STEPS = {"left": -1, "right": 1}
"""The targets of a drop that is made by keyboard."""


class HandOrder:
    def __init__(self, notes: Notes, scene: Scene[Any]) -> None:
        self._notes = notes
        self._scene = scene
        self._name = f"hand-{scene.viewer}"

    def arranged(self, hand: Sequence[str]) -> list[str] | None:
        """None if the person has made no order. New cards come last."""
        deal, _colon, order = self._notes.get(self._name).partition(":")
        if not deal or deal != self._deal():
            return None
        left, cards = Counter(hand), []
        for card in (*order.split(), *hand):
            if left[card]:
                left[card] -= 1
                cards.append(card)
        return cards

    def keep(self, cards: Sequence[str]) -> None:
        """With no cards, the table's own order returns."""
        self._notes.keep({self._name: f"{self._deal()}:{' '.join(cards)}" if cards else ""})

    def move(
        self,
        cards: Sequence[str],
        start: int,
        drop: Drop,
        places: Sequence[Place],
        size: Size,
        along: Collection[int] = (),
    ) -> bool:
        """The card at `start` takes the place nearest the drop. False if that is its own.

        The cards that were carried `along` gather round it.
        """
        if drop.target in STEPS:
            end = max(0, min(start + STEPS[drop.target], len(cards) - 1))
        else:
            point = (drop.x * size.width, drop.y * size.height)
            end = min(range(len(cards)), key=lambda index: dist(places[index][:2], point))
        if end != start:
            carried = sorted({start, *along})
            staying = [index for index in range(len(cards)) if index not in carried]
            gap = max(0, end - carried.index(start))
            self.keep([cards[index] for index in (*staying[:gap], *carried, *staying[gap:])])
        return end != start

    def _deal(self) -> str:
        return str(sum(event.kind == "deal" for event in self._scene.view.log))
