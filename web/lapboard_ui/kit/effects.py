"""What goes with the next paint, and happens only once."""

from dataclasses import dataclass, field


@dataclass
class Effects:
    sounds: list[str] = field(default_factory=list)
    flights: list[tuple[str, str, str, int]] = field(default_factory=list)
    announcements: list[str] = field(default_factory=list)
    speech: list[str] = field(default_factory=list)
    character_lines: list[int] = field(default_factory=list)
    """The places in `speech` of what a character says, in a voice that nothing cuts short."""
    speech_waits: bool = False
    """It follows what is being said, instead of cutting that short."""
    private_words: str | None = None
    """Said to a screen reader only. They stay in the page until others replace them."""
    notice: str = ""
    notice_near: str | None = None
    notice_is_kind: bool = False
    notice_is_secret: bool = False
    viewer_changed: bool = False
    """The page takes down a secret notice that it is still showing."""
    resized: bool = False
    """Pieces take their new places at once."""

    def wipe_secrets(self) -> None:
        self.private_words = ""
        self.viewer_changed = True
        if self.notice_is_secret:
            self.notice = ""

    def take(self) -> dict[str, object]:
        """All that has gathered, leaving nothing."""
        gathered = dict(vars(self))
        vars(self).update(vars(Effects()))
        return gathered
