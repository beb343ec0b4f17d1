"""The screens around the tables."""

from collections.abc import Callable

from e2e.kit import identities
from e2e.kit.harness import TABLET_QUIRKS
from e2e.kit.player import LONG_NAMES, Player, seats
from e2e.kit.storage import choose_file
from lapboard import GAME_IDS, Match, Record
from lapboard.arena import play_out
from lapboard.files.backup import Backup, write_backup
from lapboard.files.edited import OwnRules, Person
from lapboard.files.history import EarlierTotals
from lapboard.files.save import Save
from lapboard.games import find_game

_FAMILY = (
    Person("mia", "Mia", "fox", "full"),
    Person("max", "Maximiliane-Theresia", "owl", "none"),
)
# The last tap waits until the code has been taken.
_LOCKING = ("settings", "lock", "digit-4", "digit-7", "digit-1", "digit-1", "theme-auto")
_A_DAY = 24 * 60 * 60 * 1000
_FILL_STORAGE = """() => {
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (key, text) {
    if (this.getItem(key) !== text) throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, key, text);
  };
}"""


def _lived_in(player: Player) -> None:
    """A device with a family, a game of each kind under way, a finished one and a damaged one."""
    now = int(player.page.evaluate("() => Date.now()"))
    stored: dict[str, object] = {f"member:{person.id}": person.to_json() for person in _FAMILY}
    for age, game_id in enumerate(GAME_IDS):
        count = find_game(game_id).seat_counts()[-1]
        who = seats("Mia", "Ben", *["easy"] * (count - 2))
        save = Save(game_id, Match(Record(game_id, count)).record, who, now - age * _A_DAY)
        stored[f"save:{game_id}"] = save.to_json()
    done = play_out(Record("junior-rummy", 2), ["medium"] * 2).record
    stored["save:done"] = Save("done", done, seats("Mia", "easy"), now, finished=True).to_json()
    court = play_out(Record("coup", 6), ["easy"] * 6).record
    six = seats("Mia", "Ben", *["easy"] * 4)
    stored["save:court"] = Save("court", court, six, now, True, marks=("same-deal",)).to_json()
    ours = {"jokers": 4, "opening": 0, "rounds": 3}
    stored["rule-set:ours"] = OwnRules("ours", "rummikub", LONG_NAMES[0], ours).to_json()
    earlier = EarlierTotals("mia", {"junior-rummy": 5, "coup": 1}, {"junior-rummy": 3})
    stored[f"earlier:{earlier.id}"] = earlier.to_json()
    stored["save:damaged"] = {"format": 1}
    player.open({**stored, "settings": {}})


def _after(*taps: str) -> Callable[[Player], None]:
    def scene(player: Player) -> None:
        _lived_in(player)
        player.tap(*taps)

    return scene


def storage_full(player: Player) -> None:
    _lived_in(player)
    player.page.evaluate(_FILL_STORAGE)
    player.tap("game-rummikub", "fold", "open-hands")


def first_visit(player: Player) -> None:
    player.open({"settings": {}})


def welcome(player: Player) -> None:
    first_visit(player)
    player.tap("game-coup", "join-full_fox", "join-some_rabbit")


def easier_game(player: Player) -> None:
    player.open_for_a_child()
    player.tap("game-coup")


def lesson_paused(player: Player) -> None:
    _after("game-coup", "lesson")(player)
    player.page.keyboard.press("Escape")


def resting(player: Player) -> None:
    now = int(player.page.evaluate("() => Date.now()"))
    player.open({"settings": {}, "play-time": {"minutes": 10, "since": now, "stage": "resting"}})


def house_rules_paused(player: Player) -> None:
    options = {"wrap": True, "jokers": False, "head_start": ("star", "none", "none", "none")}
    mia, *others = seats("Mia", LONG_NAMES[0], "Ben", "easy")
    seated = (mia._replace(level="medium"), *others)
    player.open_game(Record("junior-rummy", 4, options, first=1), seated, marks=("stand-in",))
    player.tap("pause")


def players(player: Player) -> None:
    house_rules_paused(player)
    player.tap("change-players")


