"""The whole app without a browser: a device in memory, and a page that can be read and tapped."""

import heapq
import json
import re
from functools import lru_cache
from html import unescape

from lapboard import Match
from lapboard.files.save import Save
from lapboard.replay import lean
from lapboard.rng import Rng
from lapboard_ui.app import App

SAVE_ID = "test-game"
_WAYS_OUT = ("pause", "rules", "shelf", "coach", "rematch", "same-deal", "rest")
_TAG = re.compile(r"<(/?)([\w-]+)([^>]*)>")
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')
_WITHOUT_AN_END = ("input", "br", "img")


class Storage(dict):
    """localStorage, with the database beside it. A plain dict is a device without one."""

    def __init__(self, *entries):
        super().__init__(*entries)
        self.database = {}


class FakeDevice:
    browser_language = "en"
    address = "https://example.org/lapboard/"
    has_local_voices = True

    def __init__(self, storage=None):
        self.storage = Storage() if storage is None else storage
        self.database = getattr(self.storage, "database", None)
        self._answers = {}
        self.dismisses_sharing = False
        self.refuses_writes = False
        self.frames = []
        self.shared = []
        self.pictures = []
        self.requests = []
        self.timers = []
        self.now = 1_800_000_000_000
        self.touched_at = 0
        self._rng = Rng(len(self.storage))

    def read(self, key):
        return self.storage.get(key)

    def write(self, key, text):
        if not self.refuses_writes:
            self.storage[key] = text
        return not self.refuses_writes

    def remove(self, key):
        self.storage.pop(key, None)

    def stored_sizes(self, prefix):
        found = ((key, text) for key, text in self.storage.items() if key.startswith(prefix))
        return {key.removeprefix(prefix): len(text) for key, text in found}

    def ask_database(self, operation, payload, token):
        entries, answer = json.loads(payload), None
        if self.database is not None and operation == "read":
            answer = [self.database.get(key) for key in entries]
        elif self.database is not None and operation == "keys":
            answer = list(self.database)
        elif self.database is not None:
            answer = self.write_to_database(dict(entries))
        self._answers[token] = json.dumps(answer)
        self.set_timer(0, token)

    def write_to_database(self, texts):
        self.database.update(texts)
        return True

    def answer_for(self, token):
        return self._answers.pop(token, "")

    def paint(self, frame):
        self.frames.append(frame)

    def set_timer(self, milliseconds, token):
        heapq.heappush(self.timers, (self.now + milliseconds, token))

    def run_timers(self, until, fire):
        while self.timers and self.timers[0][0] <= until:
            self.now, token = heapq.heappop(self.timers)
            fire(token)
        self.now = until

    def clock(self):
        return self.now

    def random_number(self):
        return self._rng.next() >> 11

    def file_part(self, text):
        return text

    def share(self, file_name, parts, token=None):
        self.shared.append((file_name, "".join(parts)))
        if token is not None and not self.dismisses_sharing:
            self.set_timer(0, token)

    def share_picture(self, file_name, card):
        self.pictures.append((file_name, card))

    def is_in_gesture(self):
        return self.now - self.touched_at < 1000

    def request(self, what):
        self.requests.append(what)

    def report(self, details):
        raise AssertionError(details)


class _Elements:
    """The app writes plain markup, and `HTMLParser` would take most of these tests' time."""

    def __init__(self, markup):
        self.markup = markup
        self.by_id = {}
        depth, inert_from = 0, None
        for closes, name, written in _TAG.findall(markup):
            if closes:
                depth -= 1
                inert_from = None if depth == inert_from else inert_from
                continue
            if ' id="' in written or " inert" in written:
                attributes = _attributes(written)
                if inert_from is None and "inert" in attributes:
                    inert_from = depth
                if key := attributes.get("id"):
                    assert key not in self.by_id, f"two elements are #{key}"
                    self.by_id[key] = {**attributes, "usable": inert_from is None}
            if name in _WITHOUT_AN_END or written.endswith("/"):
                inert_from = None if depth == inert_from else inert_from
            else:
                depth += 1

    @property
    def text(self):
        return [unescape(text) for text in re.split("<[^>]*>", self.markup) if text]


@lru_cache(maxsize=4096)
def _attributes(written):
    found = _ATTRIBUTE.finditer(written)
    return {each[1]: each[2] and unescape(each[2]) for each in found}


