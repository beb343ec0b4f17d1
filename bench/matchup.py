"""One line of the strength benchmark."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Matchup(NamedTuple):
    """The first of `players` is judged, in all its seats. `target` says what it should reach."""

    players: tuple[str, ...]
    games: int
    target: str
    options: Mapping[str, object] = MappingProxyType({})
