"""The table's two layouts: one panel for all, or a place for each at the edges."""

from collections.abc import Sequence
from typing import NamedTuple

from lapboard.games.coup.rules.view import View
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Child, Html, classes, div, part
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.pieces import zone
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

from .. import crib, seats, words
from ..box import FACING
from ..carpet.reactions import Window
from ..desk import Desk, with_new_card
from ..middle import middle, turned_prompt
from ..ring import centre, seating, stations


class Court(NamedTuple):
    scene: Scene[View]
    desk: Desk
    host: Host
    question: str
    window: Window

    def with_one_panel(self, curtain: Html) -> Html:
        scene, desk, host, question, window = self
        faced = self._faced_seat()
        turned = "" if faced is None else f"edge-{seats.edge_of(scene, faced)}"
        reminder = faced is not None and not curtain and scene.pressed is None
        shown = middle(scene, desk, curtain, question, window)
        return div(
            "court",
            _carpet(turned, reminder and turned_prompt(question), shown),
            seats.benches(self._plaques(), host.size_of),
            crib.ledge(scene.view),
            zone("ring", (), id="ring"),
        )

    def round_the_edges(self, curtain: Html) -> Html:
        scene, desk, host, question, window = self
        table, spots = host.size_of("ring"), seating.spots_of(host.notes, len(scene.seats))
        if desk.reseating:
            ring = stations.open_spots(scene, spots, desk.chosen_spot, table)
        else:
            ring = stations.stations(scene, desk, self._plaques(), curtain, question, spots, table)
        faced = centre.faced_seat(scene, desk)
        turn = 0 if faced is None else seating.place_of(spots[faced], spots, table).turn
        is_new = not scene.view.log and not desk.reseating
        welcome = is_new and turned_prompt(_("Sit at your name, or change places."))
        return div(
            "court at-edges",
            _carpet(f"turn-{turn}", welcome, centre.centre(scene, desk, question, window)),
            zone("ring", ring, id="ring"),
            centre.corners(scene, desk),
            vars={"depth": round(seating.STATION.height * seating.scale_for(table))},
        )

    def _plaques(self) -> Sequence[Html]:
        return seats.plaques(
            self.scene, self.desk.aiming, with_new_card(self.host, self.scene.view)
        )

    def _faced_seat(self) -> int | None:
        scene = self.scene
        if not self.host.prefers(FACING) or len(scene.people) < 2 or not scene.leads:
            return None
        if scene.pressed is not None:
            return scene.pressed
        asked = words.asked_people(scene)
        return asked[0] if len(asked) == 1 and not scene.busy else None


def _carpet(turned: str, words_above: Child, shown: Child) -> Child:
    floor = div(classes("floor", turned), words_above, part("middle", shown, id="middle"))
    stars = picture("art:coup-stars", "stars")
    return picture("art:coup-palace", "skyline"), div("carpet", stars, floor)
