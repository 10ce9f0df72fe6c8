"""What each column of a block of results holds, from its headings and its values."""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from tourney.exchange.days import counted_day, written_in
from tourney.exchange.name_cells import rank_as_names
from tourney.exchange.name_headings import NAME_ROLES, heading_words, more_of_last_name
from tourney.exchange.results import words
from tourney.exchange.results.blocks import Block, names_a_night
from tourney.exchange.results.columns import Roles, is_figure, is_night_label, is_person, is_ranking, mostly
from tourney.exchange.results.grid import find_grid
from tourney.exchange.results.numbers import is_money, number_in
from tourney.formats.reading import Doubt
from tourney.text import _

_WIDEST = 30
_GOING_OUT = re.compile(r"\b(out|elim\w*|bust\w*|ko|knock\w*|exit|raus|sorti\w*|ausgeschieden)\b")


def roles_of(block: Block, titles: Sequence[str]) -> Roles:
    roles = Roles()
    for column in block.columns:
        role = _headed(block, column)
        if role:
            roles.of[column] = role
    if len(roles.columns("knockouts")) > 1:  # beside the knockouts, "Bounties" is money
        money = [n for n in roles.columns("knockouts") if heading_words(block.headings(n)[-1]) == "bounties"]
        roles.of |= dict.fromkeys(money, "bounties")
    if not roles.columns("spent"):  # nobody rebuys in fives: that is what they paid
        in_fives = [n for n in roles.columns("rebuys", "addons") if _is_in_fives(block.values(n))]
        roles.of |= dict.fromkeys(in_fives, "extras")
    prizes = roles.columns("prize")
    if len(prizes) == 2:  # beside the prize, "Total winnings" has the bounties in it
        totals = [n for n in prizes if heading_words(block.headings(n)[-1]).startswith("total")]
        if len(totals) == 1:
            del roles.of[totals[0]]
    if _find_finishers(block, roles):
        _find_nights(block, roles)
        if not roles.columns("date", "event"):  # whatever tells the rows apart, such as a year
            free = [n for n in block.columns if n not in roles.of and n < roles.columns("finisher")[0]]
            apart = [n for n in free if len(set(block.values(n))) == len(block.body) > 1]
            roles.of |= dict.fromkeys(apart[:1], "event")
        return roles
    _find_names(block, roles)
    _find_nights(block, roles)
    if not roles.columns("date", "event"):
        find_grid(block, roles, titles)
    _find_place(block, roles)
    _find_nights_by_places(block, roles)
    is_headed = any(map(words.role_of, (cell for row in block.header for cell in row.filled)))
    if not is_headed and len(roles.columns(*words.FIGURES)) < 2:
        _find_unheaded_figures(block, roles)
    _find_prize(block, roles)
    _find_points(block, roles)
    return roles


def _headed(block: Block, column: int) -> str:
    """The role that the lowest known heading gives, if the values bear it out."""
    headings, values = block.headings(column), block.values(column)
    roles = [words.role_of(heading) for heading in headings]
    role = next(filter(None, reversed(roles)), "")
    is_a_place = headings[-1:] in (["1st"], ["2nd"], ["3rd"], ["1º"], ["2º"], ["3º"])
    if not role and is_a_place and mostly(values, str.isdigit):
        return "played"  # how often each came there
    if not role:
        role = next(filter(None, (words.figure_in(each) for each in headings if names_a_night(each))), "")
    if role == "points" and "total" in roles:
        return "total"
    if not values:
        if role in words.FIGURES:
            return role
        return ""
    if role in NAME_ROLES and not mostly(values, is_person):
        is_plural = heading_words(headings[-1]).endswith(("s", "teilnehmer", "spieler"))
        return "players" if is_plural and mostly(values, str.isdigit) else ""
    if role in ("event", "date") and _heads_a_row_of_nights(block, column):
        return ""
    if role in ("event", "played") and mostly(values, lambda cell: _is_date(cell) and len(cell) < 20):
        return "date"
    if role == "date" and not mostly(values, lambda cell: written_in(cell) or counted_day(cell)):
        return "event"
    if role == "knockouts" and any(is_money(cell) or "." in cell for cell in values):
        return "bounties"
    if role in ("knockouts", "finisher") and mostly(values, is_person) == (role == "knockouts"):
        return ""
    if role == "prize" and heading_words(headings[-1]) and mostly(values, _begins_with_money):
        return role
    if role in (*words.FIGURES, "total") and mostly(values, is_person) and role not in words.COUNTS:
        return ""  # in the corner over the names, it says what the grid holds
    if role in words.AMOUNTS and not mostly(values, is_figure):
        return ""
    if role == "prize" and not heading_words(headings[-1]) and len(values) > 2 and len(set(values)) == 1:
        return ""  # under a bare "$", what all paid
    if role in words.COUNTS and any(map(is_money, values)):
        return "extras"  # what was paid for rebuys or add-ons
    return role


