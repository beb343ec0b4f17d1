"""Stepping through a finished game, with all cards open."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from lapboard.log import Event
from lapboard.match import Match
from lapboard.save import Save
from lapboard_ui.html import Child, Html
from lapboard_ui.i18n import _
from lapboard_ui.play.screen import TableScreen
from lapboard_ui.play.session import Session
from lapboard_ui.table import Drop, Prompt
from lapboard_ui.widgets import button

if TYPE_CHECKING:
    from lapboard_ui.app import App

_LEAP = 10


class ReviewSession(Session):
    mode = "review"

    def __init__(self, app: App, save: Save) -> None:
        self.record = Match(save.record).record  # Refuses a damaged game before it is shown.
        super().__init__(app, self._after(0), save.seats, open_hands=True)

    def restart(self, events: Sequence[Event] = ()) -> None:
        """Nobody moves by themselves."""

    def step(self, moves: int) -> None:
        target = max(0, min(self.match.played + moves, len(self.record.moves)))
        match = self._after(target) if target < self.match.played else self.match
        for move in self.record.moves[match.played : target]:
            match.play(move)
        self.replace_match(match)

    def _after(self, moves: int) -> Match:
        return Match(replace(self.record, moves=self.record.moves[:moves]))


class ReviewScreen(TableScreen):
    session: ReviewSession

    def __init__(self, session: ReviewSession, back: Callable[[], None]) -> None:
        super().__init__(session)
        self._back = back

    def pass_to_table(self, act: str, arg: str) -> None:
        if act == "next":
            self.session.step(1)
        else:
            self.session.nudge(_("Use the arrows to step through the game."), near="step-1")

    def dropped(self, drop: Drop) -> None:
        return

    def way_out(self) -> Html:
        return button(_("Back"), "icon:arrow-left-bold", act="escape", look="round")

    def on_escape(self, arg: str) -> None:
        self._back()

    def tools(self) -> Child:
        played = self.session.match.played
        at_end = played == len(self.session.record.moves)
        steps = (
            (-_LEAP, _("Ten moves back"), "icon:rewind-fill", played == 0),
            (-1, _("One move back"), "icon:caret-left-fill", played == 0),
            (1, _("One move on"), "icon:caret-right-fill", at_end),
            (_LEAP, _("Ten moves on"), "icon:fast-forward-fill", at_end),
        )
        return [
            button(label, icon, act="step", arg=moves, look="round", repeat=True, aria_disabled=off)
            for moves, label, icon, off in steps
        ]

    def prompt(self) -> Prompt:
        return Prompt(super().latest_news() or _("The cards are dealt."))

    def latest_news(self) -> str:
        total = len(self.session.record.moves)
        return _("Move {number} of {total}", number=self.session.match.played, total=total)

    def on_step(self, moves: str) -> None:
        self.session.step(int(moves))


def open_review(app: App, save: Save, back: Callable[[], None]) -> ReviewScreen:
    return ReviewScreen(ReviewSession(app, save), back)
