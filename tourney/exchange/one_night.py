"""One night as it is typed or pasted from a chat: the names from the winner down, with any prizes."""

import re
from datetime import date
from decimal import Decimal

from tourney.club.roster import Roster
from tourney.exchange.days import written_in
from tourney.exchange.line_marks import bare, is_marked, name_and_figures, stamp_of, without_stamp
from tourney.exchange.name_lists import names_in
from tourney.exchange.prose import is_remark, is_sentence
from tourney.exchange.results.completing import date_by_name
from tourney.exchange.results.numbers import is_money, number_in
from tourney.exchange.results.records import Finisher, PastNight
from tourney.exchange.results.stated_costs import BUY_IN, REBUYS, prices_in, rebuys_in
from tourney.text.names import search_key

_MONEY = r"(?:[A-Z]{0,2}[$€£] ?\d(?:[\d.,]*\d)?|\d[\d.,]* ?[$€£])"
_OTHER_MONEY = r"(?i:(?:re-?buy|add-?on|bount|buy-?in|knock)\w*|kos?|plus|paid|owes|spent)\b"
_AFTER_A_PRIZE = re.compile(
    rf"({_MONEY}(?: each)?)(?:[,;]|,? and) (?!{_OTHER_MONEY})(?=(?:\d\d?\S* )?[^\W\d][^$€£,;]*{_MONEY})"
)
_SO_MUCH_EACH = re.compile(
    rf"(.+?)(?: (?:chopped|chop|split|shared|tied|won|got|took)(?: it)?)?(?: for|[,:]| -)? ({_MONEY}) each\.?"
)
_TELLS = re.compile(
    r"(?i:\S (?:and|&) \S|…$| (?:chopped|shared|tied|took|finished|busted)\b)"
    r"|, [a-z]| (?:chop|split|won|wins|got|gets|came|was|each)\b"  # with a capital, some of these are names
)
_LONGEST_LINE = 500


def night_in(roster: Roster, text: str, today: date) -> PastNight:
    """A message may begin with the date and the buy-in. If not, it is of the day on which it was sent."""
    lines, titles = list(map(without_stamp, text.strip().splitlines())), []
    while lines and (_is_title(lines[0]) or not lines[0]):
        titles.append(lines.pop(0))
    sent = written_in(stamp_of(text.strip()))
    title = next(filter(written_in, titles), sent.text if sent else "")
    players, mark = [], "1. " if any(map(is_marked, lines)) else ""
    for line in (line[:_LONGEST_LINE].strip() for line in lines):
        # Beside numbered lines, one without a number would be taken for talk.
        parts = map(_in_view, _a_line_each(line))
        players += [part if part == line or is_marked(part) else mark + part for part in parts]
    night = PastNight(title, None, _finishers(roster, "\n".join(players)), feeds_fund=True, game="same")
    if not date_by_name([night], today):
        night.name = ""
    buy_in, rebuy = prices_in(titles)
    for each in night.finishers:
        each.buy_in, each.rebuy_price = buy_in, rebuy
    return night


def is_talk(name: str) -> bool:
    """Such as "Ana and Bo chopped", which may be all that is left of a sentence."""
    return is_sentence(name) or bool(_TELLS.search(name))


def _a_line_each(line: str) -> list[str]:
    """Of "Ana and Bo chopped $50 each, Cy $20". Those who share keep the order in which they stand."""
    lines = []
    for part in _AFTER_A_PRIZE.sub("\\1\n", line).split("\n"):
        shared = _SO_MUCH_EACH.fullmatch(part)
        if shared:
            lines += [f"{bare(name)} {shared[2]}" for name in re.split(r",? and |, | ?[&/] ?", shared[1])]
        else:
            lines.append(part)
    return lines


def _in_view(line: str) -> str:
    """Talk is left out of a list. But talk of money may be of a winner, so its first words stay."""
    line = re.sub(rf"({_MONEY}) ?!+$", r"\1", line)
    if re.search(_MONEY, line) and is_remark(line) and line.count(" ") > 3 and is_talk(bare(line)):
        return " ".join(re.findall(r"[^\W\d]+", line)[:4]) + "…"
    return line


def _is_title(line: str) -> bool:
    """ "1st May $40" is a player."""
    is_placed = re.match(r"1(st|[.)])? ", line) and not re.search(r"20\d\d", line)
    written = written_in(line)
    is_dated = written and (written.year or "/" in written.text or not re.search(r"[$€£]|^\w+ \d+$", line))
    return bool(BUY_IN.search(line) or (is_dated and not is_placed))


def _finishers(roster: Roster, text: str) -> list[Finisher]:
    """Under a prize, as in "Ana $40", the number in "Bo 25" is a prize too."""
    prizes: dict[str, Decimal | None] = {}
    rebuys: dict[str, int] = {}
    for line in text.splitlines():
        name, figures = name_and_figures(REBUYS.sub("", line))
        rebuys[search_key(bare(name))] = rebuys_in(line)
        amounts = [figure for figure in figures if is_money(figure) and (number_in(figure) or 0) > 0]
        if amounts:
            prizes[search_key(bare(name))] = number_in(amounts[0])
    finishers: list[Finisher] = []
    for place, name in enumerate(names_in(REBUYS.sub("", text)), 1):
        finisher = Finisher(name, place, prize=prizes.get(search_key(name)))
        stem, _space, last = name.rpartition(" ")
        follows_a_prize = bool(finishers and finishers[-1].prize)
        if follows_a_prize and not finisher.prize and stem and number_in(last) and not roster.called(name):
            finisher = Finisher(stem, place, prize=number_in(last))
        finisher.place = place
        if any(rebuys.values()):
            finisher.rebuys = rebuys.get(finisher.key, 0)
        finishers.append(finisher)
    return finishers
