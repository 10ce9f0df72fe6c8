"""Reads a structure's column of lengths as a whole: its unit, or the times that it holds instead."""

import re
from fractions import Fraction
from itertools import pairwise, product
from statistics import median_high

from tourney.formats.structures import words
from tourney.formats.structures.cells import TIME, minute_of_day
from tourney.formats.structures.columns import Layout, unclear
from tourney.formats.structures.lines import Line
from tourney.formats.structures.roles import role_of
from tourney.formats.structures.row_contents import has_blinds
from tourney.text import _
from tourney.text.names import search_key

_HALF_A_DAY = 12 * 60
# How people and programs write a length.
_SPELLINGS = (
    ("[\"〃”]|''|-1", ""),  # ditto, or none
    (r"(?:1899-12-3[01]|1900-01-0[01]|1970-01-01)[ T](\d\d:\d\d:\d\d)\S*", r"\1"),
    (r"([\d:]+)\.(?:0|0{4,})", r"\1"),
    (r"([0-9]{1,3}0)0{9}", r"\1 sec"),  # nanoseconds
    (r"(?:PT)?([0-9]{3,4})[sS]", r"\1 sec"),
)


def settle_lengths(layout: Layout, lines: list[Line]) -> Fraction:
    """Puts lengths in place of times, and gives the minutes that a plain number counts in."""
    cells = [line["minutes"] for line in lines if line["minutes"]]
    for line in lines:
        if line["minutes"]:
            line.cells["minutes"] = _plain_length(line["minutes"], len(set(cells)) < len(cells))
    _with_units(layout, lines)
    _times_with_colons(lines)
    _with_ends(layout, lines)
    _from_ranges(lines, "hands", "hands")
    if _from_spans(lines) or _from_ranges(lines, "minutes", "start") or _from_times(layout, lines):
        layout.notes.append(_("The lengths were worked out from the times in the file."))
        return Fraction(1)
    _minutes_and_seconds(layout, lines)
    return _unit(layout, lines)


def _plain_length(cell: str, repeats: bool) -> str:
    if repeats:  # so it is no time of day, though a spreadsheet shows it as one
        cell = re.sub(r"(?i)^12(:\d\d(?::\d\d)?) ?am$", r"0\1", cell)
    for spelling, plain in _SPELLINGS:
        cell = re.sub(f"^(?:{spelling})$", plain, cell)
    return cell


def _with_units(layout: Layout, lines: list[Line]) -> None:
    """A clock may keep a length in parts, `minutes: 7, seconds: 30`, or its unit under a key of its own."""
    if not layout.table.has_keys:
        _with_unit_beside(layout, lines)
        return
    names = [n for n, heading in enumerate(layout.headings) if re.search(r"\bunits?$", words.plain(heading))]
    units = {n: words.unit_of(text) for n, text in enumerate(layout.headings) if role_of(text) == "minutes"}
    parts = {unit: n for n, unit in units.items() if unit}
    for line in lines:
        unit = words.unit_of(" ".join(line.row[n] for n in names))
        counts = {
            each: int(line.row[n]) for each, n in parts.items() if re.fullmatch("[0-9]{1,4}", line.row[n])
        }
        if unit and line["minutes"].isdecimal():
            line.cells["minutes"] = f"{round(60 * unit * int(line['minutes']))} sec"
        elif len(counts) > 1 and all(count < 60 for each, count in counts.items() if each != max(counts)):
            line.cells["minutes"] = f"{round(sum(60 * each * count for each, count in counts.items()))} sec"


def _with_unit_beside(layout: Layout, lines: list[Line]) -> None:
    """`1` in one cell and `hour` in the next."""
    if "minutes" in layout.roles:
        for line in lines:
            unit = search_key(line.row[layout.roles.index("minutes") + 1])
            if line["minutes"] and re.fullmatch(rf"(?:{words.HOURS}|{words.SECONDS})\.?", unit):
                line.cells["minutes"] += f" {unit}"


def _times_with_colons(lines: list[Line]) -> None:
    """`19h20`, `19.20` and `1920` are times of day where none repeats."""
    for role in ("minutes", "start"):
        cells = [line[role] for line in lines if line[role]]
        times = {cell: re.fullmatch(r"([6-9](?=\D)|1\d|2[0-3]|0\d)[.h]?([0-5]\d)", cell) for cell in cells}
        are_round = all(cell.isdecimal() and int(cell) % 60 == 0 for cell in cells)  # as seconds are
        if len(times) == len(cells) > 2 and all(times.values()) and not are_round:
            for line in lines:
                time = times.get(line[role])
                if time:
                    line.cells[role] = time.expand(r"\1:\2")


def _with_ends(layout: Layout, lines: list[Line]) -> None:
    """A column of ends is known by its heading, or by holding the time at which the next row starts."""
    for role, (n, heading) in product(("start", "minutes"), enumerate(layout.headings)):
        timed = [line for line in lines if TIME.search(line[role]) and TIME.search(line.row[n])]
        meeting = sum(one[role] != one.row[n] == other[role] for one, other in pairwise(timed))
        is_named = timed and role == "start" and re.fullmatch(words.END, words.plain(heading))
        if is_named or 2 * meeting > len(timed):
            for line in timed:
                if line["minutes"] in ("", line[role], line.row[n]):
                    line.cells |= {"start": f"{line[role]}-{line.row[n]}", "minutes": ""}
            return


