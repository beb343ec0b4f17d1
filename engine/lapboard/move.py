"""Moves as data, and the part of their notation that all games share."""

import re
import unicodedata
from typing import NamedTuple

from lapboard.errors import Refusal
from lapboard.files import limits

EVERYONE = -1
"""The seat written `*`: all who may still answer."""

_SPACED_EQUALS = re.compile(r" ?= ?")


class Move(NamedTuple):
    """A seat and its words: `Move(1, "play", ("CJ",))` is written `1 play CJ`."""

    seat: int
    verb: str
    args: tuple[str, ...] = ()

    def __str__(self) -> str:
        seat = "*" if self.seat == EVERYONE else str(self.seat)
        return " ".join((seat, self.verb, *self.args)).replace(" ,", ",")


def words(text: str) -> list[str]:
    """Split notation into lower-case words, however it is spaced. A comma is a word."""
    if len(text) > limits.MOVE_LENGTH:
        raise Refusal(
            "text-too-long",
            "a move, hand or pile may be at most {limit} characters long",
            limit=limits.MOVE_LENGTH,
        )
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text)
    text = text.lower().replace(",", " , ")
    if "=" in text:
        text = _SPACED_EQUALS.sub("=", " ".join(text.split()))
    return text.split()


def small_number(word: str) -> int | None:
    """The value of a seat or meld number, or None if the word is not one."""
    if word.isascii() and word.isdigit() and len(word) <= 4:
        return int(word)
    return None


def malformed(move: Move | str) -> Refusal:
    return Refusal("malformed-move", "'{move}' is not a move of this game", move=str(move))


def not_your_turn(seat: int) -> Refusal:
    who = "*" if seat == EVERYONE else seat
    return Refusal("not-your-turn", "it is not seat {seat}'s turn", seat=who)
