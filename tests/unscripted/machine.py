"""A player who does anything at all, in any order, on the real screens."""

import json
from dataclasses import replace
from functools import cache

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from e2e.kit.player import seats
from lapboard import Match, Record
from lapboard.arena import play_out
from lapboard.conformance import option_combinations
from lapboard.files.save import HELP_LEVELS, Save
from lapboard.games import find_game
from lapboard.rng import Rng
from lapboard_ui.app import App
from tests.family import household
from tests.ui.fake_device import SAVE_ID, FakeDevice
from tests.unscripted.witness import Witness

NAMES = ("Ann", "Ben", "Cleo", "Dan", "Eva", "Finn")
WAITS = (0, 50, 300, 900, 2500, 7000, 35_000)
TYPED = ("", "Zoë", "<b>{0}", "36", "1988", "2021", " " * 30)
SCREENS = (
    {"ring": (1156, 720), "felt": (930, 510), "rack": (930, 170), "hand": (1050, 240)},
    {"ring": (796, 1080), "felt": (790, 680), "rack": (790, 206), "hand": (760, 370)},
    {"ring": (374, 700), "felt": (366, 380), "rack": (366, 188), "hand": (356, 230)},
)
# Catalogues exist only in the built site, so the player in the browser changes the language.
NOT_HERE = ("language",)
WAYS_OUT = {"pause", "rules", "shelf", "end-lesson", "escape", "export-everything"}

# Hypothesis favours small numbers. Through a seed, every control is as likely as any other.
chance = st.integers(0, 2**32).map(Rng)


@cache
def whole_game(game_id, number):
    game, rng = find_game(game_id), Rng(number)
    players = rng.choice(game.seat_counts())
    options = rng.choice(list(option_combinations(game)))
    options |= {name: 2 for name in options if name == "rounds"}
    options |= {name: 4 for name in options if name == "deals"}
    return play_out(Record(game_id, players, options, number), ["easy"] * players).record


@cache
def lived_in_home(game_id):
    tablet = household.at_home()
    seated = (*household.PEOPLE, household.RIVAL)
    household.finish_game(tablet, household.whole_game(game_id, len(seated)), seated)
    return tablet.device.storage