def _is_in_fives(cells: Sequence[str]) -> bool:
    numbers = list(filter(None, map(number_in, cells)))
    return sum(numbers) > 5 and not any(number % 5 for number in numbers)


def _heads_a_row_of_nights(block: Block, column: int) -> bool:
    """ "Date" in the corner is about the dates beside it, when the players stand below."""
    beside = [block.headings(n) for n in (column + 1, column + 2)]
    return (
        all(any(map(is_night_label, headings)) for headings in beside)
        and mostly(block.values(column), is_person)
        and mostly(block.values(column + 1), is_figure)
    )


def _begins_with_money(cell: str) -> bool:
    """Also "$60 + seat"."""
    return is_money(cell.partition(" ")[0])


def _is_date(cell: str) -> bool:
    written = written_in(cell)
    return bool(written and written.year)


def _find_finishers(block: Block, roles: Roles) -> bool:
    """Names under 1st, 2nd and 3rd, with a row for each night."""
    columns = [
        column
        for column in block.columns
        if (roles.of.get(column) == "finisher" or any(map(words.place_in, block.headings(column)[-1:])))
        and mostly(block.values(column), is_person)
    ]
    if not columns or roles.columns("place", "position"):
        return False
    columns += [  # beside "Second", "First" is no first name
        n for n in roles.columns("first") if heading_words(block.headings(n)[-1]) == "first"
    ]
    prizes = [
        n
        for n in block.columns
        if (n - 1 in columns and roles.of.get(n) == "prize") or _is_a_places_prize(block, n)
    ]
    roles.of = {n: role for n, role in roles.of.items() if role in ("date", "event", "season", "players")}
    roles.of |= dict.fromkeys(prizes, "prize")
    roles.of |= dict.fromkeys(columns, "finisher")
    return True


def _is_a_places_prize(block: Block, column: int) -> bool:
    """Under "1st $" or "1st prize"."""
    heading = " ".join(block.headings(column))
    says_money = words.figure_in(heading) == "prize" or words.speaks_of_money(heading)
    return says_money and bool(words.place_named(heading)) and mostly(block.values(column), is_figure)


def _find_names(block: Block, roles: Roles) -> None:
    found = {role: roles.columns(role) for role in NAME_ROLES}
    for column in roles.columns(*NAME_ROLES):
        del roles.of[column]
    whole = [*found["name"], *found["player"]]
    if len(whole) > 1:
        # Beside "Player name", a bare "Name" that repeats is the tournament's.
        whole.sort(key=lambda column: rank_as_names(block.values(column)), reverse=True)
        for column in whole[1:]:
            if heading_words(block.headings(column)[-1]) == "name" and not found["first"]:
                roles.of[column] = "event"
    if found["first"] and (found["last"] or found["name"]) and not (found["last"] and whole):
        roles.of |= {found["first"][0]: "first_name", (found["last"] or found["name"])[0]: "last_name"}
        roles.of |= dict.fromkeys(more_of_last_name(block.header[-1], block.columns), "last_name")
    elif found["last"] and found["name"] and not found["first"]:
        roles.of |= {found["name"][0]: "first_name", found["last"][0]: "last_name"}
    else:
        unheaded = [n for n in block.columns if n not in roles.of and mostly(block.values(n), is_person)]
        unheaded.sort(key=lambda column: -len(set(block.values(column))))
        choices = [*whole, *found["first"], *found["last"], *found["nickname"], *unheaded]
        roles.of |= dict.fromkeys(choices[:1], "name")


