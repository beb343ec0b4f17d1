from lapboard_ui.box import Box
from lapboard_ui.html import Html

BOX = Box("Rummikub", "", "2–4", 8, "emoji:game-die", Html, {})
