"""Running `lapboard` inside the test's own process."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple

from lapboard_cli.main import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def results(self):
        assert self.status == 0, self.err
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def complaint(self):
        """The one line of a refused input."""
        assert self.status == 2
        (line,) = self.err.splitlines()
        return line


def lapboard(*arguments):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = main([str(argument) for argument in arguments])
    return Outcome(status, out.getvalue(), err.getvalue())
