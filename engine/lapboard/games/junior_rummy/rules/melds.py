"""Melds on the table: making one, adding to one, and swapping a joker out of one."""

from collections.abc import Sequence
from functools import lru_cache

from lapboard.errors import Refusal
from lapboard.melds import (
    JOKER,
    Meld,
    MeldRules,
    colour_of,
    face_of,
    is_joker,
    joker_for,
    kind_of,
    number_of,
)
from lapboard.seats import with_entry

from .pieces import COLOURS, FACES, Cards

Table = tuple[Meld, ...]

_REMEMBERED_MELDS = 1024


def new_meld(pieces: Sequence[str], rules: MeldRules) -> Meld:
    """The meld that `pieces` make, or a refusal. A set's jokers may share a label."""
    faces = [face_of(piece) for piece in pieces]
    if all(face in FACES for face in faces) and len({face[1] for face in faces}) == 1:
        labels = [face_of(piece) for piece in pieces if is_joker(piece)]
        if len(pieces) <= len(COLOURS) and not any(label in pieces for label in labels):
            pieces = _relabelled(tuple(pieces))
    return rules.checked(pieces)


@lru_cache(_REMEMBERED_MELDS)
def wanted(meld: Meld, rules: MeldRules) -> Cards:
    """The faces that can be added, a run's high end first."""
    if kind_of(meld) == "set":
        return _lacking(meld) if len(meld) < len(COLOURS) else ()
    ends = (rules.after(number_of(meld[-1])), rules.after(number_of(meld[0]), -1))
    return tuple(dict.fromkeys(f"{colour_of(meld[0])}{end}" for end in ends if end))


@lru_cache(_REMEMBERED_MELDS)
def ransoms(meld: Meld) -> Cards:
    """The cards that can be swapped for one of the meld's jokers."""
    labels = tuple(dict.fromkeys(face_of(piece) for piece in meld if is_joker(piece)))
    return _lacking(meld) if labels and kind_of(meld) == "set" else labels


def joker_places(meld: Meld, rules: MeldRules) -> Cards:
    """The different things that a joker added to the meld could mean."""
    faces = wanted(meld, rules)
    if kind_of(meld) == "set":
        faces = tuple(face for face in faces if joker_for(face) not in meld)
    return tuple(map(joker_for, faces))


@lru_cache(_REMEMBERED_MELDS)
def extended(meld: Meld, piece: str, rules: MeldRules) -> Meld:
    """The meld with one more piece, or a refusal that says why it does not fit."""
    face = face_of(piece)
    if face not in wanted(meld, rules):
        raise misfit(meld, face, rules)
    if kind_of(meld) == "set":
        return _relabelled((*meld, piece))
    if number_of(face) == rules.after(number_of(meld[-1])):
        return (*meld, piece)
    return (piece, *meld)


def swapped(meld: Meld, card: str) -> Meld:
    """The meld with `card` in the place of a joker, or a refusal."""
    jokers = [piece for piece in meld if is_joker(piece)]
    if not jokers:
        raise Refusal("no-joker", "'{meld}' holds no joker", meld=" ".join(meld))
    if card not in ransoms(meld):
        raise Refusal("wrong-swap", "no joker there stands for '{card}'", card=card)
    joker = joker_for(card) if joker_for(card) in jokers else jokers[0]
    return with_entry(meld, meld.index(joker), card)


def misfit(meld: Meld, card: str, rules: MeldRules) -> Refusal:
    """Why a card that the meld does not want cannot be added."""
    shown = " ".join(meld)
    if card == JOKER or not wanted(meld, rules):
        return Refusal("meld-full", "'{meld}' is complete", meld=shown)
    if kind_of(meld) == "run":
        if colour_of(card) != colour_of(meld[0]):
            return Refusal("run-needs-colour", "'{meld}' takes only its own colour", meld=shown)
        return Refusal("run-needs-neighbour", "'{card}' fits neither end of the run", card=card)
    if number_of(card) != number_of(meld[0]):
        return Refusal("set-needs-number", "'{meld}' takes only its own number", meld=shown)
    return Refusal("set-repeats-colour", "'{meld}' has that colour already", meld=shown)


def run_faces(colour: str, start: int, length: int, rules: MeldRules) -> Cards:
    """The run from `start`; empty if it would pass the highest number."""
    numbers = [rules.after(start, step) for step in range(length)]
    return tuple(f"{colour}{number}" for number in numbers) if all(numbers) else ()


def _lacking(meld: Meld) -> Cards:
    number = number_of(meld[0])
    return tuple(face for colour in COLOURS if (face := f"{colour}{number}") not in meld)


def _relabelled(meld: Meld) -> Meld:
    """A set whose jokers each name a different colour that it lacks."""
    free = list(_lacking(meld))
    pieces = []
    for piece in meld:
        if is_joker(piece):
            face = face_of(piece) if face_of(piece) in free else free[0]
            free.remove(face)
            piece = joker_for(face)
        pieces.append(piece)
    return tuple(pieces)