def take_over(player: Player) -> None:
    players(player)
    player.tap("take-over-2")


def next_rival(player: Player) -> None:
    stored: dict[str, object] = {"settings": {}}
    for seed in range(3):
        won = play_out(Record("rummikub", 2, seed=seed), ["medium", "random"]).record
        save = Save(f"won-{seed}", won, seats("Mia", "easy"), seed * _A_DAY, finished=True)
        stored[f"save:{save.id}"] = save.to_json()
    player.open(stored, save.id)
    player.spot("next-rival-fair")


def recently_deleted(player: Player) -> None:
    _lived_in(player)
    for taps in (["ticket-coup", "delete"], ["family", "remove-person-max"]):
        player.tap(*taps)
        player.page.locator("#answer").fill("1988")
        player.tap("pass-gate")
    player.tap("recently-deleted")


def namesake(player: Player) -> None:
    _after("settings")(player)
    twin = _FAMILY[1]._replace(id="twin", avatar="cat")
    choose_file(player, write_backup(Backup(family=(twin,))).encode())
    player.spot("same-person")


def _on(identity: str, *taps: str) -> Callable[[Player], None]:
    def scene(player: Player) -> None:
        player.open_for_a_child()
        # The event makes the app look again at what device it is on.
        player.page.evaluate(f"{TABLET_QUIRKS}{identity}dispatchEvent(new Event('appinstalled'))")
        player.tap(*taps)

    return scene


SCENES: dict[str, Callable[[Player], None]] = {
    "first-visit": first_visit,
    "welcome": welcome,
    "choose-code": _after("settings", "lock", "digit-4"),
    "forgotten-code": _after(*_LOCKING, "close", "family", "forgot"),
    "timer": _after("playing-mia", "playing-max", "game-junior-rummy", "timer", "minutes-20"),
    "side-by-side": _after("playing-mia", "playing-max", "game-junior-rummy"),
    "lesson-paused": lesson_paused,
    "easier-game": easier_game,
    "resting": resting,
    "shelf": _after(),
    "storage-full": storage_full,
    "delete": _after("ticket-junior-rummy", "delete"),
    "ticket": _after("ticket-coup"),
    "who-solves": _after("daily"),
    "damaged": _after("unreadable-damaged"),
    "family": _after("family"),
    "joining": _after("family", "join-people", "twin-mia", "twin-max"),
    "recently-deleted": recently_deleted,
    "namesake": namesake,
    "settings": _after(*_LOCKING, "shelve-coup", "minutes-20"),
    "gate": _after(*_LOCKING, "close", "family"),
    "new-person": _after("family", "new-person"),
    "install-on-an-ipad": _on(identities.IPAD_26, "install"),
    "install-elsewhere": _on(identities.FIRE, "install"),
    "safari-tab": _on(identities.IPAD_18, "game-coup", "start"),
    "about": _after("settings", "about"),
    "seat": _after("game-junior-rummy", "seat-0"),
    "who-starts": _after("game-junior-rummy", "add-seat", "person-mia", "start"),
    "pause": _after("resume-junior-rummy", "pause"),
    "house-rules-paused": house_rules_paused,
    "players": players,
    "next-rival": next_rival,
    "take-over": take_over,
    "start-again": _after("resume-junior-rummy", "pause", "start-again"),
    "naming-rules": _after("game-rummikub", "fold", "option-jokers_0", "name-rules"),
    "timer-exceptions": _after(
        "playing-mia",
        "playing-max",
        "game-rummikub",
        "rule-set-box",
        "fold",
        "exceptions",
        "option-timer_0_0",
    ),
    "log": _after("resume-junior-rummy", "pause", "log"),
    **{f"setup-{game_id}": _after(f"game-{game_id}", "fold") for game_id in GAME_IDS},
    **{f"rules-{game_id}": _after(f"game-{game_id}", "rules", "turn-1") for game_id in GAME_IDS},
    **{f"lesson-{game_id}": _after(f"game-{game_id}", "lesson") for game_id in GAME_IDS},
}
