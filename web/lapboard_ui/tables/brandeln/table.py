"""Taps and drags on the Brandeln table, turned into moves, and the pace at which they are shown."""

from collections.abc import Sequence

from lapboard.errors import Refusal
from lapboard.games.brandeln.rules.auction import must_pass, still_to_speak
from lapboard.games.brandeln.rules.contracts import CONTRACTS
from lapboard.games.brandeln.rules.pieces import PACKETS, SEATS
from lapboard.games.brandeln.rules.view import View
from lapboard.log import Event
from lapboard.move import Move
from lapboard.seats import clockwise
from lapboard.slices import Thinking
from lapboard.thinking import Hint
from lapboard_ui.kit.html import Html, classes, div
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.screen import Drop
from lapboard_ui.kit.widgets import control_id
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop.hand_order import STEPS, HandOrder
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.moods import feelings_at
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.table import GameInPlay, Pauses, Prompt, Table

from . import advice, panels, seats, words
from .hand import hand, held_cards, places, playable
from .middle import call_id, middle
from .pieces import back
from .ui_state import UiState

_PACKET_TIME = 190
_CARD_TIME = 400
_TIME_TO_READ_A_TRICK = 1700
_TIME_TO_READ_A_RESULT = 6000


class BrandelnTable(Table[View]):
    feelings = feelings_at(glad="trick made", sad="failed")

    def __init__(self, game: GameInPlay, host: Host) -> None:
        super().__init__(game, host)
        self.ui = UiState()

    def render(self, curtain: Html) -> Html:
        scene, ui = self.scene, self.ui
        self._follow_the_game()
        question = panels.between_deals(scene, ui)
        layout = div(
            classes("baize", open_hands=scene.open_views),
            seats.plaque(scene),
            seats.tools(scene),
            [seats.player(scene, ui, seat, self.host.size_of) for seat in range(SEATS)],
            middle(scene, ui, self.host.second_tap.warned_of, self.host.size_of("trick")),
            div("own-place", self._nearest_cards(curtain)),
            inert=bool(question),
        )
        return div("baize-table", layout, question)

    def prompt(self) -> Prompt:
        return self._prompt(self.scene)

    def spoken_prompt(self, public: Scene[View]) -> str:
        return self._prompt(public).text

    def narrate(self, event: Event) -> str | None:
        return words.narrate(event, self.scene)

    def explain_refusal(self, refusal: Refusal) -> str | None:
        return advice.explain_refusal(refusal)

    def explain_hint(self, hint: Hint | None, step: int) -> str:
        return advice.explain_hint(hint, self.scene.view)

    def study(self, best: Thinking[Hint | None]) -> Thinking[None]:
        scene = self.scene
        self.ui.promising = ()
        if scene.help == "full" and scene.takes_moves:
            from lapboard.games.brandeln.help.aids import worth_a_look

            # A lesson teaches the rule of thumb, and has no hints to contradict it.
            agrees_with = (yield from best) if scene.leads else None
            self.ui.promising = worth_a_look(scene.view, agrees_with)

    def holds_back_the_end(self) -> bool:
        return self.ui.last_result_stays

    def results(self) -> Html:
        return panels.added_up(self.scene)

    def guide(self, move: Move) -> str | None:
        if self.ui.trick_stays or self.ui.packets is not None:
            return None
        match move.verb:
            case "play":
                is_picked = self.ui.picked == move.args[0]
                return "play-card" if is_picked else control_id("card", move.args[0])
            case "trump":
                return control_id("trump", move.args[0])
            case "next":
                return "next"
        return call_id(move)

    def private_seat(self) -> int | None:
        """The holder keeps the device while computers move, unless it is sure to go on."""
        scene, deal = self.scene, self.scene.view.deal
        if deal.turn is None:
            return None
        if deal.turn in scene.people and not must_pass(deal):
            return deal.turn
        if deal.phase == "auction":
            to_come = still_to_speak(deal)
        else:
            to_come = set(range(SEATS)) - {seat for seat, _card in deal.trick.plays}
        due = (seat for seat in clockwise(deal.turn, SEATS) if seat in to_come)
        next_person = next((seat for seat in due if seat in scene.people), scene.viewer)
        return scene.viewer if next_person == scene.viewer else None

    def queued_move(self) -> Move | None:
        """Nobody is handed the device for a choice that does not exist."""
        deal = self.scene.view.deal
        if deal.turn is not None and deal.turn in self.scene.people and must_pass(deal):
            return Move(deal.turn, "pass")
        return None

    def computer_pause(self, seat: int) -> int:
        """Only when no person plays does a computer start the next deal."""
        deal = self.scene.view.deal
        if deal.turn is None:
            return _TIME_TO_READ_A_RESULT
        return 450 if deal.phase == "play" else 800

    def show(self, events: Sequence[Event]) -> Pauses:
        kinds = {event.kind for event in events}
        if "deal" in kinds:
            yield from self._show_deal()
        elif "trick" in kinds:
            yield from self._show_trick()
        else:
            self.host.sound("card" if "play" in kinds else "knock")
            yield _CARD_TIME

    def reset(self) -> None:
        self.ui.picked = None

    def on_card(self, card: str) -> None:
        allowed = playable(self.scene.view)
        if allowed is None or card not in allowed:
            # The engine refuses it, and names the rule.
            self._play("play", card)
        else:
            self.ui.picked = None if self.ui.picked == card else card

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
        if self._needs_warning(word) and not self.host.insists(word, warning):
            return
        if word in CONTRACTS:
            self._play("bid", word)
        else:
            self._play(word)

    def on_trump(self, suit: str) -> None:
        self._play("trump", suit)

    def on_ranking(self, arg: str) -> None:
        self.ui.last_result_stays = False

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

    def _prompt(self, scene: Scene[View]) -> Prompt:
        deal = scene.view.deal
        if self.ui.packets is not None:
            return Prompt(words.narrate(Event("deal", deal.dealer), scene) or "", deal.dealer)
        if self.ui.trick_stays:
            winner = deal.finished[-1].winner
            return Prompt(_("{name} wins the trick.", name=scene.name(winner)), winner)
        return words.prompt(scene)

    def _play(self, verb: str, *args: str) -> None:
        viewer = self.scene.viewer
        if viewer is not None and self.game.play(Move(viewer, verb, args)):
            self.reset()

    def _needs_warning(self, word: str) -> bool:
        scene = self.scene
        contract = scene.view.deal.contract if word == "hold" else CONTRACTS.get(word)
        if not contract or scene.help == "none" or not scene.leads:
            return False
        if scene.hint and call_id(scene.hint.move) == control_id("call", word):
            return False
        from lapboard.games.brandeln.help.aids import is_rash

        return is_rash(scene.view, contract)

    def _follow_the_game(self) -> None:
        """Turn the table to whoever holds the device, and pick a card that is the only choice."""
        scene, ui = self.scene, self.ui
        holder = scene.viewer if scene.waiting_for is None else scene.waiting_for
        if holder is not None:
            ui.bottom = holder
        allowed = playable(scene.view) or ()
        if len(allowed) == 1 and scene.leads:
            ui.picked = allowed[0]
        elif ui.picked not in allowed:
            ui.picked = None

    def _nearest_cards(self, curtain: Html) -> Html:
        scene, ui = self.scene, self.ui
        if curtain:
            return curtain
        if scene.viewer is not None:
            return hand(scene, ui, self._held(), self.host.size_of("hand"))
        return seats.others_cards(scene, ui, ui.bottom, self.host.size_of)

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
        self.ui.last_result_stays = view.is_over
        try:
            yield _TIME_TO_READ_A_TRICK
        finally:
            self.ui.trick_stays = False
        if view.deal.phase == "play":
            for card in trick.cards:
                self.host.fly(back(), control_id("played", card), f"won-{trick.winner}")
            yield _CARD_TIME
            return
        self.host.sound("good" if view.sheet[-1].made else "coin")


TABLE = BrandelnTable