class Unscripted(RuleBasedStateMachine):
    def __init__(self, game_id, tally):
        super().__init__()
        self.game_id = game_id
        self.tally = tally

    @initialize(rng=chance)
    def sit_down(self, rng):
        self.witness = Witness()
        self.device = FakeDevice({"lapboard:settings": '{"speech": "always"}'})
        self.device.paint = self.paint
        self.fingers = []
        self.has_ended = False
        self.sizes = rng.choice(SCREENS)
        if rng.chance(0.3):
            self.come_from_the_shelf(rng)
            return
        whole = whole_game(self.game_id, rng.below(16))
        left = rng.choice((len(whole.moves), rng.below(len(whole.moves)), rng.below(12)))
        record = Match(replace(whole, moves=whole.moves[: len(whole.moves) - left])).record
        who = [rng.choice((name, name, "easy")) for name in NAMES[1 : whole.players]]
        seated = [seat._replace(help=rng.choice(HELP_LEVELS)) for seat in seats(NAMES[0], *who)]
        save = Save(SAVE_ID, record, tuple(rng.shuffled(seated)), open_hands=rng.chance(0.1))
        self.device.storage[f"lapboard:save:{SAVE_ID}"] = json.dumps(save.to_json())
        self.start(SAVE_ID)

    def come_from_the_shelf(self, rng):
        box = f"game-{self.game_id}"
        first_launch = (box, rng.choice(("join-full_fox", "join-some_rabbit")), "welcome")
        ways = [(*first_launch, "lesson"), (*first_launch, "start")]
        if rng.chance(0.6):
            self.device.storage.update(lived_in_home(self.game_id))
            ways = [("album",), ("night", f"add-{box}", f"add-{box}", "begin", "next-game")]
            if find_game(self.game_id).puzzles():
                ways += [(box, "puzzles", f"level-{level}") for level in (1, 3)]
        self.start("")
        for name in rng.choice(ways):
            self.touch(self.witness.page.control(name))

    @rule(rng=chance)
    def tap_anything(self, rng):
        self.touch(self.any_control(rng), rng=rng)

    @rule(rng=chance)
    def fiddle_with_the_table(self, rng):
        for _ in range(8):
            if rng.chance(0.3):
                self.drag_anything(rng)
            else:
                self.touch(self.any_control(rng, staying=True), rng=rng)
            self.pass_time(rng.choice(WAITS[:4]))

    @rule(rng=chance)
    def drag_anything(self, rng):
        self.put_a_finger_down(rng, "data-drag")
        self.lift_a_finger(rng, -1)

    @rule(rng=chance, kind=st.sampled_from(("data-act", "data-drag", "data-hold", "data-peek")))
    def put_a_finger_down(self, rng, kind):
        """It stays down, whatever becomes of its control."""
        if found := self.witness.page.having(kind):
            control, stamp = rng.choice(found), self.frame["stamp"]
            self.fingers.append((kind, control, stamp))
            if kind == "data-drag":
                self.send("act", "lift", control[kind], stamp)
            elif kind == "data-peek":
                self.touch(control, stamp)

    @rule(rng=chance, which=st.sampled_from((0, -1)))
    def lift_a_finger(self, rng, which):
        if not self.fingers:
            return
        kind, control, stamp = self.fingers.pop(which)
        if kind == "data-drag":
            targets = [each["data-drop"] for each in self.witness.page.having("data-drop")]
            drop = [
                control[kind],
                rng.choice(["", "left", *targets]),
                rng.fraction(),
                rng.fraction(),
            ]
            self.send("drop", "", json.dumps(drop), stamp)
        elif kind == "data-peek":
            self.send("act", "release", control["data-arg"])
        elif control["data-act"] not in NOT_HERE:
            self.touch(control, stamp, rng)

    @rule(act=st.sampled_from(("touch", "untouch", "untouch")))
    def touch_a_seat(self, act):
        self.send("act", act)

    @rule(rng=chance)
    def play_on(self, rng):
        """Follows the hand and the hints for a while, so that games get somewhere."""
        for _ in range(12):
            self.touch(self.suggested_control() or self.any_control(rng, staying=True))
            self.pass_time(rng.choice(WAITS[1:5]))

    @rule(milliseconds=st.sampled_from(WAITS))
    def pass_time(self, milliseconds):
        until = self.device.now + milliseconds
        self.device.run_timers(until, self._fire)

    def _fire(self, token):
        self.app.receive("timer", str(token), self.device.answer_for(token))
        self.count_step()

    @rule(key=st.sampled_from(("escape", "back")))
    def go_back(self, key):
        self.send("act", key)

    @rule(text=st.sampled_from(TYPED))
    def type_something(self, text):
        for field in self.witness.page.having("data-input"):
            self.send("typed", field["data-input"], text)

    @rule(milliseconds=st.sampled_from(WAITS))
    def switch_apps(self, milliseconds):
        self.witness.saw_interruption()
        self.send("visibility", "hidden")
        self.pass_time(milliseconds)
        self.send("visibility", "visible")

    @rule(sizes=st.sampled_from(SCREENS))
    def turn_the_device(self, sizes):
        self.sizes = sizes
        self.send("sizes", "", json.dumps(sizes))

    @rule()
    def reload(self):
        self.witness = Witness()
        self.fingers.clear()
        self.device.timers.clear()
        self.start(self.frame["openSave"] or "")

    @rule(refuses=st.sampled_from((False, False, True)))
    def storage_changes_its_mind(self, refuses):
        self.device.refuses_writes = refuses

    @rule()
    def import_the_last_export(self):
        if self.device.shared and "import" in self.witness.page.ids:
            self.app.receive_file(self.device.shared[-1][1].encode())
            self.count_step()

    def start(self, open_save):
        self.app = App(self.device)
        self.app.start("", open_save)
        self.turn_the_device(self.sizes)

    def paint(self, frame):
        self.frame = frame
        self.witness.check_frame(frame, self.app)
        has_ended = "ending" in self.witness.page.ids
        self.tally["endings"] += has_ended and not self.has_ended
        self.has_ended = has_ended

    def touch(self, control, stamp=None, rng=None):
        arg = control.get("data-arg", "")
        if rng and "data-where" in control:
            arg += f"@{rng.fraction()} {rng.fraction()}"
        self.device.touched_at = self.device.now
        self.send("act", control["data-act"], arg, stamp or self.frame["stamp"])

    def send(self, kind, name="", arg="", stamp=""):
        if kind == "act" and stamp in ("", self.frame["stamp"]):
            offered = any(each.get("data-act") == name for each in self.witness.page.controls)
            if offered or not stamp:
                self.witness.saw_gesture(name, arg)
        self.app.receive(kind, name, arg, stamp)
        self.count_step()

    def count_step(self):
        self.witness.check_saves(self.device.storage)
        self.tally["steps"] += 1

    def any_control(self, rng, staying=False):
        """First a kind of control, so that a rack of tiles doesn't crowd out the bulb."""
        controls = self.witness.page.having("data-act")
        acts = {control["data-act"] for control in controls} - set(NOT_HERE)
        if staying and "table-area" in self.witness.page.ids and not self.app.page.sheets:
            acts = acts - WAYS_OUT or acts
        if staying and rng.chance(0.5):
            return rng.choice([control for control in controls if control["data-act"] in acts])
        act = rng.choice(sorted(acts))
        return rng.choice([control for control in controls if control["data-act"] == act])

    def suggested_control(self):
        page = self.witness.page
        bulb = page.control("hint")
        candidates = (
            page.control("lift-by-tap"),
            page.control("reseated"),
            page.control(self.frame["pointer"] or "next-step"),
            *(each for each in page.having("data-focus") if "go" in each["class"].split()),
            bulb and bulb["aria-disabled"] == "false" and bulb,
            page.control("close"),
            page.control(f"resume-{SAVE_ID}"),
            page.control(f"game-{self.game_id}"),
        )
        return next(filter(None, candidates), None)
