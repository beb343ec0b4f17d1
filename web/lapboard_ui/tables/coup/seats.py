"""The seats, clockwise on two benches around the middle of the table."""

from collections.abc import Collection, Iterator, Sequence

from lapboard.games.coup.help.aids import claims_made
from lapboard.games.coup.rules.choices import target_fault
from lapboard.games.coup.rules.state import WINDOWS
from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, join, span
from lapboard_ui.kit.i18n import _, listed, ngettext
from lapboard_ui.kit.memo import remembered
from lapboard_ui.kit.pieces import Piece, Place, Size, Sizes, spread, zone
from lapboard_ui.kit.widgets import control
from lapboard_ui.play.tabletop.peeking import held_seat
from lapboard_ui.play.tabletop.plate import plate
from lapboard_ui.play.tabletop.scene import Scene

from . import pieces, words
from .places import Places

_GAP = 7
# For each size of table, the edge at which each seat sits: quarter turns from the bottom.
_EDGES = {2: (1, 3), 3: (0, 2, 3), 4: (0, 1, 2, 3), 5: (0, 1, 2, 3, 0), 6: (0, 1, 2, 2, 3, 0)}


def open_hand(scene: Scene[View], seat: int) -> tuple[str, ...]:
    """The seat's hidden cards, if they may lie open."""
    if scene.open_views:
        return scene.open_views[seat].hand
    if seat in scene.winners:
        return scene.view.winning_hand
    return scene.view.hand if seat == scene.viewer and not scene.has_secrets else ()


def marked_cards(scene: Scene[View], seat: int) -> tuple[str, ...]:
    """A helped player whose hand lies open anyway is shown which claims would be true."""
    return () if scene.seats[seat].help == "none" else open_hand(scene, seat)


def edge_of(scene: Scene[View], seat: int) -> int:
    return _EDGES[len(scene.seats)][seat]


def plaques(
    scene: Scene[View], places: Places, aiming: str, with_new_card: Collection[int]
) -> list[Html]:
    """On a flat tablet they hold no cards, which are controls of their own there."""
    return [
        join(_plaque(scene, places, seat, claims, aiming, seat in with_new_card))
        for seat, claims in enumerate(_claims(scene))
    ]


@remembered(1)
def _claims(scene: Scene[View]) -> list[tuple[str, ...]]:
    return claims_made(scene.view)


def benches(faces: Sequence[Html], size_of: Sizes) -> Iterator[Html]:
    seats = range(len(faces))
    half = len(faces) // 2
    for side, sitting in (("near", seats[:half][::-1]), ("far", seats[half:])):
        size, places = _along_a_bench(len(sitting), size_of(f"bench-{side}"))
        placed = sorted(zip(sitting, places, strict=True))
        seated = [Piece(f"seat-{seat}", faces[seat], size, place) for seat, place in placed]
        yield zone(f"bench {side}", seated, id=f"bench-{side}")


@remembered(4)
def _along_a_bench(count: int, bench: Size) -> tuple[Size, list[Place]]:
    is_upright = bench.height > bench.width
    length, depth = max(bench), min(bench)
    each = min(depth * (0.92 if is_upright else 1.5), (length - _GAP * (count - 1)) / count)
    centres = spread([(length + each) / (count + 1)] * (count - 1), each, length)
    if is_upright:
        return Size(depth, each), [Place(depth / 2, centre) for centre in centres]
    return Size(each, depth), [Place(centre, depth / 2) for centre in centres]


@remembered(16)
def purse(count: int, **attributes: str) -> Html:
    return span("purse", pieces.COIN, span("", count), **attributes)


def _plaque(
    scene: Scene[View], places: Places, seat: int, story: tuple[str, ...], aiming: str, is_new: bool
) -> Child:
    view = scene.view
    hand, hidden = open_hand(scene, seat), view.hidden[seat]
    story = story if hidden else ()
    may_peek = scene.has_secrets and seat in scene.people and hidden > 0 and not hand
    parts = (
        plate(scene, seat, None, on_turn=False),
        not scene.lies_flat
        and span(
            "influence",
            _cards(scene, places, seat),
            may_peek and pieces.badge("look", "icon:eye-fill"),
            may_peek and is_new and pieces.new_label(),
            id=f"cards-{seat}",
        ),
        span(
            "means",
            hidden > 0 and purse(view.coins[seat], id=f"purse-{seat}"),
            span("story", map(pieces.symbol, story)),
        ),
        _has_let_pass(view, seat) and span("passed", picture("icon:check-bold")),
    )
    style = classes(
        "seat",
        on_turn=seat in _awaited(scene),
        out=not hidden,
        aimed_at=hidden and seat == view.turn.target,
        may_aim=aiming and not may_peek and not target_fault(view, aiming, seat),
    )
    label = _describe(scene, seat, hand, story)
    shared = {"id": f"seat-{seat}", "drop": str(seat)}
    # A finger on a person's seat always means a peek. As a target it takes only a drag.
    if may_peek:
        label += " " + _("Press and hold to see your cards.")
        if is_new:
            label += " " + _("New card")
        return held_seat(scene, seat, style, parts, aria_label=label, **shared)
    if aiming:
        return control(style, parts, act="target", arg=seat, aria_label=label, **shared)
    return div(style, parts, role="img", aria_label=label, **shared)


def _cards(scene: Scene[View], places: Places, seat: int) -> list[Html]:
    """Without drawn cards, which are shuffled in only where they are picked."""
    view, hand = scene.view, open_hand(scene, seat)
    lying = places.at(view, seat, hand)[: view.hidden[seat] + len(view.lost[seat])]
    is_exchanging = view.turn.phase == "keep" and view.turn.seat == seat
    held = iter(hand if is_exchanging else [it.card for it in lying if it.pick is not None])
    return [
        pieces.face(each.card, lost=True) if each.pick is None else _face_or_back(next(held, ""))
        for each in lying
    ]


def _face_or_back(card: str) -> Html:
    return pieces.face(card) if card else pieces.BACK


def _awaited(scene: Scene[View]) -> Collection[int]:
    """People answer before the computer players do. At the end, the winner keeps the glow."""
    return words.asked_people(scene) or scene.to_act or scene.winners


def _has_let_pass(view: View, seat: int) -> bool:
    turn = view.turn
    if turn.phase not in WINDOWS or seat in turn.waiting or not view.hidden[seat]:
        return False
    if turn.phase == "block":
        return turn.target is None and seat != turn.seat
    return seat != turn.claim.seat


def _describe(scene: Scene[View], seat: int, hand: tuple[str, ...], story: tuple[str, ...]) -> str:
    view = scene.view
    summary = ngettext(
        "{name}: {coins}, {n} hidden card.",
        "{name}: {coins}, {n} hidden cards.",
        view.hidden[seat],
        name=scene.name(seat),
        coins=words.coins(view.coins[seat]),
    )
    sentences = [
        summary,
        hand and holds(hand),
        view.lost[seat]
        and _("Lost: {cards}.", cards=listed(map(pieces.card_name, view.lost[seat]))),
        story and _("Has claimed: {cards}.", cards=listed(map(pieces.card_name, story))),
    ]
    return " ".join(sentence for sentence in sentences if sentence)


def holds(hand: Sequence[str]) -> str:
    return _("Holds: {cards}.", cards=listed(map(pieces.card_name, hand)))
