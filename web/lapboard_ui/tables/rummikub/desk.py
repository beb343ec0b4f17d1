"""One viewer's turn in progress: the draft, its history, the selection and the rack's order."""

from collections.abc import Mapping
from functools import cached_property

from lapboard.games.rummikub.help import aids
from lapboard.games.rummikub.help.draft import Draft, Step
from lapboard.games.rummikub.help.rows import Ids
from lapboard.games.rummikub.help.verdict import Verdict, verdict_on
from lapboard.games.rummikub.rules.pieces import Tiles
from lapboard.games.rummikub.rules.view import View
from lapboard.move import small_number
from lapboard_ui.play.tabletop.notes import Notes
from lapboard_ui.play.tabletop.scene import Scene

from .felt.board import Board
from .felt.grid import Spot

_SORTS = {"runs": aids.by_runs, "groups": aids.by_groups}
_MOST_STEPS = 200
_CLOCK_SAVED_EVERY = 3


class Desk:
    """`start` is the public table. The draft on `board` is its viewer's secret."""

    def __init__(self, notes: Notes, scene: Scene[View], previous: "Desk | None") -> None:
        self._notes = notes
        self._help = scene.help
        self.view = view = scene.view
        self.played = scene.played
        timer = view.variant.timer
        self.seconds = min(small_number(notes.get("turn:clock")) or timer, timer)
        """What is left of the turn. It is kept in the save, so that a reload wins no time."""
        self.selection: Ids = ()
        self.rival: Board | None = None
        """The table while a computer player's turn is acted out."""
        self.last_acted: Board | None = None
        self.showing_hint = False
        self.nudged = False
        self.spent_hint_step = 0
        """The player has acted since this step of a hint, so its words give way to the prompt."""
        self._verdict: tuple[object, Verdict] | None = None
        draft = Draft.begin(view, self._rack_order())
        if previous:
            self.start = previous._lead_to(draft)
        else:
            self.start = Board.from_note(draft, notes.get("table"))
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

    @cached_property
    def fresh(self) -> set[int]:
        return aids.fresh_tiles(self.start.draft)

    @cached_property
    def playable(self) -> Tiles:
        return aids.playable_tiles(self.view)

    @property
    def sorted_by(self) -> str:
        return self._rack_note() if self._rack_note() in _SORTS else ""

    def tick(self) -> int:
        self.seconds -= 1
        if self.seconds % _CLOCK_SAVED_EVERY == 1:
            self._notes.keep({"turn:clock": str(self.seconds)})
        return self.seconds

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
        self._notes.keep({"table": self.start.to_note()})

    def select(self, tile: int) -> None:
        """Pick up this tile alone, or raise why it must stay."""
        self.draft.check_lift((tile,))
        self.selection = (tile,)

    def _take_up_draft(self) -> None:
        """After a pause or a reload. An older save has the draft without its steps."""
        self.board = self._board_in(self._notes.get("turn:draft")) or self.start
        self._history = self._notes.get("turn:undo").splitlines()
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
        self._notes.keep(
            {"turn:draft": _note_of(self.board), "turn:undo": "\n".join(self._history)}
        )

    def _keep_rack(self, order: str) -> None:
        self._notes.keep({f"rack-{self.view.seat}": f"{self._round()}:{order}"})

    def _round(self) -> int:
        return len(self.view.sheet) - (self.view.turn is None)

    def _rack_note(self) -> str:
        """A way to sort lasts for the match, an order made by hand for its round."""
        made_in, _colon, order = self._notes.get(f"rack-{self.view.seat}").partition(":")
        return order if order in _SORTS or made_in == str(self._round()) else ""

    def _rack_order(self) -> Tiles:
        note, view = self._rack_note(), self.view
        if note and note not in _SORTS:
            return tuple(note.split())
        if not note and self._help == "full":
            return aids.melds_first(view)
        # The tile just drawn waits at the end for one turn.
        return _SORTS[note or "runs"](view.rack[:-1] if view.drawn else view.rack)


def _note_of(board: Board) -> str:
    return f"{board.draft.to_note()}|{board.to_note()}"
