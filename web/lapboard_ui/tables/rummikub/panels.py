"""What is laid over the table: the draw for the start, scores, and open racks."""

from collections import Counter
from collections.abc import Mapping, Sequence

from lapboard.games.rummikub.help.aids import by_runs
from lapboard.games.rummikub.rules.pieces import Tiles
from lapboard.games.rummikub.rules.view import View
from lapboard.log import Event
from lapboard.melds import JOKER
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Child, Html, classes, div, join, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.widgets import button, green_button, panel, player_label, score_sheet, signed
from lapboard_ui.play.tabletop.next_button import next_button
from lapboard_ui.play.tabletop.scene import Scene

from .pages import EMPTY_POOL, scoring
from .pieces import still_meld, still_tile, tile_name
from .seats import has_many_seats
from .ui_state import UiState


def start_draw(scene: Scene[View], shown: Sequence[Event]) -> Html:
    """Each seat's drawn tiles so far. A `deal` among them names who starts."""
    starter = next((event.seat for event in shown if event.kind == "deal"), None)
    numbers = Counter(event.seat for event in shown if event.cards not in ((), (JOKER,)))
    columns = []
    for number, seat in enumerate(scene.seats):
        tiles = [
            still_tile(card) for event in shown if event.seat == number for card in event.cards
        ]
        # After a tie, a higher tile of the first draw no longer counts.
        is_out = starter is not None and numbers[number] < numbers[starter]
        style = classes("start-seat", starts=number == starter, out=is_out)
        columns.append(span(style, player_label(seat), span("start-tiles", tiles[-2:])))
    title = tag("h2", _("The highest tile starts"))
    card = div("start-draw", title, div("start-seats", columns, aria_hidden=True))
    return div("cover see-through", card, id="start-draw")


def drawn_tiles(scene: Scene[View], ui: UiState) -> Child:
    """In the middle of the felt, until their owner passes the device on."""
    drawn = scene.view.drawn
    if not drawn or ui.drawer != scene.viewer:
        return None
    label = listed(map(tile_name, drawn))
    tiles = span("", still_meld(" ".join(drawn)), role="img", aria_label=label)
    pass_on = green_button(_("Pass it on"), "icon:arrow-right-bold", "hand-on")
    return div("drawn-tiles", tiles, pass_on, id="drawn-tiles")


def scores(scene: Scene[View]) -> Html:
    view = scene.view
    rows: list[tuple[Child, Sequence[Child]]] = []
    # Racks in narrow columns would push the totals out of sight, so they go below.
    racks_below = has_many_seats(scene)
    if view.shown_racks and not racks_below:
        rows.append((_("Left on the rack"), [_small_tiles(rack) for rack in view.shown_racks]))
    else:
        rows.append((_("Tiles"), view.rack_sizes))
    rounds = view.variant.rounds
    for number in range(min(rounds, len(view.sheet) + 1) if rounds > 1 else 0):
        line = view.sheet[number] if number < len(view.sheet) else ()
        cells = [*map(signed, line)] or ["…"] * len(scene.seats)
        rows.append((_("Round {number}", number=number + 1), cells))
    if rounds > 1 and view.variant.winner == "rounds":
        rows.append((_("Rounds won"), view.rounds_won))
    rows.append((_("Total"), [*map(signed, view.scores)]))
    sheet = score_sheet(scene.seats, rows, total=True)
    if racks_below:
        left = {seat: rack for seat, rack in enumerate(view.shown_racks) if rack}
        sheet = div("many-scores", sheet, _racks(scene, left))
    return join(sheet, bool(view.shown_racks) and _how_it_is_scored(view))


def tipped_racks(scene: Scene[View]) -> Html:
    """The end: each rack falls over, its tiles are counted, and the totals follow."""
    view = scene.view
    is_a_match = view.variant.rounds > 1
    order = sorted(
        range(len(scene.seats)), key=lambda it: (it not in scene.winners, -view.scores[it])
    )
    rows = [
        tag(
            "li",
            player_label(scene.seats[seat]),
            span(
                "tipped-rack",
                _small_tiles(view.shown_racks[seat]),
                seat in scene.winners and picture("emoji:crown"),
            ),
            is_a_match and span("round-points", signed(view.sheet[-1][seat])),
            tag("strong", signed(view.scores[seat])),
            vars={"order": place},
        )
        for place, seat in enumerate(order)
    ]
    racks = tag("ol", rows, cls=classes("tipped-racks", of_a_match=is_a_match))
    if not is_a_match:
        return join(racks, _how_it_is_scored(view))
    rounds_won = view.variant.winner == "rounds" and score_sheet(
        scene.seats, [(_("Rounds won"), view.rounds_won)]
    )
    headings = div("tipped-headings", span("", _("Last round")), span("", _("Total")))
    return join(
        headings,
        racks,
        rounds_won,
        button(_("Score sheet"), "icon:trophy-fill", act="scores", arg="ended"),
    )


def _how_it_is_scored(view: View) -> Html:
    return tag("p", _(EMPTY_POOL) if all(view.shown_racks) else scoring(view.variant), cls="note")


def round_result(scene: Scene[View]) -> Html:
    winner = next(reversed(scene.view.log)).seat
    go_on = next_button(scene, _("Next round"))
    title = _("{name} wins the round!", name=scene.name(winner))
    return div("cover", panel(title, scores(scene), actions=go_on), id="round-result")


def open_racks(scene: Scene[View]) -> Child:
    views = enumerate(scene.open_views)
    return _racks(scene, {seat: view.rack for seat, view in views if seat != scene.viewer})


def _racks(scene: Scene[View], racks: Mapping[int, Tiles]) -> Child:
    lines = [
        div("open-rack", avatar(scene.seats[seat]), _small_tiles(rack))
        for seat, rack in racks.items()
    ]
    return div("open-racks", lines) if lines else None


def _small_tiles(rack: Tiles) -> Child:
    tiles = by_runs(rack)
    label = listed(map(tile_name, tiles))
    return (
        span("small-tiles", map(still_tile, tiles), role="img", aria_label=label) if rack else None
    )