def _from_spans(lines: list[Line]) -> bool:
    """`7:00-7:15`."""
    found = False
    for line in lines:
        start, *end = map(minute_of_day, re.split("[-–~]", line["start"]))
        if start is not None and len(end) == 1 and end[0] is not None and not line["minutes"]:
            line.cells["minutes"], found = str((end[0] - start) % _HALF_A_DAY), True
    return found


def _from_ranges(lines: list[Line], role: str, other: str) -> bool:
    """Of minutes or hands: `0-15`, then `15-30` or `16-30`, and perhaps `30+` for the last."""
    pattern = re.compile(rf"(\d{{1,4}}) ?(?:(?:[-–]|to) ?(\d{{1,4}})|\+) ?{words.MINUTES}?\.?")
    spans = [(line, pattern.fullmatch(search_key(line[role] or line[other]))) for line in lines]
    starts = [int(span[1]) for _line, span in spans if span]
    if len(starts) < 2 or starts[0] > 1:
        return False
    end, length = 0, ""
    for line, span in spans:
        if span and span[2]:
            start = int(span[1])
            if start == end + 1:
                start = end
            end = int(span[2])
            line.cells[role] = length = str(end - start)
        elif span:
            line.cells[role] = length if role == "hands" else ""
    return True


def _from_times(layout: Layout, all_lines: list[Line]) -> bool:
    """A column that only ever rises holds starting times, and the lengths are the gaps between them."""
    timed = any(line["minutes"] and not line.is_text for line in all_lines)
    role = "start"
    if timed:
        role = "minutes"
    lines, times = [], []
    for line in all_lines:
        minute = minute_of_day(line[role])
        if minute is not None:
            lines.append(line)
            times.append(minute)
    gaps = [after - before for before, after in pairwise(times)]
    on_a_clock = any(":" in line[role] for line in lines)
    if on_a_clock:
        gaps = [gap % _HALF_A_DAY for gap in gaps]
    elif not timed and gaps and all(gap > 180 and gap % 60 == 0 for gap in gaps):
        times, gaps = [time // 60 for time in times], [gap // 60 for gap in gaps]
    if not gaps or not all(0 < gap <= 180 for gap in gaps):
        return False
    if timed:
        named_length = re.search("dur|length|dauer|min", search_key(layout.heading(role)))
        odd_seconds = any(time % 60 for time in times) and times[0] >= 6 * 60
        adds_up = not on_a_clock and (not times[0] or len(gaps) > 3)
        if named_length and not adds_up and len(gaps) > 2 and times[0] == gaps[0] == gaps[-1]:
            layout.doubts.append(unclear(layout.roles.index(role)))  # too few to tell from lengths that grow
        if (named_length and not adds_up) or (len(gaps) < 3 and not odd_seconds and times[0]):
            return False
        if not on_a_clock and times[0] not in (0, gaps[0]):
            return False  # 20, 30, 40, 60 are levels that grow longer
    lengths = [*gaps, 0]
    if 0 < times[0] <= 2 * gaps[0] and (timed or times[0] == gaps[0]):  # the times at which the levels end
        lengths = [times[0], *gaps]
    for line, length in zip(lines, lengths, strict=True):
        line.cells["minutes"] = str(length or "")
    return True


def _minutes_and_seconds(layout: Layout, lines: list[Line]) -> None:
    """Beside `3:00`, `2:00` is two minutes; beside `0:40` it is two hours."""
    if lines and not has_blinds(lines[-1]) and not words.BREAK.search(search_key(lines[-1].text)):
        lines = lines[:-1]  # a total
    times = [(line, TIME.fullmatch(line["minutes"])) for line in lines]
    firsts = [int(time[1]) for _line, time in times if time]
    least = 3
    if "min" in words.plain(layout.heading("minutes")):
        least = 2
    if firsts and min(firsts) > 0 and max(firsts) >= least:
        for line, time in times:
            if time:
                line.cells["minutes"] = f"{int(time[1]) * 60 + int(time[2])} sec"


def _unit(layout: Layout, lines: list[Line]) -> Fraction:
    settings = (re.fullmatch(r"(?i)(?:time|duration)_?units?: (\w+)", text) for text in layout.table.around)
    stated = words.unit_of(layout.heading("minutes") + "".join(f" {each[1]}" for each in settings if each))
    if stated:
        return stated
    numbers = [int(line["minutes"]) for line in lines if re.fullmatch("[0-9]{1,9}", line["minutes"])]
    if numbers and max(numbers) >= 60_000 and not any(n % 1000 for n in numbers):
        return Fraction(1, 60_000)
    least = 240
    if layout.table.has_keys:  # a clock's own file
        least = 180
    are_round = not any(n % 30 for n in numbers)
    if numbers and median_high(numbers) >= least and (are_round or layout.table.has_keys):
        layout.notes.append(_("The lengths were read as seconds."))
        return Fraction(1, 60)
    if not numbers and any(re.fullmatch(r"0[.,][27]?50?", line["minutes"]) for line in lines):
        layout.notes.append(_("The lengths were read as hours."))
        return Fraction(60)
    if any(re.fullmatch(r"0[.,]0\d{4,}", line["minutes"]) for line in lines):
        return Fraction(24 * 60)  # a spreadsheet's time, as a part of a day
    return Fraction(1)
