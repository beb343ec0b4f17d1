"""The engine's one error type."""

Param = str | int

_LONGEST_QUOTE = 60


class Refusal(Exception):
    """An illegal move, an impossible position or an unreadable file.

    `code` and `params` let a front end say why in the player's language. `str()` gives one
    English line: `template` filled in with `params`.
    """

    def __init__(self, code: str, template: str, /, **params: Param) -> None:
        self.code = code
        self.params = {name: _one_line(value) for name, value in params.items()}
        self.places: tuple[str, ...] = ()
        super().__init__(template.format_map(self.params))

    def at(self, place: str) -> "Refusal":
        """The same refusal, with its message saying where it happened."""
        located = Refusal(self.code, "")
        located.params = self.params
        located.places = (place, *self.places)
        located.args = (f"{place}: {self}",)
        return located


def _one_line(value: Param) -> Param:
    """Parameters may quote a user's file, which can hold anything."""
    if isinstance(value, int):
        return value
    shown = "".join(char if char.isprintable() else "?" for char in value[:_LONGEST_QUOTE])
    return shown + "…" if len(value) > _LONGEST_QUOTE else shown
