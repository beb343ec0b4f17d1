"""Random gestures at random points, with enough obedience to get somewhere."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import Any

from e2e.kit.harness import PATIENCE_MS
from e2e.kit.player import FIND_SPOT, NEXT_TAP, PEEKED, SAVE_ID, SIZES
from e2e.unscripted.glass import Glass, Point
from lapboard.rng import Rng

_LONGEST_STANDSTILL = 1500
_LONGEST_HOLD_SECONDS = 0.5

_IS_HIDDEN = f"(id) => !!document.getElementById(id) && !document.querySelector('{PEEKED}')"
_LOOK = f"""(place) => {{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const usable = (selector) => all(selector).filter((each) => !each.closest("[inert]"));
  const boxOf = (element) => {{
    const {{ left, top, width, height }} = element.getBoundingClientRect();
    return [left, top, width, height];
  }};
  const ids = all("[id]").map((element) => element.id);
  const save = JSON.parse(localStorage["lapboard:save:{SAVE_ID}"] ?? "null");
  const isThere = place ? all(place).length > 0 : sessionStorage["lapboard:open"] === "{SAVE_ID}";
  const isOurs = isThere && !all(".backdrop").length;
  return {{
    size: [innerWidth, innerHeight],
    crashed: document.documentElement.dataset.app !== "ready" || all("#calm").length > 0,
    zoom: visualViewport.scale,
    repeated: ids.length - new Set(ids).size,
    carried: all(".drag-layer, .dragged, .holding, #peek, .corner").map((each) => each.className),
    secrets: all(".curtain").length && all(
      ".hand-card, .rack .tile, .held-card, .in-hand, #whisperer:not(:empty), .hinting").length,
    controls: usable("#app [data-act]").map(boxOf),
    pieces: usable("#app [data-drag]").map(boxOf),
    targets: usable("#app [data-drop]").map(boxOf),
    atHome: usable("#home").length > 0,
    suggested: isOurs ? ({NEXT_TAP})() ?? "" : null,
    isThere,
    moves: save?.moves.length,
    finished: save?.finished,
  }};
}}"""


class Hands:
    def __init__(self, glass: Glass, seed: int, obedience: float) -> None:
        self.tally: Counter[str] = Counter()
        self._glass = glass
        self._rng = Rng(seed)
        self._obedience = obedience
        self._seen: dict[str, Any] = {}
        self._place = ""
        self._lifting_was_lost = False
        self._mischief = (
            *[self._tap_a_control] * 12,
            *[self._tap_anywhere, self._drag] * 6,
            *[self._double_tap, self._hold, self._use_two_fingers] * 3,
            *[self._cancel_a_drag, self._lose_a_lifting, self._go_back] * 2,
            self._turn_in_mid_drag,
            self._switch_apps,
        )

    def play_to_the_end(self) -> None:
        self._look()
        standstill = 0
        while not self._seen["finished"]:
            moves = self._seen["moves"]
            self._step()
            standstill = standstill + 1 if moves == self._seen["moves"] else 0
            assert standstill < _LONGEST_STANDSTILL, f"the game is stuck after move {moves}"

    def go_by(self, way: Sequence[str]) -> None:
        for control in way:
            patience = time.monotonic() + PATIENCE_MS / 1000
            while not (point := self._glass.evaluate(FIND_SPOT, control)):
                assert time.monotonic() < patience, f"no finger can reach #{control}"
                time.sleep(0.02)
            self._tap(point)

    def roam(self, place: str, steps: int) -> None:
        """From the screen that has this selector, wherever the touches lead."""
        self._place = place
        patience = time.monotonic() + PATIENCE_MS / 1000
        self._look()
        while not self._seen["isThere"]:
            assert time.monotonic() < patience, f"{place} never showed"
            self._look()
        last_step = self.tally.total() + steps
        while self.tally.total() < last_step:
            self._step()

    def _step(self) -> None:
        if self._rng.chance(self._obedience):
            gesture = self._obey
        elif self._rng.chance(0.004):
            gesture = self._reload
        else:
            gesture = self._rng.choice(self._mischief)
        name = gesture.__name__.strip("_")
        if gesture() is not False:
            self.tally[name] += 1
        self._look(f"after {name}, step {self.tally.total()}")

    def _look(self, when: str = "at the start") -> None:
        seen = self._seen = self._glass.evaluate(_LOOK, self._place)
        assert not seen["crashed"], f"the app crashed {when}"
        assert seen["zoom"] == 1, f"the page is zoomed {when}"
        assert not seen["repeated"], f"an id is used twice {when}"
        assert not seen["secrets"], f"a secret is in the page behind the curtain {when}"
        assert self._lifting_was_lost or not seen["carried"], f"{seen['carried']} is stuck {when}"

    def _obey(self) -> bool:
        """False if there was nothing to do but wait."""
        suggested = self._seen["suggested"]
        if suggested is None and not self._seen["atHome"]:
            self._go_back()
            return True
        control = f"resume-{SAVE_ID}" if suggested is None else suggested
        point = control and self._glass.evaluate(FIND_SPOT, control)
        if not point:
            time.sleep(0.02)
        elif control.startswith(("lift-curtain", "seat-", "peek-")):
            self._hold_until_shown(control, point)
        else:
            self._tap(point)
        return bool(point)

    def _tap_a_control(self) -> None:
        self._tap(self._point_on("controls"))

    def _tap_anywhere(self) -> None:
        self._tap(self._point_on())

    def _double_tap(self) -> None:
        point = self._point_on("controls")
        self._tap(point)
        self._tap(point)

    def _hold(self) -> None:
        self._land(self._point_on("controls"))
        # Chromium holds every timer back for 100 ms after a finger lands, even a shortened one.
        time.sleep(0.2)
        self._glass.lift()

    def _drag(self) -> None:
        self._begin_drag()
        self._glass.lift()

    def _cancel_a_drag(self) -> None:
        self._begin_drag()
        self._glass.lift(cancelled=True)

    def _lose_a_lifting(self) -> None:
        self._begin_drag()
        self._glass.evaluate("() => tablet.loseNextLifting()")
        self._glass.lift()
        # The browser may have taken the gesture for a scroll, and then no lifting came.
        self._glass.evaluate("() => void document.dispatchEvent(new PointerEvent('pointerup'))")
        self._lifting_was_lost = True

    def _turn_in_mid_drag(self) -> None:
        self._begin_drag()
        self._glass.resize(*self._rng.choice(list(SIZES.values())))
        self._glass.lift()
        time.sleep(0.1)

    def _use_two_fingers(self) -> None:
        first, second = self._point_on("controls"), self._point_on("controls")
        self._land(first)
        self._glass.land(first, second)
        self._glass.slide(self._point_on("targets"), second)
        self._glass.lift()

    def _go_back(self) -> None:
        # From the shelf, Back rightly leaves the app.
        self._glass.evaluate("""() => {
          if (!document.querySelector("#home:not([inert] *)")) history.back();
        }""")
        time.sleep(0.1)

    def _switch_apps(self) -> None:
        self._glass.evaluate("() => [true, false].forEach(tablet.setHidden)")

    def _reload(self) -> None:
        self._glass.reload()

    def _tap(self, point: Point) -> None:
        self._lifting_was_lost = False
        self._glass.tap(point)

    def _land(self, point: Point) -> None:
        self._lifting_was_lost = False
        self._glass.land(point)

    def _hold_until_shown(self, control: str, point: Point) -> None:
        self._land(point)
        patience = time.monotonic() + _LONGEST_HOLD_SECONDS
        while time.monotonic() < patience and self._glass.evaluate(_IS_HIDDEN, control):
            time.sleep(0.02)
        self._glass.lift()

    def _begin_drag(self) -> None:
        start = self._point_on("pieces" if self._rng.chance(0.8) else "controls")
        end = self._point_on("targets" if self._rng.chance(0.7) else "")
        self._land(start)
        self._glass.slide(((start[0] + end[0]) / 2, (start[1] + end[1]) / 2))
        self._glass.slide(end)

    def _point_on(self, kind: str = "") -> Point:
        screen_width, screen_height = self._seen["size"]
        places = self._seen.get(kind) or [(0, 0, screen_width, screen_height)]
        left, top, width, height = self._rng.choice(places)
        x, y = left + width * self._rng.fraction(), top + height * self._rng.fraction()
        return max(1, min(x, screen_width - 2)), max(1, min(y, screen_height - 2))
