"""The table's two layouts: one panel for all, or a place for each at the edges."""

from typing import NamedTuple

from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, part
from lapboard_ui.kit.pieces import zone
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

from . import crib, seats, words
from .box import FACING
from .middle import middle, turned_prompt
from .places import Places
from .ring import seating, stations
from .ring.middle import corners, faced_seat, flat_middle, heading_of
from .turn import stage
from .turn.window import Window
from .ui_state import UiState, has_ever_peeked, with_new_card


class Layouts(NamedTuple):
    scene: Scene[View]
    ui: UiState
    host: Host
    places: Places
    question: str
    window: Window

    def with_one_panel(self, curtain: Html) -> Html:
        scene, ui, host, places, question, window = self
        faced = self._faced_seat()
        turned = "" if faced is None else f"edge-{seats.edge_of(scene, faced)}"
        reminder = faced is not None and not curtain and scene.pressed is None
        shown = middle(scene, ui, places, curtain, question, window)
        plaques = seats.plaques(scene, places, ui.aiming, with_new_card(host, scene.view))
        return div(
            "coup-table",
            _middle_area(turned, reminder and turned_prompt(question), shown),
            seats.benches(plaques, host.size_of),
            crib.ledge(scene.view.variant, scene.view.court),
            zone("ring", (), id="ring"),
        )

    def round_the_edges(self, gives_in: str) -> Html:
        scene, ui, host, places, _question, window = self
        table, spots = host.size_of("ring"), seating.spots_of(host.notes, len(scene.seats))
        if ui.reseating:
            ring = stations.open_spots(scene, spots, ui.chosen_spot, table)
        else:
            unseen = [seat for seat in scene.people if not has_ever_peeked(host, seat)]
            new = with_new_card(host, scene.view)
            seated = stations.Stations(scene, ui, places, gives_in, new, unseen)
            ring = seated.placed(seats.plaques(scene, places, ui.aiming, new), spots, table)
        faced = faced_seat(scene, ui)
        turn = 0 if faced is None else round(seating.place_of(spots[faced], spots, table).turn)
        heading = heading_of(scene, ui)
        note = stage.caught_note(scene) if gives_in == "caught" else ""
        shown = flat_middle(scene, ui, places, window, note)
        return div(
            "coup-table at-edges",
            _middle_area(f"turn-{turn}", heading and turned_prompt(heading), shown),
            zone("ring", ring, id="ring"),
            corners(scene, ui),
            vars={"depth": round(seating.STATION.height * seating.scale_for(table))},
        )

    def _faced_seat(self) -> int | None:
        scene = self.scene
        if not self.host.prefers(FACING) or len(scene.people) < 2 or not scene.shows.cues:
            return None
        if scene.pressed is not None:
            return scene.pressed
        asked = words.asked_people(scene)
        return asked[0] if len(asked) == 1 and not scene.busy else None


def _middle_area(turned: str, words_above: Child, shown: Child) -> Child:
    floor = div(
        classes("floor", turned), words_above, part("middle", shown, id="middle"), data_turns=True
    )
    stars = picture("art:coup-stars", "stars")
    return picture("art:coup-palace", "skyline"), div("middle-area", stars, floor)
