"""A real game's screen: the pause menu, the bulb and the end."""

from dataclasses import replace

from lapboard_ui.kit.art import avatar
from lapboard_ui.kit.html import NOTHING, Child, Html, span
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import button
from lapboard_ui.play.modes.saved_game import SavedGame
from lapboard_ui.play.tabletop.next_button import next_button
from lapboard_ui.play.tabletop.speech import Prompt
from lapboard_ui.screens.playing.ending import encouragement, end_screen, rival_offer, verdict
from lapboard_ui.screens.playing.last_round import TimedScreen
from lapboard_ui.screens.playing.pause import Pause
from lapboard_ui.screens.routes import Routes
from lapboard_ui.screens.setup.starting import lineup_of
from lapboard_ui.screens.stickers import all_stickers, stuck_on
from lapboard_ui.screens.uncounted import marks_note
from lapboard_ui.storage.family import Family
from lapboard_ui.storage.play_time import PlayTime
from lapboard_ui.storage.rivals import in_character, with_rivals


class GameScreen(TimedScreen[SavedGame]):
    def __init__(self, go: Routes, game: SavedGame, time: PlayTime, family: Family) -> None:
        super().__init__(go, game, time)
        self._family = family
        self.open_save = game.save.id
        self._opened_gift: int | None = None

    def only_goes_on(self) -> bool:
        """A choice between two rounds, such as a star's colour, may be somebody else's."""
        scene = self.session.scene
        may_go_on = scene.people if scene.winners else scene.to_act
        is_theirs = any(map(scene.is_child, may_go_on))
        return is_theirs and self.session.is_between_rounds and not scene.busy

    def storage_changed(self) -> None:
        self.mode.storage_changed()

    def go_on(self) -> None:
        """An import may have brought a later copy of this very game."""
        self.session.gifts = tuple(seat for seat in self.session.gifts if seat != self._opened_gift)
        self._opened_gift = None
        if self.mode.changed_elsewhere:
            self.go.resume(self.mode.save.id)
        else:
            super().go_on()

    def way_out(self) -> Html:
        if self.session.is_over:
            return button(_("More"), "icon:dots-three-bold", act="pause", style="round")
        return button(_("Pause"), "icon:pause-fill", act="pause", style="round")

    def tools(self) -> Child:
        return self.undo_button(), self.bulb(), super().tools()

    def cover(self) -> Html:
        if not self.session.is_over:
            return NOTHING
        scene = self.session.scene
        level = self.mode.may_be_played_again and self.mode.better_level
        notes = marks_note(self.mode.save.marks), level and rival_offer(scene, level)
        results = self.session.table.results()
        return end_screen(scene, results, self.mode.awards, notes, self._next_button())

    def prompt(self) -> Prompt:
        session, scene = self.session, self.session.scene
        if not session.is_over:
            prompt = self._with_new_sticker(super().prompt())
        else:
            prompt = Prompt(verdict(scene), aloud=self._last_words())
        is_on_offer = session.is_over or not (scene.winners or scene.busy)
        if not (scene.gifts and is_on_offer):
            return prompt
        gift = _("{name}, here is something for your garden!", name=scene.name(scene.gifts[0]))
        text = f"{prompt.text} {gift}" if session.is_over else gift
        return prompt._replace(text=text, aloud=_("Tap the present."))

    def on_pause(self, arg: str) -> None:
        self.conceal()
        self.page.open_sheet(Pause(self.go, self.mode, self._family))

    def on_escape(self, arg: str) -> None:
        self.on_pause(arg)

    def on_back(self, arg: str) -> None:
        if self.session.is_over:
            self.go.shelf()
        else:
            self.on_pause(arg)

    def on_gift(self, seat: str) -> None:
        """It is offered once. If it is not chosen now, it waits in the garden."""
        self._opened_gift = int(seat)
        if person := self._family.find(self.session.seats[int(seat)].person):
            self.go.garden(person.id)

    def on_rematch(self, arg: str) -> None:
        save = self.mode.save
        settled = replace(save, seats=in_character(save.seats))
        self.go.start(save.record.game, lineup_of(settled))

    def on_next_rival(self, level: str) -> None:
        save = self.mode.save
        lineup = lineup_of(replace(save, seats=with_rivals(save.seats, level)))
        self.mode.seat_rivals(lineup)
        self.go.start(save.record.game, lineup)

    def on_coach(self, arg: str) -> None:
        self.go.replay(self.mode.save, self._come_back, self.mode.save.id, coached=True)

    def on_night(self, arg: str) -> None:
        night = self.mode.night
        self.go.night(night.id if night else "")

    def _with_new_sticker(self, prompt: Prompt) -> Prompt:
        if self.mode.rewards.new_sticker is None:
            return prompt
        seat, key = self.mode.rewards.new_sticker
        sticker = avatar(self.session.seats[seat]), stuck_on(all_stickers()[key])
        return prompt._replace(pictures=span("just-earned", sticker, id="just-earned"))

    def _next_button(self) -> Html:
        scene = self.session.scene
        if self.mode.night:
            return next_button(scene, _("Score board"), "icon:trophy-fill", act="night")
        label = _("Play again") if scene.people_have_won else _("Another go")
        return next_button(scene, label, "icon:arrow-clockwise-bold", act="rematch")

    def _come_back(self) -> None:
        self.mode.put_back()
        self.go.resume(self.mode.save.id)

    def _last_words(self) -> str:
        session = self.session
        again = "" if session.is_last_round else _("Tap the green button to play again.")
        courage = "" if session.scene.people_have_won else encouragement()
        return " ".join(filter(None, (session.table.speech.last_words() or courage, again)))
