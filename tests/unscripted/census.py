"""Every piece is in the page exactly once, and no hand but the one that may be."""

import re
from collections import Counter
from itertools import chain

from lapboard.melds import card_of


def _named(pattern, markup):
    return Counter(re.findall(f' id="{pattern}"', markup))


def _junior_rummy(markup, view, session):
    laid_ids = " ".join(piece.id for piece in markup.parts["melds"])
    assert Counter(re.findall(r"laid-\d+-([^-]+)-\d", laid_ids)) == Counter(chain(*view.table))
    is_a_look = ' id="peek"' in markup
    assert _named(r"card-(\w+)-\d", markup) == Counter(() if is_a_look else view.hand)


def _rummikub(markup, view, session):
    shown = _named(r"tile-(\w+)[a-d]", markup)
    if ' id="felt"' not in markup:
        assert view.variant.is_timed and 'role="dialog"' in markup and not shown
        return
    if ' id="past-turns"' in markup:
        inks = re.findall(r'class="past-tile"><span class="tile ink-(\w)', markup)
        on_the_table = Counter(card_of(piece)[0].lower() for piece in chain(*view.table))
        assert Counter(inks) <= on_the_table and shown == Counter(view.rack)
        return
    expected = Counter(map(card_of, chain(*view.table, view.rack)))
    if view.turn is not None and session.seats[view.turn].level:
        # A computer player's tiles arrive one by one, before its move is made.
        assert expected <= shown <= expected + Counter(session.match.view(view.turn).rack)
    else:
        assert shown == expected


def _brandeln(markup, view, session):
    held = _named(r"card-(\w\w)", markup)
    if ' id="pack"' in markup:
        assert held <= Counter(view.hand)
        return
    assert held == Counter(view.hand)
    played = _named(r"played-(\w\w)", markup)
    assert Counter(view.deal.trick.cards) <= played <= Counter(view.deal.played)


def _coup(markup, view, session):
    if ' id="reseated"' in markup:
        assert markup.count('class="open-spot"') == len(view.hidden)
        return
    is_flat = 'class="coup-table at-edges"' in markup
    for seat, hidden in enumerate(view.hidden):
        cards = markup.partition(f' id="cards-{seat}"')[2]
        cards = cards.partition("station-side" if is_flat else "means")[0]
        drawn = len(session.match.view(seat).drawn) if is_flat else 0
        lying = cards.count('class="card ') + cards.count('class="vacancy"')
        assert lying == hidden + drawn + len(view.lost[seat])
    if ' id="examined"' in markup and not is_flat:
        assert (view.seat, view.turn.phase) == (view.turn.seat, "decide")
        assert re.search(r' id="examined".*?class="card (\w+)"', markup)[1] == view.shown


CENSUS = {
    "junior-rummy": _junior_rummy,
    "rummikub": _rummikub,
    "brandeln": _brandeln,
    "coup": _coup,
}
