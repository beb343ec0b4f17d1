"""Watches every frame as the others at the table would.

It keeps its own account of whose cards may show, from the gestures alone.
"""

import json
import re

from lapboard import Match
from lapboard.files.save import Save
from lapboard.games import find_game
from lapboard.rng import Rng
from tests.unscripted.census import CENSUS
from tests.unscripted.page import read_page

# All that may be heard while a secret hand is open, besides the public log.
_SAME_FOR_ANY_HAND = re.compile(
    r"""It is .*'s turn|.* is looking|Wait for your turn|There is nothing to take back
    |That can't be done right now|The move is taken back|The game is over|Time is up|For a hint
    |.*, take a card|Lay down what fits|Do you see a green mat|Look for the pointing hand
    |Take a card first|You have taken your card
    |Pick one card to discard|Pick a card|This pile is empty|This round is over
    |.*, choose a star|Ready for the next round|That was the last round|This is the last round
    |(Wow|Clever|Well done|Lovely), .*! (You|A run:|A set:)
    |Look at what you have drawn|Nothing yet|.* claims the rest|The last trick plays itself
    |Lay tiles|The pool is empty|The round is over
    |.*, (make a bid|bid higher|choose trumps|lead any card)|You sit before
    |.* are led\. [\w-]+, (tap|go)
    |No trick has been played|.* is thinking|Nothing beats a Mord|.* (makes|fails at)
    |.*, (prove it|pick what to keep|the challenge failed|the Assassin has|nothing stops)
    |[\w-]+, (show a card\. Only [\w-]+ will see it|look at the card\. Give it back)
    |.*, (pick an action|do you|with 10 coins)|Does anyone|The others are making up|Pass the device
    |Pick \d card""".replace("\n    ", "")
)


