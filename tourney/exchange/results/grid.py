"""Players by nights: which columns are nights, and whether they hold places, points or money."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import accumulate, pairwise

from tourney.exchange.name_headings import heading_words
from tourney.exchange.results import words
from tourney.exchange.results.blocks import Block, names_a_night
from tourney.exchange.results.columns import Roles, is_figure, is_night_label, is_ranking, mostly
from tourney.exchange.results.numbers import BRACKETED, is_money, number_in
from tourney.formats.reading import Doubt
from tourney.text import _


def find_grid(block: Block, roles: Roles, titles: Sequence[str]) -> None:
    """Columns that are headed only by a night: do they hold places or points?"""
    free = [
        n
        for n in block.columns
        if n not in roles.of
        and block.headings(n)
        and mostly([c for c in block.values(n) if c.lower() != "x"], is_figure)
    ]
    columns = [n for n in free if any(map(is_night_label, block.headings(n)))]
    for column in block.columns:
        is_unread = (
            column not in roles.of and column not in free and any(map(names_a_night, block.headings(column)))
        )
        if is_unread and mostly(block.values(column), lambda cell: any(map(str.isdigit, cell))):
            text = _('"{text}" is neither a place nor a number of points.', text=block.values(column)[0][:40])
            roles.doubts.append(Doubt(text, column))
    people = [row for row in block.body if _has_person(row.cells, roles)]
    grid = {n: list(filter(_counts, [row[n] for row in people])) for n in free}
    rankings = [n for n in free if is_ranking([words.place_in(cell) for cell in grid[n]])]
    adds_up = _adds_up(block, roles, columns or free)
    all_rank = len(rankings) == len(free) and not roles.columns("played")
    if len(free) > 1 and not columns and (adds_up or all_rank):
        columns = free
    elif columns:  # a final among the numbered nights
        columns = [
            n for n in free if columns[0] <= n <= columns[-1] or (n > columns[0] and _is_final(block, n))
        ]
    cells = [cell for n in columns for cell in grid[n]]
    if not cells:
        return
    filled = [n for n in columns if grid[n]]
    corners = [heading for n in roles.columns("name") for heading in block.headings(n)]
    labels = [*corners, *(cell for row in block.header[:-1] for cell in row.filled)]
    # The nearest word counts, but "Results" may stand over anything.
    nearest = _subjects(labels) or _subjects(block.titles[:1])
    said = nearest - {"place"} or nearest | _subjects(titles)
    if said == {"other"}:
        return
    is_whole = all(words.place_in(cell) for cell in cells)
    is_ranked = is_whole and 3 * len(set(rankings) & set(filled)) >= 2 * len(filled)
    role = "points"
    may_be_dropped = all(BRACKETED.fullmatch(cell) for cell in cells if cell.startswith(("-", "(", "−")))
    if "points" not in said and (not may_be_dropped or sign_of_brackets(block, columns) < 0):
        roles.doubts.append(
            Doubt(_("The nights hold gains and losses, which are neither places nor points."), columns[0])
        )
    elif mostly(cells, is_money) or (said & {"prize", "points", "place"} == {"prize"} and not is_ranked):
        role = "prize"
    elif said & {"knockouts", "rebuys", "points", "place"} in ({"knockouts"}, {"rebuys"}):
        role = (said & {"knockouts", "rebuys"}).pop()
    elif mostly(cells, words.is_ordinal) or (is_ranked and not adds_up and "points" not in said):
        role = "place"
    elif is_whole and not adds_up and "points" not in said and _may_be_places([grid[n] for n in filled]):
        role = "place"
        if "place" not in said and not all(
            {"1", "2", "3"} <= set(grid[n]) and _is_close(grid[n]) for n in filled
        ):
            roles.doubts.append(Doubt(_("The nights' columns may hold places or points."), columns[0]))
    elif set(cells) == {"1"} or (len(set(cells)) == 1 and len(cells) > 3):
        roles.doubts.append(Doubt(_("The nights' columns seem to say only who came."), columns[0]))
    elif not adds_up and _only_rises([[row[n] for n in filled] for row in people]):
        roles.doubts.append(Doubt(_("The nights' columns seem to hold running totals."), columns[0]))
    roles.of |= dict.fromkeys(roles.columns("points"), "total")
    for column in roles.columns(*words.FIGURES, "position", "number"):
        if not any(map(is_night_label, block.headings(column))):
            roles.of[column] = "average"  # a figure for the whole season
    roles.of |= dict.fromkeys(columns, role)


def sign_of_brackets(block: Block, columns: Sequence[int]) -> int:
    """By the totals, `(5)` is a dropped score (1) or a loss (-1). 0 if they do not tell."""
    signs = []
    for row in block.body:
        inside = [number_in(found[1]) or 0 for n in columns if (found := BRACKETED.fullmatch(row[n]))]
        rest = sum(number_in(row[n]) or 0 for n in columns if not BRACKETED.fullmatch(row[n]))
        totals = {number_in(row[n]) for n in block.columns if n not in columns}
        if any(inside):
            signs.append(-1 if rest - sum(inside) in totals else int(rest in totals))
    return next((sign for sign in (1, -1) if 4 * signs.count(sign) > 3 * len(signs)), 0)


@lru_cache(maxsize=4096)
def _counts(cell: str) -> bool:
    return is_figure(cell) and number_in(cell) != 0


def _only_rises(rows: Sequence[Sequence[str]]) -> bool:
    figures = [[number for number in map(number_in, row) if number is not None] for row in rows]
    steps = [after - before for row in figures for before, after in pairwise(row)]
    return sum(step > 0 for step in steps) > 5 and min(steps) >= 0


def _subjects(titles: Sequence[str]) -> set[str]:
    return set(filter(None, map(words.subject_of, titles)))


def _is_final(block: Block, column: int) -> bool:
    return heading_words(block.headings(column)[-1]) in ("final", "finale", "main event", "championship")


def _is_close(cells: Sequence[str]) -> bool:
    """Places with a few missing, as of guests."""
    return max(words.place_in(cell) or 0 for cell in cells) <= 1.5 * len(cells)


def _has_person(cells: Sequence[str], roles: Roles) -> bool:
    names = [cells[n] for n in roles.columns("name", "first_name") if n < len(cells)]
    return any(name and not words.is_sum(name) for name in names)


def _may_be_places(columns: Sequence[Sequence[str]]) -> bool:
    """Points by place repeat from night to night at their high end, and places at their low end."""
    places = [[words.place_in(cell) or 0 for cell in column] for column in columns]
    if any(len(set(column)) < 0.8 * len(column) for column in places) or min(map(min, places)) > 2:
        return False
    highest = Counter(max(column) for column in places)
    return max(highest) <= 200 and (len(columns) == 1 or len(highest) > 1 or all(map(_is_close, columns)))


def _adds_up(block: Block, roles: Roles, columns: Sequence[int]) -> bool:
    """Whether some other column is the sum of these, or of each player's best few."""
    rows = [row for row in block.body if _has_person(row.cells, roles)][:50]
    sums = []
    for row in rows:
        numbers = sorted((number_in(row[n]) or Decimal(0) for n in columns), reverse=True)
        sums.append({round(total, 1) for total in list(accumulate(numbers))[len(numbers) // 3 :]})
    for total in roles.columns("total", "points"):
        totals = [round(number_in(row[total]) or Decimal(-1), 1) for row in rows]
        if 4 * sum(each in own for each, own in zip(totals, sums, strict=True)) > 3 * len(rows):
            return True
    return False
