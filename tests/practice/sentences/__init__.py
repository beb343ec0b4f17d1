"""For each of the coach's reasons, whether its sentence is true of the game that was played.

A checker reads the record's moves and the open table. It shares no code with the coach.
"""

from importlib import import_module

from lapboard import finish
from lapboard.games import folder_of
from lapboard.practice.review import Review
from lapboard.replay import Timeline
from tests.practice.sentences.witness import Witness


def checkers(game_id):
    return import_module(f"{__name__}.{folder_of(game_id)}").CHECKERS


def is_true(record, moment, timeline=None):
    seen = Witness(timeline or Timeline(record), moment)
    return seen.had_a_choice() and bool(checkers(record.game)[moment.reason](seen))


def checked_moments(record, seat):
    """Each of the seat's moments, with whether it is true."""
    timeline = Timeline(record)
    review = Review(timeline)
    review.moments = {seat: []}
    finish(review.work())
    return [(moment, is_true(record, moment, timeline)) for moment in review.moments[seat]]
