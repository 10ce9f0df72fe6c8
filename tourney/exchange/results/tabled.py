"""Reads one block of a table as nights or as totals, given the role of each column."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from tourney.exchange.days import written_in
from tourney.exchange.line_marks import bare
from tourney.exchange.results import words
from tourney.exchange.results.blocks import Block, names_a_night
from tourney.exchange.results.columns import Roles, is_night_label, is_person
from tourney.exchange.results.dating import Dating
from tourney.exchange.results.grid import sign_of_brackets
from tourney.exchange.results.numbers import BRACKETED, number_in, points_group_digits
from tourney.exchange.results.records import Finisher, PastNight
from tourney.formats.reading import Doubt
from tourney.formats.tables import TextRow, TextTable
from tourney.text import _
from tourney.text.names import search_key

_YES = ("x", "y", "yes", "true", "ja", "oui", "si", "sim", "✓", "✔")
_NO = ("n", "no", "false", "nein", "non")
_NO_SHOW = re.compile("(?i)dn[ps]|abs(ent)?|no[- ]?show")
_MOST_BOUGHT = 100


@dataclass
class _Group:
    """The columns of one night, or in a long table those of every night."""

    labels: list[str]
    columns: dict[str, int] = field(default_factory=dict)


class BlockReader:
    def __init__(
        self, table: TextTable, block: Block, roles: Roles, dating: Dating, titles: Sequence[str]
    ) -> None:
        """`titles` may name and date the block's night: the nearest first."""
        self._block, self._roles, self._dating, self._titles = block, roles, dating, titles
        self._names = [*roles.columns("name", "first_name"), *roles.columns("last_name")]
        self._is_text = not table.sheet and not table.has_keys
        points = (cell for n in roles.columns("points", "total") for cell in block.values(n))
        headings = " ".join(cell for row in block.header for cell in row.filled)
        self._points_group = table.separator == ";" or (
            self._is_text and points_group_digits(points, headings)
        )
        self._brackets = sign_of_brackets(block, roles.columns("points"))
        self._name_of_row: dict[int, str] = {}
        self.nights: list[PastNight] = []
        self.totals: list[Finisher] = []
        self.used: set[tuple[int, int]] = set()
        """Line and column."""
        self.doubts = list(roles.doubts)

    def read(self, told: bool) -> None:
        """Roles that were `told` by the user stand, whatever the titles say."""
        groups = self._groups()
        if self._roles.columns("finisher"):
            self._read_podiums()
        elif not self._names:
            return
        elif self._is_totals(groups, told):
            self._read_totals()
        elif self._roles.columns("date", "event") or (len(groups) == 1 and not groups[0].labels):
            self._read_rows(groups[:1])
        else:
            self._read_columns(groups)
        for night in self.nights:
            _count_rebuys_given_as_money(night.finishers)
            _price_each(night.finishers, "rebuy_price", "rebuys")
            _price_each(night.finishers, "addon_price", "addons")
            self._leave_out_overruled_knockouts(night.finishers)
            last = max(each.order_out or 0 for each in night.finishers)
            for each in night.finishers:
                if each.order_out and not each.place:
                    each.place = max(last, len(night.finishers)) + 1 - each.order_out
        if self.nights or self.totals:
            self.used |= {(row.line, n) for row in self._block.header for n in self._block.columns}

    def _leave_out_overruled_knockouts(self, finishers: Sequence[Finisher]) -> None:
        """A count is not used if the player is named more often than that under "Knocked out by"."""
        named = Counter(search_key(name) for each in finishers for name in each.out_by or ())
        for each in finishers:
            if each.knockouts is not None and each.knockouts < named[each.key]:
                self.used -= {(each.line, n) for n in self._roles.columns("knockouts")}

    def _groups(self) -> list[_Group]:
        block, columns = self._block, self._roles.columns(*words.FIGURES)
        lowest = [each for n in columns if n not in self._roles.by_values for each in block.headings(n)[-1:]]
        is_long = self._roles.columns("date", "event")
        repeats = len(set(lowest)) < len(lowest) or not all(map(words.role_of, lowest)) or not lowest
        groups = [_Group([])]
        over: list[str] = []
        for column in block.columns:
            role, headings = self._roles.of.get(column, ""), block.headings(column)
            if column in self._roles.by_values:
                headings = headings[:-1]
            labels = [each for each in headings if not words.role_of(each) and not is_long]
            if labels and (repeats or any(map(is_night_label, labels))):
                over = labels
            elif len(headings) > 1 and not is_long:
                groups.append(_Group([]))  # such as "Total" over "Points"
            if role not in words.FIGURES:
                if headings and not words.role_of(headings[-1]):
                    over = []
                continue
            same_night = over and _without_figure(over) == _without_figure(groups[-1].labels)
            if not repeats and groups[-1].labels and role not in groups[-1].columns:
                groups[-1].labels += over  # one night, whose name and date each have a cell
            elif (over and not same_night) or (role in groups[-1].columns and repeats and not is_long):
                groups.append(_Group(over))
            groups[-1].columns.setdefault(role, column)
            over = []
        groups = [group for group in groups if group.columns]
        labelled = [group for group in groups if group.labels]
        if (
            len(labelled) == 1
            and "place" in groups[0].columns
            and not any(map(names_a_night, labelled[0].labels))
        ):
            return groups[:1]  # a stray label does not outweigh the players' own places
        return labelled or groups

    def _is_totals(self, groups: Sequence[_Group], told: bool) -> bool:
        roles = self._roles
        if not groups:
            return True
        if roles.columns("date", "event") or len(groups) > 1 or any(map(names_a_night, groups[0].labels)):
            return False
        if told:
            return bool(roles.columns("total")) or set(groups[0].columns) == {"points"}
        nearest = next((t for t in self._titles if names_a_night(t) or words.speaks_of_standings(t)), "")
        if roles.columns("played"):
            return True
        if roles.columns("out_by", "order_out"):
            return False
        if nearest and not (roles.columns("prize") and not roles.columns("points", "total")):
            return words.speaks_of_standings(nearest)
        headings = [heading for n in roles.columns("place") for heading in self._block.headings(n)]
        has_place = any(words.role_of(heading) != "number" for heading in headings)
        return bool(roles.columns("points", "total")) and not (has_place and roles.columns("prize"))

    def _read_totals(self) -> None:
        for column in (self._roles.columns("total") or self._roles.columns("points"))[:1]:
            found = (self._finisher(row, {"points": column}) for row in self._block.body)
            self.totals = [each for each in found if each]
            self._roles.of = {n: role for n, role in self._roles.of.items() if n in self._names}
            self._roles.of[column] = "total"

    def _read_columns(self, groups: Sequence[_Group]) -> None:
        texts = [next(filter(written_in, group.labels), "") for group in groups]
        figures = [n for group in groups for n in group.columns.values()]
        # Where no cell is left empty, a 0 is how the sheet writes an absence.
        zero_is_absent = all(row[n] for row in self._block.body if self._name(row) for n in figures)
        for group, day in zip(groups, self._dating.days(texts, self._titles), strict=True):
            found = filter(None, (self._finisher(row, group.columns) for row in self._block.body))
            zero_counts = not zero_is_absent and len(group.columns) == 1
            played = [
                each for each in found if _scored(each) or (zero_counts and 0 in (each.points, each.prize))
            ]
            if any(map(_scored, played)):
                name = night_name(_without_figure(group.labels), dated=bool(day))
                self.nights.append(PastNight(name, day, played))
        totals = self._roles.columns("total")
        if self.nights and totals:  # to name those who are in no night
            lines = {each.line for night in self.nights for each in night.finishers}
            rows = (row for row in self._block.body if row.line not in lines and self._name(row))
            self.totals = [Finisher(self._name(row), row.line) for row in rows if row[totals[0]]]

    def _rows_by_night(self) -> Iterator[tuple[tuple[str, ...], TextRow]]:
        """A night is named on each of its rows, on the first alone, or on a line of its own above them."""
        columns = [*self._roles.columns("date")[:1], *self._roles.columns("event")]
        key: tuple[str, ...] = ()
        for row in self._block.body:
            own = tuple(row[n] for n in columns)
            cells = [cell for cell in row.cells[self._block.columns.start : self._block.columns.stop] if cell]
            if any(own) and not words.is_sum(own[0]):
                if not own[0] and key:
                    own = (key[0], *own[1:])
                elif key[:1] == own[:1] and not any(own[1:]):
                    own = key
                key = own
                self.used |= {(row.line, n) for n in columns}
            elif cells and len(cells) <= 2 and all(map(names_a_night, cells)):
                key = tuple(cells)
                self.used |= {(row.line, n) for n in self._block.columns}
                continue
            yield key, row

    def _read_rows(self, groups: Sequence[_Group]) -> None:
        nights: dict[tuple[str, ...], list[tuple[TextRow, Finisher]]] = {}
        for key, row in self._rows_by_night():
            finisher = self._finisher(row, groups[0].columns, or_only_named=True)
            if finisher:
                season = self._take(row, "season")
                nights.setdefault((season, *key), []).append((row, finisher))
        for column in self._roles.columns("place")[:1]:
            zeros = [[row for row, _each in rows if row[column] == "0"] for rows in nights.values()]
            if zeros and all(len(own) == 1 for own in zeros):
                self.doubts.append(Doubt(_("The places seem to count from 0."), column))
        self._add_nights(nights)

    def _read_podiums(self) -> None:
        nights: dict[tuple[str, ...], list[tuple[TextRow, Finisher]]] = {}
        places = {
            column: self._place_over(column) or order
            for order, column in enumerate(self._roles.columns("finisher"), 1)
        }
        prizes = {self._place_over(n) or places.get(n - 1): n for n in self._roles.columns("prize")}
        # What each place gets on every night.
        scale = {words.role_of(row[0]): row for row in self._block.body}.get("points")
        for key, row in self._rows_by_night():
            for column, place in places.items():
                if is_person(row[column]) and key and not words.is_called_off(row[column]):
                    self.used.add((row.line, column))
                    names = words.sharers(row[column])
                    for name in names:
                        own = nights.setdefault((self._take(row, "season"), *key), [])
                        finisher = _with_prize(name, row.line, place)
                        if len(names) == 1 and place in prizes:
                            finisher.prize = number_in(row[prizes[place]].lstrip("-"), self._is_text)
                            self.used.add((row.line, prizes[place]))
                        if len(names) == 1 and scale:
                            finisher.points = number_in(scale[column], self._points_group)
                            self.used.add((scale.line, column))
                        own.append((row, finisher))
        self._add_nights(nights)

    def _place_over(self, column: int) -> int | None:
        return words.place_named("".join(self._block.headings(column)[-1:]))

    def _add_nights(self, nights: dict[tuple[str, ...], list[tuple[TextRow, Finisher]]]) -> None:
        labels = [list(key[1:]) or self._own_titles() for key in nights]
        has_dates = bool(self._roles.columns("date"))
        texts = [next(filter(written_in, own), "".join(own[: int(has_dates)])) for own in labels]
        days = self._dating.days(texts, self._titles)
        for (key, rows), own, day, text in zip(nights.items(), labels, days, texts, strict=True):
            if has_dates and day:
                own = [each for each in own if each != text]
            players = max(words.place_in(self._take(row, "players")) or 0 for row, _finisher in rows)
            finishers = [finisher for _row, finisher in rows]
            if any(each.place or each.order_out or each.points or each.prize for each in finishers):
                self.nights.append(PastNight(night_name(own, bool(day)), day, finishers, key[0], players))

    def _own_titles(self) -> list[str]:
        titles = [title for title in self._titles if not words.speaks_of_standings(title)]
        return [title for title in titles if names_a_night(title)] or titles[-2:][:1]

    def _take(self, row: TextRow, role: str) -> str:
        for column in self._roles.columns(role):
            self.used.add((row.line, column))
            return row[column]
        return ""

    def _name(self, row: TextRow) -> str:
        if id(row) not in self._name_of_row:
            self._name_of_row[id(row)] = self._name_in(row)
        return self._name_of_row[id(row)]

    def _name_in(self, row: TextRow) -> str:
        name = " ".join(row[n] for n in self._names if row[n]).strip("🥇🥈🥉🏆👑* ")
        if words.is_sum(name) or words.is_absence(name) or not any(map(str.isalpha, name)):
            return ""
        if re.match(r"\d+[.)] ", name):
            return bare(name)
        return name

    def _finisher(
        self, row: TextRow, columns: dict[str, int], or_only_named: bool = False
    ) -> Finisher | None:
        finisher = Finisher(self._name(row), row.line)
        if not finisher.name:
            return None
        said = False
        for role, column in columns.items():
            cell = row[column]
            value = self._value(role, cell)
            if value is not None:
                setattr(finisher, role, value)
                said = True
            if role == "place" and value and "prize" not in columns and not cell.isdigit():  # as in "1 ($60)"
                finisher.prize = number_in("".join(re.findall(r"[$€£][\d.,]+", cell)))
            if value is not None or words.is_absence(cell) or cell == "0":
                self.used.add((row.line, column))
            elif role in ("place", "points", "prize") and re.search(r"[1-9]|^#[A-Z]", cell):
                text = _(
                    '"{text}" in row {row} is not a number that can be used.', text=cell[:40], row=row.line
                )
                self.doubts.append(Doubt(text, column))
        if or_only_named and not any(_NO_SHOW.fullmatch(row[n]) for n in self._roles.columns("place")):
            extras = {n: number_in(row[n], self._is_text) for n in self._roles.columns("extras")}
            if extras and finisher.buy_in and not (finisher.spent or finisher.rebuys or finisher.addons):
                finisher.spent = finisher.buy_in + sum(filter(None, extras.values()))
                self.used |= {(row.line, n) for n, paid in extras.items() if paid is not None}
            if self._roles.columns("out_by"):
                finisher.out_by = tuple(filter(None, re.split(r" ?[,/&] ?", self._take(row, "out_by"))))
            said = said or any(row[n] for n in self._roles.columns("date", "event"))
        if said or len(row.filled) > len(self._names):
            self.used |= {(row.line, n) for n in self._names}
        if said:
            return finisher
        return None

    def _value(self, role: str, cell: str) -> object:
        if role in ("place", "order_out"):
            return words.place_in(cell)
        number = number_in(cell, self._points_group or (role in words.AMOUNTS and self._is_text))
        if role == "points" and BRACKETED.fullmatch(cell):
            number = number_in(cell[1:-1], self._points_group)
            if number and not self._brackets:
                self.doubts.append(Doubt(_('"{text}" may be a dropped score or a loss.', text=cell[:40])))
                return None
            return number and number * self._brackets
        if role == "points":
            return number
        if role in words.COUNTS and cell.lower() in (*_YES, *_NO):
            return int(cell.lower() in _YES)
        if number is None or number < 0:
            return None
        if role in words.COUNTS:
            if number % 1 or number > _MOST_BOUGHT:
                return None
            return int(number)
        return number


