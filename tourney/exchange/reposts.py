"""A chat's numbered list that is copied and posted again as people join it and drop out."""

import re
from collections.abc import Sequence

from tourney.exchange.line_marks import bare, has_figures
from tourney.exchange.name_remarks import before_signs
from tourney.formats.tables import TextRow
from tourney.text.names import search_key

_FEWEST_KEPT = 3  # two nights' podiums often share two names in the same order
_MOST_ROWS = 2_000
_Listed = dict[str, TextRow]


def dropped_out(rows: Sequence[TextRow]) -> list[TextRow]:
    if len(rows) > _MOST_ROWS:
        return []
    # With points or prizes beside most names it is the standings, which nobody leaves.
    lists = [each for each in _numbered_lists(rows) if not _has_scores(each)]
    last_in = {name: index for index, listed in enumerate(lists) for name in listed}
    copied = [any(_is_a_copy(later, each) for later in lists[n + 1 :]) for n, each in enumerate(lists)]
    return [row for listed in lists for name, row in listed.items() if copied[last_in[name]]]


def _numbered_lists(rows: Sequence[TextRow]) -> list[_Listed]:
    lists: list[_Listed] = []
    for row in rows:
        number = re.match(r"(\d{1,4}) ?[.)-]", row[0])
        if number and int(number[1]) == 1:
            lists.append({})
        name = search_key(before_signs(bare(row[0])))
        if number and name and lists:
            lists[-1][name] = row
    return lists


def _has_scores(listed: _Listed) -> bool:
    return 2 * sum(has_figures(row[0]) for row in listed.values()) > len(listed)


def _is_a_copy(later: _Listed, earlier: _Listed) -> bool:
    """Most of the names are still there in the same order, which two nights' results seldom are."""
    kept = [name for name in earlier if name in later]
    if len(kept) < _FEWEST_KEPT or 2 * len(kept) <= len(earlier):
        return False
    return kept == [name for name in later if name in earlier]
