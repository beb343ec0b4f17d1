"""Taps and drags on the Brandeln table, turned into moves."""

from collections.abc import Sequence

from lapboard.games.brandeln.rules.contracts import CONTRACTS
from lapboard.games.brandeln.rules.pieces import SEATS
from lapboard.games.brandeln.rules.view import View
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard_ui.kit.html import Html, classes, div
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.screen import Drop
from lapboard_ui.kit.widgets import control_id
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.hand_order import STEPS, HandOrder
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.moods import feelings_at
from lapboard_ui.play.tabletop.part import GameInPlay
from lapboard_ui.play.tabletop.table import Table

from . import panels, seats
from .guide import BrandelnGuide
from .hand import hand, held_cards, places, playable
from .middle import call_id, lowest_bid_id, middle
from .pacing import BrandelnPacing
from .speech import BrandelnSpeech
from .tapping import plays_at_one_tap, raises_its_only_card
from .ui_state import UiState

_LAST_RESULT = "turn:last-result"


class BrandelnTable(Table[View, UiState]):
    speech_type = BrandelnSpeech
    guide_type = BrandelnGuide
    pacing_type = BrandelnPacing
    ending_sound = "brandeln-won"
    feelings = feelings_at(glad="trick made", sad="failed")

    def __init__(self, game: GameInPlay, host: Host) -> None:
        super().__init__(game, host)
        self.ui = UiState()
        self.follow_scene()

    def render(self, curtain: Html) -> Html:
        scene, ui = self.scene, self.ui
        question = panels.between_deals(scene, ui, self.holds_back_the_end())
        layout = div(
            classes("baize", open_hands=scene.open_views),
            seats.plaque(scene.view.deal, scene.seats),
            seats.tools(scene),
            [seats.player(scene, ui, seat, self.host.size_of) for seat in range(SEATS)],
            middle(scene, ui, self.host),
            div("own-place", self._nearest_cards(curtain)),
            inert=bool(question),
        )
        return div("baize-table", layout, question)

    def holds_back_the_end(self) -> bool:
        return self.scene.view.is_over and bool(self.host.notes.get(_LAST_RESULT))

    def results(self) -> Html:
        return panels.added_up(self.scene)

    def follow_move(self, move: Move, before: View, rng: Rng) -> None:
        if self.scene.view.is_over and self.scene.shows.round_results:
            self.host.notes.keep({_LAST_RESULT: "shown"})

    def follow_scene(self) -> None:
        """Turn the table to whoever holds the device, and pick a card that is the only choice."""
        scene, ui = self.scene, self.ui
        holder = scene.viewer if scene.waiting_for is None else scene.waiting_for
        if holder is not None:
            ui.bottom = holder
        allowed = playable(scene.view) or ()
        if raises_its_only_card(scene, self.host):
            ui.picked = allowed[0]
        elif ui.picked not in allowed:
            ui.picked = None

    def reset(self) -> None:
        self.ui.picked = None
        self.follow_scene()

    def on_card(self, card: str) -> None:
        allowed = playable(self.scene.view)
        if allowed is None or card not in allowed or plays_at_one_tap(self.scene, self.host):
            # The engine refuses a wrong one, and names the rule.
            self._play("play", card)
        else:
            self.ui.picked = None if self.ui.picked == card else card
            self.follow_scene()

    def on_play_card(self, arg: str) -> None:
        if self.ui.picked:
            self._play("play", self.ui.picked)
        else:
            self.host.refuse(Public(_("Pick a card first, then tap here.")))

    def on_drop(self, drop: Drop) -> None:
        if drop.target == "middle":
            self._play("play", drop.source)
        elif drop.target in ("hand", *STEPS) and self.ui.packets is None:
            cards, room = self._held(), self.host.size_of("hand")
            self._order.move(cards, cards.index(drop.source), drop, places(cards, room), room)

    def on_call(self, word: str) -> None:
        warning = _("That is a big promise! Tap again if you mean it.")
        if self._needs_warning(word) and not self.host.insists(
            word, warning, lowest_bid_id(self.scene.view)
        ):
            return
        if word in CONTRACTS:
            self._play("bid", word)
        else:
            self._play(word)

    def on_trump(self, suit: str) -> None:
        self._play("trump", suit)

    def on_ranking(self, arg: str) -> None:
        self.host.notes.keep({_LAST_RESULT: ""})

    def on_claim(self, arg: str) -> None:
        self.game.claim()

    def on_last_trick(self, arg: str) -> None:
        if self.scene.view.deal.finished:
            self.host.open_sheet(N_("Last trick"), lambda: panels.last_trick(self.scene))
        else:
            self.host.refuse(Public(_("No trick has been played yet.")))

    def on_score_sheet(self, arg: str) -> None:
        self.host.open_sheet(N_("Score sheet"), lambda: panels.scores(self.scene))

    @property
    def _order(self) -> HandOrder:
        return HandOrder(self.host.notes, self.scene)

    def _held(self) -> Sequence[str]:
        return held_cards(self.scene.view, self.ui, self._order)

    def _play(self, verb: str, *args: str) -> None:
        viewer = self.scene.viewer
        if viewer is not None and self.game.play(Move(viewer, verb, args)):
            self.reset()

    def _needs_warning(self, word: str) -> bool:
        scene = self.scene
        contract = scene.view.deal.contract if word == "hold" else CONTRACTS.get(word)
        if not contract or scene.help == "none" or not scene.shows.warnings:
            return False
        if scene.hint and call_id(scene.hint.move) == control_id("call", word):
            return False
        from lapboard.games.brandeln.help.aids import is_rash

        return is_rash(scene.view, contract)

    def _nearest_cards(self, curtain: Html) -> Html:
        scene, ui = self.scene, self.ui
        if curtain:
            return curtain
        if scene.viewer is not None:
            return hand(scene, ui, self._held(), self.host.size_of("hand"))
        return seats.others_cards(scene, ui, ui.bottom, self.host.size_of)


TABLE = BrandelnTable
