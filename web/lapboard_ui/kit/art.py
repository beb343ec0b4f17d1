"""Pictures from the page's sprite, and the players' avatars.

The site builder ships a picture when its name stands in the source as a literal.
"""

from functools import cache

from lapboard.files.save import COLOURS, Seat
from lapboard_ui.kit.html import Html, span, tag
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.kit.memo import remembered

PEOPLE_AVATARS = {
    "fox": ("emoji:fox", N_("Fox")),
    "rabbit": ("emoji:rabbit-face", N_("Rabbit")),
    "bear": ("emoji:bear", N_("Bear")),
    "cat": ("emoji:cat-face", N_("Cat")),
    "frog": ("emoji:frog", N_("Frog")),
    "panda": ("emoji:panda", N_("Panda")),
    "lion": ("emoji:lion", N_("Lion")),
    "unicorn": ("emoji:unicorn", N_("Unicorn")),
    "dog": ("emoji:dog-face", N_("Dog")),
    "owl": ("emoji:owl", N_("Owl")),
    "penguin": ("emoji:penguin", N_("Penguin")),
    "tiger": ("emoji:tiger-face", N_("Tiger")),
    "monkey": ("emoji:monkey-face", N_("Monkey")),
    "koala": ("emoji:koala", N_("Koala")),
    "mouse": ("emoji:mouse-face", N_("Mouse")),
    "hedgehog": ("emoji:hedgehog", N_("Hedgehog")),
    "pig": ("emoji:pig-face", N_("Pig")),
    "turtle": ("emoji:turtle", N_("Turtle")),
}
COMPUTER_AVATARS = {
    "robot": ("art:rival-robot", N_("Pip")),
    "dragon": ("art:rival-dragon", N_("Ember")),
    "octopus": ("art:rival-octopus", N_("Olli")),
    "ghost": ("art:rival-ghost", N_("Boo")),
    # He sits only in games that were saved with him.
    "dino": ("art:rival-dino", N_("Rex")),
    "robot-2": ("art:rival-robot-2", N_("Bolt")),
    "robot-3": ("art:rival-robot-3", N_("Zippy")),
    "robot-4": ("art:rival-robot-4", N_("Dot")),
    "robot-5": ("art:rival-robot-5", N_("Tink")),
    "octopus-2": ("art:rival-octopus-2", N_("Inky")),
    "octopus-3": ("art:rival-octopus-3", N_("Pearl")),
    "octopus-4": ("art:rival-octopus-4", N_("Bubbles")),
    "octopus-5": ("art:rival-octopus-5", N_("Finn")),
    "ghost-2": ("art:rival-ghost-2", N_("Misty")),
    "ghost-3": ("art:rival-ghost-3", N_("Wisp")),
    "ghost-4": ("art:rival-ghost-4", N_("Echo")),
    "ghost-5": ("art:rival-ghost-5", N_("Shiver")),
    "dragon-2": ("art:rival-dragon-2", N_("Frost")),
    "dragon-3": ("art:rival-dragon-3", N_("Ash")),
    "dragon-4": ("art:rival-dragon-4", N_("Blaze")),
    "dragon-5": ("art:rival-dragon-5", N_("Flint")),
}
_FACES = {
    "calm": "art:face-calm",
    "thinking": "art:face-thinking",
    "glad": "art:face-glad",
    "sad": "art:face-sad",
}
_AVATARS = PEOPLE_AVATARS | COMPUTER_AVATARS
# Control codes, and the marks that would turn the rest of a sentence round.
_CONTROLS = dict.fromkeys(
    [*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
)


@cache
def picture(name: str, cls: str = "") -> Html:
    """A decoration, 1em square unless styled. Its meaning belongs in a text or label."""
    use = tag("use", href="#" + name.replace(":", "-"))
    return tag("svg", use, cls=f"picture {cls}".strip(), aria_hidden=True)


@cache
def portrait(
    key: str, computer: bool = False, mood: str = "calm", colour: int | None = None
) -> Html:
    """An avatar on its coloured disc, sized by the CSS property `--avatar`."""
    key = _known(key)
    tint = tint_of(key, colour)
    # A rival is known by its face. Only a stand-in needs the mark.
    badge = computer and key in PEOPLE_AVATARS and span("chip", picture("icon:cpu-fill"))
    figure = picture(_AVATARS[key][0])
    if key in COMPUTER_AVATARS:
        figure = span(f"rival {mood}", figure, picture(_FACES[mood]))
    return span(f"avatar tint-{tint}", figure, badge)


def avatar(seat: Seat, mood: str = "calm") -> Html:
    """Only a computer player's own character shows a mood."""
    return portrait(seat.avatar, seat.level is not None, mood, seat.colour)


def tint_of(key: str, colour: int | None) -> int:
    """Until somebody chooses a colour, they have their picture's."""
    return list(_AVATARS).index(_known(key)) % len(COLOURS) if colour is None else colour


def layers_of(seat: Seat) -> list[str]:
    """The names of the pictures that make up an avatar."""
    figure = _AVATARS[_known(seat.avatar)][0]
    return [figure, _FACES["glad"]] if seat.avatar in COMPUTER_AVATARS else [figure]


def avatar_name(key: str) -> str:
    return _(_AVATARS[_known(key)][1])


def shown_name(name: str, avatar_key: str) -> str:
    """A player who has typed no name goes by their avatar's."""
    return plain_text(name) or avatar_name(avatar_key)


def plain_text(typed: str) -> str:
    return typed.translate(_CONTROLS).strip()


@remembered(16)
def name_of(seat: Seat) -> str:
    return shown_name(seat.name, seat.avatar)


def _known(key: str) -> str:
    return key if key in _AVATARS else "fox"
