"""The home screen: the four boxes, with unfinished games on top."""

from collections.abc import Callable, Sequence

from lapboard.files.save import Save
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, Html, div, span, tag
from lapboard_ui.kit.i18n import _, listed
from lapboard_ui.kit.page import Page
from lapboard_ui.kit.widgets import button, control, control_id
from lapboard_ui.screens.boxes import age_of, box_front, youngest_box
from lapboard_ui.screens.routes import FullScreen, Routes
from lapboard_ui.storage.family import has_child
from lapboard_ui.storage.library import Library, Unreadable
from lapboard_ui.tables import find_box


def loading_shelf() -> Html:
    label = _("Setting out the games…")
    progress = div(
        "loading", span("", label), tag("progress", id="loading", max=1, aria_label=label)
    )
    return _shelf(GAME_IDS, tools=None, top=_ornaments(progress), status=None)


class Shelf(FullScreen):
    is_home = True

    def __init__(
        self,
        page: Page,
        go: Routes,
        library: Library,
        games: Callable[[], list[str]],
        has_child: Callable[[], bool],
        request: Callable[[str], None],
    ) -> None:
        super().__init__(page, go)
        self._library = library
        self._games = games
        self._has_child = has_child
        self._request = request
        self._waiting: list[Save] = []

    def render(self) -> Html:
        saves, unreadable = self._library.contents()
        self._waiting = [
            save for save in saves if not save.finished and save.record.game in self._games()
        ]
        kept = [self._unfinished(save) for save in self._waiting]
        kept += map(_unreadable, unreadable)
        top: Child = _ornaments(span("greeting", _("What shall we play?")))
        if kept:
            top = tag("ul", kept, cls="unfinished", aria_label=_("Unfinished games"))
        tools = (
            button(_("Family"), "icon:users-three-fill", act="family", look="round"),
            button(_("Settings"), "icon:gear-fill", act="settings", look="round"),
        )
        return _shelf(self._games(), tools, top, self._status())

    def has_child(self) -> bool:
        return self._has_child()

    def pointer(self) -> str | None:
        if not self.has_child():
            return None
        if save := self._childs_game():
            return control_id("resume", save.id)
        return control_id("game", youngest_box(self._games()))

    def spoken(self) -> str:
        if self._childs_game():
            return _("Your game is waiting. Tap it to play on.")
        return _("What shall we play? Tap a box.")

    def on_game(self, game_id: str) -> None:
        self.go.setup(game_id)

    def on_resume(self, save_id: str) -> None:
        self.go.resume(save_id)

    def on_delete(self, save_id: str) -> None:
        save = self._library.read(save_id)

        def question() -> str:
            return _(
                "Delete the game of {game} with {names}?",
                game=_(find_box(save.record.game).title),
                names=listed(map(name_of, save.seats)),
            )

        self.go.confirm_deletion(question, lambda: self._library.delete(save_id))

    def on_unreadable(self, save_id: str) -> None:
        for entry in self._library.contents()[1]:
            if entry.id == save_id:
                self.go.unreadable(save_id, entry.refusal)

    def on_family(self, arg: str) -> None:
        self.go.family()

    def on_settings(self, arg: str) -> None:
        self.go.settings()

    def on_install(self, arg: str) -> None:
        self.go.past_the_lock(self._install)

    def on_update(self, arg: str) -> None:
        self._request("update")

    def _install(self) -> None:
        from lapboard_ui.screens.settings.about import InstallSteps

        if self.page.status.install == "prompt":
            self._request("install")
        else:
            self.page.open_sheet(InstallSteps(self.page))

    def _childs_game(self) -> Save | None:
        return next((save for save in self._waiting if has_child(save.seats)), None)

    def _status(self) -> Child:
        status = self.page.status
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
            span("note", age_of(save, self.page.timers.clock())),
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


def _shelf(games: Sequence[str], tools: Child, top: Child, status: Child) -> Html:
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
        for game_id in games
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
