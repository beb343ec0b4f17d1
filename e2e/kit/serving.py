"""Runs `lapboard serve` as a user would."""

import re
import signal
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Serving(NamedTuple):
    url: str
    output: str
    process: subprocess.Popen[str]


@contextmanager
def serving(lapboard: Sequence[str | Path], folder: Path | None = None) -> Iterator[Serving]:
    with subprocess.Popen(
        [*lapboard, "serve", "--port", "0"],
        cwd=folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        # A program started in the background would inherit an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield _read_address(process)
        finally:
            process.kill()


def _read_address(process: subprocess.Popen[str]) -> Serving:
    output = ""
    for line in process.stdout or ():
        output += line
        if address := re.search(r"http://localhost:\d+/", line):
            return Serving(address[0], output, process)
    raise AssertionError(f"`lapboard serve` printed no address:\n{output}")
