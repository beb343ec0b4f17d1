"""What must hold in every game, checked along seeded playthroughs."""

from lapboard.conformance.invariant import BrokenInvariant
from lapboard.conformance.playthrough import check_playthrough, option_combinations
from lapboard.conformance.secrecy import check_deals

__all__ = ["BrokenInvariant", "check_deals", "check_playthrough", "option_combinations"]
