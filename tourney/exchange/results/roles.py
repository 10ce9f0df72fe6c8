"""What each column of a block of results holds, from its headings and its values."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import accumulate, pairwise

from tourney.exchange.days import counted_day, is_month, written_in
from tourney.exchange.name_cells import NAME_ROLES, could_be_name, heading_words
from tourney.exchange.results import words
from tourney.exchange.results.blocks import Block, names_a_night
from tourney.exchange.results.numbers import is_money, number_in
from tourney.formats.reading import Doubt
from tourney.text import _

_SAMPLE = 300


@dataclass
class Roles:
    of: dict[int, str] = field(default_factory=dict)
    """By column. Besides `words.ROLE_NAMES` there are those that only tell the kind of table."""
    doubts: list[Doubt] = field(default_factory=list)

    def columns(self, *roles: str) -> list[int]:
        return sorted(column for column, role in self.of.items() if role in roles)


def is_night_label(heading: str) -> bool:
    return names_a_night(heading) or heading.isdigit() or is_month(heading)


def _mostly(values: Sequence[str], test: Callable[[str], object]) -> bool:
    sample = values[:_SAMPLE]
    return 2 * sum(bool(test(value)) for value in sample) > len(sample)


def _is_figure(cell: str) -> bool:
    return number_in(cell) is not None or bool(words.place_in(cell))


def is_person(cell: str) -> bool:
    if not could_be_name(cell) or _is_figure(cell):
        return False
    return not (any(map(str.isdigit, cell)) and names_a_night(cell))


def is_ranking(places: Sequence[int | None]) -> bool:
    """1, 2, 2, 4 in any order, or 1, 2, 2, 3."""
    known = sorted(filter(None, places))
    if not known or len(known) < len(places) or 2 * len(set(known)) < len(known):
        return False
    return all(
        place in (before, before + 1, n)
        for n, (before, place) in enumerate(zip([0, *known], known, strict=False), 1)
    )


def roles_of(block: Block, titles: Sequence[str]) -> Roles:
    roles = Roles()
    for column in block.columns:
        role = _headed(block, column)
        if role:
            roles.of[column] = role
    if len(roles.columns("knockouts")) > 1:  # beside the knockouts, "Bounties" is money
        money = [n for n in roles.columns("knockouts") if heading_words(block.headings(n)[-1]) == "bounties"]
        roles.of |= dict.fromkeys(money, "bounties")
    prizes = roles.columns("prize")
    if len(prizes) == 2:  # beside the prize, "Total winnings" has the bounties in it
        totals = [n for n in prizes if heading_words(block.headings(n)[-1]).startswith("total")]
        if len(totals) == 1:
            del roles.of[totals[0]]
    if _find_finishers(block, roles):
        _find_nights(block, roles)
        return roles
    _find_names(block, roles)
    _find_nights(block, roles)
    if not roles.columns("date", "event"):
        _find_grid(block, roles, titles)
    _find_place(block, roles)
    is_headed = any(map(words.role_of, (cell for row in block.header for cell in row.filled)))
    if not is_headed and len(roles.columns(*words.FIGURES)) < 2:
        _find_unheaded_figures(block, roles)
    return roles


def _headed(block: Block, column: int) -> str:
    """The role that the lowest known heading gives, if the values bear it out."""
    headings, values = block.headings(column), block.values(column)
    roles = [words.role_of(heading) for heading in headings]
    role = next(filter(None, reversed(roles)), "")
    if (
        not role
        and headings[-1:] in (["1st"], ["2nd"], ["3rd"], ["1º"], ["2º"], ["3º"])
        and _mostly(values, str.isdigit)
    ):
        return "played"  # how often each came there
    if not role:
        role = next(filter(None, (words.figure_in(each) for each in headings if names_a_night(each))), "")
    if role == "points" and "total" in roles:
        return "total"
    if not values:
        if role in words.FIGURES:
            return role
        return ""
    if role in NAME_ROLES and not _mostly(values, is_person):
        is_count = heading_words(headings[-1]).endswith(("s", "teilnehmer", "spieler")) and _mostly(
            values, str.isdigit
        )
        if is_count:
            return "players"
        return ""
    if role in ("event", "date") and _heads_a_row_of_nights(block, column):
        return ""
    if role == "event" and _mostly(values, lambda cell: _is_date(cell) and len(cell) < 20):
        return "date"
    if role == "date" and not _mostly(values, lambda cell: written_in(cell) or counted_day(cell)):
        return "event"
    if role == "knockouts" and any(is_money(cell) or "." in cell for cell in values):
        return "bounties"
    if role in ("knockouts", "finisher") and _mostly(values, is_person) == (role == "knockouts"):
        return ""
    if role in (*words.FIGURES, "total") and _mostly(values, is_person) and role not in words.COUNTS:
        return ""  # in the corner over the names, it says what the grid holds
    if role in words.AMOUNTS and not _mostly(values, _is_figure):
        return ""
    if role in words.COUNTS and any(map(is_money, values)):
        return ""
    return role


def _heads_a_row_of_nights(block: Block, column: int) -> bool:
    """ "Date" in the corner is about the dates beside it, when the players stand below."""
    beside = [block.headings(n) for n in (column + 1, column + 2)]
    return (
        all(any(map(is_night_label, headings)) for headings in beside)
        and _mostly(block.values(column), is_person)
        and _mostly(block.values(column + 1), _is_figure)
    )


def _is_date(cell: str) -> bool:
    written = written_in(cell)
    return bool(written and written.year)


def _find_finishers(block: Block, roles: Roles) -> bool:
    """Names under 1st, 2nd and 3rd, with a row for each night."""
    columns = [
        column
        for column in block.columns
        if (roles.of.get(column) == "finisher" or any(map(words.place_in, block.headings(column)[-1:])))
        and _mostly(block.values(column), is_person)
    ]
    if not columns or roles.columns("place", "position"):
        return False
    prizes = [n + 1 for n in columns if roles.of.get(n + 1) == "prize" or _is_a_places_prize(block, n + 1)]
    roles.of = {n: role for n, role in roles.of.items() if role in ("date", "event", "season", "players")}
    roles.of |= dict.fromkeys(prizes, "prize")
    roles.of |= dict.fromkeys(columns, "finisher")
    return True


def _is_a_places_prize(block: Block, column: int) -> bool:
    """Under "1st $" or "1st prize"."""
    heading = " ".join(block.headings(column))
    says_money = words.figure_in(heading) == "prize" or any(sign in heading for sign in "$€£")
    return says_money and heading[0].isdigit() and _mostly(block.values(column), _is_figure)


def _find_names(block: Block, roles: Roles) -> None:
    found = {role: roles.columns(role) for role in NAME_ROLES}
    for column in roles.columns(*NAME_ROLES):
        del roles.of[column]
    whole = [*found["name"], *found["player"]]
    if len(whole) > 1:
        # Beside "Player name", a bare "Name" that repeats is the tournament's.
        whole.sort(key=lambda column: -len(set(block.values(column))))
        for column in whole[1:]:
            if heading_words(block.headings(column)[-1]) == "name" and not found["first"]:
                roles.of[column] = "event"
    if found["first"] and (found["last"] or found["name"]) and not (found["last"] and whole):
        roles.of |= {found["first"][0]: "first_name", (found["last"] or found["name"])[0]: "last_name"}
    elif found["last"] and found["name"] and not found["first"]:
        roles.of |= {found["name"][0]: "first_name", found["last"][0]: "last_name"}
    else:
        unheaded = [n for n in block.columns if n not in roles.of and _mostly(block.values(n), is_person)]
        unheaded.sort(key=lambda column: -len(set(block.values(column))))
        choices = [*whole, *found["first"], *found["last"], *found["nickname"], *unheaded]
        roles.of |= dict.fromkeys(choices[:1], "name")


def _find_nights(block: Block, roles: Roles) -> None:
    """Columns that say which night a row is of. A date for each player, such as "Last played", does not."""
    names = [row[column] for column in roles.columns("name", "first_name")[:1] for row in block.body]
    repeats = len(set(names)) < len(names) or not names
    for column in block.columns:
        values = block.values(column)
        if column in roles.of or not (repeats or len(set(values)) == 1):
            continue
        if not roles.columns("date") and _mostly(values, _is_date):
            roles.of[column] = "date"
        elif not roles.columns("event") and _mostly(values, words.is_numbered_night):
            roles.of[column] = "event"
    for column in roles.columns("date")[1:]:
        del roles.of[column]


def _find_grid(block: Block, roles: Roles, titles: Sequence[str]) -> None:
    """Columns that are headed only by a night: do they hold places or points?"""
    free = [
        n
        for n in block.columns
        if n not in roles.of and block.headings(n) and _mostly(block.values(n), _is_figure)
    ]
    columns = [n for n in free if any(map(is_night_label, block.headings(n)))]
    for column in block.columns:
        is_unread = (
            column not in roles.of and column not in free and any(map(names_a_night, block.headings(column)))
        )
        if is_unread and _mostly(block.values(column), lambda cell: any(map(str.isdigit, cell))):
            text = _('"{text}" is neither a place nor a number of points.', text=block.values(column)[0][:40])
            roles.doubts.append(Doubt(text, column))
    people = [row for row in block.body if _has_person(row.cells, roles)]
    grid = {n: [row[n] for row in people if _is_figure(row[n]) and number_in(row[n]) != 0] for n in free}
    rankings = [n for n in free if is_ranking([words.place_in(cell) for cell in grid[n]])]
    adds_up = _adds_up(block, roles, columns or free)
    if (
        len(free) > 1
        and not columns
        and (adds_up or (len(rankings) == len(free) and not roles.columns("played")))
    ):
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
    if any(cell.startswith(("-", "(", "−")) for cell in cells) and "points" not in said:
        roles.doubts.append(
            Doubt(_("The nights hold gains and losses, which are neither places nor points."), columns[0])
        )
    elif _mostly(cells, is_money) or (said & {"prize", "points", "place"} == {"prize"} and not is_ranked):
        role = "prize"
    elif said & {"knockouts", "rebuys", "points", "place"} in ({"knockouts"}, {"rebuys"}):
        role = (said & {"knockouts", "rebuys"}).pop()
    elif _mostly(cells, words.is_ordinal) or (is_ranked and not adds_up and "points" not in said):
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


def _find_place(block: Block, roles: Roles) -> None:
    """The Tournament Director's "Position" counts from the first one out, so "Rank" comes before it."""
    if not roles.columns("place"):
        roles.of |= dict.fromkeys(roles.columns("position"), "place")
    if roles.columns("place"):
        return
    has_known_heading = any(words.role_of(cell) for row in block.header for cell in row.filled)
    for column in block.columns:
        values = block.values(column)
        places = [words.place_in(cell) for cell in values if _is_figure(cell)]
        if column in roles.of and roles.of[column] != "number":
            continue
        counts_up = places[:2] == [1, 2] and bool(roles.columns("date", "event"))
        if has_known_heading and block.headings(column) and column not in roles.of and not counts_up:
            continue
        nights = {row[n] for n in roles.columns("date", "event")[:1] for row in block.body if row[n]}
        starts_again = len(nights) > 1 and places.count(1) >= len(nights) and all(places)
        is_order = len(nights) < 2 and (is_ranking(places) or (places.count(1) > 1 and places[:2] == [1, 2]))
        is_only_a_list = has_known_heading and not roles.columns("prize", "points", "total", "date", "event")
        counts = (starts_again or is_order) and not is_only_a_list and _rewards_fall(block, roles, column)
        if _mostly(values, words.is_ordinal) or counts:
            roles.of[column] = "place"
            return


