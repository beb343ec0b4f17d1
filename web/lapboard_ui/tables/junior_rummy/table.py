"""Taps and drags on the Junior Rummy table, turned into moves."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from lapboard.errors import Refusal
from lapboard.games.junior_rummy.help.aids import is_precious, one_that_fits
from lapboard.games.junior_rummy.rules.choices import (
    card_moves,
    could_become_meld,
    meld_moves,
    targets,
)
from lapboard.games.junior_rummy.rules.view import View
from lapboard.move import Move
from lapboard.rng import Rng
from lapboard_ui.kit.html import Html, classes, div
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.screen import Drop
from lapboard_ui.play.secrets.sight import Public
from lapboard_ui.play.tabletop import peeking
from lapboard_ui.play.tabletop.hand_order import STEPS
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.moods import feelings_at
from lapboard_ui.play.tabletop.part import GameInPlay
from lapboard_ui.play.tabletop.table import Table

from . import knocking, middle, panels, seats
from .garden import gnome
from .garden.praise import LAYING
from .garden.toys import toy_named
from .guide import JuniorRummyGuide
from .hand import Holding, hidden_hand, peeked_hand
from .melds.area import meld_area
from .pacing import JuniorRummyPacing
from .prizes.crowns import star_chooser
from .speech import JuniorRummySpeech
from .ui_state import UiState, card_in

_PILES = ("stock", "discard")


class JuniorRummyTable(Table[View, UiState]):
    speech_type = JuniorRummySpeech
    guide_type = JuniorRummyGuide
    pacing_type = JuniorRummyPacing
    ending_sound = "junior-rummy-won"
    feelings = feelings_at(glad="meld add swap knock-won round-won star")

    def __init__(self, game: GameInPlay, host: Host) -> None:
        super().__init__(game, host)
        self.ui = UiState()

    def render(self, curtain: Html) -> Html:
        scene, ui = self.scene, self.ui
        question = panels.question(scene, ui)
        knocks = knocking.knock_panel(scene)
        shows_hands = scene.open_views or scene.view.variant.together
        style = classes(
            "garden",
            with_open_hands=shows_hands,
            looking_back=not scene.shows.controls,
            with_knocking=knocks,
        )
        layout = div(
            style,
            seats.players(scene),
            middle.piles(scene, ui, self.host.size_of("discards")),
            meld_area(
                scene, ui, self._on_the_mat(), self.ui.awake_toys, self.host.size_of("melds")
            ),
            knocks,
            div("hand-place", self._nearest_cards(curtain)),
            not (question or scene.winners) and gnome.gnome(scene, ui),
            inert=bool(question),
        )
        return div("garden-table", layout, question)

    def results(self) -> Html:
        return panels.ending(self.scene)

    def holds_back_the_end(self) -> bool:
        return star_chooser(self.scene) is not None

    def follow_move(self, move: Move, before: View, rng: Rng) -> None:
        if move.seat == self.scene.viewer and move.verb in LAYING:
            self.ui.picked = []

    def reset(self) -> None:
        self.ui.reset()

    def on_card(self, name: str) -> None:
        ui = self.ui
        ui.gnome_cheers = False
        if name in ui.picked:
            ui.picked.remove(name)
            return
        # A small child who taps a card that can't go with the others has changed their mind.
        together = [*ui.cards, card_in(name)]
        if self.scene.help == "full" and not could_become_meld(self.scene.view, together):
            ui.picked.clear()
        ui.picked.append(name)

    def on_stock(self, arg: str) -> None:
        self._play("draw", "stock")

    def on_discard(self, arg: str) -> None:
        """Before the draw, a tap on the open card takes it, whatever is picked."""
        view = self.scene.view
        if view.phase == "play" and view.turn == self.scene.viewer:
            self._discard_picked()
        else:
            self._play("draw", "discard")

    def on_throw(self, arg: str) -> None:
        self._play("discard", self.ui.doubted or "")

    def on_keep(self, arg: str) -> None:
        self.ui.doubted = None
        self.ui.picked = []

    def on_lay(self, arg: str) -> None:
        """The mat lays what it shows."""
        if not self.ui.aid.moves or self._picked_meld():
            self._lay_picked()
            return
        first, *rest = self.ui.aid.moves
        self._play(first.verb, *first.args, then=rest if self.scene.shows.shortcuts else ())

    def on_meld(self, number: str) -> None:
        """Of several picked cards, each that fits goes on."""
        waiting = self.ui.cards
        if not waiting:
            pick_first = Public(_("Pick a card from your hand first."))
            self.host.refuse(self.scene.why_wait() if self.scene.viewer is None else pick_first)
            return
        meld = int(number)
        card: str | None = one_that_fits(self.scene.view, waiting, meld) or waiting[0]
        while card and self._offer(partial(card_moves, self.scene.view, card, meld)):
            waiting.remove(card)
            card = one_that_fits(self.scene.view, waiting, meld)

    def on_choose(self, number: str) -> None:
        move = self.ui.choices[int(number)]
        self._play(move.verb, *move.args)

    def on_cancel(self, arg: str) -> None:
        self.ui.choices = ()

    def on_knock(self, seat: str) -> None:
        self.game.play(Move(int(seat), "knock"))

    def on_star(self, colour: str) -> None:
        self.game.play(Move(self.scene.view.star_chooser or 0, "star", (colour,)))

    def on_toy(self, name: str) -> None:
        self.ui.awake_toys ^= {name}
        self.host.sound(toy_named(name).sound if name in self.ui.awake_toys else "card")

    def on_gnome(self, arg: str) -> None:
        gnome.touch(self.scene, self.ui, self.host)
        self.game.ask_hint()

    def on_sort(self, arg: str) -> None:
        self._holding.sort()

    def on_lift(self, source: str) -> None:
        if source in _PILES:
            self.ui.picked = []
        elif source not in self.ui.picked:
            together = [*self.ui.cards, card_in(source)]
            joins = len(together) > 2 and could_become_meld(self.scene.view, together)
            self.ui.picked = [*self.ui.picked, source] if joins else [source]

    def on_drop(self, drop: Drop) -> None:
        stays_in_hand = drop.source not in _PILES and drop.target in ("hand", *STEPS)
        if stays_in_hand and self._holding.reorder(drop):
            return
        self.on_lift(drop.source)
        if drop.source in _PILES:
            if drop.target in ("hand", "lay"):
                (self.on_stock if drop.source == "stock" else self.on_discard)("")
        elif drop.target == "discard":
            self._discard_picked()
        elif drop.target == "lay":
            self._lay_picked()
        elif drop.target.startswith("meld-"):
            self.on_meld(drop.target.removeprefix("meld-"))

    @property
    def _holding(self) -> Holding:
        return Holding(self.scene, self.ui, self.ui.aid, self.host)

    def _play(self, verb: str, *args: str, then: Sequence[Move] = ()) -> bool:
        viewer = self.scene.viewer
        if viewer is None:
            self.host.refuse(self.scene.why_wait())
            return False
        order = self._holding.without_picked_twins()
        played = self.game.play(Move(viewer, verb, args), then)
        self.ui.choices, self.ui.doubted = (), None
        if played:
            self._holding.order.keep(order)
            self.ui.picked = []
            self.ui.was_warned &= verb not in ("draw", "discard")
        return played

    def _discard_picked(self) -> None:
        view, cards = self.scene.view, self.ui.cards
        may_discard = view.phase == "play" and view.turn == self.scene.viewer
        if len(cards) != 1 and may_discard:
            self.host.refuse(Public(_("Pick one card to discard.")))
        elif not (may_discard and self._warns_of(cards[0])):
            self._play("discard", *cards[:1])

    def _offer(self, meanings: Callable[[], list[Move]]) -> bool:
        """Play the one move that a gesture can mean, or ask which. True if one was played."""
        try:
            moves = meanings()
        except Refusal as refusal:
            self.speech.refuse(refusal)
            if refusal.code != "meld-too-short":
                self.ui.picked = []
            return False
        if len(moves) > 1:
            self.ui.choices = moves
            return False
        return self._play(moves[0].verb, *moves[0].args)

    def _lay_picked(self) -> None:
        view, picked = self.scene.view, self._picked_meld() or self.ui.cards
        if len(picked) == 1 and len(fitting := targets(view, picked[0])) == 1:
            self.on_meld(str(fitting[0]))
        else:
            self._offer(lambda: meld_moves(view, picked))

    def _picked_meld(self) -> Sequence[str]:
        """With full help, a card or two of a gathered meld take the others along."""
        picked = self.ui.aid.meld_around(self.ui.cards) or self.ui.cards
        with suppress(Refusal):
            meld_moves(self.scene.view, picked)
            return picked
        return ()

    def _on_the_mat(self) -> Sequence[Sequence[str]]:
        if picked := self._picked_meld():
            return [picked]
        offers_all = (
            self.ui.aid.moves and self.scene.shows.shortcuts and not self.scene.more_to_come
        )
        return self.ui.aid.as_laid if offers_all else []

    def _warns_of(self, card: str) -> bool:
        """Once a turn, full help asks about a precious card or points out what could be laid."""
        scene, ui, aid = self.scene, self.ui, self.ui.aid
        if ui.was_warned or scene.help != "full" or not scene.shows.warnings:
            return False
        if is_precious(scene.view, aid, card):
            ui.doubted = card
        elif aid.moves:
            ui.picked = []
            self.host.nudge(_("Wait, look: you can lay down cards first!"))
            self.game.show_hint()
        ui.was_warned = bool(ui.doubted or aid.moves)
        return ui.was_warned

    def _nearest_cards(self, curtain: Html) -> Html:
        scene = self.scene
        if scene.pressed is not None:
            note = peeking.advice(scene, lambda hint: self.guide.explain(hint, 1))
            return peeked_hand(scene, scene.pressed, note)
        if scene.viewer is None:
            return curtain or hidden_hand(scene)
        return self._holding.render()


TABLE = JuniorRummyTable
