"""What somebody who saw all cards would know about a moment."""

from lapboard.games import find_game


class Witness:
    def __init__(self, timeline, moment):
        self._timeline, self.moment = timeline, moment
        self.game = find_game(timeline.record.game)
        self.seat, self.at, self.params = moment.seat, moment.move, moment.params
        self.moves = [move.split(" ") for move in timeline.moves]
        _seat, self.verb, *self.args = self.moves[self.at]
        self.before, self.after = self.table(self.at), self.table(self.at + 1)

    def state(self, played):
        self._timeline.go_to(played)
        return self._timeline._state

    def table(self, played):
        return self.game.summary(self.state(played))

    def hand(self, table, seat=None):
        return table["hands"][self.seat if seat is None else seat].split()

    def next_with(self, verbs, after=None):
        """The number of the next move with one of these verbs, or of the end."""
        later = range((self.at if after is None else after) + 1, len(self.moves))
        return next((it for it in later if self.moves[it][1] in verbs), len(self.moves))

    def had_a_choice(self):
        """Rummikub lists only a sample of its plays, and one may always draw instead."""
        moves = self.game.legal_moves(self.game.view(self.state(self.at), self.seat))
        return len(moves) > 1 or self.game.id == "rummikub"

    def after_better(self, state=None):
        state = state or self.state(self.at)
        for move in self.moment.better:
            state = self.game.apply(state, move)
        return state

    def better_table(self):
        return self.game.summary(self.after_better())

    def won_the_game(self):
        return self.seat in self.table(len(self.moves))["winners"]