class Witness:
    def __init__(self):
        self.page = None
        self._markup = None
        self._session = None
        self._entitled = None
        self._lifted_at = None
        self._is_looking = False
        self._held = set()
        self._whisper = self._notice = ""
        self._loaded = {}

    def saw_gesture(self, act, arg):
        """Only a deliberate act on a person's own seat lets their cards show."""
        if act in ("peek", "glance"):
            self._held.add(int(arg))
        elif act == "release":
            self._held -= {int(arg)} if arg else self._held
        if self._is_looking and act != "hint":
            self._entitled, self._is_looking = None, False
        if act in ("lift-curtain", "peek", "glance"):
            self._entitled, self._is_looking = int(arg), act != "lift-curtain"
            self._lifted_at = self._session and self._session.match.played

    def saw_interruption(self):
        self._entitled, self._is_looking, self._held = None, False, set()

    def check_frame(self, frame, app):
        markup, effects = frame["html"], frame["effects"]
        if markup != self._markup:
            self.page = read_page(markup)
        repeated = [name for name, count in self.page.ids.items() if count > 1]
        assert not repeated, f"ids used twice: {repeated}"
        assert frame["pointer"] in (None, *self.page.ids), "the hand points at nothing"
        self._follow_marks(effects)
        session = getattr(app.page.screen, "session", None)
        if session is not self._session:
            self._session = session
            self.saw_interruption()
        if session is None:
            assert not (self._whisper or self._notice), "a secret outlasts its game"
        elif 'class="coup-table at-edges"' in markup:
            self._check_flat_tablet(frame, app, session)
        elif _keeps_secrets(session):
            self._check_secrets(frame, app, session)
        else:
            CENSUS[session.game.id](markup, session.scene.view, session)
        if session and session.shows.controls and frame["pointer"] and not app.page.sheets:
            self._check_pointer(frame["pointer"], session)
        self._markup = markup

    def check_saves(self, storage):
        for key, text in storage.items():
            if key.startswith("lapboard:save:") and self._loaded.get(key, ("",))[0] != text:
                record = Save.from_json(json.loads(text)).record
                if self._loaded.get(key, ("", None))[1] != record:
                    Match(record)
                self._loaded[key] = (text, record)

    def _follow_marks(self, effects):
        """What the page keeps showing from one frame to the next, as its scripts do."""
        if effects["private_words"] is not None:
            self._whisper = effects["private_words"]
        if effects["viewer_changed"] or effects["notice"]:
            self._notice = effects["notice"] if effects["notice_is_secret"] else ""

    def _check_secrets(self, frame, app, session):
        markup, match = frame["html"], session.match
        moved_in_the_open = session.game.id == "coup" and match.played != self._lifted_at
        if moved_in_the_open or "lift-by-tap" in self.page.ids or "play-on" in self.page.ids:
            self._entitled, self._is_looking = None, False
        viewer = session.scene.viewer
        assert viewer in (None, self._entitled), f"seat {viewer}'s cards show unasked"
        if viewer is None:
            assert not (self._whisper or self._notice), "a secret outlasts its viewer"
            assert "hinting" not in markup, "a hint shows in public"
            assert self._is_public(frame["pointer"], app, session), "a hint is pointed out"
        elif not app.page.sheets:
            self._check_speech(frame["effects"], session)
        if markup != self._markup:
            CENSUS[session.game.id](markup, match.view(viewer), session)
            assert _with_other_cards(app.page.screen, viewer) in markup, "hidden cards show"

    def _check_flat_tablet(self, frame, app, session):
        """Everybody watches. No curtain makes a secret safe here, only its owner's finger."""
        markup, match = frame["html"], session.match
        if app.page.sheets:
            self._held = set()
        assert self._is_public(frame["pointer"], app, session), "a hint is pointed out"
        assert not self._notice, "a secret is in a bubble"
        assert self._held or not self._whisper, "a secret outlasts its finger"
        if markup == self._markup:
            return
        CENSUS[session.game.id](markup, match.view(), session)
        assert _without_seats(_with_other_cards(app.page.screen, None), self._held) in (
            _without_seats(markup, self._held)
        ), "hidden cards show"

    def _is_public(self, pointer, app, session):
        if app.page.sheets:
            return True
        return pointer == _with_other_cards(app.page.screen, None, show=_pointer_of(app))

    def _check_pointer(self, pointer, session):
        """The hand belongs to a child, or to whoever has their cards open and asked for a hint."""
        control = self.page.control(pointer) or {}
        owners = _owners(control, session)
        children = {seat for seat in session.scene.people if session.seats[seat].help == "full"}
        allowed = children | {session.scene.viewer}
        assert not owners or owners & allowed, f"the hand points at another's #{pointer}"

    def _check_speech(self, effects, session):
        latest = session.match.view().log.since(max(0, len(session.match.view().log) - 12))
        news = {session.table.speech.narrate(event) for event in latest}
        for words in (*effects["speech"], *effects["announcements"]):
            assert words in news or _SAME_FOR_ANY_HAND.match(words), f"said aloud: {words}"


def _keeps_secrets(session):
    people, last = session.scene.people, len(session.seats) - 1
    are_a_team = session.options.get("together") and last not in people
    is_open = session.scene.open_views or not session.shows.controls
    return len(people) > 1 and not (is_open or are_a_team)


def _owners(control, session):
    """The seats whose control it is. None, if it is anybody's."""
    act = control.get("data-act")
    if act in ("lift-curtain", "peek", "knock", "allow", "challenge", "block"):
        return {int(control["data-arg"].split()[0])}
    is_of_the_mover = act in ("star", "action", "target", "card", "prove", "decide", "turn-over")
    return set(session.match.to_act) if is_of_the_mover else set()


def _pointer_of(app):
    return lambda screen: app._child_guide.pointer(app._offer)


def _without_seats(markup, seats):
    shown = str(markup)
    for piece in markup.parts["ring"]:
        if piece.id in {f"station-{seat}" for seat in seats}:
            shown = shown.replace(piece.face, "")
    return shown


def _with_other_cards(screen, viewer, show=lambda screen: screen.render()):
    """The screen, had all that the viewer can't see been dealt otherwise."""
    session = screen.session
    state, hints = session.match._state, session.peek_hints
    session.match._state = find_game(session.game.id).redeal(state, viewer, Rng(len(state.log)))
    session._scene, session.peek_hints = None, {}
    try:
        return show(screen)
    finally:
        session.match._state, session._scene, session.peek_hints = state, None, hints
