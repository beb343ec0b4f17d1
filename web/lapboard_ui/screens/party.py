"""What every win is celebrated with."""

from collections.abc import Sequence

from lapboard.files.save import Seat
from lapboard_ui.kit.art import avatar, picture
from lapboard_ui.kit.html import Html, div, span

_CONFETTI = 36


def winners_row(seats: Sequence[Seat], winners: Sequence[int], prize: str = "emoji:crown") -> Html:
    above = bool(prize) and picture(prize, "winner-crown")
    return div("winners", [span("winner", above, avatar(seats[seat], "glad")) for seat in winners])


def confetti() -> Html:
    # The odd multipliers scatter the pieces without a random number.
    pieces = [
        span(f"tint-{number % 6}", vars={"x": number * 37 % 100, "wait": number * 7 % 12})
        for number in range(_CONFETTI)
    ]
    return div("confetti", pieces, aria_hidden=True)
