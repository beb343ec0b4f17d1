"""How a round begins: from a shuffle, or from a given position."""

from lapboard.log import Event, Log
from lapboard.melds import JOKER
from lapboard.position import Position, unnamed_cards
from lapboard.rng import Rng

from .pieces import MELDS, NUMBER, RACK_SIZE, Table, Tiles, full_set, tiles_of
from .state import State
from .variant import Variant


def first_round(seats: int, variant: Variant, seed: int, first: int | None) -> State:
    rng = Rng(seed)
    log = Log()
    if first is None:
        first, draws = draw_for_start(seats, rng.shuffled(full_set(variant.jokers)))
        log = log.add(*draws)
    return _dealt(seats, variant, rng, first, log.add(Event("deal", first, amount=1)))


def next_round(state: State) -> State:
    seats = len(state.racks)
    starter = (state.starter + 1) % seats
    log = state.log.add(Event("deal", starter, amount=len(state.sheet) + 1))
    return _dealt(seats, state.variant, Rng(state.seed), starter, log)._replace(sheet=state.sheet)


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


def arranged(setup: Position, seats: int, variant: Variant, seed: int) -> State:
    racks = setup.piles("hands", seats)
    table = read_table(setup)
    pool = setup.pile("pool")
    rest = unnamed_cards(full_set(variant.jokers), (*tiles_of(racks), *pool, *tiles_of(table)))
    rng = Rng(seed)
    if not setup.flag("pool_ends"):
        pool += tuple(rng.shuffled(rest))
    start = _start(variant, rng.seed, racks, pool, setup.seat("first", seats), Log())
    return start._replace(table=table, seen=(table,) * seats, opened=setup.flags("opened", seats))


def _dealt(seats: int, variant: Variant, rng: Rng, starter: int, log: Log) -> State:
    tiles = tuple(rng.shuffled(full_set(variant.jokers)))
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
        drawn=(None,) * seats,
        seen=((),) * seats,
        log=log,
    )