def _find_nights(block: Block, roles: Roles) -> None:
    """Columns that say which night a row is of. A date for each player, such as "Last played", does not."""
    names = [row[column] for column in roles.columns("name", "first_name")[:1] for row in block.body]
    repeats = len(set(names)) < len(names) or not names
    # A form's timestamp is when the results were sent in.
    stamps = [n for n in roles.columns("date") if any(map(words.is_timestamp, block.headings(n)))]
    for column in block.columns:
        values = block.values(column)
        if column in roles.of or not (repeats or len(set(values)) == 1):
            continue
        if roles.columns("date") == stamps and mostly(values, _is_date):
            roles.of[column] = "date"
        elif not roles.columns("event") and mostly(values, words.is_numbered_night):
            roles.of[column] = "event"
    if not repeats and roles.columns("points", "total") and not roles.columns("place", "position", "event"):
        for column in roles.columns("date"):
            if 2 * len(set(block.values(column))) > len(names) > 2:
                del roles.of[column]
    for column in sorted(roles.columns("date"), key=stamps.__contains__)[1:]:
        del roles.of[column]


def _find_place(block: Block, roles: Roles) -> None:
    """The Tournament Director's "Position" counts from the first one out, so "Rank" comes before it."""
    if not roles.columns("place"):
        roles.of |= dict.fromkeys(roles.columns("position"), "place")
    if roles.columns("place"):
        return
    columns = [n for n in block.columns if _may_be_places(block, roles, n)]
    ordinals = [n for n in columns if mostly(block.values(n), words.is_ordinal)]
    roles.of |= dict.fromkeys((ordinals or columns)[:1], "place")
    differ = any(block.values(n) != block.values(columns[0]) for n in columns)
    if ordinals or roles.columns("prize", "points"):
        return
    if differ:
        roles.doubts.append(Doubt(_("More than one column may hold the places."), columns[1]))
    elif columns and _GOING_OUT.search(heading_words(" ".join(block.headings(columns[0])))):
        roles.doubts.append(
            Doubt(_("The list may be in the order of going out: put the winner first."), columns[0])
        )


def _may_be_places(block: Block, roles: Roles, column: int) -> bool:
    values, headings = block.values(column), block.headings(column)
    if roles.of.get(column, "number") != "number" or any(map(words.is_seating, headings)):
        return False
    has_known_heading = any(words.role_of(cell) for row in block.header for cell in row.filled)
    places = [words.place_in(cell) for cell in values if is_figure(cell)]
    by_night = roles.columns("date", "event")
    if has_known_heading and headings and column not in roles.of:
        ranks = by_night and (places[:2] == [1, 2] or _ranks_each(block, by_night[0], column))
        if not ranks:
            return False
    nights = {row[n] for n in by_night[:1] for row in block.body if row[n]}
    starts_again = len(nights) > 1 and places.count(1) >= len(nights) and all(places)
    is_order = len(nights) < 2 and (is_ranking(places) or (places.count(1) > 1 and places[:2] == [1, 2]))
    is_only_a_list = has_known_heading and not roles.columns("prize", "points", "total", "date", "event")
    counts = (starts_again or is_order) and not is_only_a_list and _rewards_fall(block, roles, column)
    return mostly(values, words.is_ordinal) or counts


