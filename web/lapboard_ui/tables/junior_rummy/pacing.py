"""How a move at Junior Rummy is shown, and how long people have to knock."""

from collections.abc import Sequence

from lapboard.games.junior_rummy.rules.view import View
from lapboard.log import Event
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.pacing import Pacing, Pauses

from . import knocking, middle, words
from .garden import gnome
from .ui_state import UiState

_SOUNDS = {"deal": "deal", "knock": "knock", "round-won": "good", "star": "star"}
_TIME_TO_KNOCK = 3000
_TIME_TO_LOOK = 5000


class JuniorRummyPacing(Pacing[View, UiState]):
    def computer_pause(self, seat: int) -> int:
        view = self.scene.view
        if set(view.may_knock) & set(self.scene.people):
            return _TIME_TO_LOOK if self.scene.has_secrets else _TIME_TO_KNOCK
        return 1400 if view.phase == "star" else 450

    def after(self, events: Sequence[Event]) -> Pauses:
        if events[0].kind == "deal":
            self.ui.reset()
        self.ui.fresh = events
        gnome.watch(self.scene, self.ui, self.host, events[0].seat)
        settled = knocking.settlement(self.scene.view)
        if settled and events[0] == settled:
            self.host.tell(Public(words.narrate(settled, self.scene)), "melds", sound="knock")
        try:
            for number, event in enumerate(events):
                self.host.sound(_SOUNDS.get(event.kind, "card"))
                middle.send_to_player(self.scene, self.host, event, delay=150 * number)
            round_ends = any(event.kind in ("round-won", "stuck") for event in events)
            yield 0 if events[0].kind == "star" else 1200 if round_ends else 500
        finally:
            self.ui.fresh = ()
