"""The stickers, and who has which."""

from lapboard.files.edited import Person
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, span
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.play.tabletop.box import Sticker
from lapboard_ui.storage.family import FIRST_GAME, FIRST_WIN
from lapboard_ui.storage.history.figures import Tally
from lapboard_ui.tables import find_box

_OF_ANY_GAME = {
    FIRST_GAME: Sticker(N_("First game"), N_("Play a game to its end."), "art:sticker-first-game"),
    FIRST_WIN: Sticker(N_("First win"), N_("Win a game."), "art:sticker-first-win"),
}


def all_stickers() -> dict[str, Sticker]:
    of_the_games = (find_box(game_id).stickers.items() for game_id in GAME_IDS)
    return _OF_ANY_GAME | {key: sticker for some in of_the_games for key, sticker in some}


def earned_by(person: Person, tally: Tally) -> list[str]:
    proved = {FIRST_GAME: tally.played, FIRST_WIN: tally.wins}
    return [key for key in all_stickers() if key in person.stickers or proved.get(key)]


def stuck_on(sticker: Sticker) -> Html:
    name = _(sticker.name)
    return span("sticker", picture(sticker.picture), role="img", aria_label=name, title=name)
