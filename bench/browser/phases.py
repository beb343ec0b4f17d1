"""Splits the main thread's work for a tap into phases, from a trace and the probe's marks."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import mean
from typing import Any

from playwright.sync_api import Browser, Page

PHASES = ("Python", "script", "style", "layout", "paint", "other")
_PHASE_OF_EVENT = {
    "FunctionCall": "script",
    "RunMicrotasks": "script",
    "UpdateLayoutTree": "style",
    "Layout": "layout",
    "HitTest": "layout",
    "PrePaint": "paint",
    "Paint": "paint",
    "Layerize": "paint",
    "Commit": "paint",
}
_MARKED_PHASES = ("Python", "script")

Spent = dict[str, float]
"""Milliseconds by phase. `other` includes the wait for the next frame."""


@contextmanager
def traced(browser: Browser, page: Page) -> Iterator[list[Spent]]:
    """The list has an entry for each tap once the block has ended."""
    tracer = page.context.browser or browser
    taps: list[Spent] = []
    page.evaluate("probe.marking = true")
    tracer.start_tracing(page=page, categories=["devtools.timeline", "blink.user_timing"])
    yield taps
    taps += _taps_in(json.loads(tracer.stop_tracing())["traceEvents"])


def describe(taps: list[Spent]) -> str:
    return ", ".join(f"{phase} {mean(tap[phase] for tap in taps):.0f}" for phase in PHASES) + " ms"


def _taps_in(events: list[dict[str, Any]]) -> Iterator[Spent]:
    thread = next((each["pid"], each["tid"]) for each in events if each["name"] == "tap")
    moments: list[tuple[float, str]] = []
    for event in events:
        if (event["pid"], event["tid"]) != thread:
            continue
        if phase := "dur" in event and _PHASE_OF_EVENT.get(event["name"]):
            moments += [(event["ts"], phase), (event["ts"] + event["dur"], "end")]
        elif event["name"] in ("tap", "answered", "end", *_MARKED_PHASES):
            moments.append((event["ts"], event["name"]))
    # Time counts for the innermost phase, so a layout that a script forces is layout.
    open_phases, spent, last = ["other"], dict.fromkeys(PHASES, 0.0), 0.0
    for time, name in sorted(moments, key=lambda moment: moment[0]):
        spent[open_phases[-1]] += (time - last) / 1000
        last = time
        if name == "tap":
            spent = dict.fromkeys(PHASES, 0.0)
        elif name == "answered":
            yield dict(spent)
        elif name != "end":
            open_phases.append(name)
        elif len(open_phases) > 1:
            open_phases.pop()
