"""How a deal, a card and a trick are shown, and how long each takes."""

from collections.abc import Sequence

from lapboard.games.brandeln.rules.pieces import PACKETS, SEATS
from lapboard.games.brandeln.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.widgets import control_id
from lapboard_ui.play.tabletop.pacing import Pacing, Pauses

from .pieces import back
from .ui_state import UiState

_PACKET_TIME = 190
_CARD_TIME = 400
_TIME_TO_READ_A_TRICK = 1700
_CLAIMED_CARD_TIME = 160
_TIME_FOR_A_CLAIMED_TRICK = 600
_TIME_TO_READ_A_RESULT = 6000


class BrandelnPacing(Pacing[View, UiState]):
    def computer_pause(self, seat: int) -> int:
        """Only when no person plays does a computer start the next deal."""
        deal = self.scene.view.deal
        if deal.turn is None:
            return _TIME_TO_READ_A_RESULT
        return 450 if deal.phase == "play" else 800

    def after(self, events: Sequence[Event]) -> Pauses:
        kinds = {event.kind for event in events}
        if "deal" in kinds:
            yield from self._show_deal()
        elif "trick" in kinds:
            yield from self._show_trick()
        else:
            self.host.sound("card" if "play" in kinds else "knock")
            yield _CLAIMED_CARD_TIME if self.scene.more_to_come else _CARD_TIME

    def _show_deal(self) -> Pauses:
        try:
            for packets in range(len(PACKETS) * SEATS + 1):
                self.ui.packets = packets
                self.host.sound("card")
                yield _PACKET_TIME
            yield _CARD_TIME
        finally:
            self.ui.packets = None

    def _show_trick(self) -> Pauses:
        view = self.scene.view
        trick = view.deal.finished[-1]
        self.host.sound("card")
        self.ui.trick_stays = True
        try:
            yield _TIME_FOR_A_CLAIMED_TRICK if self.scene.more_to_come else _TIME_TO_READ_A_TRICK
        finally:
            self.ui.trick_stays = False
        if view.deal.phase == "play":
            for card in trick.cards:
                self.host.fly(back(), control_id("played", card), f"won-{trick.winner}")
            yield _CARD_TIME
            return
        self.host.sound("good" if view.sheet[-1].made else "lost")
