"""Sparring partners: close copies of the engine's fixed styles, for many games at once."""

from collections.abc import Sequence

from lapboard.games.coup.players.candidates import ALLOW, CHALLENGE, FIRST_BLOCK, FIRST_HAND, VERBS
from lapboard.games.coup.players.styles import STALEMATE_TURNS, Style
from lapboard.games.coup.rules.pieces import CHARACTERS

from . import codes as c
from .codes import BIT, Array, bits, np
from .odds import Odds
from .sight import Sight, by_option, threats

# So steep that the softmax takes the first choice, and a threat only settles the target.
_LIKING = 1000
_PER_THREAT = 20


class Habits:
    """`seated` holds a place in `styles` by seat and game."""

    def __init__(self, styles: Sequence[Style], seated: Array) -> None:
        self._seated = seated
        self._likings = np.array([_likings(style) for style in styles]).T
        self._habits = {
            name: np.array([getattr(style, name) for style in styles])
            for name in Style._fields
            if not isinstance(Style._field_defaults[name], tuple)
        }
        self._habits["bluffs"] = c.small([c.card_set(style.bluffs) for style in styles])
        self._habits["doubts"] = c.small([c.card_set(style.doubts) for style in styles])

    def __call__(self, sight: Sight) -> Odds:
        games = sight.games
        style = self._seated[games.mover, games.number]
        habits = {name: values[style] for name, values in self._habits.items()}
        rolls = games.random.random((len(c.CARDS) + 1, sight.count))[:, sight.owner]
        wanted = by_option(_would_claim(sight, habits, rolls[1:]))
        wanted[FIRST_BLOCK:FIRST_HAND] |= sight.faces_last_loss & (habits["last_stand"] != "")
        wanted[CHALLENGE] = _doubts(sight, habits, rolls[0])
        wanted[:ALLOW] &= _is_promising(sight)
        odds = Odds(sight.owner, sight.narrowed(sight.legal(), wanted).T)
        column, option = odds.column, odds.option
        is_true_block = (option >= FIRST_BLOCK) & (option < FIRST_HAND)
        is_true_block &= sight.held[column] >> np.maximum(option - FIRST_BLOCK, 0) & 1 > 0
        scores = _LIKING * (self._likings[option, style[column]] + is_true_block)
        return odds.weigh(scores + _PER_THREAT * sight.theirs(threats(games))[column])


def _likings(style: Style) -> list[float]:
    order = [*style.actions, "income"]
    actions = [-order.index(verb) if verb in order else -len(order) for verb in VERBS]
    worth = np.array([len(CHARACTERS) - style.favourites.index(card) for card in CHARACTERS])
    answers = [0, *[1] * (FIRST_HAND - CHALLENGE)]
    return [*actions, *answers, *(worth @ bits(c.HELD))]


def _would_claim(sight: Sight, habits: dict[str, Array], rolls: Array) -> Array:
    story = sight.mine(sight.games.story)
    breaks_story = (c.MEMBERS[story] >= sight.size) | bits(sight.mine(sight.games.unused))
    starts = (rolls < habits["bluff_rate"]) & ~(habits["keeps_story"] & breaks_story)
    bluffs = bits(habits["bluffs"]) & sight.may_claim & (bits(story) | starts)
    return bits(sight.held) | bluffs


def _is_promising(sight: Sight) -> Array:
    games = sight.games
    last_action = sight.mine(games.last_action)
    blocks = sight.theirs(games.story) | sight.known
    promising = blocks & c.BLOCKERS[:ALLOW, None] == 0
    promising[c.AID] = sight.of_any_rival(games.story | sight.all_known) & BIT[c.DUKE] == 0
    promising[c.EXCHANGE] = last_action != c.EXCHANGE
    promising[c.EXAMINE] = (last_action < c.EXCHANGE) & (sight.known == 0)
    promising &= games.quiet_turns < STALEMATE_TURNS
    promising[[c.INCOME, c.COUP]] = True
    return promising


def _doubts(sight: Sight, habits: dict[str, Array], roll: Array) -> Array:
    games = sight.games
    chance = sight.chance_claim_is_true()
    is_action = games.phase == c.DOUBTING
    pays_for_coup = sight.theirs(games.coins) + c.GAIN[games.action] >= c.COST[c.COUP]
    strikes_first = (sight.mine(games.coins) >= c.COST[c.COUP]) & (sight.rival_size == 1)
    overclaims = c.MEMBERS[sight.theirs(games.story)] > sight.rival_size
    is_involved = sight.is_target | (games.actor == games.mover) | (c.MEMBERS[games.living] == 2)
    stand = habits["last_stand"]
    reasons = (
        (sight.is_certain_lie, True),
        (sight.is_known_truth, False),
        ((habits["doubts"] & BIT[sight.doubted] > 0) & (roll < habits["doubt_rate"]), True),
        (~is_involved | (is_action & sight.holds_blocker), False),
        (
            is_action & sight.faces_last_loss & (stand != ""),
            (stand == "challenge") | ((stand == "either") & (chance < 0.6)),
        ),
        (
            is_action & habits["stops_winner"] & (sight.size == 1) & pays_for_coup & ~strikes_first,
            True,
        ),
        (~is_action & habits["doubts_blocks"], True),
        (habits["doubts_overclaims"] & overclaims, True),
    )
    return np.select(*zip(*reasons, strict=True), default=chance < habits["doubts_below"])
