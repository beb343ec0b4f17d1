"""What the last frame offered. A gesture that was made for anything else is dropped."""

import re
from html import escape
from typing import NamedTuple

FINGER_NEWS = ("release", "touch", "untouch")
"""That a finger has landed or let go. A table hears of it even under a sheet."""
_WITHOUT_CONTROL = ("escape", "back", *FINGER_NEWS)
_SUGGESTED = re.compile(r"<button [^>]* data-focus(?: [^>]*)?>")
_ID = re.compile(r' id="([^"]+)"')


class Offer(NamedTuple):
    """`markup` is the top screen's or sheet's. Quotes in its texts are escaped."""

    markup: str = ""
    screen_number: int = 0
    situation: str = ""
    anytime_acts: tuple[str, ...] = ()

    @property
    def stamp(self) -> str:
        """The page notes this when a finger lands, and sends it with the gesture."""
        return f"{self.screen_number}/{self.situation}"

    def takes_act(self, act: str, arg: str, began_at: str) -> bool:
        if act in _WITHOUT_CONTROL:
            return True
        if act == "lift":
            return self.takes_drag(arg, began_at)
        # What follows an `@` is where the control was tapped.
        named = escape(arg.partition("@")[0])
        offered = f' data-act="{escape(act)}" data-arg="{named}"' in self.markup
        if act in self.anytime_acts and began_at.startswith(f"{self.screen_number}/"):
            return offered
        return offered and self._is_current(began_at)

    def takes_drag(self, source: str, began_at: str) -> bool:
        return self._is_current(began_at) and f' data-drag="{escape(source)}"' in self.markup

    def takes_typing(self, field: str) -> bool:
        return f' data-input="{escape(field)}"' in self.markup

    def suggested_control(self) -> str | None:
        """The last one, because what covers a table comes after it."""
        suggested = [_ID.search(opening) for opening in _SUGGESTED.findall(self.markup)]
        return suggested[-1][1] if suggested and suggested[-1] else None

    def _is_current(self, began_at: str) -> bool:
        """A key's press has no stamp, because it takes no time."""
        return began_at in ("", self.stamp)
