"""Six at one Rummikub table: seated, crowded, and with no rack shown to the wrong person."""

from collections import Counter
from dataclasses import replace

from e2e.games.test_rummikub import boxes, felt_point, unreachable
from e2e.kit.inspection import axe_violations, layout_faults
from e2e.kit.player import seats
from e2e.scenes.rummikub import SCENES, fullest_table
from lapboard import Match, Record
from lapboard.games.rummikub.rules.pieces import tiles_of

HOUSE_RULES = {"jokers": 4, "joker_rule": "table", "opening": 25, "opening_table": True}
SEATED = seats("Ann", "Ben", "Cleo", "easy", "medium", "strong")
SMALLEST_TILE = {"tablet": 42, "tablet-upright": 42, "small-tablet": 34}

# After each change of the page: the moves so far, who has lifted the curtain, and every face.
_WATCH = """() => {
  window.sights = new Set();
  let holder = null;
  addEventListener("pointerdown", ({ target }) => {
    const curtain = target.closest(".curtain-lift");
    if (curtain) holder = Number(curtain.id.split("-").at(-1));
  }, true);
  const face = (tile) =>
    tile.className.match(/ink-(.)/)[1] + (tile.querySelector(".digits")?.textContent ?? "");
  const look = () => {
    const save = JSON.parse(localStorage["lapboard:save:" + sessionStorage["lapboard:open"]]);
    const tiles = document.querySelectorAll(".tile:not(.back-up, .sort *, .recap-tiles *)");
    // A drawn tile shows twice to its owner, on the rack and on the felt.
    const faces = [...tiles].filter((tile) => !tile.closest("#drawn-tiles")).map(face);
    const drawn = [...document.querySelectorAll("#drawn-tiles .tile")].map(face);
    faces.push(...drawn.filter((each) => !faces.includes(each)));
    const viewer = document.querySelector(".curtain-lift") ? null : holder;
    sights.add(JSON.stringify([save.moves.length, viewer, faces.sort()]));
  };
  new MutationObserver(look).observe(document, { childList: true, subtree: true });
  look();
}"""


def may_show(record, played, viewer):
    """The viewer's rack and the table. A computer player's tiles arrive before its move is made."""
    view = Match(replace(record, moves=record.moves[:played])).view(viewer)
    tiles = Counter([*tiles_of(view.table), *view.rack])
    if SEATED[view.turn].level:
        after = Match(replace(record, moves=record.moves[: played + 1])).view()
        tiles += Counter(tiles_of(after.table)) - Counter(tiles_of(view.table))
    return Counter({tile.lower(): count for tile, count in tiles.items()})


def test_a_whole_game_shows_each_rack_only_to_whoever_lifted_the_curtain(player):
    start = Record("rummikub", 6, HOUSE_RULES, seed=3, first=0)
    player.open_game(start, SEATED)
    player.page.evaluate(_WATCH)
    player.play()
    match = player.match()
    assert match.winners
    sights = player.page.evaluate("[...sights].map((sight) => JSON.parse(sight))")
    racks_seen = set()
    for played, viewer, faces in sights:
        # The end screen shows all racks.
        if played < match.played:
            allowed = may_show(match.record, played, viewer)
            assert Counter(faces) <= allowed, (played, viewer)
            if Counter(faces) - may_show(match.record, played, None):
                racks_seen.add(viewer)
    assert racks_seen == {0, 1, 2}


def test_a_table_of_130_tiles_can_be_played_on_every_tablet(player):
    fullest_table(player)
    for size in player.at_every_size():
        widths = [box["width"] for box in boxes(player).values()]
        assert len(widths) == 130
        assert min(widths) >= SMALLEST_TILE.get(size, 16), size
        assert unreachable(player) == layout_faults(player.page) == [], size
    next(iter(player.at_every_size(["tablet"])))
    assert axe_violations(player.page) == []
    player.drag("tile-k2c", felt_point(player, 0.9, 0.95))
    player.tap("undo", "hint", "hint", "hint")
    player.play_moves(1)
    assert player.saved().record.moves[0].startswith("0 play")


def test_six_are_seated_and_dealt_from_three_copies(player):
    SCENES["six-seats-setup"](player)
    assert not player.page.locator("#add-seat").count()
    player.tap("start")
    player.spot("pause")
    assert player.page.locator("#players .plate").count() == 6
    match = player.match()
    view = match.view()
    assert sum(view.rack_sizes) + view.pool_size + len(tiles_of(view.table)) == 160
    assert view.variant.timer == 60
