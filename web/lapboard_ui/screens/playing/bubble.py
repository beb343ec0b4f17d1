"""The speech bubble above a table."""

from typing import Any

from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Child, Html, div, part, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.memo import remembered
from lapboard_ui.play.tabletop.scene import Scene
from lapboard_ui.play.tabletop.speech import Prompt


def bubble(scene: Scene[Any], prompt: Prompt, news: str | None) -> Html:
    seat = prompt.seat
    face = seat is not None and avatar(scene.seats[seat], scene.moods[seat])
    second_line = news and news != prompt.text and _line(news, "prompt-news")
    return _bubble("prompt", scene, face, prompt, second_line)


def hint_bubble(scene: Scene[Any], hint: Prompt) -> Html:
    return _bubble("prompt hinting", scene, picture("emoji:light-bulb", "prompt-bulb"), hint)


def _bubble(
    style: str, scene: Scene[Any], speaker: Child, prompt: Prompt, second_line: Child = None
) -> Html:
    words = div("prompt-words", _line(prompt.text, "prompt-text"), second_line)
    pictures = span("prompt-pictures", prompt.pictures) if prompt.pictures else None
    moon = scene.is_last_round and _last_round_mark()
    return part(style, speaker, words, pictures, moon, id="prompt")


def _last_round_mark() -> Html:
    moon = picture("emoji:crescent-moon")
    return span("last-round", moon, role="img", aria_label=_("Last round"), id="last-round")


@remembered(8)
def _line(text: str, cls: str) -> Html:
    """The style sheet shrinks a long one. A Chinese character is as wide as two letters."""
    letters = sum(2 if character >= "\u2e80" else 1 for character in text)
    return tag("p", text, cls=cls, vars={"letters": max(1, letters)})
