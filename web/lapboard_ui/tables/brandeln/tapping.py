"""How many taps a card takes."""

from lapboard.games.brandeln.rules.view import View
from lapboard_ui.play.tabletop.host import Host
from lapboard_ui.play.tabletop.scene import Scene

from .box import TWO_TAPS
from .hand import playable


def plays_at_one_tap(scene: Scene[View], host: Host) -> bool:
    """Where the device changes hands, a card is picked first, because stray taps are common."""
    return len(scene.people) == 1 and not host.prefers(TWO_TAPS)


def raises_its_only_card(scene: Scene[View], host: Host) -> bool:
    """Never among secret hands: one tap fewer would tell the others that there was no choice."""
    if scene.has_secrets or plays_at_one_tap(scene, host):
        return False
    return scene.shows.cues and len(playable(scene.view) or ()) == 1
