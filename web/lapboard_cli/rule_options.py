"""The `--option NAME=VALUE` that several commands take."""

import argparse

from lapboard import Refusal
from lapboard.files.reading import parse_json


def add_option_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--option",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help="a rule option, such as jokers=false; may be repeated",
    )


def chosen_options(args: argparse.Namespace) -> dict[str, object]:
    return dict(map(_option, args.option))


def _option(text: str) -> tuple[str, object]:
    name, equals, value = (part.strip().lower() for part in text.partition("="))
    if not equals:
        raise Refusal("bad-option", "write an option as NAME=VALUE, not '{option}'", option=text)
    try:
        return name, parse_json(value)
    except Refusal:
        return name, value
