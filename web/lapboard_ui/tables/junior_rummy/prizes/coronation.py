"""The end of a game: the winners are crowned before the castle, and the garden looks on."""

from lapboard.games.junior_rummy.rules.view import View
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, div, span
from lapboard_ui.kit.i18n import listed
from lapboard_ui.play.tabletop.scene import Scene

from .crowns import crown_at


def coronation(scene: Scene[View]) -> Html:
    view = scene.view
    teams = dict.fromkeys(map(view.team, range(len(scene.seats))))
    royals = [_group(scene, team, "royal") for team in teams if team[0] in scene.winners]
    guests = [_group(scene, team, "guest") for team in teams if team[0] not in scene.winners]
    gnome = "art:guide-cheering" if scene.people_have_won else "art:guide-comforting"
    return div(
        "coronation",
        picture("art:fairy-castle-awake", "far-castle"),
        picture("art:garden-tree-awake", "far-tree"),
        div("crowd", picture(gnome, "herald"), royals, guests),
    )


def _group(scene: Scene[View], team: range, style: str) -> Html:
    names = listed(map(scene.name, team))
    faces = [avatar(scene.seats[seat], scene.moods[seat]) for seat in team]
    wearers = span("wearers", faces, role="img", aria_label=names)
    return span(f"crowned {style}", crown_at(scene, team[0]), wearers)
