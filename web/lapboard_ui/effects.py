"""What goes with the next paint, and happens only once."""

from dataclasses import dataclass, field


@dataclass
class Effects:
    sounds: list[str] = field(default_factory=list)
    flights: list[tuple[str, str, str, int]] = field(default_factory=list)
    announcements: list[str] = field(default_factory=list)
    speech: list[str] = field(default_factory=list)
    # Said to a screen reader only, and wiped from the page when the viewer changes.
    private_words: str | None = None
    notice: str = ""
    notice_near: str | None = None
    notice_is_kind: bool = False
