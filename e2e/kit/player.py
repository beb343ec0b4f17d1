"""Plays the app in a browser as a person would: by touch, or by keyboard alone."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from playwright.sync_api import Page

from e2e.kit.harness import PATIENCE_MS, wait_for_a_frame, wait_until_ready
from lapboard.files.edited import Person
from lapboard.files.record import Record
from lapboard.files.save import FORMAT, Save, Seat
from lapboard.match import Match
from lapboard.seats import LEVELS

SIZES = {
    "tablet": (1180, 820),
    "tablet-upright": (820, 1180),
    "small-tablet": (1024, 600),
    "phone": (390, 844),
    "small-phone": (360, 740),
    "phone-sideways": (844, 390),
}
LONG_NAMES = (
    "Maximiliane-Theresia",
    "Bartholomew Wolfgang",
    "Wilhelmina Mathildes",
    "Konstantin Alexander",
    "Anastasia Evangeline",
    "Christopher Benedikt",
)
SAVE_ID = "test-game"
PEEKED = ".corner, #peek [role=img]"
_MOST_MISSES = 300
_PEOPLE = ("fox", "rabbit", "bear", "cat", "frog", "panda")
_COMPUTERS = ("robot", "dragon", "octopus", "ghost", "dino")

SHORTEN_WAITS = """(() => {
  const wait = window.setTimeout;
  window.setTimeout = (action, milliseconds = 0, ...rest) => {
    const playing = document.documentElement?.dataset.app === "ready";
    return wait(action, playing ? milliseconds / %d : milliseconds, ...rest);
  };
})()"""

# Python draws its seeds from here, so every run deals the same games.
_SAME_DEALS = """(() => {
  let state = 2026;
  crypto.getRandomValues = (bytes) => {
    for (const index of bytes.keys()) bytes[index] = state = (state * 48271) % 2147483647;
    return bytes;
  };
})()"""

GUARDS = """import(new URL("../input/guards.js", document.querySelector("[src$='boot.js']").src))"""

# Where a finger can reach the element, once no guard against stray taps is up.
FIND_SPOT = """async (id) => {
  const control = document.getElementById(id);
  const guards = await GUARDS;
  if (!control || control.closest("[inert]") || !guards.isArmed(control)) return null;
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  const box = control.getBoundingClientRect();
  for (const down of [0.5, 0.25, 0.8]) {
    for (const across of [0.5, 0.25, 0.12, 0.8]) {
      const [x, y] = [box.left + box.width * across, box.top + box.height * down];
      const hit = document.elementFromPoint(x, y)?.closest("[data-act], [data-drop], input");
      if (hit === control.closest("[data-act], [data-drop], input")) {
        return guards.wouldBeSecondTap(x, y) ? null : [x, y];
      }
    }
  }
  return null;
}""".replace("GUARDS", GUARDS)

NEXT_CONTROL = """() => {
  const usable = (selector) => document.querySelector(`${selector}:not([inert] *)`)?.id;
  if (usable("#ending") || usable("#lesson-done") || usable("#puzzle-solved")) return "the end";
  if (usable("#calm")) return "a crash";
  const pointed = document.getElementById("pointing-hand").dataset.target;
  return usable(".curtain-lift") || usable("#next-step") || pointed || usable("[data-focus].go")
    || usable("#hint:not([aria-disabled=true], [aria-busy=true])")
    || usable(".cover [data-focus]") || null;
}"""

# A question to the whole table has no hint, so it gets the answer that the table suggests.
NEXT_TAP = f"""() => ({NEXT_CONTROL})()
  || document.querySelector("main:has(#hint[aria-disabled=true]) [data-focus]")?.id"""


def seats(*who: str) -> tuple[Seat, ...]:
    """`seats("Ann", "easy")`: a computer player for a level, and a person for any other name."""
    people, computers = iter(_PEOPLE), iter(_COMPUTERS)
    return tuple(
        Seat("", next(computers), name) if name in LEVELS else Seat(name, next(people))
        for name in who
    )


def children(seated: Iterable[Seat]) -> tuple[Seat, ...]:
    """The same seats, with full help for the people."""
    return tuple(seat if seat.level else seat._replace(help="full") for seat in seated)


class Player:
    """`speed` shortens every wait in the page, and above 1 also stills its motion."""

    find_spot = FIND_SPOT
    save_format = FORMAT

    def __init__(self, page: Page, url: str, speed: int = 10, keyboard: bool = False) -> None:
        self.page = page
        self.url = url
        self.keyboard = keyboard
        self._misses = 0
        self._touch = page.context.new_cdp_session(page)
        page.add_init_script(_SAME_DEALS)
        if speed > 1:
            page.add_init_script(SHORTEN_WAITS % speed)
            page.emulate_media(reduced_motion="reduce")

    def open(self, stored: Mapping[str, object] | None = None, save_id: str = "") -> None:
        """Start the app, with these values in its storage."""
        if stored:
            self.page.goto(self.url + "notices.txt")
            self.store(stored, save_id)
        self.page.goto(self.url)
        wait_until_ready(self.page)

    def store(self, stored: Mapping[str, object], save_id: str) -> None:
        self.page.evaluate(
            """([stored, id]) => {
              localStorage.clear();
              for (const key in stored) localStorage.setItem("lapboard:" + key, stored[key]);
              sessionStorage.setItem("lapboard:open", id);
            }""",
            [{key: json.dumps(value) for key, value in stored.items()}, save_id],
        )

    def open_for_a_child(self) -> None:
        """Start the app past the first launch's question, with one person who can't read."""
        self.open({"member:child": Person("child", "", "fox", "full").to_json()})

    def answer_the_first_question(self) -> None:
        """With one person who can't read."""
        picture = self.page.locator("[data-act=join][data-arg^=full]").first
        self.tap(picture.get_attribute("id") or "", "welcome")

    def open_game(
        self,
        record: Record,
        seated: Sequence[Seat],
        settings: Mapping[str, object] | None = None,
        **save_fields: Any,
    ) -> None:
        """Start the app at the table, after the record's moves."""
        save = Save(SAVE_ID, self.to_store(record), tuple(seated), **save_fields)
        stored = save.to_json() | {"format": self.save_format}
        self.open({f"save:{SAVE_ID}": stored, "settings": settings or {}}, SAVE_ID)

    def to_store(self, record: Record) -> Record:
        return Match(record).record

    def reload(self) -> None:
        self.page.reload()
        wait_until_ready(self.page)

    def saved(self) -> Save:
        """The open game, as storage holds it."""
        read = '() => localStorage["lapboard:save:" + sessionStorage["lapboard:open"]]'
        return Save.from_json(json.loads(self.page.evaluate(read)))

    def match(self) -> Match:
        return Match(self.saved().record)

    def text(self, element_id: str) -> str:
        return self.page.locator(f'[id="{element_id}"]').inner_text()

    def spot(self, element_id: str, patience: int = PATIENCE_MS) -> tuple[float, float]:
        for _ in range(patience // 20):
            if found := self.page.evaluate(self.find_spot, element_id):
                return found[0], found[1]
            self.page.wait_for_timeout(15)
        raise TimeoutError(f"no finger can reach #{element_id}")

    def tap(self, *element_ids: str) -> None:
        """A control that must be held, such as the curtain's, is held."""
        for element_id in element_ids:
            x, y = self.spot(element_id)
            if self.keyboard:
                self.tab_to(element_id)
                self.page.keyboard.press("Enter")
            elif self._has(element_id, "[data-hold]"):
                self.finger("touchStart", (x, y))
                gone = "(id) => !document.getElementById(id)"
                self.page.wait_for_function(gone, arg=element_id, polling=15)
                self.finger("touchEnd")
            elif self._has(element_id, "[data-peek]"):
                self.finger("touchStart", (x, y))
                self.page.wait_for_selector(PEEKED)
                self.finger("touchEnd")
            else:
                self.tap_at(x, y)

    def tap_at(self, x: float, y: float) -> None:
        """Returns once Python has answered."""
        self.page.touchscreen.tap(x, y)
        self.page.evaluate("new Promise((done) => setTimeout(done))")

    def tab_to(self, element_id: str) -> None:
        steps = """(id) => {
          const stops = [...document.querySelectorAll("button, input, [tabindex]")].filter(
            (stop) => stop.tabIndex >= 0 && !stop.closest("[inert]")
              && stop.getClientRects().length);
          return stops.indexOf(document.getElementById(id)) - stops.indexOf(document.activeElement);
        }"""
        for _ in range(4):
            distance = self.page.evaluate(steps, element_id)
            for _ in range(abs(distance)):
                self.page.keyboard.press("Tab" if distance > 0 else "Shift+Tab")
            if self._has(element_id, ":focus"):
                return
        raise AssertionError(f"Tab does not reach #{element_id}")

    def finger(self, kind: str, *points: tuple[float, float]) -> None:
        """`kind` is `touchStart`, `touchMove`, `touchEnd` or `touchCancel`."""
        touches = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(points)]
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def lift_one(self, number: int, point: tuple[float, float]) -> None:
        """The other fingers stay down."""
        touch = {"x": point[0], "y": point[1], "id": number}
        self._touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [touch]})

    def drag(self, source_id: str, target: str | tuple[float, float]) -> None:
        x, y = self.spot(source_id)
        to_x, to_y = self.spot(target) if isinstance(target, str) else target
        self.finger("touchStart", (x, y))
        for part in (0.2, 0.5, 0.8, 1):
            self.finger("touchMove", (x + (to_x - x) * part, y + (to_y - y) * part))
        self.finger("touchEnd")

    def step(self) -> bool:
        """Lift the curtain, follow the pointing hand, or ask for a hint. False at the end."""
        waited = self.page.wait_for_function(NEXT_CONTROL, timeout=PATIENCE_MS, polling=15)
        control = waited.json_value()
        assert control != "a crash", "the app shows its error screen"
        if control == "the end":
            return False
        # The game may move on meanwhile, so only a control that stays out of reach is a fault.
        if self.page.evaluate(self.find_spot, control):
            self._misses = 0
            self.tap(control)
        else:
            self._misses += 1
            self.page.wait_for_timeout(15)
            assert self._misses < _MOST_MISSES, f"no finger can reach #{control}"
        return True

    def play(self, until: Callable[[], bool] = lambda: False, most_steps: int = 20_000) -> None:
        """Play a game or a lesson to its end, or until the condition holds."""
        for _ in range(most_steps):
            if until() or not self.step():
                return
        raise AssertionError(f"not finished after {most_steps} steps: {self.text('prompt')}")

    def play_moves(self, count: int) -> None:
        goal = len(self.saved().record.moves) + count
        self.play(until=lambda: len(self.saved().record.moves) >= goal)

    def at_every_size(self, sizes: Iterable[str] = SIZES) -> Iterable[str]:
        for name in sizes:
            width, height = SIZES[name]
            self.page.set_viewport_size({"width": width, "height": height})
            wait_for_a_frame(self.page)
            yield name

    def _has(self, element_id: str, selector: str) -> bool:
        matches = "([id, selector]) => document.getElementById(id)?.matches(selector)"
        return bool(self.page.evaluate(matches, [element_id, selector]))