def _scored(each: Finisher) -> bool:
    return bool(each.place or each.points or each.prize or each.knockouts or each.rebuys)


def _count_rebuys_given_as_money(finishers: Sequence[Finisher]) -> None:
    """Beside a buy-in of 40 and a total of 120, "Rebuys: 80" is two of them."""
    for each in finishers:
        if each.rebuys and each.buy_in and each.spent == each.buy_in + each.rebuys:
            count, rest = divmod(each.rebuys, each.buy_in)
            if count and not rest:
                each.rebuys = int(count)


def _price_each(finishers: Sequence[Finisher], price: str, count: str) -> None:
    """The Tournament Director's "Rebuys Cost" is for all of a player's rebuys together."""
    paid = [(getattr(each, price), getattr(each, count)) for each in finishers]
    prices = {cost / times for cost, times in paid if cost and times}
    if len(prices) == 1 and not any(cost and not times for cost, times in paid):
        each_price = prices.pop()
        if each_price == round(each_price, 2) and len({cost for cost, _times in paid}) > 1:
            for each in finishers:
                setattr(each, price, each_price)


def _with_prize(cell: str, line: int, place: int) -> Finisher:
    """`Ana ($60)`."""
    found = re.fullmatch(r"(.+?) ?[-(:] ?([$€£][\d.,]+|[\d.,]+ ?[$€£])\)?", cell)
    if found:
        return Finisher(found[1], line, place, prize=number_in(found[2]))
    return Finisher(cell, line, place)


def _without_figure(labels: Sequence[str]) -> list[str]:
    """ "Week 3" of "Week 3 Points"."""
    return [
        " ".join(word for word in re.split("[ _]", label) if not words.figure_in(word)) or label
        for label in labels
    ]


def night_name(labels: Sequence[str], dated: bool) -> str:
    """The most telling label: a title before an id, and without the date."""
    names = []
    for label in labels:
        name = re.sub(r"(?i)^(date|name|title|event|tournament)\w*: ?", "", label)
        written = written_in(name)
        if dated and written:
            name = re.sub(rf"(?i){re.escape(written.text)}(?:[ t][\d:.]+z?)?", "", name)
        names.append(" ".join(name.split()).strip(" -–—,:()_"))
    worded = [name for name in names if not re.fullmatch(r"[a-z]?\d+|[-\da-f]{12,}|", name)]
    if worded:
        return worded[0]
    number = next(filter(str.isdigit, names), "")
    if number:
        return _("Night {number}", number=number)
    return next(filter(None, names), "")
