"""The art that the front end names, as SVG symbols.

A string literal such as "emoji:fox" anywhere in the front end becomes `<symbol id="emoji-fox">`.
"""

import json
import re
from collections.abc import Collection, Mapping
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from lapboard_cli.builder import sources
from lapboard_cli.builder.errors import build_error
from lapboard_cli.builder.packages import pins
from lapboard_cli.builder.packages.downloads import npm_folder

_ICON_SETS = {"emoji": pins.FLUENT_EMOJI, "icon": pins.PHOSPHOR}
_LITERAL = re.compile(r"""["'](emoji|icon|art):([a-z0-9][a-z0-9_-]*)["']""")
_REFERENCE = re.compile(r'href="#((?:emoji|icon|art)-[a-z0-9_-]+)"')
_SVG_ROOT = re.compile(r"<svg\b([^>]*)>(.*)</svg>", re.DOTALL)
_ROOT_ONLY_ATTRIBUTE = re.compile(r'\s(?:xmlns(?::\w+)?|width|height|id|version)="[^"]*"')
_DEFINITION = re.compile(r"<(?!symbol)\w+[^>]* id=")
_INLINE_STYLE = re.compile(r"<style\b|\sstyle=")
_ICONIFY_DEFAULT_SIZE = 16


def named_symbols() -> dict[str, str]:
    """Each symbol's markup, by its id."""
    wanted = [
        (f"{kind}-{name}", path)
        for path in sorted(sources.UI.rglob("*.py"))
        for kind, name in _LITERAL.findall(path.read_text("utf-8"))
    ]
    symbols: dict[str, str] = {}
    while wanted:
        symbol_id, named_in = wanted.pop()
        if symbol_id not in symbols:
            symbols[symbol_id] = symbol(symbol_id, named_in)
            wanted += [(used, named_in) for used in _REFERENCE.findall(symbols[symbol_id])]
    return dict(sorted(symbols.items()))


def used_by(markup: str, symbols: Mapping[str, str]) -> set[str]:
    """The ids of the symbols that `markup` shows, directly or through other symbols."""
    used = set(_REFERENCE.findall(markup)) & symbols.keys()
    return used.union(*(used_by(symbols[symbol_id], symbols) for symbol_id in used))


def sprite(symbols: Collection[str]) -> str:
    """A browser lays out every symbol unless it is hidden. Hidden, its gradients stop working."""
    laid_out = "".join(markup for markup in symbols if _DEFINITION.search(markup))
    hidden = "".join(markup for markup in symbols if not _DEFINITION.search(markup))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" class="sprite" width="0" height="0" '
        f'aria-hidden="true">{laid_out}<svg display="none">{hidden}</svg></svg>'
    )


def symbol(symbol_id: str, named_in: Path) -> str:
    kind, _, name = symbol_id.partition("-")
    found = _own_art(name) if kind == "art" else _icon(kind, name)
    if found is None:
        raise build_error(f'{named_in}: there is no picture "{kind}:{name}"')
    attributes, body = found
    markup = f'<symbol id="{symbol_id}"{attributes}>{body}</symbol>'
    if _INLINE_STYLE.search(markup):
        raise build_error(f'"{kind}:{name}" has inline styles, which the page\'s policy forbids')
    return markup


def _own_art(name: str) -> tuple[str, str] | None:
    paths = sorted(sources.UI.glob(f"**/art/**/{name}.svg"))
    if not paths:
        return None
    if len(paths) > 1:
        raise build_error(f"{paths[0]} and {paths[1]} have the same name")
    text = paths[0].read_text("utf-8")
    try:
        ElementTree.fromstring(text)
    except ElementTree.ParseError as error:
        raise build_error(f"{paths[0]}: {error}") from error
    root = _SVG_ROOT.search(re.sub(r"<!--.*?-->", "", text, flags=re.DOTALL))
    if root is None or "viewBox" not in root[1]:
        raise build_error(f"{paths[0]}: expected an <svg> element with a viewBox")
    return _ROOT_ONLY_ATTRIBUTE.sub("", root[1]), re.sub(r"\s+", " ", root[2]).strip()


def _icon(kind: str, name: str) -> tuple[str, str] | None:
    icon_set = _icon_set(kind)
    # Of the changes that an alias may make to its parent, the pinned sets use only this one.
    mirrored = False
    while alias := icon_set.get("aliases", {}).get(name):
        name = alias["parent"]
        mirrored ^= alias.get("hFlip", False)
    if name not in icon_set["icons"]:
        return None
    icon = icon_set | icon_set["icons"][name]
    corner = f"{icon.get('left', 0)} {icon.get('top', 0)}"
    width, height = (icon.get(side, _ICONIFY_DEFAULT_SIZE) for side in ("width", "height"))
    body = icon["body"]
    if mirrored:
        body = f'<g transform="matrix(-1 0 0 1 {width} 0)">{body}</g>'
    return f' viewBox="{corner} {width} {height}"', body


@cache
def _icon_set(kind: str) -> Any:
    return json.loads((npm_folder(_ICON_SETS[kind]) / "icons.json").read_bytes())
