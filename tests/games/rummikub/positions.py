"""Short ways to write and to generate positions."""

from lapboard import Match, Record
from lapboard.games.rummikub.help.draft import Draft
from lapboard.games.rummikub.rules.pieces import written_melds


def table_of(text):
    return written_melds(text.split()) if text else ()


def match_of(table, rack, opened=True, other="y13", options=None, **setup):
    melds = [" ".join(meld) for meld in table_of(table)]
    setup = {"hands": [rack, other], "table": melds, "opened": [opened, True], **setup}
    return Match(Record("rummikub", options=options or {}, setup=setup))


def draft_of(table, rack, opened=True, **options):
    return Draft.begin(match_of(table, rack, opened, options=options).view(0))


def shown(draft):
    return ", ".join(" ".join(draft.cards_of(row.tiles)) for row in draft.rows)
