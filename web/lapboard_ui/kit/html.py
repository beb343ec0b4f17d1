"""HTML in plain Python. Every string is escaped unless it was built here."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from html import escape, unescape
from typing import TypeAlias


class Html(str):
    """Markup that is safe to insert."""

    __slots__ = ()


class Composite(Html):
    """Markup with parts that reach the page one by one, and only when they have changed.

    As a string it is whole. `shell` is the same with its parts empty; `parts` fills them, by id.
    """

    shell: str
    parts: dict[str, object]


Child: TypeAlias = "str | int | Iterable[Child] | None"
Attribute: TypeAlias = str | int | Mapping[str, float] | None

NOTHING = Html()

_OPENINGS_KEPT = 1024
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')
_VOID_TAGS = frozenset({"input", "br", "img"})
# What scripts/ reacts to. These are written without their `data-`.
_BEHAVIOURS = frozenset({"act", "arg", "drag", "drop", "guard", "hold", "peek", "repeat", "vars"})


def join(*children: Child) -> Html:
    """Children one after another. None and booleans vanish, so `shown and tag(...)` works."""
    parts: list[str] = []
    _flatten(children, parts)
    return _joined(parts)


def tag(name: str, /, *children: Child, **attributes: Attribute) -> Html:
    """`cls` is `class`, `_` is `-`, and `vars={"n": 3}` sets the CSS property `--n`."""
    if "vars" in attributes:
        attributes["vars"] = _properties(attributes["vars"])
    parts = [_opening(name, **attributes)]
    if name not in _VOID_TAGS:
        _flatten(children, parts)
        parts.append(f"</{name}>")
    return _joined(parts)


def div(cls: str, /, *children: Child, **attributes: Attribute) -> Html:
    return tag("div", *children, cls=cls, **attributes)


def span(cls: str, /, *children: Child, **attributes: Attribute) -> Html:
    return tag("span", *children, cls=cls, **attributes)


def part(cls: str, /, *children: Child, id: str, **attributes: Attribute) -> Html:
    """A `div` whose contents the page leaves alone for as long as they stay the same."""
    inner = join(*children)
    shell, parts = shell_and_parts(inner)
    return filled(div(cls, id=id, data_part=True, **attributes), inner, {id: shell, **parts})


def filled(empty_div: Html, contents: str, parts: dict[str, object]) -> Composite:
    whole = Composite(f"{empty_div.removesuffix('</div>')}{contents}</div>")
    whole.shell, whole.parts = empty_div, parts
    return whole


def shell_and_parts(markup: str) -> tuple[str, dict[str, object]]:
    return (markup.shell, markup.parts) if isinstance(markup, Composite) else (markup, {})


def classes(*always: str, **when: object) -> str:
    """`classes("card", face_down=True)` is `card face-down`."""
    chosen = [name.replace("_", "-") for name, wanted in when.items() if wanted]
    return " ".join((*always, *chosen))


def elements_with(markup: str, name: str, value: str) -> Iterator[dict[str, str]]:
    """The attributes of each element that has this one. Escaped text can't pose as one."""
    for found in re.finditer(f" {name}\\b", markup):
        start = markup.rfind("<", 0, found.start())
        opening = markup[start : markup.find(">", start)]
        if start + len(opening) >= found.end() and escape(value) in opening:
            attributes = {key: unescape(text) for key, text in _ATTRIBUTE.findall(opening)}
            if attributes.get(name) == value:
                yield attributes


def _joined(texts: list[str]) -> Html:
    if Composite not in map(type, texts):
        return Html("".join(texts))
    whole = Composite("".join(texts))
    shells, parts = zip(*map(shell_and_parts, texts), strict=True)
    whole.shell = "".join(shells)
    whole.parts = {name: each for some in parts for name, each in some.items()}
    return whole


def _flatten(children: Iterable[Child], parts: list[str]) -> None:
    for child in children:
        if isinstance(child, Html):
            parts.append(child)
        elif isinstance(child, str):
            parts.append(escape(child))
        elif child is None or isinstance(child, bool):
            continue
        elif isinstance(child, int):
            parts.append(str(child))
        else:
            _flatten(child, parts)


def _properties(variables: Attribute) -> Attribute:
    if not isinstance(variables, Mapping):
        return variables
    return ";".join(f"--{variable}:{number:g}" for variable, number in variables.items())


# One frame has nearly the same tags as the last.
@lru_cache(maxsize=_OPENINGS_KEPT, typed=True)
def _opening(name: str, /, **attributes: Attribute) -> str:
    written = [_attribute(key, value) for key, value in attributes.items() if value is not None]
    return f"<{name}{''.join(written)}>"


def _attribute(key: str, value: Attribute) -> str:
    name = _attribute_name(key)
    if isinstance(value, str):
        return f' {name}="{escape(value)}"'
    if isinstance(value, bool):
        if name.startswith("aria-"):
            return f' {name}="{str(value).lower()}"'
        return f" {name}" if value else ""
    return f' {name}="{value}"'


@cache
def _attribute_name(key: str) -> str:
    if key in _BEHAVIOURS:
        return f"data-{key}"
    return "class" if key == "cls" else key.replace("_", "-")
