"""People round a flat tablet, who choose as a computer player would and waste no touch."""

from playwright.sync_api import expect

from e2e.kit.harness import PATIENCE_MS
from e2e.kit.player import Player
from lapboard.games.coup.rules.choices import is_early_answer, targets
from lapboard.match import Match
from lapboard.move import Move
from lapboard.slices import finish

_NAMES = "(corners) => corners.map((corner) => corner.ariaLabel.toLowerCase())"
_HAS_MOVED = """(played) => JSON.parse(
  localStorage["lapboard:save:" + sessionStorage["lapboard:open"]]).moves.length > played"""


class FlatCoup:
    """Each remembers their cards from left to right, and peeks only when there is a new one."""

    def __init__(self, player: Player, level: str, everybody_answers: bool = False) -> None:
        self._everybody_answers = everybody_answers
        self._player = player
        self._level = level
        self._known: dict[int, list[str]] = {}

    def peek(self, seat: int) -> list[str]:
        player = self._player
        corners = player.page.locator(f".station:has(#seat-{seat}) .corner")
        # A proved card is away from its seat for as long as the middle shows it.
        expect(player.page.locator("#skip")).to_have_count(0, timeout=PATIENCE_MS)
        player.finger("touchStart", player.spot(f"seat-{seat}"))
        expect(corners).not_to_have_count(0, timeout=PATIENCE_MS)
        names: list[str] = corners.evaluate_all(_NAMES)
        player.finger("touchEnd")
        expect(corners).to_have_count(0)
        return names

    def peek_at_the_deal(self) -> None:
        seated = enumerate(self._player.saved().seats)
        self._known = {number: self.peek(number) for number, seat in seated if not seat.level}

    def play_to_the_end(self) -> Match:
        while not (match := self._player.match()).winners:
            self.step(match)
        return match

    def step(self, match: Match) -> None:
        people = [seat for seat in match.to_act if not self._player.saved().seats[seat].level]
        wishes = [finish(match.think(seat, self._level)) for seat in people]
        answering = people if self._everybody_answers else [match.view().turn.target]
        spoken = [it for it in wishes if it and (it.verb != "allow" or it.seat in answering)]
        if spoken:
            self.make(match, spoken[0])
        self._player.page.wait_for_function(_HAS_MOVED, arg=match.played, timeout=PATIENCE_MS)

    def make(self, match: Match, move: Move) -> None:
        player, view = self._player, match.view(move.seat)
        if move.verb in view.variant.actions:
            self._cards_of(match, move.seat)
            player.tap(f"action-{move.verb}")
            if move.args and len(targets(view, move.verb)) > 1:
                player.tap(f"target-{move.args[0]}")
        elif move.verb in ("allow", "challenge", "block"):
            self._answer(match, move)
        elif move.verb in ("return", "replace"):
            assert self.peek(move.seat)[-1] == view.shown
            player.tap(f"decide-{move.verb}")
        elif move.verb == "reveal" and (len(view.hand) == 1 or view.turn.claim.card in move.args):
            player.tap("prove")
        elif len(view.hand + view.drawn) > 1:
            self._pick(match, move)

    def _answer(self, match: Match, move: Move) -> None:
        """A target who lets the claim stand says with the same tap whether they block."""
        if move.verb == "allow" and is_early_answer(match.view(), move.seat):
            ahead = Match(match.record)
            ahead.play("* allow")
            move = finish(ahead.think(move.seat, self._level)) or move
        self._player.tap("_".join((f"{move.verb}-{move.seat}", *move.args)))

    def _cards_of(self, match: Match, seat: int) -> list[str]:
        is_new = self._player.page.locator(f"#cards-{seat} .new").count()
        if is_new or seat not in self._known or match.view(seat).drawn:
            self._known[seat] = self.peek(seat)
        return self._known[seat]

    def _pick(self, match: Match, move: Move) -> None:
        lying = self._cards_of(match, move.seat)
        picks: list[int] = []
        for card in move.args:
            picks.append(next(n for n, it in enumerate(lying) if it == card and n not in picks))
        if move.verb == "reveal":
            self._player.tap("give-in")
        self._player.tap(*(f"card-{pick}" for pick in picks))
        if move.verb != "show":
            stays = move.verb == "keep"
            self._known[move.seat] = [it for n, it in enumerate(lying) if (n in picks) == stays]
