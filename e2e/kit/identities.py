"""Scripts that give a page with `TABLET_QUIRKS` the user agent and platform of a real device."""

import json

_SAFARI = (
    "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/{} Safari/605.1.15"
)
_CHROME = "Mozilla/5.0 ({}) AppleWebKit/537.36 (KHTML, like Gecko) {}Chrome/140.0.0.0 Safari/537.36"


def _identity(user_agent: str, platform: str) -> str:
    return f"tablet.identify({json.dumps(user_agent)}, {json.dumps(platform)});"


IPAD_18 = _identity(_SAFARI.format("18.6"), "MacIntel")
IPAD_26 = _identity(_SAFARI.format("26.1"), "MacIntel")
ANDROID = _identity(_CHROME.format("Linux; Android 10; K", ""), "Linux armv81")
ANDROID_AS_DESKTOP = _identity(_CHROME.format("X11; Linux x86_64", ""), "Linux armv81")
FIRE = _identity(_CHROME.format("Linux; Android 11; KFTRWI", "Silk/140.1.1 like "), "Linux armv81")