def _ranks_each(block: Block, night: int, place: int) -> bool:
    """Whether the rows of each value in the column `night` have one winner, and places that run on."""
    nights: dict[str, list[int | None]] = {}
    for row in block.body:
        if row[place]:
            nights.setdefault(row[night], []).append(words.place_in(row[place]))
    return len(nights) > 1 and all(
        len(own) > 2 and own.count(1) == 1 and is_ranking(own) for own in nights.values()
    )


def _find_nights_by_places(block: Block, roles: Roles) -> None:
    """Under whatever heading, the column that parts several winners into a ranking each names the nights."""
    places = roles.columns("place")
    if len(places) == 1 and not roles.columns("date", "event"):
        free = [n for n in block.columns[:_WIDEST] if n not in roles.of]
        roles.of |= dict.fromkeys([n for n in free if _ranks_each(block, n, places[0])][:1], "event")


def _rewards_fall(block: Block, roles: Roles, column: int) -> bool:
    """From one place to the next. Seats and rows count from 1 too, but rewards do not follow them."""
    for reward in roles.columns("prize")[:1] or roles.columns("points")[:1]:
        changes = _changes(block, column, reward)
        return 3 * sum(change > 0 for change in changes) <= sum(change < 0 for change in changes)
    return True


def _changes(block: Block, place: int, reward: int) -> list[Decimal]:
    """Of the reward, from each place to the next, whether the rows run up or down."""
    changes = []
    for above, row in pairwise(block.body):
        step = (words.place_in(row[place]) or -9) - (words.place_in(above[place]) or -99)
        if abs(step) == 1:
            changes.append(step * ((number_in(row[reward]) or Decimal(0)) - (number_in(above[reward]) or 0)))
    return changes


def _find_prize(block: Block, roles: Roles) -> None:
    """Money under a heading that is not known is the prize if the best places have the most of it."""
    if roles.columns("prize") or len(roles.columns("place")) != 1:
        return
    (place,) = roles.columns("place")
    for column in block.columns:
        values = block.values(column)
        if column in roles.of or not mostly(values, is_figure):
            continue
        if mostly(values, is_money) or any(map(words.speaks_of_money, block.headings(column))):
            changes = _changes(block, place, column)
            if changes and max(changes) <= 0 and min(changes) < 0:
                roles.of[column] = "prize"
                roles.by_values.add(column)
                return


def _find_points(block: Block, roles: Roles) -> None:
    """With a row for each player and night, "Total points" are that night's, unless they only ever grow."""
    totals, names = roles.columns("total"), roles.columns("name", "first_name", "last_name")
    if len(totals) != 1 or roles.columns("points") or not roles.columns("date", "event"):
        return
    if words.figure_in(" ".join(block.headings(totals[0]))) != "points":
        return
    by_player: dict[tuple[str, ...], list[Decimal]] = {}
    for row in block.body:
        by_player.setdefault(tuple(row[n] for n in names), []).append(number_in(row[totals[0]]) or Decimal(0))
    steps = [after - before for own in by_player.values() for before, after in pairwise(own)]
    if not steps or min(steps) < 0 < max(steps):
        roles.of[totals[0]] = "points"


def _find_unheaded_figures(block: Block, roles: Roles) -> None:
    free = [n for n in block.columns if n not in roles.of and mostly(block.values(n), is_figure)]
    free = [n for n in free if not any(map(words.is_seating, block.headings(n)))]
    money = [n for n in free if mostly(block.values(n), is_money)]
    if len(money) == 1:
        roles.of[money[0]] = "prize"
    elif len(free) == 1 and not roles.columns("date", "event", "points"):
        roles.of[free[0]] = "total"
    unknown = [n for n in free if n not in roles.of]
    if unknown and roles.columns("place") and not roles.columns("date", "event", "prize"):
        roles.doubts.append(Doubt(_("Nothing says what the columns of numbers hold."), unknown[0]))
