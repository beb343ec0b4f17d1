"""What the album shows: a month's games, a sheet of stickers, and two people's scores."""

from collections.abc import Iterable, Sequence

from lapboard.files.album import AlbumPage, page_id
from lapboard.files.backup import Person
from lapboard.files.save import Save, Seat
from lapboard.games import GAME_IDS
from lapboard_ui.kit.art import avatar, name_of, picture
from lapboard_ui.kit.html import Child, Html, classes, div, span, tag
from lapboard_ui.kit.i18n import _, ngettext
from lapboard_ui.kit.widgets import button, score_sheet, spoken_only
from lapboard_ui.screens.marks import marks_note
from lapboard_ui.screens.results import date_of, month_name, score_texts, told, winners_sentence
from lapboard_ui.screens.stickers import all_stickers, earned_by
from lapboard_ui.tables import find_box


def games_of_a_month(
    pages: Sequence[AlbumPage], saves: Sequence[Save], has_earlier: bool, has_later: bool
) -> Child:
    title = month_name(*map(int, pages[0].month.split("-"))) if pages else _("Nothing yet.")
    turning = div(
        "album-month",
        _turn(_("Earlier"), "icon:caret-left-fill", 1, has_earlier),
        tag("h2", title),
        _turn(_("Later"), "icon:caret-right-fill", -1, has_later),
    )
    records = {page_id(save): save for save in saves}
    cards = [_card(page, records.get(page.id)) for page in pages]
    return turning, tag("ul", cards, cls="album-pages")


def sticker_sheet(person: Person | None) -> Html:
    """Those still to earn are there too, pale, with what earns them."""
    earned = earned_by(person) if person else []
    places = [
        tag(
            "li",
            span("sticker", picture(sticker.picture)),
            span("field-label", _(sticker.name)),
            span("note", _(sticker.how)),
            spoken_only(_("Earned") if key in earned else _("Not yet")),
            cls=classes(earned=key in earned),
        )
        for key, sticker in all_stickers().items()
    ]
    return tag("ul", places, cls="sticker-sheet")


def duel(two: Sequence[Seat], pages: Iterable[AlbumPage]) -> Html:
    """Each one's wins in the games that both played."""
    people = [seat.person for seat in two]
    together: dict[str, list[set[str | None]]] = {game_id: [] for game_id in GAME_IDS}
    for page in pages:
        is_theirs = {seat.person for seat in page.seats}.issuperset(people)
        if page.counts and is_theirs and page.game in together:
            together[page.game].append({page.seats[seat].person for seat in page.winners})

    together = {game_id: games for game_id, games in together.items() if games}
    if not together:
        return tag("p", _("These two have not finished a game together yet."))

    def wins(games: list[set[str | None]]) -> list[int]:
        return [sum(person in winners for winners in games) for person in people]

    rows: list[tuple[Child, Sequence[Child]]] = [
        (_game_heading(game_id, len(games)), wins(games)) for game_id, games in together.items()
    ]
    rows.append((_("Wins"), wins([game for games in together.values() for game in games])))
    return div("duel", score_sheet(two, rows, total=True))


def _game_heading(game_id: str, games: int) -> Html:
    box = find_box(game_id)
    count = span("note", ngettext("{n} game together", "{n} games together", games))
    return span("duel-game", picture(box.emblem, "emblem"), span("", _(box.title), count))


def _turn(label: str, icon: str, step: int, possible: bool) -> Html:
    return button(label, icon, act="month", arg=step, look="round", aria_disabled=not possible)


def _card(page: AlbumPage, save: Save | None) -> Html:
    box, remark = find_box(page.game), told(page.game, page.highlight, page.seats)
    heading = tag("h3", _(box.title)), span("", date_of(page))
    faces = [
        span(
            "posing",
            number in page.winners and picture("emoji:crown", "winner-crown"),
            avatar(seat),
            spoken_only(name_of(seat)),
            score,
        )
        for number, (seat, score) in enumerate(zip(page.seats, score_texts(page), strict=True))
    ]
    just_for_fun = not page.counts and span(
        "note marks", picture("emoji:balloon"), _("Just for fun")
    )
    share = button(
        _("Share as a picture"), "icon:export-bold", act="picture", arg=page.id, look="round quiet"
    )
    return tag(
        "li",
        div("album-head", picture(box.emblem, "emblem"), div("", heading)),
        div("album-faces", faces),
        span("field-label", winners_sentence(page.seats, page.winners)),
        remark and span("note", remark.text),
        marks_note(save) if save else just_for_fun,
        div("album-tools", save is not None and _record_tools(save), share),
        cls=f"game-{page.game}",
    )


def _record_tools(save: Save) -> Child:
    return (
        button(_("Look back"), "icon:film-strip-fill", act="review", arg=save.id),
        button(
            _("Keep the whole game"),
            "icon:push-pin-fill" if save.kept else "icon:push-pin-bold",
            act="keep",
            arg=save.id,
            look="round hint" if save.kept else "round quiet",
            aria_pressed=save.kept,
        ),
    )
