"""Tokens, layers, and the one way to scope a table."""

import re

import pytest

from lapboard_cli.builder import sources
from lapboard_cli.builder.styles import scoped, style_files

SHEETS = sorted([*sources.WEB.glob("styles/**/*.css"), *sources.UI.rglob("*.css")])
SOURCE = "".join(sheet.read_text() for sheet in SHEETS)
DECLARATIONS = re.findall(r"^ +([\w-]+):\s([^;{]+);", SOURCE, re.MULTILINE)


@pytest.mark.parametrize(
    ("written", "built"),
    [
        (".a, .b > i{x:y}", ":where(.g) .a, :where(.g) .b > i{x:y}"),
        (":is(.a, .b){x:y}", ":where(.g) :is(.a, .b){x:y}"),
        ("[dark] :scope.a{x:y}", "[dark] .g.a{x:y}"),
        ("@media (a){/* c */ .a{x:y}}", "@media (a){:where(.g) .a{x:y}}"),
        ("@keyframes k{from{x:y}}", "@keyframes k{from{x:y}}"),
    ],
)
def test_a_tables_rules_reach_only_that_table(written, built):
    assert scoped(written, ".g").replace("\n", "") == built


def test_no_sheet_names_a_game():
    assert ".game-" not in SOURCE


def test_a_colour_is_spelled_out_only_in_a_token():
    assert len(DECLARATIONS) > 1000
    spelled = [(name, value) for name, value in DECLARATIONS if re.search("#|rgba?\\(", value)]
    assert [each for each in spelled if not each[0].startswith("--")] == []


def test_every_token_is_used():
    tokens = {name for name, _value in DECLARATIONS if name.startswith("--")}
    assert tokens - set(re.findall(r"var\(\s*([\w-]+)", SOURCE)) == set()


def test_every_sheet_is_shipped_in_a_layer():
    built = style_files()["styles.css"].decode()
    assert re.findall(r"@layer (\w+)", built)[-2:] == ["tables", "overrides"]
    shipped = re.sub(r"\s", "", built)
    assert [value for _name, value in DECLARATIONS if re.sub(r"\s", "", value) not in shipped] == []
