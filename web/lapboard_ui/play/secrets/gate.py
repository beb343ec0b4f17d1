"""The one way by which words, sounds and hands reach the people at the table."""

from collections.abc import Callable

from lapboard_ui.kit.effects import Effects
from lapboard_ui.play.secrets.sight import Public, Sight


class Gate:
    """Holds the present `Sight`. Words are the viewer's secret unless they are `Public`."""

    def __init__(
        self,
        sight: Sight,
        effects: Effects,
        say: Callable[[str], None],
        viewer_changed: Callable[[], None],
    ) -> None:
        self.sight = sight
        self._effects = effects
        self._say = say
        self._viewer_changed = viewer_changed
        self._shown_prompt = self._spoken_prompt = ""

    def move_to(self, sight: Sight) -> None:
        before, self.sight = self.sight, sight
        if sight.viewer != before.viewer:
            self._effects.wipe_secrets()
            self._viewer_changed()

    def remark(self, text: str, near: str | None, kind: bool, sound: str | None = None) -> None:
        """A bubble beside an element, which is also read aloud if everybody may hear it."""
        owner = None if isinstance(text, Public) else self.sight.viewer
        effects = self._effects
        effects.notice, effects.notice_near, effects.notice_is_kind = text, near, kind
        effects.notice_is_secret = not self.sight.may_say(owner)
        # A nudge comes of what a hand holds, so even its sound would tell.
        if not (kind and effects.notice_is_secret):
            effects.sounds.append(sound or ("knock" if kind else "nope"))
        if not effects.notice_is_secret:
            self._say(text)

    def whisper(self, owner: int | None, text: str) -> None:
        """For a screen reader alone, until the next whisper or viewer."""
        if self.sight.may_show(owner):
            self._effects.private_words = text

    def advise(self, owner: int | None, text: str) -> None:
        """A hint is read aloud only where no hand is secret."""
        self.whisper(owner, text)
        if text and self.sight.may_say(owner):
            self._say(text)

    def prompt(self, shown: str, more: str, for_all: Callable[[], str], aloud: bool) -> None:
        """Tell each new prompt once. Over a secret hand, the voice says `for_all()` instead."""
        viewer = self.sight.viewer
        spoken = shown if isinstance(shown, Public) or self.sight.may_say(viewer) else for_all()
        if aloud and spoken != self._spoken_prompt:
            self._say(f"{spoken} {more}".strip())
        if aloud and shown != self._shown_prompt:
            if shown == spoken:
                self._effects.announcements.append(shown)
            elif not self._effects.private_words:
                self.whisper(viewer, shown)
        self._shown_prompt, self._spoken_prompt = shown, spoken
