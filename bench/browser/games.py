"""Saved games for the benchmarks, and a way through them that needs no finger."""

import json
from dataclasses import replace

from playwright.sync_api import Page

from e2e.kit.player import NEXT_CONTROL, seats
from lapboard.arena import play_out
from lapboard.files.record import Record
from lapboard.files.save import Save, Seat
from lapboard.games import find_game
from lapboard.rng import derive_seed

SEED = 2026

_AUTOPILOT = f"""async (milliseconds) => {{
  const deadline = performance.now() + milliseconds;
  while (performance.now() < deadline) {{
    const control = ({NEXT_CONTROL})();
    if (control === "a crash") throw new Error("the app shows its error screen");
    if (control === "the end") return true;
    document.getElementById(control)?.click();
    await new Promise((resolve) => setTimeout(resolve, 200));
  }}
  return false;
}}"""


def full_table(game_id: str, number: int = 0) -> Record:
    """A new game with as many seats as it allows."""
    return Record(game_id, find_game(game_id).seat_counts()[-1], seed=derive_seed(SEED, number))


def against(level: str, record: Record) -> tuple[Seat, ...]:
    """One person, and computer players in the other seats."""
    return seats("Ann", *[level] * ((record.players or 0) - 1))


def played_to(record: Record, share: float) -> Record:
    """The record after easy players have made this share of the game's moves, never the last."""
    whole = play_out(record, ["easy"] * (record.players or 0)).record
    return replace(whole, moves=whole.moves[: int(share * (len(whole.moves) - 1))])


def put_on_shelf(page: Page, save: Save) -> str:
    """Stores the save as another tab would, and returns the selector of its button."""
    page.evaluate(
        """([key, text]) => {
          localStorage.setItem(key, text);
          dispatchEvent(new Event("storage"));
        }""",
        [f"lapboard:save:{save.id}", json.dumps(save.to_json())],
    )
    return f'[data-act="resume"][data-arg="{save.id}"]'


def back_to_shelf(page: Page) -> None:
    """From the end screen, or from the pause sheet."""
    while not page.locator("main.shelf").count():
        page.locator("[data-act=shelf]").dispatch_event("click")


def follow_hints(page: Page, seconds: float) -> bool:
    """Asks for hints and does as they say, from inside the page. True if the game has ended."""
    return bool(page.evaluate(_AUTOPILOT, seconds * 1000))
