"""One viewer's turn in progress: the draft, its history, the selection and the rack's order."""

from collections.abc import Mapping
from functools import cached_property

from lapboard.games.rummikub import rack
from lapboard.games.rummikub.draft import Draft, Step
from lapboard.games.rummikub.review import Review, review
from lapboard.games.rummikub.rows import Ids
from lapboard.games.rummikub.state import View
from lapboard.games.rummikub.tiles import Tiles
from lapboard_ui.table import Host
from lapboard_ui.tables.rummikub.board import Board
from lapboard_ui.tables.rummikub.layout import Spot

_SORTS = {"runs": rack.by_runs, "groups": rack.by_groups}
_MOST_STEPS = 200


class Desk:
    """`start` is the public table. The draft on `board` is its viewer's secret."""

    def __init__(self, host: Host, view: View, previous: "Desk | None") -> None:
        self._host = host
        self.view = view
        self.selection: Ids = ()
        self.rival: Board | None = None
        """The table while a computer player's turn is acted out."""
        self.last_acted: Board | None = None
        self.showing_hint = False
        self.nudged = False
        self.spent_hint_step = 0
        """The player has acted since this step of a hint, so its words give way to the prompt."""
        self._review: tuple[object, Review] | None = None
        draft = Draft.begin(view, self._rack_order())
        if previous:
            self.start = previous._lead_to(draft)
        else:
            self.start = Board.from_note(draft, host.note("table"))
        self.board = self.start
        self._history: list[str] = []
        if self.on_turn:
            self._take_up_draft()

    @property
    def on_turn(self) -> bool:
        return self.view.seat is not None and self.view.turn == self.view.seat

    @property
    def draft(self) -> Draft:
        return self.board.draft

    @property
    def shown(self) -> Board:
        return self.rival or self.board

    @property
    def review(self) -> Review:
        """Of the table that is shown."""
        draft = self.shown.draft
        if self._review is None or self._review[0] is not draft:
            self._review = (draft, review(draft))
        return self._review[1]

    @property
    def untouched(self) -> bool:
        return self.draft.rows == self.start.draft.rows

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    @cached_property
    def fresh(self) -> set[int]:
        return rack.fresh_tiles(self.start.draft)

    @cached_property
    def playable(self) -> Tiles:
        return rack.playable_tiles(self.view)

    @property
    def sorted_by(self) -> str:
        return self._rack_note() if self._rack_note() in _SORTS else ""

    def tile_named(self, key: str) -> int | None:
        return self.board.keys.index(key) if key in self.board.keys else None

    def move(
        self, step: Step, spots: Mapping[str, Spot] | None = None, joined: bool = False
    ) -> None:
        """Make a step or raise its refusal. A `joined` one is undone with the step before."""
        before, self.selection = self.board, ()
        self.board = before.moved(step, spots)
        if self.draft.own != before.draft.own:
            self._keep_rack(" ".join(self.draft.cards_of(self.draft.own)))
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
        if how in _SORTS:
            self._keep_rack(how)
            order = _SORTS[how](self.view.rack)
            self.board = self.board._replace(draft=self.draft.ordered(order))

    def forget_laid_places(self) -> None:
        """At the end of a turn, so that a twin drawn later goes to the end of the rack."""
        if self._rack_note() and not self.sorted_by:
            self._keep_rack(" ".join(self.draft.cards_of(self.draft.rack)))

    def keep_table(self) -> None:
        """A turn is over, and so is its draft."""
        self._host.keep_notes({"table": self.start.to_note(), "draft": "", "undo": ""})

    def select(self, tile: int) -> None:
        """Pick up this tile alone, or raise why it must stay."""
        self.draft.check_lift((tile,))
        self.selection = (tile,)

    def _take_up_draft(self) -> None:
        """After a pause or a reload. An older save has the draft without its steps."""
        self.board = self._board_in(self._host.note("draft")) or self.start
        this_turn = f"{len(self.view.log)},", f"{len(self.view.log)}|"
        steps = self._host.note("undo").split("\n")
        self._history = [step for step in steps if step.startswith(this_turn)]
        if not self._history and not self.untouched:
            self._remember(self.start)

    def _board_in(self, note: str) -> Board | None:
        rows, _bar, places = note.partition("|")
        draft = self.start.draft.restored(rows)
        if draft.rows == self.start.draft.rows:
            return None
        return Board.from_note(draft, places, self.start.keys)

    def _remember(self, board: Board) -> None:
        self._history.append(_note_of(board))
        # The first step stays, so that Undo always leads back to the start.
        del self._history[1:-_MOST_STEPS]

    def _go_back_to(self, board: Board) -> None:
        self.board = board._replace(draft=board.draft._replace(own=self.draft.own))
        self.selection = ()
        self._keep_draft()

    def _lead_to(self, draft: Draft) -> Board:
        boards = [self.board, self.last_acted] if draft.view.table != self.view.table else []
        before = next((board for board in boards if board and board.shows(draft)), self.start)
        same_rack = (self.view.seat, len(self.view.sheet)) == (
            draft.view.seat,
            len(draft.view.sheet),
        )
        rack_keys = [self.board.keys[tile] for tile in self.draft.own] if same_rack else []
        return before.followed_by(draft, rack_keys, fresh_eyes=not same_rack)

    def _keep_draft(self) -> None:
        self._host.keep_notes({"draft": _note_of(self.board), "undo": "\n".join(self._history)})

    def _keep_rack(self, order: str) -> None:
        self._host.keep_notes({f"rack-{self.view.seat}": f"{self._round()}:{order}"})

    def _round(self) -> int:
        return len(self.view.sheet) - (self.view.turn is None)

    def _rack_note(self) -> str:
        """A way to sort lasts for the match, an order made by hand for its round."""
        made_in, _colon, order = self._host.note(f"rack-{self.view.seat}").partition(":")
        return order if order in _SORTS or made_in == str(self._round()) else ""

    def _rack_order(self) -> Tiles:
        note, view = self._rack_note(), self.view
        if note and note not in _SORTS:
            return tuple(note.split())
        if not note and self._host.scene.help == "full":
            return rack.melds_first(view)
        # The tile just drawn waits at the end for one turn.
        return _SORTS[note or "runs"](view.rack[:-1] if view.drawn else view.rack)


def _note_of(board: Board) -> str:
    return f"{board.draft.to_note()}|{board.to_note()}"
