"""A chat's poll or list of replies, in which names stand under Yes, No and Maybe."""

import re

from tourney.exchange.name_lists import names_in
from tourney.exchange.replies import Answer, answer_in
from tourney.text import _, listed
from tourney.text.names import search_key, tidy

_ALSO_NAMES = ("si", "sim", "ja", "in")
"""Alone on a line, with no colon or votes, these are people."""
_VOTES = r"(?:\(\d+[^()]{0,20}\)|[-–·]? ?\d+ ?(?:%|votes?|votos?|stimmen?))"
_HEADING = re.compile(rf"(?P<option>option: ?)?(?P<label>[^:]{{1,60}}?) ?(?P<votes>{_VOTES})?(?::.*)?")
_LONGEST_LINE = 2000


def only_those_coming(text: str) -> tuple[str, list[str]]:
    """The lines under Yes, and a sentence on who is left out. Any other text comes back as it is."""
    sections: list[tuple[Answer | None, list[str]]] = [(None, [])]
    for line in text.splitlines():
        answer, names = _heading(line, first=len(sections) == 1)
        if answer:
            sections.append((answer, [name.strip() for name in names.split(",") if name.strip()]))
        else:
            sections[-1][1].append(line)
    if all(answer != "yes" for answer, _lines in sections):
        return text, []
    coming = "\n".join(line for answer, lines in sections if answer == "yes" for line in lines)
    others = names_in("\n".join(line for answer, lines in sections if answer == "other" for line in lines))
    if not others:
        return coming, []
    return coming, [_("Left out, as they did not say yes: {names}.", names=listed(others))]


def _heading(line: str, first: bool) -> tuple[Answer | None, str]:
    """The answer that the line heads, and any names after its colon. A poll's first option counts as yes."""
    found = _HEADING.fullmatch(search_key(line[:_LONGEST_LINE]).strip("*_ "))
    if not found:
        return None, ""
    names = ""
    if not found["option"]:
        names = tidy(line.partition(":")[2]).strip("*_ ")
    if line.strip().casefold() in _ALSO_NAMES:
        return None, ""
    answer = answer_in(found["label"], is_set_apart=True)
    if answer:
        return answer, names
    if found["option"] and first:
        return "yes", ""
    if found["option"] or (found["votes"] and re.search("vot|stimm|%", found["votes"]) and not first):
        return "other", ""
    return None, ""
