"""The rules that a family has saved under a name."""

from collections.abc import Iterator
from contextlib import suppress

from lapboard.errors import Refusal
from lapboard.files.edited import RULE_SET, OwnRules, revision_after
from lapboard.game import AnyGame
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.records import Records
from lapboard_ui.storage.removals import Removals
from lapboard_ui.storage.store import Store


class RuleSets:
    def __init__(self, store: Store, removals: Removals) -> None:
        self._store = store
        self._removals = removals
        self.records = Records(store, "rule-set:", OwnRules.from_json)

    def playable(self, game: AnyGame) -> Iterator[OwnRules]:
        """One with an option from a newer version stays stored, but is not offered."""
        for rules in self.records.all():
            if rules.game == game.id and not self._removals.of(RULE_SET, rules.id):
                joins = self._removals.joins()
                with suppress(Refusal):
                    game.variant(rules.options)
                    yield rules._replace(players=tuple(joins.get(it, it) for it in rules.players))

    def named(self, game: AnyGame, name: str) -> OwnRules | None:
        alike = (each for each in self.playable(game) if each.name.casefold() == name.casefold())
        return next(alike, None)

    def keep(self, game: AnyGame, name: str, lineup: Lineup) -> None:
        """It replaces a set of the same name."""
        earlier = self.named(game, name)
        rules_id = earlier.id if earlier else self._store.new_id()
        revision = revision_after(earlier, self._store.now())
        options = dict(lineup.options)
        self.records.add(OwnRules(rules_id, game.id, name, options, lineup.players, revision))

    def remove(self, rules_id: str) -> None:
        self._removals.add(RULE_SET, rules_id)
