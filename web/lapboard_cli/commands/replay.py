"""`lapboard replay`: play records, and print where each one ends."""

import argparse
import json
from collections.abc import Iterator
from dataclasses import replace

from lapboard import Match, Record, Refusal
from lapboard.files import limits
from lapboard.files.backup import Backup, is_backup
from lapboard.files.reading import located
from lapboard_cli.inputs import read_entries, too_many_records


def register(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "replay",
        help="play records or saves, and print how each ends",
        description="Play each record of FILE and print one JSON line for it: the number of "
        "moves played, why the next was refused, and the state of the game.",
    )
    parser.add_argument("file", metavar="FILE", help="JSON Lines, a save or a backup; - for stdin")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    # The cheapest checks come first, so that a bad file is refused soon and prints nothing.
    records: list[tuple[str, Record]] = []
    for place, record in _records(args.file):
        if len(records) == limits.RECORDS:
            raise too_many_records().at(place)
        records.append((place, record))
    for place, record in records:
        with located(place):
            Match(replace(record, moves=()))
    for _, record in records:
        print(json.dumps(_result(record)))
    return 0


def _records(path: str) -> Iterator[tuple[str, Record]]:
    for place, value in read_entries(path):
        with located(place):
            if is_backup(value):
                found = [save.record for save in Backup.from_json(value).saves]
            else:
                found = [Record.from_json(value)]
        for number, record in enumerate(found, 1):
            yield f"{place}, game {number}" if len(found) > 1 else place, record


def _result(record: Record) -> dict[str, object]:
    match = Match(replace(record, moves=()))
    refused = None
    try:
        for move in record.moves:
            match.play(move)
    except Refusal as refusal:
        refused = str(refusal)
    return {"played": match.played, "refused": refused, **match.summary()}
