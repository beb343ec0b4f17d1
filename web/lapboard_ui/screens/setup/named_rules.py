"""Whole sets of rules to choose from: the standard, the box's others, and the family's own."""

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
    name: str
    line: str
    picture: str
    options: dict[str, Value]
    is_own: bool = False


class NamedRules(NamedTuple):
    game: AnyGame
    box: Box
    lineup: Lineup
    own: RuleSets

    def offered(self) -> dict[str, Offered]:
        """With their options as they would be for those who are seated."""
        game, box, lineup = self.game, self.box, self.lineup
        suggested = box.suggestions.get(len(lineup.seats), {})
        usual = lineup.reseated(game, suggested, ())
        sets = {STANDARD: Offered(_("Standard"), _(box.standard_line), box.emblem, usual)}
        for key, each in box.rule_sets.items():
            sets[key] = Offered(_(each.name), _(each.line), each.picture, {**usual, **each.options})
        for rules in self.own.playable(game):
            options = lineup.reseated(game, rules.options, rules.players)
            line = " · ".join(changed_rules(game.id, options, lineup.seats)) or _("Standard")
            name = plain_text(rules.name)
            sets[f"own {rules.id}"] = Offered(name, line, "emoji:house-with-garden", options, True)
        return sets

    def is_in_force(self, rules: Offered) -> bool:
        seats = len(self.lineup.seats)
        return all(
            for_seats(value, seats) == for_seats(self.lineup.options[name], seats)
            for name, value in rules.options.items()
        )

    def is_unnamed(self) -> bool:
        return not any(map(self.is_in_force, self.offered().values()))

    def follow_suggestions(self, seats_before: int) -> None:
        """An option that was left as suggested changes with the number of seats."""
        options, suggestions = self.lineup.options, self.box.suggestions
        old, new = suggestions.get(seats_before, {}), suggestions.get(len(self.lineup.seats), {})
        for option in self.game.options:
            if options[option.name] == old.get(option.name, option.default):
                options[option.name] = new.get(option.name, option.default)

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
