"""Taps and drags on the Junior Rummy table, turned into moves."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from lapboard.errors import Refusal
from lapboard.games.junior_rummy.choices import card_moves, could_become_meld, meld_moves, targets
from lapboard.games.junior_rummy.helping import Aid, study
from lapboard.games.junior_rummy.view import View
from lapboard.log import Event
from lapboard.melds import SHORTEST, card_of
from lapboard.move import Move
from lapboard.thinking import Hint, Thinking
from lapboard_ui import looking
from lapboard_ui.html import Html, classes, div
from lapboard_ui.i18n import _, listed
from lapboard_ui.scene import Public, Scene
from lapboard_ui.table import Drop, Host, Pauses, Prompt, Table
from lapboard_ui.tables.junior_rummy import cards, garden, knocking, panels, words
from lapboard_ui.tables.junior_rummy.gesture import Gesture, card_in, named
from lapboard_ui.tables.junior_rummy.hand import hand, hidden_hand, peeked_hand
from lapboard_ui.widgets import control_id

_SOUNDS = {"deal": "deal", "knock": "knock", "round-won": "good", "star": "star"}
_TIME_TO_KNOCK = 3000
_TIME_TO_LOOK = 5000
_PILES = ("stock", "discard")


class GardenTable(Table[View]):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._gesture = Gesture()
        self._aid = Aid()

    def render(self, curtain: Html) -> Html:
        scene, gesture = self.scene, self._gesture
        question = panels.question(scene, gesture)
        knocks = knocking.knock_panel(scene)
        look = classes(
            "garden",
            with_open_hands=scene.open_views,
            with_knocking=knocks,
            untouched=not scene.view.table,
        )
        layout = div(
            look,
            garden.scenery(),
            garden.players(scene),
            garden.piles(scene, gesture),
            garden.melds(scene, gesture),
            knocks,
            div("hand-place", self._nearest_cards(curtain)),
            inert=bool(question),
        )
        return div("garden-table", layout, question)

    def prompt(self) -> Prompt:
        return self.curtain_prompt() or words.prompt(self.scene, self._aid.can_lay)

    def spoken_prompt(self, public: Scene[View]) -> str:
        return words.spoken_prompt(public)

    def curtain_prompt(self) -> Prompt | None:
        is_asking = self.scene.has_secrets and knocking.asked_people(self.scene)
        return words.who_knocks(self.scene) if is_asking else None

    def narrate(self, event: Event) -> str | None:
        return words.narrate(event, self.scene)

    def explain_refusal(self, refusal: Refusal) -> str | None:
        return words.explain_refusal(refusal.code)

    def explain_hint(self, hint: Hint | None, step: int) -> str:
        return _(words.HINTS[hint.reason]) if hint else _("This card is not worth a knock.")

    def no_hint_reason(self) -> str | None:
        scene = self.scene
        if any(scene.seats[seat].help != "none" for seat in knocking.asked_people(scene)):
            return Public(_("For a hint, hold your picture."))
        return None

    def study(self, best: Thinking[Hint | None]) -> Thinking[None]:
        self._aid = Aid()
        if self.scene.help == "full":
            self._aid = yield from study(self.scene.view)

    def look_begins(self) -> None:
        self.host.whisper(listed(map(cards.card_name, sorted(self.scene.view.hand))))

    def results(self) -> Html:
        return panels.standings(self.scene)

    def guide(self, move: Move) -> str | None:
        choices = self._gesture.choices
        if choices:
            meant = (
                number for number, choice in enumerate(choices) if self.same_move(choice, move)
            )
            return next((control_id("choose", number) for number in meant), "cancel")
        match move.verb:
            case "draw" if move.args == ("discard",):
                return self._card_to_tap(()) or "discard"
            case "draw":
                return "stock"
            case "knock":
                return control_id("knock", move.seat)
            case "star":
                return control_id("star", move.args[0])
            case "meld":
                return self._card_to_tap(move.args) or "lay"
            case "add" | "swap":
                return self._card_to_tap(move.args[1:]) or control_id("meld", move.args[0])
            case "discard":
                return self._card_to_tap(move.args) or "discard"
        return "next"

    def same_move(self, made: Move, wanted: Move) -> bool:
        """A joker's colour in a set binds nothing, and one star is as good as another."""
        if made.verb == wanted.verb == "meld":
            return _meaning(made) == _meaning(wanted)
        if made.verb == wanted.verb == "star":
            return True
        return made == wanted

    def private_seat(self) -> int | None:
        view = self.scene.view
        if view.phase == "star" and view.round_winner == view.seat:
            return view.seat  # They keep the device, and their help, while they choose.
        turn = view.turn
        return turn if turn in self.scene.people else None

    def next_computer(self, ready: Sequence[int]) -> int | None:
        """Computers may knock, or draw, while people are still deciding whether to."""
        return ready[0] if self.scene.view.phase == "draw" else super().next_computer(ready)

    def computer_pause(self, seat: int) -> int:
        view = self.scene.view
        if set(view.may_knock) & set(self.scene.people):
            return _TIME_TO_LOOK if self.scene.has_secrets else _TIME_TO_KNOCK
        return 1400 if view.phase == "star" else 450

    def show(self, events: Sequence[Event]) -> Pauses:
        if events[0].kind == "deal":
            self.reset()
        self._gesture.fresh = events
        settled = knocking.settlement(self.scene.view)
        if settled and events[0] == settled:
            self.host.nudge(Public(self.narrate(settled)), near=f"seat-{settled.seat}")
        try:
            for number, event in enumerate(events):
                self.host.sound(_SOUNDS.get(event.kind, "card"))
                self._send_to_player(event, delay=150 * number)
            round_ends = any(event.kind in ("round-won", "stuck") for event in events)
            yield 0 if events[0].kind == "star" else 1200 if round_ends else 500
        finally:
            self._gesture.fresh = ()

    def show_hint(self, hint: Hint) -> Pauses:
        self._gesture.picked = []
        yield 0

    def reset(self) -> None:
        self._gesture = Gesture()

    def on_card(self, name: str) -> None:
        gesture = self._gesture
        if name in gesture.picked:
            gesture.picked.remove(name)
            return
        # A small child who taps a card that can't go with the others has changed their mind.
        together = [*gesture.cards, card_in(name)]
        if self.scene.help == "full" and not could_become_meld(self.scene.view, together):
            gesture.picked.clear()
        gesture.picked.append(name)

    def on_stock(self, arg: str) -> None:
        if self.scene.view.phase == "draw" and self.scene.viewer == self.scene.view.turn:
            self.host.ask_computers()
        self._play("draw", "stock")

    def on_discard(self, arg: str) -> None:
        view, gesture = self.scene.view, self._gesture
        if not gesture.picked and (view.phase != "play" or view.turn != self.scene.viewer):
            self._play("draw", "discard")
        elif view.phase == "draw" and view.turn == self.scene.viewer:
            # A picked card means a discard. It is let go, so that the next tap can take one.
            gesture.picked = []
            self.host.refuse(words.explain_refusal("draw-first") or "")
        elif len(gesture.picked) != 1:
            self.host.refuse(Public(_("Pick one card to discard.")))
        elif not gesture.nudged and self.scene.mode == "play" and self._aid.can_lay:
            gesture.nudged = True
            gesture.picked = []
            self.host.nudge(_("Wait, look: you can lay down cards first!"))
            self.host.ask_hint()
        else:
            self._play("discard", *gesture.cards)

    def on_lay(self, arg: str) -> None:
        view, picked = self.scene.view, self._gesture.cards
        if meld := self._meld_around(picked):
            self._offer(lambda: meld_moves(view, meld))
        elif len(picked) == 1 and len(fitting := targets(view, picked[0])) == 1:
            self.on_meld(str(fitting[0]))
        else:
            self._offer(lambda: meld_moves(view, picked))

    def on_meld(self, number: str) -> None:
        """Of several picked cards, each that fits goes on."""
        waiting = self._gesture.cards
        if not waiting:
            pick_first = Public(_("Pick a card from your hand first."))
            self.host.refuse(self.scene.why_wait() if self.scene.viewer is None else pick_first)
            return
        meld = int(number)
        card: str | None = self._one_that_fits(waiting, meld) or waiting[0]
        while card and self._offer(partial(card_moves, self.scene.view, card, meld)):
            waiting.remove(card)
            card = self._one_that_fits(waiting, meld)

    def on_choose(self, number: str) -> None:
        move = self._gesture.choices[int(number)]
        self._play(move.verb, *move.args)

    def on_cancel(self, arg: str) -> None:
        self._gesture.choices = ()

    def on_knock(self, seat: str) -> None:
        self.host.play(Move(int(seat), "knock"))

    def on_star(self, colour: str) -> None:
        self.host.play(Move(self.scene.to_act[0], "star", (colour,)))

    def on_sort(self, arg: str) -> None:
        order = "" if self._sorts_by_number() else "number"
        self.host.keep_notes({f"sort-{self.scene.viewer}": order})

    def on_lift(self, source: str) -> None:
        if source in _PILES:
            self._gesture.picked = []
        elif source not in self._gesture.picked:
            together = [*self._gesture.cards, card_in(source)]
            joins = len(together) > 2 and could_become_meld(self.scene.view, together)
            self._gesture.picked = [*self._gesture.picked, source] if joins else [source]

    def on_drop(self, drop: Drop) -> None:
        self.on_lift(drop.source)
        if drop.source in _PILES:
            if drop.target in ("hand", "lay"):
                (self.on_stock if drop.source == "stock" else self.on_discard)("")
        elif drop.target == "discard":
            self.on_discard("")
        elif drop.target == "lay":
            self.on_lay("")
        elif drop.target.startswith("meld-"):
            self.on_meld(drop.target.removeprefix("meld-"))

    def _play(self, verb: str, *args: str) -> bool:
        viewer = self.scene.viewer
        if viewer is None:
            self.host.refuse(self.scene.why_wait())
            return False
        played = self.host.play(Move(viewer, verb, args))
        self._gesture.choices = ()
        if played:
            self._gesture.picked = []
            self._gesture.nudged = False
        return played

    def _offer(self, meanings: Callable[[], list[Move]]) -> bool:
        """Play the one move that a gesture can mean, or ask which. True if one was played."""
        try:
            moves = meanings()
        except Refusal as refusal:
            self.host.refuse(refusal)
            if refusal.code != "meld-too-short":
                self._gesture.picked = []
            return False
        if len(moves) > 1:
            self._gesture.choices = moves
            return False
        return self._play(moves[0].verb, *moves[0].args)

    def _meld_around(self, picked: Sequence[str]) -> Sequence[str]:
        """With full help, a card or two of a glowing meld take the others along."""
        if not 0 < len(picked) < SHORTEST:
            return ()
        melds = (group.cards for group in self._aid.groups if group.kind == "meld")
        return next((meld for meld in melds if Counter(picked) <= Counter(meld)), ())

    def _one_that_fits(self, waiting: Sequence[str], meld: int) -> str | None:
        for card in waiting:
            with suppress(Refusal):
                card_moves(self.scene.view, card, meld)
                return card
        return None

    def _card_to_tap(self, pieces: Sequence[str]) -> str | None:
        """First let go of what doesn't belong, then pick what is missing."""
        missing = Counter(map(card_of, pieces))
        picked = self._gesture.picked
        for name in picked:
            missing[card_in(name)] -= 1
            if missing[card_in(name)] < 0:
                return control_id("card", name)
        free = (name for name in named(self.scene.view.hand) if name not in picked)
        return next((control_id("card", name) for name in free if missing[card_in(name)] > 0), None)

    def _nearest_cards(self, curtain: Html) -> Html:
        scene = self.scene
        if scene.pressed is not None:
            advice = looking.advice(scene, lambda hint: self.explain_hint(hint, 1))
            return peeked_hand(scene, scene.pressed, advice)
        if scene.viewer is None:
            return curtain or hidden_hand(scene)
        return hand(scene, self._gesture, self._sorts_by_number(), self._aid)

    def _sorts_by_number(self) -> bool:
        return self.host.note(f"sort-{self.scene.viewer}") == "number"

    def _send_to_player(self, event: Event, delay: int) -> None:
        """Cards that go into a hand that is not on the screen."""
        player = f"seat-{event.seat}"
        if event.kind == "deal":
            for card in range(4 * len(self.scene.seats)):
                self.host.fly(
                    cards.back(), "stock", f"seat-{card % len(self.scene.seats)}", 45 * card
                )
        elif event.seat == self.scene.viewer:
            return
        elif event.kind in ("draw-stock", "penalty"):
            self.host.fly(cards.back(), "stock", player, delay)
        elif event.kind in ("draw-discard", "knock-won"):
            self.host.fly(cards.face(event.cards[0]), "discard", player, delay)
        elif event.kind == "swap":
            self.host.fly(cards.face("J"), f"meld-{event.target}", player, delay)


def _meaning(meld: Move) -> list[str]:
    is_set = len({piece[-1] for piece in meld.args}) == 1
    return sorted(card_of(piece) + piece[-1] if is_set else piece for piece in meld.args)


TABLE = GardenTable
