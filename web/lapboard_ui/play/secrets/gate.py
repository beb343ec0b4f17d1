"""The one way by which words, sounds and hands reach the people at the table."""

from collections.abc import Callable

from lapboard.log import Log
from lapboard_ui.kit.effects import Effects
from lapboard_ui.play.secrets.sight import Public, Sight


class Gate:
    """Holds the present `Sight`. Words are the viewer's secret unless they are `Public`.

    `is_listened_to(to_all)` says whether the voice speaks: to the whole table, or to the holder.
    """

    def __init__(
        self,
        sight: Sight,
        effects: Effects,
        is_listened_to: Callable[[bool], bool],
        viewer_changed: Callable[[], None],
    ) -> None:
        self.sight = sight
        self._effects = effects
        self._is_listened_to = is_listened_to
        self._viewer_changed = viewer_changed
        self._whispers: dict[int | None, str] = {}
        self._shown_prompt = self._spoken_prompt = ""
        self._reported = Log()

    def move_to(self, sight: Sight) -> None:
        before, self.sight = self.sight, sight
        if sight.viewer != before.viewer:
            self._whispers = {}
            self._effects.wipe_secrets()
            self._viewer_changed()
        elif before.seeing - sight.seeing:
            self._set_whispers(self._whispers)

    def remark(self, text: str, near: str | None, kind: bool) -> None:
        """A bubble beside an element, which is also read aloud if everybody may hear it."""
        owner = None if isinstance(text, Public) else self.sight.viewer
        is_secret = not self.sight.may_say(owner)
        self._show_bubble(text, near, kind, is_secret)
        # A nudge comes of what a hand holds, so even its sound would tell.
        if not (kind and is_secret):
            self._effects.sounds.append("knock" if kind else "nope")
        if not is_secret:
            self._say(text)

    def tell(self, text: Public, near: str, sound: str, in_character: bool = False) -> None:
        """A bubble that concerns everybody."""
        self._show_bubble(text, near, kind=True, is_secret=False)
        self._effects.sounds.append(sound)
        self._say(text, to_all=True, in_character=in_character)

    def announce(self, text: Public, waits: bool = False) -> None:
        """Words for everybody. If it `waits`, the voice first finishes what it is saying."""
        self._effects.announcements.append(text)
        self._say(text, to_all=True, waits=waits)

    def report(self, news: str, log: Log) -> None:
        """Read the news aloud, once for each state of the log. A screen reader has its events."""
        if news and log != self._reported:
            self._reported = log
            self._say(news, to_all=True)

    def whisper(self, owner: int | None, text: str) -> None:
        """For a screen reader alone, until the next whisper or the owner's cards are hidden."""
        if self.sight.may_show(owner):
            others = self._whispers if self.sight.lies_flat else {}
            self._set_whispers({**others, owner: text})

    def advise(self, owner: int | None, text: str, in_character: bool = False) -> None:
        """A hint is read aloud only where no hand is secret."""
        self.whisper(owner, text)
        if text and self.sight.may_say(owner):
            self._say(text, in_character=in_character)

    def prompt(
        self, shown: str, more: str, for_all: Callable[[], str], aloud: bool, to_all: bool
    ) -> None:
        """Tell each new prompt once. Over a secret hand, the voice says `for_all()` instead."""
        viewer = self.sight.viewer
        spoken = shown if isinstance(shown, Public) or self.sight.may_say(viewer) else for_all()
        if aloud and spoken != self._spoken_prompt:
            self._say(f"{spoken} {more}".strip(), to_all)
        if aloud and shown != self._shown_prompt:
            if shown == spoken:
                self._effects.announcements.append(shown)
            elif not self._effects.private_words:
                self.whisper(viewer, shown)
        self._shown_prompt, self._spoken_prompt = shown, spoken

    def _say(
        self, text: str, to_all: bool = False, waits: bool = False, in_character: bool = False
    ) -> None:
        if self._is_listened_to(to_all):
            if in_character:
                self._effects.character_lines.append(len(self._effects.speech))
            self._effects.speech.append(text)
            self._effects.speech_waits = waits

    def _show_bubble(self, text: str, near: str | None, kind: bool, is_secret: bool) -> None:
        effects = self._effects
        effects.notice, effects.notice_near = text, near
        effects.notice_is_kind, effects.notice_is_secret = kind, is_secret

    def _set_whispers(self, whispers: dict[int | None, str]) -> None:
        may_show = self.sight.may_show
        self._whispers = {owner: text for owner, text in whispers.items() if may_show(owner)}
        self._effects.private_words = " ".join(filter(None, self._whispers.values()))
