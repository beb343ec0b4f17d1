"""Takes the README's pictures: `make screenshots`."""

from importlib import import_module
from pathlib import Path

from e2e.kit.harness import Server, chromium, new_context
from e2e.kit.player import Player
from lapboard import GAME_IDS
from lapboard.games import folder_of
from lapboard_cli.builder.site import build_site

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with Server(build_site()) as server, chromium() as browser:
        player = Player(new_context(browser, service_workers="block").new_page(), server.url)
        for game_id in GAME_IDS:
            import_module(f"e2e.scenes.{folder_of(game_id)}").SCENES["showcase"](player)
            player.page.wait_for_timeout(500)
            player.page.screenshot(path=PICTURES / f"{game_id}.jpg", quality=85)
            print(f"docs/pictures/{game_id}.jpg")


if __name__ == "__main__":
    main()
