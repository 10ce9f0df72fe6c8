"""Results as they are typed or sent to a chat: a line for each player, under a line that names the night."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from itertools import pairwise

from tourney.exchange.days import written_in
from tourney.exchange.line_marks import name_and_figures, unstyled, without_stamp
from tourney.exchange.name_headings import heading_words
from tourney.exchange.name_remarks import names_and_remarks
from tourney.exchange.prose import is_remark, is_title, phrases_among
from tourney.exchange.results import words
from tourney.exchange.results.blocks import names_a_night
from tourney.exchange.results.dating import Dating, days_posted
from tourney.exchange.results.night_lines import a_line_a_player
from tourney.exchange.results.numbers import is_money, number_in, points_group_digits
from tourney.exchange.results.records import Finisher, PastNight
from tourney.exchange.results.stated_costs import BUY_IN, REBUYS, note_costs
from tourney.exchange.results.tabled import night_name
from tourney.formats.reading import Doubt, LeftOut
from tourney.text import _

_PLACED = re.compile(
    r"(?:[=#T]?(\d{1,4})(?:(?:st|nd|rd|th|er|[eè]re|[eè]me|e|º|°|ª)\b\.?|[.):=º°]| -|(?= [^\W\d]))"
    r"(?: ?(?:place|platz|lugar)\b)?"
    r"|([🥇🥈🥉🏆]))[-–:.) ]*(.+)",
    re.IGNORECASE,
)
_ORDER_OUT = re.compile(
    r"(?i)order (of )?(out|elimination|eliminated|bust|knock)|(elimination|bust.?(out)?|knock.?out) order"
    r"|out in (this )?order"
)
_WINNER_LAST = re.compile(r"(?i)first (one )?out (first|to\b)|winner (is )?last|last (is the |= ?)winner")
_CLOCK_TIME = re.compile(r"(?i)\W*\d\d?[:.][0-5]\d(?::\d\d)?(?: ?[ap]m)?[-–,\s]+[^\W\d]")
_COUNT = re.compile(r"\d+ (?:entr|player|runner|rebuy|spieler|jogador|jugador|joueur)", re.IGNORECASE)
_YEAR = re.compile(r"20\d\d ")
_TALLY = re.compile(r"(?i) \(\d\d? ?(?:add-?ons?|kos?|knockouts?|bount(?:y|ies))\)")
_ALSO_NAMES = ("jan", "mar", "april", "avril", "abril", "may", "mai", "jun", "june", "julio", "august", "dec")


@dataclass
class Typed:
    nights: list[PastNight] = field(default_factory=list)
    totals: list[Finisher] = field(default_factory=list)
    used: set[int] = field(default_factory=set)
    doubts: list[Doubt] = field(default_factory=list)
    remarks: list[LeftOut] = field(default_factory=list)


@dataclass
class _List:
    titles: list[tuple[int, str]] = field(default_factory=list)
    finishers: list[Finisher] = field(default_factory=list)
    plain: list[tuple[Finisher, Decimal]] = field(default_factory=list)
    """Numbers that do not say whether they are points or money."""


def read_lines(lines: Sequence[tuple[int, str]], dating: Dating, outer_titles: Sequence[str]) -> Typed:
    found, texts = Typed(), dict(lines)
    posted = days_posted(lines)
    said = [(line, REBUYS.sub("", _TALLY.sub("", without_stamp(text)))) for line, text in lines]
    lists = [each for each in _lists(a_line_a_player(said)) if len(each.finishers) > 1]
    opening = [text for each in lists[:1] for _line, text in each.titles[:2]]
    found.remarks = _drop_remarks([each.finishers for each in lists])
    found.remarks += [
        LeftOut(line, 0, tally.strip()) for line, text in lines for tally in _TALLY.findall(text)
    ]
    for each in lists:
        each.titles = [title for title in each.titles if not re.match(r"(?i)\W*next\b", title[1])]
        titles = [text for _line, text in reversed(each.titles)]
        nearest = next(
            (t for t in [*titles, *outer_titles] if names_a_night(t) or words.speaks_of_standings(t)), ""
        )
        found.used |= {finisher.line for finisher in each.finishers}
        found.used |= {line for line, _text in each.titles[-2:]}
        found.doubts += _doubts_on_names(each.finishers)
        with_points = sum(finisher.points is not None for finisher in each.finishers)
        all_scored = len(each.plain) + with_points == len(each.finishers)
        has_money = any(finisher.prize for finisher in each.finishers)
        if all_scored and (words.speaks_of_standings(nearest) or not (nearest or has_money)):
            for finisher, number in each.plain:
                finisher.points = number
            found.totals += [replace(finisher, place=None) for finisher in each.finishers]
        elif all(finisher.place for finisher in each.finishers):
            if each.plain:
                line = each.plain[0][0].line
                text = _(
                    "The number in row {row} may be money or points: add a currency sign, or pts.", row=line
                )
                found.doubts.append(Doubt(text))
            if any(map(_WINNER_LAST.search, [*titles[:2], *opening])) and _counts_from_1(each.finishers):
                for place, finisher in enumerate(reversed(each.finishers), 1):
                    finisher.place = place
            else:
                found.doubts += _doubts_on_places(each.finishers, [*titles[:2], *opening], texts)
            labels = [title for title in [*titles, *outer_titles] if names_a_night(title)]
            post = posted.get(each.finishers[0].line)
            if post:  # what others said before the message is not about it
                titles = [text for line, text in reversed(each.titles) if line >= post.line]
                labels = list(filter(names_a_night, titles))
            written = next(filter(written_in, labels), "")
            (day,) = dating.days([written], [*titles, *opening, *outer_titles])
            if post:
                day = post.day_of(written, dating)
            note_costs(each.finishers, titles[:3], texts)
            found.nights.append(PastNight(night_name(labels or titles[-1:], bool(day)), day, each.finishers))
        else:
            found.used -= {finisher.line for finisher in each.finishers}
    for total in found.totals:
        found.remarks += [
            LeftOut(total.line, 0, n[0].strip()) for n in REBUYS.finditer(texts.get(total.line, ""))
        ]
    return found


def _counts_from_1(finishers: Sequence[Finisher]) -> bool:
    """And the first has won nothing, so the numbers only count the lines."""
    places = [each.place for each in finishers]
    return places == list(range(1, len(places) + 1)) and not finishers[0].prize


def _drop_remarks(lists: Sequence[Sequence[Finisher]]) -> list[LeftOut]:
    parts = names_and_remarks([[each.name for each in finishers] for finishers in lists])
    dropped = []
    for finishers in lists:
        for each in finishers:
            name, remark = parts[each.name]
            if remark and not remark[0].isdigit():  # numbers may be columns that have run into the name
                each.name = name
                dropped.append(LeftOut(each.line, 0, remark))
    return dropped


def _doubts_on_names(finishers: Sequence[Finisher]) -> list[Doubt]:
    """In `1 Ana Ruiz 6 120` the 6 is a column that has run into the name; in `Player 6` it is not."""
    phrases = phrases_among([each.name for each in finishers])
    phrases += [each.name for each in finishers if re.match(r"\d+[.)] ", each.name)]
    if phrases:
        return [Doubt(_('"{text}" does not look like a player.', text=phrases[0][:40]))]
    stems = [re.fullmatch(r"(.+) [\d.,]+", each.name) for each in finishers]
    if all(stems) and len({stem[1] for stem in stems if stem}) > 1:
        return [Doubt(_('"{text}" does not look like a player.', text=finishers[0].name[:40]))]
    return []


def _doubts_on_places(
    finishers: Sequence[Finisher], titles: Sequence[str], texts: dict[int, str]
) -> list[Doubt]:
    is_called_so = finishers[0].place == 1 and any(_ORDER_OUT.search(title) for title in titles)
    hours_as_places = sum(bool(_CLOCK_TIME.match(texts.get(each.line, ""))) for each in finishers)
    if is_called_so or hours_as_places > 1:
        return [Doubt(_("The list may be in the order of going out: put the winner first."))]
    for count, (before, after) in enumerate(pairwise(finishers), 1):
        next_place = max(count, before.place or 0) + 1
        if (after.place or 0) > next_place:  # an unread line may hold the missing place
            for text in (texts.get(line, "") for line in range(before.line + 1, after.line)):
                if any(map(str.isalpha, text)):
                    return [Doubt(_('"{text}" is neither a place nor a number of points.', text=text[:40]))]
    return []


def _lists(lines: Sequence[tuple[int, str]]) -> list[_List]:
    lists, by_line = [_List()], dict(lines)
    points = [figure for _line, text in lines for figure in name_and_figures(text[:300])[1]]
    point_groups = points_group_digits(points, "")
    texts = [_in_figures(unstyled(text[:300]).strip("*_# ")) for _line, text in lines]
    for (line, _text), text, (place, rest) in zip(lines, texts, _places(texts), strict=True):
        placed = place is not None
        name, figures = name_and_figures(rest)
        name = name.removeprefix("@")
        is_heading = names_a_night(text) or words.speaks_of_standings(text) or is_remark(name)
        follows_places = any(each.place for each in lists[-1].finishers[-1:])
        is_talk = not placed and (
            is_heading or not figures or follows_places or _COUNT.match(text) or BUY_IN.search(text)
        )
        if is_talk or words.is_sum(name) or not any(map(str.isalpha, name)):
            if lists[-1].finishers and (is_heading or not (placed or figures)):
                lists.append(_List())
            if not lists[-1].finishers:
                lists[-1].titles.append((line, text))
            continue
        earlier = lists[-1].finishers
        if place == 1 and earlier and earlier[0].place == 1 and (earlier[-1].place or 0) > 1:
            lists.append(_List())
        elif place == 1 and 0 < len(earlier) < 3 and not any(each.place for each in earlier):
            talk = [(each.line, by_line[each.line]) for each in earlier]  # with a figure in it
            lists[-1] = _List(lists[-1].titles + talk)
        for each in filter(None, words.sharers(name)):
            lists[-1].finishers.append(
                _finisher(Finisher(each, line, place), text, figures, lists[-1], point_groups)
            )
    return _joined(lists)


def _in_figures(text: str) -> str:
    """ "Runner-up: Bo" and "Bo - 2nd" as "2. Bo"."""
    text = re.sub(r"^(\d)\ufe0f?\u20e3", r"\1.", text.replace("🔟", "10."))
    text = re.sub(
        r"^([^\W\d][^\d:]{0,60}?)(?: [-–—]|[:,]) (\d\d?)(?:st|nd|rd|th)(?: place)?(?=$|,| [-–—($€£])",
        _place_first,
        text,
    )
    text = re.sub(r"^(\d\d?(?:st|nd|rd|th)) ?[-/&] ?\d\d?(?:nd|rd|th)(?: \(\w+\))?", r"\1", text)  # shared
    label, colon, rest = text.partition(": ")
    if colon and words.role_of(label) == "finisher" and words.place_named(label):
        return f"{words.place_named(label)}. {rest}"
    return text


def _place_first(found: re.Match[str]) -> str:
    return found[0] if is_title(found[1]) else f"{found[2]}. {found[1]}"


def _places(texts: Sequence[str]) -> list[tuple[int | None, str]]:
    """Each line's place, and the rest of it. "5th May" is a day, unless it stands in a run of places."""
    found: list[tuple[int | None, str]] = []
    for text in texts:
        placed, written = _PLACED.fullmatch(text), written_in(text)
        if placed and not (written and written.year) and not _COUNT.match(text) and not _YEAR.match(text):
            found.append((words.place_in(placed[1] or placed[2]), placed[3]))
        else:
            found.append((None, text))
    places = [0, *(place or 0 for place, _rest in found), 0]
    for index, text in enumerate(texts):
        written, (before, own, after) = written_in(text), places[index : index + 3]
        if written and heading_words(text) == heading_words(written.text):
            goes_on = before and abs(own - before) == 1 and (after != 1 or own == 2)
            begins = (own, after) == (1, 2) or (
                own - 1 == after > 1 and written_in("".join(texts[:index][-1:]))
            )
            if not ((goes_on or begins) and found[index][1].lower() in _ALSO_NAMES):
                found[index] = None, text
    return found


def _joined(lists: list[_List]) -> list[_List]:
    """A remark in the middle of a list does not end it: its places run on."""
    joined = lists[:1]
    for each in lists[1:]:
        before = joined[-1].finishers
        runs_on = before and each.finishers and 0 < (before[-1].place or 0) < (each.finishers[0].place or 0)
        if runs_on and not any(names_a_night(text) for _line, text in each.titles):
            before += each.finishers
            joined[-1].plain += each.plain
        else:
            joined.append(each)
    return joined


def _finisher(
    finisher: Finisher, text: str, figures: Sequence[str], within: _List, point_groups: bool
) -> Finisher:
    for figure in figures:
        number = number_in(figure, point_groups)
        if number is None:
            continue
        if is_money(figure):
            if re.search(re.escape(figure) + " in bount", text):
                finisher.bounties = number
            elif finisher.prize is None:
                finisher.prize = abs(number)
        elif figure[-1].isalpha():
            finisher.points = number
        elif figure is figures[0]:
            within.plain.append((finisher, number))
    return finisher
