"""Rules with a name: the standard, the box's cards, which combine, and the family's own."""

from collections.abc import Mapping
from typing import NamedTuple

from lapboard.game import AnyGame
from lapboard.options import Value, for_seats
from lapboard_ui.kit.art import picture, plain_text
from lapboard_ui.kit.html import Html, span, tag
from lapboard_ui.kit.i18n import _
from lapboard_ui.kit.widgets import button, control
from lapboard_ui.play.tabletop.box import Box
from lapboard_ui.screens.option_fields import changed_rules
from lapboard_ui.storage.lineups import Lineup
from lapboard_ui.storage.rule_sets import RuleSets

STANDARD = "standard"


class Offered(NamedTuple):
    """A card that `combines` has only the options that it changes. The others have all."""

    name: str
    line: str
    picture: str
    options: dict[str, Value]
    is_own: bool = False
    combines: bool = False


class NamedRules(NamedTuple):
    game: AnyGame
    box: Box
    lineup: Lineup
    own: RuleSets

    def offered(self) -> dict[str, Offered]:
        """With their options as they would be for those who are seated."""
        game, box, lineup = self.game, self.box, self.lineup
        standard = Offered(_(box.standard_name), _(box.standard_line), box.emblem, self._usual())
        sets = {STANDARD: standard}
        for key, each in box.rule_sets.items():
            sets[key] = Offered(
                _(each.name), _(each.line), each.picture, dict(each.options), combines=True
            )
        for rules in self.own.playable(game):
            options = lineup.reseated(game, rules.options, rules.players)
            line = " · ".join(changed_rules(game.id, options, lineup.seats)) or standard.name
            name = plain_text(rules.name)
            sets[f"own {rules.id}"] = Offered(name, line, "emoji:house-with-garden", options, True)
        return sets

    def is_in_force(self, rules: Offered) -> bool:
        """A card holds even if somebody is excepted from it."""
        chosen, seats = self.lineup.options, len(self.lineup.seats)
        if rules.combines:
            usual = {it.name: it.usual(chosen[it.name]) for it in self.game.options}
            return all(usual[name] == value for name, value in rules.options.items())
        return _are_alike(rules.options, chosen, seats)

    def is_unnamed(self) -> bool:
        usual, seats = self._usual(), len(self.lineup.seats)
        named = ({**usual, **rules.options} for rules in self.offered().values())
        return not any(_are_alike(options, self.lineup.options, seats) for options in named)

    def changes_for(self, rules: Offered) -> dict[str, Value]:
        """What a tap does. A card that is on goes off, and so does one that this contradicts."""
        usual = self._usual()
        if not rules.combines:
            return rules.options
        if self.is_in_force(rules):
            return {name: usual[name] for name in rules.options}
        undone = {
            name: usual[name]
            for card in self._cards_in_force()
            if any(rules.options.get(it, value) != value for it, value in card.options.items())
            for name in card.options
        }
        return undone | rules.options

    def follow_suggestions(self, seats_before: int) -> dict[str, Value]:
        """The changes to options that were left as suggested, for another number of seats."""
        options, suggestions = self.lineup.options, self.box.suggestions
        old, new = suggestions.get(seats_before, {}), suggestions.get(len(self.lineup.seats), {})
        chosen = {name for card in self._cards_in_force() for name in card.options}
        return {
            it.name: new.get(it.name, it.default)
            for it in self.game.options
            if it.name not in chosen and options[it.name] == old.get(it.name, it.default)
        }

    def _usual(self) -> dict[str, Value]:
        suggested = self.box.suggestions.get(len(self.lineup.seats), {})
        return self.lineup.reseated(self.game, suggested, ())

    def _cards_in_force(self) -> list[Offered]:
        return [it for it in self.offered().values() if it.combines and self.is_in_force(it)]

    def render(self) -> Html:
        cards = [self._card(key, rules) for key, rules in self.offered().items()]
        return tag("ul", cards, cls="rule-sets", aria_label=_("Rules"))

    def _card(self, key: str, rules: Offered) -> Html:
        card = control(
            "rule-set",
            picture(rules.picture, "emblem"),
            span("rule-set-words", span("field-label", rules.name), span("note", rules.line)),
            act="rule-set",
            arg=key,
            aria_pressed=self.is_in_force(rules),
        )
        remove = rules.is_own and button(
            _("Remove {name}", name=rules.name),
            "icon:x-bold",
            act="remove-rules",
            arg=key.removeprefix("own "),
            style="round quiet",
        )
        return tag("li", card, remove)


def _are_alike(one: Mapping[str, Value], other: Mapping[str, Value], seats: int) -> bool:
    return all(for_seats(one[name], seats) == for_seats(other[name], seats) for name in one)
