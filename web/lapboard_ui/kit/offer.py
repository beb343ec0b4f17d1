"""What the last frame offered. A gesture that was made for anything else is dropped."""

from typing import NamedTuple

from lapboard_ui.kit.html import elements_with

FINGER_NEWS = ("release", "touch", "untouch")
"""That a finger has landed or let go. A table hears of it even under a sheet."""
_WITHOUT_CONTROL = ("escape", "back", *FINGER_NEWS)


class Offer(NamedTuple):
    """`markup` is the top screen's or sheet's."""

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
        args = (each.get("data-arg") for each in elements_with(self.markup, "data-act", act))
        offered = arg.partition("@")[0] in args
        if act in self.anytime_acts and began_at.startswith(f"{self.screen_number}/"):
            return offered
        return offered and self._is_current(began_at)

    def takes_drag(self, source: str, began_at: str) -> bool:
        return self._is_current(began_at) and any(elements_with(self.markup, "data-drag", source))

    def takes_typing(self, field: str) -> bool:
        return any(elements_with(self.markup, "data-input", field))

    def suggested_control(self) -> str | None:
        """The last one, because what covers a table comes after it."""
        suggested = [each.get("id") for each in elements_with(self.markup, "data-focus", "")]
        return suggested[-1] if suggested else None

    def _is_current(self, began_at: str) -> bool:
        """A key's press has no stamp, because it takes no time."""
        return began_at in ("", self.stamp)
