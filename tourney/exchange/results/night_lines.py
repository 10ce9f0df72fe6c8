"""Results with a whole night on each line: `9 Jan: Ana, Bo, Cy`, or `Week 2 - 1. Ana 2. Bo`."""

import re
from collections.abc import Sequence

from tourney.exchange.results import words
from tourney.exchange.results.blocks import names_a_night
from tourney.exchange.results.columns import is_person

_PLACE = re.compile(r"(?:^|[,;/|]? )(?=(?:\d\d?(?:st|nd|rd|th|[.)])[: ]|[🥇🥈🥉]))")
_PRIZE = re.compile(r" \(?(?:[$€£][\d.,]+|[\d.,]+ ?[$€£])\)?$")
_LONGEST_LINE = 2000


def a_line_a_player(lines: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
    """Each such night as a title and a line for each place. Other lines stay as they are."""
    nights = {line: _numbered(text) for line, text in lines}
    if not any(nights.values()) and not any(re.match(r"1(?:st|[.)]?) |🥇", text) for _line, text in lines):
        nights = _in_order(lines)
    return [(line, part) for line, text in lines for part in nights.get(line) or [text]]


def _cuts(text: str, marks: str) -> list[tuple[str, str]]:
    """Each way to cut it into the name of a night and the rest."""
    if len(text) > _LONGEST_LINE:
        return []
    cuts = [(text[: mark.start()], text[mark.end() :]) for mark in re.finditer(marks, text[:80])]
    return [(title, rest) for title, rest in cuts if names_a_night(title)]


def _numbered(text: str) -> list[str]:
    for title, rest in _cuts(text, r"(?:[:,]| [-–—])? (?=1(?:st|[.)])[: ]|🥇)"):
        places = list(filter(None, _PLACE.split(rest)))
        if len(places) > 1:
            return [title, *places]
    return []


def _in_order(lines: Sequence[tuple[int, str]]) -> dict[int, list[str]]:
    nights, orders = {}, []
    for line, text in lines:
        for title, rest in _cuts(text, r"(?::| [-–—]) ")[-1:]:
            names = re.split("[,;] | > ", rest.rstrip("."))
            if len(names) > 1 and all(map(_is_a_name, names)) and not _is_a_list_of_others(title):
                nights[line] = [title, *(f"{place}. {name}" for place, name in enumerate(names, 1))]
                orders.append(names)
    if all(names == sorted(names) for names in orders) or sum(map(len, orders)) < 3:
        return {}  # in the order of the alphabet, they only say who came
    return nights


def _is_a_name(text: str) -> bool:
    name = _PRIZE.sub("", text)
    return is_person(name) and not re.search(r"[\d(]", name) and not words.role_of(name.split()[0])


def _is_a_list_of_others(title: str) -> bool:
    return bool(re.search(r"(?i)\bout\b|elimin|bust|attend|present|absent|players|host", title))
