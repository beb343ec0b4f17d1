"""The one stylesheet, and its font."""

import json

from lapboard_cli.builder import pins, sources
from lapboard_cli.builder.cache import Files
from lapboard_cli.builder.downloads import npm_folder

_SUBSETS = ("latin-ext", "latin")
_FONT_FACE = """@font-face {{
  font-family: "Nunito";
  font-weight: 200 1000;
  font-display: swap;
  src: url("{path}") format("woff2");
  unicode-range: {characters};
}}
"""
_SPRITE_RULE = "svg.sprite { position: absolute; width: 0; height: 0; overflow: hidden; }\n"


def style_files() -> Files:
    font = npm_folder(pins.NUNITO)
    characters = json.loads((font / "unicode.json").read_bytes())
    files = {}
    rules = [_SPRITE_RULE]
    for subset in _SUBSETS:
        path = f"fonts/nunito-{subset}.woff2"
        files[path] = (font / "files" / f"nunito-{subset}-wght-normal.woff2").read_bytes()
        rules.append(_FONT_FACE.format(path=path, characters=characters[subset]))
    sheets = sorted(sources.WEB.glob("styles/*.css")) + sorted(sources.UI.glob("tables/*/*.css"))
    rules += [sheet.read_text("utf-8") for sheet in sheets]
    return files | {"styles.css": "\n".join(rules).encode()}
