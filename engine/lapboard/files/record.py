"""A record: all that is needed to play a game again, move for move."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from lapboard.errors import Refusal
from lapboard.files import limits
from lapboard.files.fields import as_list, as_number, as_object, as_text


@dataclass(frozen=True)
class Record:
    """A game starts from `setup` if there is one, and otherwise from a shuffle by `seed`."""

    game: str
    players: int | None = None
    options: Mapping[str, object] = field(default_factory=dict)
    seed: int = 0
    first: int | None = None
    setup: Mapping[str, object] | None = None
    moves: tuple[str, ...] = ()
    rules: int | None = None

    @classmethod
    def from_json(cls, value: object) -> "Record":
        """Check the types of a parsed record. `Match` checks the rest."""
        given = as_object(value, "record")
        data = {key: entry for key, entry in given.items() if entry is not None}
        moves = as_list(data.get("moves", []), "moves")
        if len(moves) > limits.MOVES:
            raise too_many_moves()
        players = _optional_number(data, "players")
        if players is None and "seats" in data:
            players = len(as_list(data["seats"], "seats"))
        return cls(
            game=as_text(data.get("game"), "game"),
            players=players,
            options=as_options(data.get("options", {})),
            seed=as_number(data.get("seed", 0), "seed"),
            first=_optional_number(data, "first"),
            setup=as_object(data["setup"], "setup") if "setup" in data else None,
            moves=tuple(as_text(move, "moves[]") for move in moves),
            rules=_optional_number(data, "rules"),
        )

    def to_json(self) -> dict[str, object]:
        data = {
            "game": self.game,
            "rules": self.rules,
            "players": self.players,
            "options": dict(self.options),
            "seed": self.seed,
            "first": self.first,
            "setup": self.setup,
            "moves": list(self.moves),
        }
        return {key: entry for key, entry in data.items() if entry is not None}


def too_many_moves() -> Refusal:
    return Refusal("too-many-moves", "a game may have at most {limit} moves", limit=limits.MOVES)


def as_options(value: object) -> dict[str, object]:
    """Lists become tuples, as in a match's record, so that equal records compare equal."""
    given = as_object(value, "options").items()
    return {name: tuple(each) if isinstance(each, list) else each for name, each in given}


def _optional_number(data: Mapping[str, object], key: str) -> int | None:
    return as_number(data[key], key) if key in data else None
