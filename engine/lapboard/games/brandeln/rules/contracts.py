"""What a declarer can promise, and what it pays."""

from typing import NamedTuple

from .pieces import HAND_SIZE, SEATS


class Contract(NamedTuple):
    """Contracts rank by their points."""

    points: int
    name: str
    tricks: int

    @property
    def has_trumps(self) -> bool:
        return self.tricks > 0


BETTEL = Contract(7, "bettel", 0)
MORD = Contract(8, "mord", HAND_SIZE)
BRANDELS = tuple(Contract(tricks, str(tricks), tricks) for tricks in range(3, HAND_SIZE))
CONTRACTS = {contract.name: contract for contract in (*BRANDELS, BETTEL, MORD)}


def payments(contract: Contract, declarer: int, made: bool, single_award: bool) -> tuple[int, ...]:
    """What each seat wins or loses."""
    if made and single_award:
        to_declarer, to_defender = contract.points, 0
    else:
        to_defender = -contract.points if made else contract.points
        to_declarer = -to_defender * (SEATS - 1)
    return tuple(to_declarer if seat == declarer else to_defender for seat in range(SEATS))


def stakes(contract: Contract, single_award: bool) -> tuple[int, int]:
    """The declarer's gain for making the contract, and loss for failing."""
    return payments(contract, 0, True, single_award)[0], -payments(contract, 0, False, False)[0]
