"""The home screen: the four boxes, with unfinished games on top."""

from lapboard.games import GAME_IDS
from lapboard.save import Save
from lapboard_ui.art import avatar, name_of, picture
from lapboard_ui.html import Child, Html, div, span, tag
from lapboard_ui.i18n import _, listed, ngettext
from lapboard_ui.library import Unreadable
from lapboard_ui.screen import Screen
from lapboard_ui.screens.boxes import box_front
from lapboard_ui.screens.confirm import ConfirmDeletion
from lapboard_ui.screens.trouble import UnreadableSave
from lapboard_ui.tables import find_box
from lapboard_ui.widgets import button, control

_DAY = 24 * 60 * 60 * 1000


def loading_shelf() -> Html:
    label = _("Setting out the games…")
    progress = div(
        "loading", span("", label), tag("progress", id="loading", max=1, aria_label=label)
    )
    return _shelf(tools=None, top=_ornaments(progress), status=None)


class Shelf(Screen):
    def render(self) -> Html:
        saves, unreadable = self.app.library.contents()
        kept = [self._unfinished(save) for save in saves if not save.finished]
        kept += map(_unreadable, unreadable)
        top: Child = _ornaments(span("greeting", _("What shall we play?")))
        if kept:
            top = tag("ul", kept, cls="unfinished", aria_label=_("Unfinished games"))
        tools = (
            button(_("Family"), "icon:users-three-fill", act="family", look="round"),
            button(_("Settings"), "icon:gear-fill", act="settings", look="round"),
        )
        return _shelf(tools, top, self._status())

    def on_game(self, game_id: str) -> None:
        self.app.show_setup(game_id)

    def on_resume(self, save_id: str) -> None:
        self.app.resume(save_id)

    def on_delete(self, save_id: str) -> None:
        save = self.app.library.read(save_id)

        def question() -> str:
            return _(
                "Delete the game of {game} with {names}?",
                game=_(find_box(save.record.game).title),
                names=listed(map(name_of, save.seats)),
            )

        self.app.open_sheet(
            ConfirmDeletion(self.app, question, lambda: self.app.library.delete(save_id))
        )

    def on_unreadable(self, save_id: str) -> None:
        for entry in self.app.library.contents()[1]:
            if entry.id == save_id:
                self.app.open_sheet(UnreadableSave(self.app, save_id, entry.refusal))

    def on_family(self, arg: str) -> None:
        from lapboard_ui.screens.family import FamilySheet

        self.app.open_sheet(FamilySheet(self.app))

    def on_settings(self, arg: str) -> None:
        from lapboard_ui.screens.settings import SettingsSheet

        self.app.open_sheet(SettingsSheet(self.app))

    def on_install(self, arg: str) -> None:
        from lapboard_ui.screens.about import InstallSteps

        if self.app.status.install == "prompt":
            self.app.device.request("install")
        else:
            self.app.open_sheet(InstallSteps(self.app))

    def on_update(self, arg: str) -> None:
        self.app.device.request("update")

    def _status(self) -> Child:
        status = self.app.status
        if not status.secure:
            text = _("From this address you can play, but not install or go offline.")
            return button(text, "icon:info-fill", act="install", look="quiet")
        return (
            status.ready
            and span(
                "offline-mark",
                picture("icon:check-circle-fill"),
                _("Ready to play offline"),
                id="offline-mark",
            ),
            status.install and button(_("Install"), "icon:download-simple-bold", act="install"),
            status.update and button(_("Update now"), "icon:sparkle-fill", act="update", look="go"),
        )

    def _unfinished(self, save: Save) -> Html:
        box = find_box(save.record.game)
        words = span(
            "ticket-words",
            span("ticket-title", _(box.title)),
            span(
                "ticket-players",
                map(avatar, save.seats),
                role="img",
                aria_label=listed(map(name_of, save.seats)),
            ),
            span("note", age_of(save, self.app.device.clock())),
        )
        resume = control(
            "ticket-open",
            span(
                "ticket-emblem",
                picture(box.emblem, "emblem"),
                picture("icon:play-fill", "ticket-play"),
            ),
            words,
            act="resume",
            arg=save.id,
        )
        label = _("Delete this game of {game}", game=_(box.title))
        delete = button(label, "icon:trash-fill", act="delete", arg=save.id, look="round quiet")
        return tag("li", resume, delete, cls=f"ticket game-{save.record.game}")


def age_of(save: Save, now: float) -> str:
    days = int(now - save.updated) // _DAY
    if days < 1:
        return _("Recently")
    return ngettext("{n} day ago", "{n} days ago", days)


def _unreadable(entry: Unreadable) -> Html:
    emblem = span("ticket-emblem", picture("emoji:adhesive-bandage"))
    words = span("ticket-words", span("ticket-title", _("A game that can't be opened")))
    return tag(
        "li", control("ticket-open", emblem, words, act="unreadable", arg=entry.id), cls="ticket"
    )


def _ornaments(middle: Html) -> Html:
    left = span("ornament", picture("emoji:potted-plant"), picture("emoji:books", "small"))
    right = span("ornament", picture("emoji:game-die", "small"), picture("emoji:teddy-bear"))
    return div("ornaments", left, middle, right)


def _shelf(tools: Child, top: Child, status: Child) -> Html:
    boxes = [
        div(
            "box-place",
            control(
                f"box game-{game_id}",
                box_front(game_id),
                act="game",
                arg=game_id,
                data_game=game_id,
            ),
        )
        for game_id in GAME_IDS
    ]
    return tag(
        "main",
        div("shelf-head", tag("h1", "Lapboard", cls="logo"), div("shelf-tools", tools)),
        div("top-shelf", top),
        div("boxes", boxes),
        div("shelf-status", status),
        cls="shelf",
        id="home",
    )
