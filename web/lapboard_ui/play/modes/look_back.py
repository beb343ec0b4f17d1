"""Stepping through a finished game, with all cards open."""

from lapboard.files.save import Save
from lapboard.replay import Timeline
from lapboard_ui.play.mode import Mode
from lapboard_ui.play.tabletop.table import Venue


class LookBack(Mode):
    takes_moves = leads = False

    def __init__(self, venue: Venue, save: Save) -> None:
        self.timeline = Timeline(save.record)
        self.timeline.go_to(0)
        super().__init__(venue, self.timeline, save.seats, open_hands=True)

    def step(self, moves: int) -> None:
        self.timeline.go_to(self.timeline.played + moves)
        self.position_changed(fresh_table=True)
