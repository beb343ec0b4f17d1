"""Many games with the same seats and rules, and what `Memory` would hold about each."""

from copy import copy

from lapboard.games.coup.rules.pieces import COPIES, HAND_SIZE, STARTING_COINS

from .codes import ACTING, CARDS, COUNTS, NONE, WITH, Array, np


class Games:
    """The last axis of every array is the game. The Court is whatever is nowhere else."""

    def __init__(self, count: int, seats: int, inquisitor: bool, random: Array) -> None:
        def filled(*shape: int, value: int = 0) -> Array:
            return np.full((*shape, count), value, dtype=np.int16)

        self.seats = seats
        self.inquisitor = inquisitor
        self.random = random
        self.number = np.arange(count)
        """Which game each was at the start, however many have been dropped since."""

        self.hand = filled(seats)
        self.coins = filled(seats, value=STARTING_COINS)
        self.lost = filled(seats)
        self.face_up = filled(len(CARDS))
        self.drawn = filled()
        self.living = filled(value=2**seats - 1)
        self.known = filled(seats, seats)
        """By examiner and holder."""

        self.phase = filled(value=ACTING)
        self.actor = random.integers(seats, size=count).astype(np.int16)
        self.mover = self.actor.copy()
        self.action = filled(value=NONE)
        self.target = filled(value=NONE)
        self.claimant = filled(value=NONE)
        self.claimed = filled(value=NONE)
        self.challenger = filled(value=NONE)
        self.is_blocked = filled()
        self.lost_challenge = filled()

        self.quiet_turns = filled()
        self.story = filled(seats)
        self.repeated = filled(seats)
        self.unused = filled(seats)
        self.believed = filled(seats)
        self.last_action = filled(seats, value=NONE)
        self.chose_cards = filled(seats)
        self.claims = filled(seats)
        self.caught = filled(seats)
        self.proved = filled(seats)
        self.overclaimed = filled(seats)
        self.challenges = filled(seats)
        self.let_pass = filled(seats)

        for seat in list(range(seats)) * HAND_SIZE:
            self.hand[seat] = WITH[self.hand[seat], self.top_card(self.number)]

    def __len__(self) -> int:
        return len(self.number)

    def take(self, chosen: Array) -> "Games":
        """A copy of the games at these places, which may repeat."""
        taken = copy(self)
        for name, values in vars(self).items():
            if isinstance(values, np.ndarray):
                setattr(taken, name, values.take(chosen, axis=-1))
        return taken

    def court(self, at: Array) -> Array:
        """A row for each character, with its copies in the Court."""
        held = COUNTS[:, self.hand[:, at]].sum(1) + COUNTS[:, self.drawn[at]]
        return COPIES - self.face_up[:, at] - held

    def top_card(self, at: Array) -> Array:
        return pick(self.court(at), self.random)


def pick(weights: Array, random: Array) -> Array:
    """For each column a row, drawn by weight."""
    totals = weights.cumsum(0)
    return (totals <= random.random(weights.shape[1]) * totals[-1]).sum(0)
