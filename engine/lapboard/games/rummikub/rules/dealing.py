"""How a round begins: from a shuffle, or from a given position."""

from lapboard.errors import Refusal
from lapboard.log import Event, Log
from lapboard.melds import JOKER
from lapboard.position import Position, unnamed_cards
from lapboard.rng import Rng

from .pieces import MELDS, NUMBER, RACK_SIZE, THIRD_COPY_FROM, Table, Tiles, full_set, tiles_of
from .state import State
from .variant import Variant


def first_round(seats: int, variant: Variant, seed: int, first: int | None) -> State:
    rng = Rng(seed)
    log = Log()
    if first is None:
        first, draws = draw_for_start(seats, rng.shuffled(full_set(variant.jokers, seats)))
        log = log.add(*draws)
    return _dealt(seats, variant, rng, first, log.add(Event("deal", first, amount=1)))


def next_round(state: State) -> State:
    seats = len(state.racks)
    starter = (state.starter + 1) % seats
    log = state.log.add(Event("deal", starter, amount=len(state.sheet) + 1))
    dealt = _dealt(seats, state.variant, Rng(state.seed), starter, log)
    return dealt._replace(sheet=state.sheet, round_winners=state.round_winners)


def draw_for_start(seats: int, pile: list[str]) -> tuple[int, list[Event]]:
    """Who draws the highest number from the end of `pile`, and every tile drawn on the way."""
    events = []
    drawing = list(range(seats))
    while len(drawing) > 1:
        numbers: dict[int, int] = {}
        for seat in drawing:
            while seat not in numbers:
                tile = pile.pop()
                events.append(Event("start-draw", seat, (tile,)))
                if tile != JOKER:
                    numbers[seat] = NUMBER[tile]
        drawing = [seat for seat in drawing if numbers[seat] == max(numbers.values())]
    return drawing[0], events


def read_table(position: Position) -> Table:
    return tuple(MELDS.checked(meld) for meld in position.piles("table"))


def unnamed_tiles(named: Tiles, seats: int, variant: Variant) -> Tiles:
    """The rest of the set. Refuses tiles that a game of this many seats does not have."""
    if seats < THIRD_COPY_FROM:
        for face in MELDS.faces:
            if named.count(face) == 3:
                raise Refusal(
                    "too-many-copies",
                    "too many copies of '{card}': a third copy needs 5 or 6 players, not {seats}",
                    card=face,
                    seats=seats,
                )
    return unnamed_cards(full_set(variant.jokers, seats), named)


def arranged(setup: Position, seats: int, variant: Variant, seed: int) -> State:
    racks = setup.piles("hands", seats)
    table = read_table(setup)
    pool = setup.pile("pool")
    rest = unnamed_tiles((*tiles_of(racks), *pool, *tiles_of(table)), seats, variant)
    rng = Rng(seed)
    if not setup.flag("pool_ends"):
        pool += tuple(rng.shuffled(rest))
    start = _start(variant, rng.seed, racks, pool, setup.seat("first", seats), Log())
    return start._replace(table=table, seen=(table,) * seats, opened=setup.flags("opened", seats))


def _dealt(seats: int, variant: Variant, rng: Rng, starter: int, log: Log) -> State:
    tiles = tuple(rng.shuffled(full_set(variant.jokers, seats)))
    racks = tuple(tiles[seat * RACK_SIZE : (seat + 1) * RACK_SIZE] for seat in range(seats))
    return _start(variant, rng.seed, racks, tiles[seats * RACK_SIZE :], starter, log)


def _start(
    variant: Variant, seed: int, racks: tuple[Tiles, ...], pool: Tiles, starter: int, log: Log
) -> State:
    seats = len(racks)
    return State(
        variant=variant,
        seed=seed,
        racks=racks,
        pool=pool,
        table=(),
        opened=(False,) * seats,
        starter=starter,
        turn=starter,
        drawn=((),) * seats,
        seen=((),) * seats,
        log=log,
    )
