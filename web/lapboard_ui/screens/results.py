"""A game's result in words, and as a picture to share."""

import time
from collections.abc import Sequence
from contextlib import suppress

from lapboard.files.album import AlbumPage, Highlight
from lapboard.files.save import Seat
from lapboard_ui.kit.art import layers_of, name_of, tint_of
from lapboard_ui.kit.device import Device
from lapboard_ui.kit.i18n import _, listed, ngettext
from lapboard_ui.kit.widgets import signed
from lapboard_ui.play.tabletop.practice import Deed, Remark
from lapboard_ui.tables import find_box, remark_on


def winners_sentence(seats: Sequence[Seat], winners: Sequence[int]) -> str:
    names = listed(name_of(seats[seat]) for seat in winners)
    return ngettext("{names} wins!", "{names} win!", len(winners), names=names)


def told(game_id: str, highlight: Highlight | None, seats: Sequence[Seat]) -> Remark | None:
    """A page may come from a later version, whose moments this one has no words for."""
    if highlight:
        with suppress(LookupError, ValueError):
            deed = Deed(highlight.reason, highlight.params, name_of(seats[highlight.seat]))
            return remark_on(game_id, deed)
    return None


def score_texts(page: AlbumPage) -> list[str]:
    """One for each seat, which is empty in a game without scores."""
    has_minus = any(score < 0 for score in page.scores)
    texts = [signed(score) if has_minus else str(score) for score in page.scores]
    return texts + [""] * (len(page.seats) - len(texts))


def month_name(year: int, month: int) -> str:
    return _("{month} {year}", month=_months()[month - 1], year=year)


def date_of(page: AlbumPage) -> str:
    year, month, day = time.localtime(page.ended * 60)[:3]
    return _("{day} {month} {year}", day=day, month=_months()[month - 1], year=year)


def share_picture(device: Device, page: AlbumPage) -> None:
    """A file's name never holds a player's."""
    box, remark = find_box(page.game), told(page.game, page.highlight, page.seats)
    players = [
        {
            "name": name_of(seat),
            "layers": layers_of(seat),
            "tint": tint_of(seat.avatar, seat.colour),
            "score": score,
            "won": number in page.winners,
        }
        for number, (seat, score) in enumerate(zip(page.seats, score_texts(page), strict=True))
    ]
    card = {
        "game": page.game,
        "emblem": box.emblem,
        "crown": "emoji:crown",
        "title": _(box.title),
        "date": date_of(page),
        "verdict": winners_sentence(page.seats, page.winners),
        "highlight": remark.text if remark else "",
        "players": players,
    }
    day = time.strftime("%Y-%m-%d", time.localtime(page.ended * 60))
    device.share_picture(f"lapboard-{page.game}-{day}.png", card)


def _months() -> list[str]:
    # Translators: the twelve months, with commas between them and no spaces.
    return _("Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")
