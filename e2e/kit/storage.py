"""Looking into the page's storage, and moving files in and out of the app."""

import json
from collections.abc import Sequence

from playwright.sync_api import Page

from e2e.kit.harness import PATIENCE_MS
from e2e.kit.player import Player, seats
from lapboard import Record, finish
from lapboard.files.backup import Backup
from lapboard.files.save import Save, Seat
from lapboard.games import find_game
from lapboard.importing import read_backup

_READ_DATABASE = """async () => {
  const answer = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  if (!(await indexedDB.databases()).some(({ name }) => name === "lapboard")) return {};
  const database = await answer(indexedDB.open("lapboard"));
  const store = database.transaction("games").objectStore("games");
  const [keys, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
  database.close();
  return Object.fromEntries(keys.map((key, at) => [key, texts[at]]));
}"""


def smallest_table(game_id: str, *people: str) -> tuple[Record, tuple[Seat, ...]]:
    """A new game for these people, with computer players in any seats that are left."""
    players = max(find_game(game_id).seat_counts()[0], len(people))
    return Record(game_id, players, seed=4), seats(*people, *["easy"] * (players - len(people)))


def as_stored(saves: Sequence[Save]) -> dict[str, object]:
    return {f"save:{save.id}": save.to_json() for save in saves}


def stored(page: Page) -> dict[str, str]:
    entries: dict[str, str] = page.evaluate("() => ({ ...localStorage })")
    return entries


def stored_saves(page: Page) -> dict[str, Save]:
    texts = [text for key, text in stored(page).items() if key.startswith("lapboard:save:")]
    return {save.id: save for save in (Save.from_json(json.loads(text)) for text in texts)}


def shared_file(player: Player, button_id: str) -> tuple[str, str]:
    """Tap an export button, and take the name and text of the file from the share sheet."""
    player.tap(button_id)
    ready = "() => tablet.shared.length || document.getElementById('share')?.id"
    if player.page.wait_for_function(ready, timeout=PATIENCE_MS).json_value() == "share":
        player.tap("share")
    waited = player.page.wait_for_function("() => tablet.shared.pop()", timeout=PATIENCE_MS)
    name, text = waited.json_value()
    return name, text


def shared_backup(player: Player, button_id: str) -> Backup:
    return finish(read_backup(shared_file(player, button_id)[1].encode()))


def archived(page: Page) -> dict[str, str]:
    """What the database holds, read without the app's code."""
    entries: dict[str, str] = page.evaluate(_READ_DATABASE)
    return entries


def choose_file(player: Player, data: bytes) -> None:
    with player.page.expect_file_chooser() as chooser:
        player.tap("import")
    chooser.value.set_files({"name": "games.json", "mimeType": "text/plain", "buffer": data})


def import_file(player: Player, data: bytes) -> str:
    """From the settings sheet, and back to it. Returns what the app said."""
    choose_file(player, data)
    player.spot("close-done")
    report = player.text("sheet-Importing")
    player.tap("close-done")
    return report
