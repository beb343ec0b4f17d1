"""How a check fails."""


class BrokenInvariant(AssertionError):
    pass


def require(holds: bool, invariant: str) -> None:
    if not holds:
        raise BrokenInvariant(invariant)
