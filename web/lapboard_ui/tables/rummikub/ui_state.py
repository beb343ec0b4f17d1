"""One viewer's turn in progress: the draft, its history, the selection and the rack's order."""

from collections.abc import Sequence
from functools import cached_property

from lapboard.games.rummikub.help import aids
from lapboard.games.rummikub.help.draft import Draft, Step
from lapboard.games.rummikub.help.rows import Ids
from lapboard.games.rummikub.help.verdict import Verdict, verdict_on
from lapboard.games.rummikub.rules.pieces import Tiles
from lapboard.games.rummikub.rules.view import View
from lapboard.log import Event
from lapboard_ui.kit.pieces import Sizes
from lapboard_ui.play.tabletop.notes import Notes
from lapboard_ui.play.tabletop.scene import Scene

from .felt.board import Board
from .felt.grid import Grid, Shape, Spot
from .felt.stills import Still, as_everybody_saw, places_note, tiles_note
from .rack.order import RackOrder
from .rack.slots import Rack, RackShape, Slot

_MOST_STEPS = 200
_DRAWER = "turn:drawer"


class UiState:
    """`start` is the public table. The draft on `board` is its viewer's secret."""

    def __init__(
        self, notes: Notes, size_of: Sizes, scene: Scene[View], previous: "UiState | None"
    ) -> None:
        self._notes = notes
        self.size_of = size_of
        self.view = view = scene.view
        self.played = scene.played
        self._has_unasked_help = scene.shows.unasked_help
        self.start_draws: Sequence[Event] | None = previous.start_draws if previous else None
        """While the players draw for the start, the tiles that have been drawn."""
        self.selection: Ids = ()
        self.followers: Ids = ()
        """The group on the rack that comes along if the lifted tile is dragged to the felt."""
        self.rival: Board | None = None
        """The table while a computer player's turn is acted out."""
        self.last_acted: Board | None = None
        self.recap: Still | None = None
        """While the turns since somebody's last are shown again."""
        self.recapped_for: int | None = None
        self.showing_hint = False
        self.nudged = False
        self.spent_hint_step = 0
        """The player has acted since this step of a hint, so its words give way to the prompt."""
        self._verdict: tuple[object, Verdict] | None = None
        self._fresh: tuple[int | None, set[int]] | None = None
        draft = Draft.begin(view)
        self._order = RackOrder(notes, draft, melds_first=scene.help == "full")
        if previous:
            self.start = previous._board_for(draft)
        else:
            self.start = Board.from_note(draft, notes.get("table"), self.shape)
        self.board = self.start
        self.just_moved: tuple[str, ...] = (
            previous._moved_keys() if previous and not scene.shows.controls else ()
        )
        """In the coach, the keys of the tiles that the move laid or took elsewhere."""
        self._history: list[str] = []
        if self.on_turn:
            self._take_up_draft()
        if previous and previous.view.seat == view.seat and not previous.on_turn:
            held = (self.tile_named(previous.board.keys[tile]) for tile in previous.selection)
            self.selection = tuple(tile for tile in held if tile is not None and tile in draft.own)

    @property
    def on_turn(self) -> bool:
        return self.view.seat is not None and self.view.turn == self.view.seat

    @property
    def drawer(self) -> int | None:
        """The person who has drawn, and has yet to pass the device on."""
        return self._notes.number(_DRAWER)

    def note_drawer(self, seat: int | None) -> None:
        self._notes.keep({_DRAWER: "" if seat is None else str(seat)})

    @property
    def draft(self) -> Draft:
        return self.board.draft

    @property
    def shown(self) -> Board:
        return self.rival or self.board

    @property
    def shape(self) -> Shape:
        return Shape.of(self.size_of("felt"))

    @property
    def grid(self) -> Grid:
        """Of the table that is shown."""
        return self.shown.home.fitted(self.shape)

    @property
    def rack(self) -> Rack:
        """A laid tile keeps its slot, for when it comes back."""
        return self._order.on(self._rack_shape)

    @property
    def rack_melds(self) -> list[Ids]:
        groups = self.rack.without(self.draft.laid).groups()
        return [group for group in groups if aids.is_meld(self.draft.cards_of(group))]

    @property
    def verdict(self) -> Verdict:
        """Of the table that is shown."""
        draft = self.shown.draft
        if self._verdict is None or self._verdict[0] is not draft:
            self._verdict = (draft, verdict_on(draft))
        return self._verdict[1]

    @property
    def untouched(self) -> bool:
        return self.draft.rows == self.start.draft.rows

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def fresh_for(self, seat: int | None) -> set[int]:
        if self._fresh is None or self._fresh[0] != seat:
            self._fresh = (
                seat,
                set() if seat is None else aids.fresh_tiles(self.start.draft, seat),
            )
        return self._fresh[1]

    @cached_property
    def playable(self) -> Tiles:
        """None in a puzzle, where laying one of them may be the wrong way."""
        return aids.playable_tiles(self.view) if self._has_unasked_help else ()

    def tile_named(self, key: str) -> int | None:
        return self.board.keys.index(key) if key in self.board.keys else None

    def move(self, step: Step, where: Spot | Slot | None = None, joined: bool = False) -> None:
        """Make a step or raise its refusal. A `joined` one is undone with the step before."""
        before, self.selection = self.board, ()
        self.board = before.moved(step, self.shape, where if isinstance(where, Spot) else None)
        if isinstance(where, Slot):
            self._order.keep(self.rack.moved(step.tiles, where, self.draft.laid), self._rack_shape)
        if self.draft.rows != before.draft.rows:
            if not joined:
                self._remember(before)
            self._keep_draft()

    def undo(self) -> None:
        if self._history:
            self._go_back_to(self._board_in(self._history.pop()) or self.start)

    def put_back(self) -> None:
        self._remember(self.board)
        self._go_back_to(self.start)

    def sort(self, how: str) -> None:
        self._order.sort(how, self._rack_shape)

    def keep_rack(self, leaving: Ids = ()) -> None:
        """As a turn ends, so that what is laid or drawn moves no other tile."""
        self._order.write(self.rack.without(leaving))

    def keep_table(self, left_by: int | None) -> None:
        """A deal's table is where every seat's next recap starts."""
        places = self.start.to_note()
        seats = range(len(self.view.seen)) if left_by is None else (left_by,)
        self._notes.keep(dict.fromkeys(("table", *map(places_note, seats)), places))

    def keep_built(self) -> None:
        """As a turn ends, for those who will see it again."""
        self._notes.keep({tiles_note(self.view.seat or 0): as_everybody_saw(self.draft)})

    def select(self, tile: int) -> None:
        """Pick up this tile alone, or raise why it must stay."""
        self.draft.check_lift((tile,))
        self.selection = (tile,)

    def _moved_keys(self) -> tuple[str, ...]:
        stayed = {(row.id, tile) for row in self.start.draft.rows for tile in row.tiles}
        lying = ((row.id, tile) for row in self.draft.rows for tile in row.tiles)
        return tuple(self.board.keys[tile] for row, tile in lying if (row, tile) not in stayed)

    def _take_up_draft(self) -> None:
        """After a pause or a reload. Without its steps, Undo leads straight to the start."""
        self.board = self._board_in(self._notes.get("turn:draft")) or self.start
        self._history = self._notes.get("turn:undo").splitlines()
        if not self._history and not self.untouched:
            self._remember(self.start)

    def _board_in(self, note: str) -> Board | None:
        rows, _bar, places = note.partition("|")
        draft = self.start.draft.restored(rows)
        if draft.rows == self.start.draft.rows:
            return None
        return Board.from_note(draft, places, self.shape, self.start.keys)

    def _remember(self, board: Board) -> None:
        self._history.append(_note_of(board))
        # The first step stays, so that Undo always leads back to the start.
        del self._history[1:-_MOST_STEPS]

    def _go_back_to(self, board: Board) -> None:
        self.board = board
        self.selection = ()
        self._keep_draft()

    def _board_for(self, draft: Draft) -> Board:
        boards = [self.board, self.last_acted] if draft.view.table != self.view.table else []
        before = next((board for board in boards if board and board.shows(draft)), self.start)
        same_rack = (self.view.seat, len(self.view.sheet)) == (
            draft.view.seat,
            len(draft.view.sheet),
        )
        rack_keys = (
            [self.board.keys[tile] for tile in self._tiles_that_stay(draft)] if same_rack else []
        )
        return before.followed_by(draft, self.shape, rack_keys, fresh_eyes=not same_rack)

    def _keep_draft(self) -> None:
        self._notes.keep(
            {"turn:draft": _note_of(self.board), "turn:undo": "\n".join(self._history)}
        )

    def _tiles_that_stay(self, draft: Draft) -> list[int]:
        """Oldest first, which is how the next turn tells twins apart."""
        gone = self.draft.laid if len(draft.own) < len(self.draft.own) else ()
        return [tile for tile in self.draft.own if tile not in gone]

    @property
    def _rack_shape(self) -> RackShape:
        return RackShape.of(self.size_of("rack"))


def _note_of(board: Board) -> str:
    return f"{board.draft.to_note()}|{board.to_note()}"
