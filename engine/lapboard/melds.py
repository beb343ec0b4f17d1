"""Runs and sets, as both rummy games know them.

A face is a colour letter and a number (`p3`, `k12`). A piece in a meld is a face, or a joker
with the face it stands for (`J=p3`).
"""

from collections.abc import Sequence
from typing import Literal

from lapboard.errors import Refusal

JOKER = "J"
SHORTEST = 3

Meld = tuple[str, ...]
Kind = Literal["run", "set"]


def spell(word: str) -> str:
    """A lower-case word in the notation's own letter case."""
    if word == "j" or word.startswith("j="):
        return JOKER + word[1:]
    return word


def is_joker(piece: str) -> bool:
    return piece.startswith(JOKER)


def joker_for(face: str) -> str:
    return f"{JOKER}={face}"


def face_of(piece: str) -> str:
    """What a piece counts as."""
    return piece.removeprefix("J=")


def card_of(piece: str) -> str:
    """What a piece is in a hand."""
    return JOKER if piece.startswith("J=") else piece


def colour_of(piece: str) -> str:
    return face_of(piece)[0]


def number_of(piece: str) -> int:
    return int(face_of(piece)[1:])


def kind_of(meld: Meld) -> Kind:
    """The kind of a valid meld."""
    return "set" if number_of(meld[0]) == number_of(meld[1]) else "run"


class MeldRules:
    """Which melds a deck of these colours, numbered 1 to `highest`, allows."""

    def __init__(self, colours: str, highest: int, wrap: bool = False) -> None:
        self.colours = colours
        self.highest = highest
        self.wrap = wrap
        numbers = range(1, highest + 1)
        self.faces = tuple(f"{colour}{number}" for colour in colours for number in numbers)
        self._pieces = frozenset((*self.faces, *map(joker_for, self.faces)))

    def checked(self, pieces: Sequence[str]) -> Meld:
        """The meld that `pieces` make in any order, with a run low to high; or a refusal."""
        for piece in pieces:
            if piece == JOKER:
                raise Refusal("unnamed-joker", "a joker in a meld must say what it stands for")
            if piece not in self._pieces:
                raise Refusal("unknown-card", "this game has no '{card}'", card=piece)
        meld = " ".join(pieces)
        if len(pieces) < SHORTEST:
            raise Refusal("meld-too-short", "'{meld}' is too short: a meld needs 3", meld=meld)
        colours = {colour_of(piece) for piece in pieces}
        if len({number_of(piece) for piece in pieces}) == 1:
            if len(colours) < len(pieces):
                raise Refusal("set-repeats-colour", "'{meld}' repeats a colour", meld=meld)
            return tuple(pieces)
        if len(colours) > 1:
            raise Refusal("mixed-meld", "'{meld}' is neither one colour nor one number", meld=meld)
        run = self._in_sequence(pieces)
        if run is None:
            raise Refusal("run-has-gap", "the numbers of '{meld}' are not in a row", meld=meld)
        return run

    def after(self, number: int, steps: int = 1) -> int | None:
        """The number `steps` further along a run, or None past its end."""
        if self.wrap:
            return (number + steps - 1) % self.highest + 1
        return number + steps if 1 <= number + steps <= self.highest else None

    def _in_sequence(self, pieces: Sequence[str]) -> Meld | None:
        # The written start is tried first: a wrapping run of every number could start anywhere.
        for start in dict.fromkeys(map(number_of, pieces)):
            left = list(pieces)
            run: list[str] = []
            while left:
                wanted = self.after(start, len(run))
                piece = next((piece for piece in left if number_of(piece) == wanted), None)
                if piece is None:
                    break
                left.remove(piece)
                run.append(piece)
            if not left:
                return tuple(run)
        return None
