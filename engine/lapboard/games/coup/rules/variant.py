"""The rules in force."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from lapboard.errors import Refusal
from lapboard.options import BaseVariant

from .pieces import (
    ACTIONS,
    AMBASSADOR,
    CHARACTERS,
    INQUISITOR,
    INQUISITOR_ACTIONS,
    INQUISITOR_CHARACTERS,
    Action,
    Cards,
)


@dataclass(frozen=True)
class Variant(BaseVariant):
    duel: bool = False
    inquisitor: bool = False

    seat_counts = range(2, 7)

    @property
    def characters(self) -> Cards:
        return INQUISITOR_CHARACTERS if self.inquisitor else CHARACTERS

    @property
    def actions(self) -> Mapping[str, Action]:
        return INQUISITOR_ACTIONS if self.inquisitor else ACTIONS

    def check_characters(self, cards: Iterable[str]) -> None:
        """Refuses the character whom these rules leave in the box."""
        absent = AMBASSADOR if self.inquisitor else INQUISITOR
        if absent in cards:
            switch = "on" if self.inquisitor else "off"
            template = "this game has no '{card}', because the option 'inquisitor' is " + switch
            raise Refusal("absent-character", template, card=absent)
