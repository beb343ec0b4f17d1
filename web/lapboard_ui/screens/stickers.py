"""The stickers, and who has which."""

from lapboard.files.edited import Person
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import picture
from lapboard_ui.kit.html import Html, span
from lapboard_ui.kit.i18n import N_, _
from lapboard_ui.play.tabletop.box import Sticker
from lapboard_ui.storage.family import FIRST_GAME, FIRST_WIN
from lapboard_ui.storage.feats import progress_of
from lapboard_ui.storage.household import Household
from lapboard_ui.tables import find_box

_OF_ANY_GAME = {
    FIRST_GAME: Sticker(N_("First game"), N_("Play a game to its end."), "art:sticker-first-game"),
    FIRST_WIN: Sticker(N_("First win"), N_("Win a game."), "art:sticker-first-win"),
}
_FOR_WEEKS_OF_PLAY = {
    "all-rounder": Sticker(N_("All-rounder"), N_("Win at every game."), "art:sticker-all-rounder"),
    "giant-slayer": Sticker(
        N_("Dragon tamer"), N_("Beat a strong rival."), "art:sticker-giant-slayer"
    ),
    "fifty-games": Sticker(N_("Old hand"), N_("Finish fifty games."), "art:sticker-fifty-games"),
    "puzzler": Sticker(N_("Puzzler"), N_("Solve fifty puzzles."), "art:sticker-puzzler"),
    "top-of-the-ladders": Sticker(
        N_("Top of the ladders"),
        N_("Beat every rival at every game."),
        "art:sticker-top-of-the-ladders",
    ),
}


def all_stickers() -> dict[str, Sticker]:
    of_the_games = (find_box(game_id).stickers.items() for game_id in GAME_IDS)
    return (
        _OF_ANY_GAME
        | {key: sticker for some in of_the_games for key, sticker in some}
        | _FOR_WEEKS_OF_PLAY
    )


def earned_by(person: Person, home: Household) -> list[str]:
    proved = {key for key, progress in progress_of(person, home).items() if progress.is_complete}
    return [key for key in all_stickers() if key in person.stickers or key in proved]


def stuck_on(sticker: Sticker) -> Html:
    name = _(sticker.name)
    return span("sticker", picture(sticker.picture), role="img", aria_label=name, title=name)
