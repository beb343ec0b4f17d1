"""What lies at a player's edge and faces them: their seat, their cards and their answers."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from lapboard.games.coup.rules.choices import has_card_choice
from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.pieces import Piece, Size
from lapboard_ui.kit.widgets import control, control_id, player_label
from lapboard_ui.play.tabletop.scene import Scene

from .. import hand, pieces, words
from ..places import Places
from ..turn import reactions
from ..ui_state import UiState, question_in
from . import cards
from .seating import SPOTS, STATION, place_of


class Stations(NamedTuple):
    """All but the module `cards` draws from public facts alone."""

    scene: Scene[View]
    ui: UiState
    places: Places
    gives_in: str
    """See `ui_state.GIVES_IN`."""
    with_new_card: Collection[int]
    unseen: Collection[int]
    """The people who have not yet peeked in this game."""

    def placed(self, plaques: Sequence[Html], spots: Sequence[int], table: Size) -> list[Piece]:
        found = []
        for seat, (plaque, spot) in enumerate(zip(plaques, spots, strict=True)):
            face = self._station(seat, plaque)
            found.append(Piece(f"station-{seat}", face, STATION, place_of(spot, spots, table)))
        return found

    def _station(self, seat: int, plaque: Html) -> Html:
        scene, view = self.scene, self.scene.view
        is_person = seat in scene.people
        is_picking = seat in words.asked_people(scene) and picks_a_card(view, self.gives_in)
        row = cards.row(scene, self.places, seat, self.ui.picked if is_picking else None)
        may_look = is_person and seat not in scene.peeks and not scene.winners
        is_new = may_look and seat in self.with_new_card
        is_exchanging = view.turn.phase == "keep" and view.turn.seat == seat
        return div(
            classes("station", person=is_person, held=seat in scene.peeks, wide=is_exchanging),
            div(
                "station-seat",
                plaque,
                div("station-cards", row, is_new and pieces.new_label(), id=f"cards-{seat}"),
            ),
            div(
                classes("station-side", full=self._is_full(seat)),
                self._side(seat, is_picking),
                cards.hint(scene, seat),
            ),
            role="group",
            aria_label=scene.name(seat),
            data_seat=True,
            data_holds_open=view.turn.phase in WINDOWS,
        )

    def _side(self, seat: int, is_picking: bool) -> Child:
        scene, view = self.scene, self.scene.view
        phase, is_asked = view.turn.phase, seat in words.asked_people(scene)
        if phase == "decide" and seat == view.turn.seat:
            return div("examination", cards.examined(scene, seat), is_asked and self._decisions())
        if is_asked and is_picking:
            back = self.gives_in == "freely" and self._answer(
                "allow", "icon:arrow-left-bold", _("Back"), "stand-firm"
            )
            return _instruction(_how_to_pick(view)), back and div("own-answers", back)
        if is_asked and phase == "reveal":
            return self._proofs(seat)
        if is_asked and phase in WINDOWS and not scene.busy:
            # Letting it pass keeps its place, so that a habit makes no bluff.
            first, *others = reactions.objections(scene, seat)
            return div("own-answers", first, reactions.own_pass(scene, seat), others)
        is_unseen = seat in self.unseen and view.hidden[seat] > 0 and not scene.winners
        if is_unseen and seat in scene.peeks:
            return _instruction(_("Keep holding…"), "icon:eye-fill")
        return is_unseen and _instruction(_("Hold your cards to peek."), "icon:eye-fill")

    def _is_full(self, seat: int) -> bool:
        """Whether the answers leave no room for a hint."""
        turn = self.scene.view.turn
        if turn.phase == "decide":
            return seat == turn.seat
        return turn.phase in WINDOWS and seat == turn.target and turn.block is None

    def _proofs(self, seat: int) -> Html:
        """The same for any hand. With one card, both would turn it over."""
        view = self.scene.view
        prove = control(
            f"answer proof {view.turn.claim.card}",
            pieces.medallion(view.turn.claim.card),
            span("", _("Prove it")),
            act="prove",
            guard=question_in(view),
            data_focus=True,
        )
        give_in = view.hidden[seat] > 1 and self._answer(
            "allow", "icon:flag-fill", _("Give in"), "give-in"
        )
        return div("own-answers", prove, give_in)

    def _decisions(self) -> Html:
        answers = [
            self._answer("allow", icon, _(label), "decide", verb, focus=verb == "return")
            for verb, (label, icon) in hand.DECISIONS.items()
        ]
        return div("own-answers", answers)

    def _answer(
        self, style: str, icon: str, label: str, act: str, arg: str = "", focus: bool = False
    ) -> Html:
        return control(
            f"answer {style}",
            picture(icon),
            span("", label),
            act=act,
            arg=arg,
            guard=question_in(self.scene.view),
            data_focus=focus,
        )


def picks_a_card(view: View, gives_in: str) -> bool:
    """Whether the seat that is asked answers by tapping its face-down cards."""
    if view.turn.phase == "reveal":
        return bool(gives_in)
    return view.turn.phase != "decide" and has_card_choice(view)


def open_spots(
    scene: Scene[View], spots: Sequence[int], chosen: int | None, table: Size
) -> list[Piece]:
    """While places are being changed."""
    found = []
    for spot in SPOTS:
        seat = spots.index(spot) if spot in spots else None
        who = _("Nobody") if seat is None else scene.name(seat)
        face = control(
            classes("open-spot", empty=seat is None),
            picture("icon:plus-bold") if seat is None else player_label(scene.seats[seat]),
            act="spot",
            arg=spot,
            drag=None if seat is None else control_id("spot", spot),
            drop=control_id("spot", spot),
            aria_pressed=spot == chosen,
            aria_label=_("Place {number}: {name}", number=spot + 1, name=who),
        )
        found.append(Piece(control_id("spot", spot), face, STATION, place_of(spot, SPOTS, table)))
    return found


def _how_to_pick(view: View) -> str:
    if view.turn.phase == "keep":
        return _("Peek, then tap {n} to keep.", n=hand.picks_needed(view))
    if view.turn.phase == "show":
        return _("Tap the card to show.")
    return _("Tap the card to give up.")


def _instruction(text: str, icon: str = "icon:arrow-fat-left-fill") -> Html:
    return div("station-words", picture(icon), tag("p", text))