class FakeTablet:
    """An unexpected error in the app fails the test."""

    def __init__(self, storage=None, open_save="", now=None):
        self.device = FakeDevice(storage)
        self.device.now = now or self.device.now
        self.prepare(self.device)
        self.app = App(self.device)
        self._parsed = (None, None)
        self.app.start("", open_save)

    def prepare(self, device):
        """Before the app starts."""

    @classmethod
    def of_a_child(cls, storage=None):
        """Past the first launch's question, with one person who can't read."""
        tablet = cls(storage)
        tablet.family.keep(tablet.family.newcomer("fox", "full"))
        tablet.app.go.shelf()
        tablet.app.receive("storage")
        return tablet

    @classmethod
    def at_table(cls, record, seats, **save_fields):
        tablet = cls()
        tablet.library.keep(Save(SAVE_ID, lean(Match(record).record), tuple(seats), **save_fields))
        return cls(tablet.device.storage, SAVE_ID)

    @property
    def frame(self):
        return self.device.frames[-1]

    @property
    def html(self):
        return self.frame["html"]

    @property
    def elements(self):
        return self._page().by_id

    @property
    def text(self):
        return " ".join(self._page().text)

    @property
    def notice(self):
        return self.frame["effects"]["notice"]

    @property
    def mode(self):
        return self.app.page.screen.mode

    @property
    def session(self):
        return self.mode.session

    @property
    def home(self):
        return self.app.home

    @property
    def library(self):
        return self.app.home.library

    @property
    def family(self):
        return self.home.family

    def effects(self, kind):
        """All sounds, speech, flights or announcements so far."""
        return [each for frame in self.device.frames for each in frame["effects"][kind]]

    def tap(self, *element_ids):
        for element_id in element_ids:
            element = self.elements[element_id]
            assert element["usable"], f"#{element_id} is inert"
            self.device.touched_at = self.device.now
            self.app.receive("act", element["data-act"], element.get("data-arg") or "")

    def hold(self, element_id, milliseconds=1500):
        self.tap(element_id)
        self.wait(milliseconds)

    def release(self, seat=""):
        self.app.receive("act", "release", str(seat))

    def type(self, field, text):
        self.app.receive("typed", field, text)

    def drop(self, source, *target):
        self.app.receive("act", "lift", source)
        self.app.receive("drop", "", json.dumps((source, *target)))

    def resize(self, **zones):
        self.app.receive("sizes", "", json.dumps(zones))
        return self

    def places(self, prefix):
        """Where the pieces lie whose ids begin so."""
        zones = [part for part in self.html.parts.values() if isinstance(part, tuple)]
        return {it.id: it.place for zone in zones for it in zone if it.id.startswith(prefix)}

    def back(self):
        self.app.receive("act", "back")

    def reloaded(self):
        return FakeTablet(self.device.storage, self.frame["openSave"] or "")

    def wait(self, milliseconds=5000):
        self.device.run_timers(self.device.now + milliseconds, self.fire)

    def fire(self, token):
        self.app.receive("timer", str(token), self.device.answer_for(token))

    def enter_code(self, code="4711"):
        self.tap(*(f"digit-{digit}" for digit in code))
        if "sheet-ChooseCode" in self.elements:
            self.wait(1200)

    def look_back(self):
        """At the first game on the album's page."""
        self.tap(next(key for key in self.elements if key.startswith("review-")))
        self.wait(1)

    def tally(self, person_id):
        return self.home.figures().tally(person_id)

    def import_file(self, data):
        """Returns what the app says. The sheet stays open."""
        self.app.receive_file(data.encode() if isinstance(data, str) else data)
        self.wait(1)
        return self.text

    def backup(self):
        """From the shelf."""
        self.app.go.shelf()
        self.app.receive("act", "")
        self.tap("settings", "export-everything-settings")
        self.wait(1)
        if "share" in self.elements:
            self.tap("share")
            self.wait(1)
        self.tap("close")
        return self.device.shared[-1][1].encode()

    def step(self):
        """Lift the curtain, follow the pointing hand, or ask for a hint. False at the end."""
        if "ending" in self.elements or "lesson-done" in self.elements:
            return False
        control = self._next_control()
        if control:
            self.tap(control)
        self.wait(100 if control else 500)
        return True

    def play(self, most_steps=8000):
        for _ in range(most_steps):
            if not self.step():
                return
        raise AssertionError(f"not finished after {most_steps} steps: {self.text}")

    def touch_anything(self, rng, obedience=0.3):
        """A random tap or drag that does not leave the game, or else what the hand points at."""
        usable = [element for element in self.elements.values() if element["usable"]]
        acts = [each for each in usable if each.get("data-act") not in (None, *_WAYS_OUT)]
        sources = [each["data-drag"] for each in usable if "data-drag" in each]
        targets = [each["data-drop"] for each in usable if "data-drop" in each]
        if sources and rng.chance((1 - obedience) / 5):
            source = rng.choice(sources)
            self.app.receive("act", "lift", source)
            drop = [source, rng.choice(["", *targets]), rng.fraction(), rng.fraction()]
            self.app.receive("drop", "", json.dumps(drop))
        elif rng.chance(obedience) and (control := self._next_control()) not in (None, "rematch"):
            self.tap(control)
        else:
            self.tap(rng.choice(acts)["id"])
            self.app.receive("act", "release")
        self.wait(rng.choice((0, 0, 300, 2000)))

    def _next_control(self):
        usable = {key: element for key, element in self.elements.items() if element["usable"]}
        for key, element in usable.items():
            if element.get("data-act") in ("lift-curtain", "next-step"):
                return key
        if pointed := self.frame["pointer"]:
            assert pointed in self.elements, f"the hand points at #{pointed}, which is not there"
            return pointed if pointed in usable else None
        for key, element in usable.items():
            if "data-focus" in element and {"go", "star-choice"} & {*element["class"].split()}:
                return key
        hint = usable.get("hint", {})
        return "hint" if hint.get("aria-disabled") == hint.get("aria-busy") == "false" else None

    def _page(self):
        if self._parsed[0] != self.html:
            self._parsed = (self.html, _Elements(self.html))
        return self._parsed[1]
