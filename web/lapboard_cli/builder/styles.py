"""The one stylesheet, in cascade layers, and its font."""

import json
from itertools import groupby

import tinycss2

from lapboard.games import GAME_IDS, folder_of
from lapboard_cli.builder import sources
from lapboard_cli.builder.packages import pins
from lapboard_cli.builder.packages.cache import Files
from lapboard_cli.builder.packages.downloads import npm_folder

_SUBSETS = ("latin-ext", "latin")
_FONT_FACE = """@font-face {{
  font-family: "Nunito";
  font-weight: 200 1000;
  font-display: swap;
  src: url("{path}") format("woff2");
  unicode-range: {characters};
}}
"""
_LAYERS = ("tokens", "base", "controls", "screens", "tables", "overrides")


def style_files() -> Files:
    font = npm_folder(pins.NUNITO)
    characters = json.loads((font / "unicode.json").read_bytes())
    files = {}
    rules = []
    for subset in _SUBSETS:
        path = f"fonts/nunito-{subset}.woff2"
        files[path] = (font / "files" / f"nunito-{subset}-wght-normal.woff2").read_bytes()
        rules.append(_FONT_FACE.format(path=path, characters=characters[subset]))
    rules += [f"@layer {layer} {{\n{_rules_of(layer)}}}" for layer in _LAYERS]
    return files | {"styles.css": "\n".join(rules).encode()}


def scoped(css: str, scope: str) -> str:
    """As `@scope` would, which Safari 16.4 lacks: rules match inside `scope`, or name `:scope`."""
    written = []
    for rule in tinycss2.parse_rule_list(css, skip_comments=True, skip_whitespace=True):
        head, body = tinycss2.serialize(rule.prelude), tinycss2.serialize(rule.content)
        if rule.type == "qualified-rule":
            head = ", ".join(_inside(scope, selector) for selector in _selectors(rule.prelude))
        else:
            head = f"@{rule.at_keyword}{head}"
            body = body if rule.at_keyword == "keyframes" else scoped(body, scope)
        written.append(f"{head}{{{body}}}\n")
    return "".join(written)


def _rules_of(layer: str) -> str:
    if layer == "tables":
        return "".join(
            scoped(sheet.read_text("utf-8"), f".game-{game_id}")
            for game_id in GAME_IDS
            for sheet in sorted(sources.UI.glob(f"tables/{folder_of(game_id)}/styles/*.css"))
        )
    sheets = [
        *sources.WEB.glob(f"styles/{layer}.css"),
        *sources.WEB.glob(f"styles/{layer}/**/*.css"),
    ]
    return "".join(sheet.read_text("utf-8") for sheet in sorted(sheets))


def _selectors(tokens: list[object]) -> list[str]:
    groups = groupby(tokens, key=lambda token: token == ",")
    return [tinycss2.serialize(group).strip() for is_comma, group in groups if not is_comma]


def _inside(scope: str, selector: str) -> str:
    if ":scope" in selector:
        return selector.replace(":scope", scope)
    return f":where({scope}) {selector}"
