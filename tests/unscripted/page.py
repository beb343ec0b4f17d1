"""A frame's markup, read quickly enough to do it after every paint."""

import re
from collections import Counter
from html import unescape
from typing import NamedTuple

_TAG = re.compile(r"<(/?)(div|button|span|ul|li|input|main|section|p|pre)\b([^>]*)>")
_ATTRIBUTE = re.compile(r' ([\w-]+)(?:="([^"]*)")?')
_ID = re.compile(r' id="([^"]*)"')


class Page(NamedTuple):
    """`controls` has the attributes of each element that a finger could use."""

    ids: Counter
    controls: list

    def having(self, attribute):
        return [control for control in self.controls if attribute in control]

    def control(self, element_id):
        return next((each for each in self.controls if each.get("id") == element_id), None)


def read_page(markup):
    controls, depth, inert_from = [], 0, None
    for closes, name, written in _TAG.findall(markup):
        if closes:
            depth -= 1
            inert_from = None if depth == inert_from else inert_from
            continue
        if inert_from is None and (" data-" in written or " inert" in written):
            attributes = {key: unescape(value) for key, value in _ATTRIBUTE.findall(written)}
            if "inert" in attributes:
                inert_from = depth
            else:
                controls.append(attributes)
        depth += name != "input"
    return Page(Counter(_ID.findall(markup)), controls)