def _rewards_fall(block: Block, roles: Roles, column: int) -> bool:
    """From one place to the next. Seats and rows count from 1 too, but rewards do not follow them."""
    steps = [
        (above, row)
        for above, row in pairwise(block.body)
        if (words.place_in(above[column]) or -1) + 1 == words.place_in(row[column])
    ]
    for reward in roles.columns("prize")[:1] or roles.columns("points")[:1]:
        changes = [(number_in(row[reward]) or 0) - (number_in(above[reward]) or 0) for above, row in steps]
        return 3 * sum(change > 0 for change in changes) <= sum(change < 0 for change in changes)
    return True


def _find_unheaded_figures(block: Block, roles: Roles) -> None:
    free = [n for n in block.columns if n not in roles.of and _mostly(block.values(n), _is_figure)]
    money = [n for n in free if _mostly(block.values(n), is_money)]
    if len(money) == 1:
        roles.of[money[0]] = "prize"
    elif len(free) == 1 and not roles.columns("date", "event", "points"):
        roles.of[free[0]] = "total"
    unknown = [n for n in free if n not in roles.of]
    if unknown and roles.columns("place") and not roles.columns("date", "event", "prize"):
        roles.doubts.append(Doubt(_("Nothing says what the columns of numbers hold."), unknown[0]))
