"""Takes the README's pictures: `make screenshots`."""

from importlib import import_module
from pathlib import Path

from e2e.kit.harness import Server, chromium, new_context
from e2e.kit.player import Player
from e2e.scenes.family import loved
from lapboard import GAME_IDS
from lapboard.games import folder_of
from lapboard_cli.builder.site import build_site

PICTURES = Path(__file__).parent.parent / "docs" / "pictures"


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    scenes = {"shelf": loved(games=50)}
    for game_id in GAME_IDS:
        scenes[game_id] = import_module(f"e2e.scenes.{folder_of(game_id)}").SCENES["showcase"]
    with Server(build_site()) as server, chromium() as browser:
        for name, scene in scenes.items():
            with new_context(browser, service_workers="block") as context:
                player = Player(context.new_page(), server.url)
                scene(player)
                player.page.wait_for_timeout(500)
                player.page.screenshot(path=PICTURES / f"{name}.jpg", quality=85)
            print(f"docs/pictures/{name}.jpg")


if __name__ == "__main__":
    main()
