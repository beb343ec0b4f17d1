"""Walks through the screens, and reads each figure from their words."""

import re
import time
from itertools import combinations


def figures_on(tablet):
    tablet.app.go.shelf()
    tablet.app.receive("act", "")
    figures = {
        "unfinished": sum(key.startswith("resume-") for key in tablet.elements),
        "last winner": re.findall(r"Last won by ([^\"]*)", tablet.html),
        "cups": _numbers(r'aria-label="(\d+) cups?"', tablet.html, 1)[0],
    }
    has_album = "album" in tablet.elements
    people = _people(tablet)
    figures["people"] = dict(people.values())
    figures["album"] = _months(tablet) if has_album else {}
    figures["scores"] = {
        (people[one][0], people[other][0]): _duel(tablet, one, other) if has_album else (0, 0, 0)
        for one, other in combinations(people, 2)
    }
    figures["night"] = _board(tablet)
    return figures


def _numbers(pattern, text, count):
    found = re.search(pattern, text)
    return tuple(map(int, found.groups())) if found else (0,) * count


def _people(tablet):
    if "family" not in tablet.elements:
        return {}
    tablet.tap("family")
    people = {}
    for key in [key for key in tablet.elements if key.startswith("edit-person-")]:
        tablet.tap(key)
        record = _numbers(r"won (\d+) of (\d+)", tablet.text, 2)
        cups = _numbers(r"(\d+) cups?", tablet.text, 1)
        people[key.removeprefix("edit-")] = (tablet.elements["name"]["value"], record + cups)
        tablet.tap("close")
    tablet.tap("close")
    return people


def _months(tablet):
    tablet.tap("album")
    months = {}
    while True:
        month = time.strptime(re.search(r"<h2>(\w+ \d+)</h2>", tablet.html)[1], "%b %Y")[:2]
        months[month] = months.get(month, 0) + tablet.text.count("wins!")
        if tablet.elements["month-1"]["aria-disabled"] == "true":
            return months
        tablet.tap("month-1")


def _duel(tablet, one, other):
    tablet.tap("part-scores", one, other)
    return _numbers(r"(\d+) games? together (\d+) (\d+)", tablet.text, 3)


def _board(tablet):
    tablet.app.go.shelf()
    tablet.app.receive("act", "")
    if "night" in tablet.elements:
        tablet.tap("night")
    totals = re.search(r"Total ([\d ]+)", tablet.text)
    tablet.app.go.shelf()
    return totals and list(map(int, totals[1].split()))
