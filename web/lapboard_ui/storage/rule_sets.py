"""The rules that a family has saved under a name."""

from collections.abc import Iterator
from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.files.backup import OwnRules
from lapboard.game import AnyGame
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.store import Store

KEY = "rules:"


class RuleSets:
    def __init__(self, store: Store) -> None:
        self._store = store

    def stored(self) -> Iterator[OwnRules]:
        for rules_id in self._store.names(KEY):
            with suppress(Refusal):
                yield OwnRules.from_json(self._store.read_object(KEY + rules_id))

    def playable(self, game: AnyGame) -> Iterator[OwnRules]:
        """One with an option from a newer version stays stored, but is not offered."""
        for rules in self.stored():
            if rules.game == game.id:
                with suppress(Refusal):
                    game.variant(rules.options)
                    yield rules

    def named(self, game: AnyGame, name: str) -> OwnRules | None:
        alike = (each for each in self.playable(game) if each.name.casefold() == name.casefold())
        return next(alike, None)

    def keep(self, game: AnyGame, name: str, lineup: Lineup) -> None:
        """It replaces a set of the same name."""
        earlier = self.named(game, name)
        rules_id = earlier.id if earlier else self._store.new_id()
        rules = OwnRules(rules_id, game.id, name, lineup.options, lineup.players)
        self._store.write(KEY + rules_id, rules.to_json())

    def remove(self, rules_id: str) -> None:
        self._store.remove(KEY + rules_id)
