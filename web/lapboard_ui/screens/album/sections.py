"""What the album shows: a month's games, a sheet of stickers, and two people's scores."""

from collections.abc import Mapping, Sequence

from lapboard.files.history import Entry
from lapboard.files.result import local_day
from lapboard.files.save import Seat
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.widgets import button, score_sheet, spoken_only
from lapboard_ui.screens.results import date_words, month_name, score_texts, told, winners_sentence
from lapboard_ui.screens.stickers import all_stickers
from lapboard_ui.screens.uncounted import marks_note
from lapboard_ui.storage.feats import Progress
from lapboard_ui.tables import find_box


def games_of_a_month(entries: Sequence[Entry], has_earlier: bool, has_later: bool) -> Child:
    title = month_name(*map(int, entries[0].month.split("-"))) if entries else _("Nothing yet.")
    turning = div(
        "album-month",
        _turn(_("Earlier"), "icon:caret-left-fill", 1, has_earlier),
        tag("h2", title),
        _turn(_("Later"), "icon:caret-right-fill", -1, has_later),
    )
    return turning, tag("ul", map(_card, entries), cls="album-pages")


def backup_note(milliseconds: int) -> Html:
    date = date_words(local_day(milliseconds // 1000))
    words = _("Last backup: {date}", date=date) if milliseconds else _("No backup yet")
    return span("note", picture("icon:export-bold"), words, id="last-backup")


def sticker_sheet(earned: Sequence[str], progress: Mapping[str, Progress]) -> Html:
    """Those still to earn are there too, pale, with what earns them."""
    places = [
        tag(
            "li",
            span("sticker", picture(sticker.picture)),
            span("field-label", _(sticker.name)),
            span("note", _(sticker.how)),
            key not in earned and _how_far(progress.get(key)),
            spoken_only(_("Earned") if key in earned else _("Not yet")),
            cls=classes(earned=key in earned),
        )
        for key, sticker in all_stickers().items()
    ]
    return tag("ul", places, cls="sticker-sheet")


def _how_far(progress: Progress | None) -> Child:
    return progress and progress.needed > 1 and span("note", f"{progress.done} / {progress.needed}")


def duel(two: Sequence[Seat], games: Mapping[str, Sequence[int]]) -> Html:
    """`games` has, by id, how many both played, and each one's wins in them."""
    together = {game_id: games[game_id] for game_id in GAME_IDS if game_id in games}
    if not together:
        return tag("p", _("These two have not finished a game together yet."))
    rows: list[tuple[Child, Sequence[Child]]] = [
        (_game_heading(game_id, count), wins) for game_id, (count, *wins) in together.items()
    ]
    _count, *all_wins = map(sum, zip(*together.values(), strict=True))
    rows.append((_("Wins"), all_wins))
    return div("duel", score_sheet(two, rows, total=True))


def _game_heading(game_id: str, games: int) -> Html:
    box = find_box(game_id)
    count = span("note", ngettext("{n} game together", "{n} games together", games))
    return span("duel-game", picture(box.emblem, "emblem"), span("", _(box.title), count))


def _turn(label: str, icon: str, step: int, possible: bool) -> Html:
    return button(label, icon, act="month", arg=step, style="round", aria_disabled=not possible)


def _card(entry: Entry) -> Html:
    box, remark = find_box(entry.game), told(entry.game, entry.highlight, entry.seats)
    heading = tag("h3", _(box.title)), span("", date_words(entry.result.day))
    faces = [
        span(
            "posing",
            number in entry.result.winners and picture("emoji:crown", "winner-crown"),
            avatar(seat),
            spoken_only(name_of(seat)),
            score,
        )
        for number, (seat, score) in enumerate(zip(entry.seats, score_texts(entry), strict=True))
    ]
    just_for_fun = bool(entry.marks) and span(
        "note marks", picture("emoji:balloon"), _("Just for fun")
    )
    replay = button(_("Look back"), "icon:film-strip-fill", act="review", arg=entry.id)
    share = button(
        _("Share as a picture"),
        "icon:image-fill",
        act="picture",
        arg=entry.id,
        style="round quiet",
    )
    label = _("Export this game")
    export = button(label, "icon:export-bold", act="export", arg=entry.id, style="round quiet")
    return tag(
        "li",
        div("album-head", picture(box.emblem, "emblem"), div("", heading)),
        div("album-faces", faces),
        span("field-label", winners_sentence(entry.seats, entry.result.winners)),
        remark and span("note", remark.text),
        marks_note(entry.marks) or just_for_fun,
        div("album-tools", bool(entry.save) and (replay, export), share),
        cls=f"game-{entry.game}",
    )
