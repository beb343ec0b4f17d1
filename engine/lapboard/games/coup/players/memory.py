"""What an attentive player remembers of each seat: the public log, and its own examinations."""

from collections.abc import Mapping

from lapboard.log import Event

from ..rules.pieces import COPIES, DUKE, Action
from ..rules.view import View


class Dossier:
    """One seat's record.

    `story` counts its claims of each character, and `unused` holds the characters that it passed
    up a good chance to claim. Both are about its present cards, so new cards wipe them. The
    rest is about its habits, and lasts the whole game.

    All of that is public. `known` holds the cards that the seat has shown to the viewer and still
    has, and `knows` those of the viewer's that it was shown.
    """

    def __init__(self, actions: Mapping[str, Action]) -> None:
        self._actions = actions
        self.known: list[str] = []
        self.knows: list[str] = []
        self.story: dict[str, int] = {}
        self.unused: set[str] = set()
        self.chose_cards = False
        self.last_action = ""
        self.claims = 0
        self.caught = 0
        self.proved = 0
        self.overclaimed = False
        self.challenges = 0
        self.let_pass = 0
        self.believed: set[str] = set()

    def got_new_cards(self, by_choice: bool) -> None:
        self.story.clear()
        self.unused.clear()
        self.chose_cards = by_choice

    def blocks(self, verb: str) -> bool:
        """Whether the seat has claimed or shown a character that stops this action."""
        has_claimed = any(card in self.story for card in self._actions[verb].blockers)
        return has_claimed or self.surely_blocks(verb)

    def surely_blocks(self, verb: str) -> bool:
        return any(card in self.known for card in self._actions[verb].blockers)


class Memory:
    """A dossier per seat, and a count of the cards that this view can't place."""

    def __init__(self, view: View) -> None:
        self._actions = view.variant.actions
        self.seats = [Dossier(self._actions) for _ in view.hidden]
        self.quiet_turns = 0
        self._hidden = [
            count + len(lost) for count, lost in zip(view.hidden, view.lost, strict=True)
        ]
        for event in view.log:
            self._recall(event)
        for examiner, holder, card in view.sightings:
            if examiner == view.seat:
                self.seats[holder].known.append(card)
            else:
                self.seats[examiner].knows.append(card)
        face_up = sum(view.lost, ())
        self.face_up = {card: face_up.count(card) for card in view.variant.characters}
        examined = tuple(card for dossier in self.seats for card in dossier.known)
        seen = face_up + view.hand + view.drawn + examined
        self.unseen = {card: COPIES - seen.count(card) for card in view.variant.characters}

    def _recall(self, event: Event) -> None:
        assert event.seat is not None
        dossier = self.seats[event.seat]
        match event.kind:
            case "action":
                self.quiet_turns += 1
                dossier.last_action = event.detail
                if event.cards:
                    self._claimed(event.seat, event.cards[0])
                elif event.detail != "coup":
                    dossier.unused.add(DUKE)
            case "block":
                self._claimed(event.seat, event.cards[0])
            case "believed":
                for other in self._others(dossier):
                    other.let_pass += 1
                    other.believed.add(event.cards[0])
            case "unblocked":
                passed = (
                    self._others(dossier) if event.target is None else [self.seats[event.target]]
                )
                for other in passed:
                    other.unused.update(self._actions[event.detail].blockers)
            case "challenge":
                dossier.challenges += 1
            case "proved":
                dossier.proved += 1
                dossier.story.pop(event.cards[0], None)
                dossier.unused.clear()
            case "caught":
                dossier.caught += 1
                dossier.story.pop(event.cards[0], None)
                dossier.unused.add(event.cards[0])
            case "lose":
                self.quiet_turns = 0
                self._hidden[event.seat] -= 1
                dossier.story.pop(event.cards[0], None)
            case "keep":
                dossier.got_new_cards(by_choice=True)
            case "replace" if event.target is not None:
                self.seats[event.target].got_new_cards(by_choice=False)

    def _claimed(self, seat: int, card: str) -> None:
        dossier = self.seats[seat]
        dossier.claims += 1
        dossier.story[card] = dossier.story.get(card, 0) + 1
        dossier.overclaimed |= len(dossier.story) > self._hidden[seat]

    def _others(self, dossier: Dossier) -> list[Dossier]:
        return [other for other in self.seats if other is not dossier]
