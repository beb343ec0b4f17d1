"""The browser's trimmed standard library lacks nothing that Lapboard needs."""

import ast
import codecs
import json
import re

from e2e.kit.harness import run_python, wait_until_ready
from lapboard_cli.builder.wheel import browser_modules

FIND_MISSING = """
import codecs, importlib, json

def missing(load, names):
    for name in names:
        try:
            load(name)
        except (ImportError, LookupError) as error:
            yield f"{name}: {error}".splitlines()[0]

json.dumps([*missing(importlib.import_module, modules), *missing(codecs.lookup, encodings)])
"""

# The standard library imports some modules only inside its functions, so those are called too.
EXERCISE = """
import json, traceback
from lapboard import GAME_IDS, Match, Record, Refusal, finish
from lapboard.arena import next_move
from lapboard.files.reading import parse_json
from lapboard.seats import LEVELS
from lapboard_ui.kit import i18n

for game in GAME_IDS:
    match = Match(Record(game, seed=1))
    for level in LEVELS * 2:
        finish(match.hint(match.to_act[0]))
        match.play(next_move(match, [level] * match.players))
    assert Match(Record.from_json(parse_json(json.dumps(match.record.to_json())))).played == 8

for language in i18n.LANGUAGES:
    i18n.use_language(language)

reports = []
for fault in (lambda: Match(Record("none")), lambda: match.playd, lambda: jsno):
    try:
        fault()
    except (Refusal, AttributeError, NameError):
        reports.append(traceback.format_exc().splitlines()[-1])
json.dumps(reports)
"""


def source_nodes():
    return [node for source in browser_modules().values() for node in ast.walk(ast.parse(source))]


def named_modules(nodes):
    """Lapboard's own modules, and all that they import, inside functions too."""
    own = {re.sub(r"(/__init__)?\.py$", "", path).replace("/", ".") for path in browser_modules()}
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return own | plain | {node.module for node in nodes if getattr(node, "level", None) == 0}


def is_encoding(value):
    try:
        return bool(codecs.lookup(value))
    except (LookupError, TypeError, ValueError):
        return False


def named_encodings(nodes):
    texts = {node.value for node in nodes if isinstance(node, ast.Constant)}
    return {text for text in texts if is_encoding(text) and re.match(r"utf|latin|ascii|cp\d", text)}


def test_nothing_needed_was_trimmed(server, open_page):
    page = open_page(service_workers="block")
    page.goto(server.url)
    wait_until_ready(page)

    def missing(modules, encodings):
        given = f"modules, encodings = {sorted(modules)}, {sorted(encodings)}"
        return json.loads(run_python(page, given + FIND_MISSING))

    nodes = source_nodes()
    assert missing(named_modules(nodes), named_encodings(nodes)) == []
    assert len(missing({"unittest"}, {"big5"})) == 2, "a trimmed module must be noticed"

    reports = json.loads(run_python(page, EXERCISE))
    kinds = [report.partition(":")[0] for report in reports]
    assert kinds == ["lapboard.errors.Refusal", "AttributeError", "NameError"]
    assert run_python(page, "import gc; gc.isenabled()")
