"""A game's result in words, and as a picture to share."""

from collections.abc import Sequence
from contextlib import suppress

from lapboard.files.history import Entry, Highlight
from lapboard.files.result import date_of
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
    """An entry may come from a later version, whose moments this one has no words for."""
    if highlight:
        with suppress(LookupError, ValueError):
            deed = Deed(highlight.reason, highlight.params, name_of(seats[highlight.seat]))
            return remark_on(game_id, deed)
    return None


def score_texts(entry: Entry) -> list[str]:
    """One for each seat, which is empty in a game without scores."""
    has_minus = any(score < 0 for score in entry.result.scores)
    texts = [signed(score) if has_minus else str(score) for score in entry.result.scores]
    return texts + [""] * (len(entry.seats) - len(texts))


def solved_words(count: int) -> str:
    return ngettext("{n} puzzle solved", "{n} puzzles solved", count)


def month_name(year: int, month: int) -> str:
    return _("{month} {year}", month=_months()[month - 1], year=year)


def date_words(day_number: int) -> str:
    year, month, day = date_of(day_number)
    return _("{day} {month} {year}", day=day, month=_months()[month - 1], year=year)


def share_picture(device: Device, entry: Entry) -> None:
    box, remark = find_box(entry.game), told(entry.game, entry.highlight, entry.seats)
    players = [
        {
            "name": name_of(seat),
            "layers": layers_of(seat),
            "tint": tint_of(seat.avatar, seat.colour),
            "score": score,
            "won": number in entry.result.winners,
        }
        for number, (seat, score) in enumerate(zip(entry.seats, score_texts(entry), strict=True))
    ]
    card = {
        "game": entry.game,
        "emblem": box.emblem,
        "crown": "emoji:crown",
        "title": _(box.title),
        "date": date_words(entry.result.day),
        "verdict": winners_sentence(entry.seats, entry.result.winners),
        "highlight": remark.text if remark else "",
        "players": players,
    }
    device.share_picture(file_name(entry.game, entry.result.day, "png"), card)


def file_name(subject: str, day_number: int, ending: str) -> str:
    """It never holds a player's name."""
    year, month, day = date_of(day_number)
    return f"lapboard-{subject}-{year}-{month:02}-{day:02}.{ending}"


def _months() -> list[str]:
    # Translators: the twelve months, with commas between them and no spaces.
    return _("Jan,Feb,Mar,Apr,May,Jun,Jul,Aug,Sep,Oct,Nov,Dec").split(",")
