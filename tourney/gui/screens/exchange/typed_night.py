"""A night that was played without the laptop, typed in as a date and an order of names."""

from __future__ import annotations

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from tourney.club.roster import Roster
from tourney.errors import Refused
from tourney.exchange.days import written_in
from tourney.exchange.line_marks import bare, name_and_figures
from tourney.exchange.name_lists import names_in
from tourney.exchange.player_import import Candidate, taken_to_be
from tourney.exchange.results.completing import date_by_name
from tourney.exchange.results.importing import (
    Outlook,
    check_typed,
    import_results,
    people_in,
    what_would_change,
)
from tourney.exchange.results.numbers import is_money, number_in
from tourney.exchange.results.records import Finisher, PastNight, Results
from tourney.exchange.results.stated_costs import BUY_IN, REBUYS, prices_in, rebuys_in
from tourney.gui.screens.exchange.night_facts import NightFacts
from tourney.gui.screens.exchange.people_list import PeopleList
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Check, Label, TextBox, px
from tourney.money.amounts import format_amount, whole_unit
from tourney.text import _, listed
from tourney.text.dates import day_of
from tourney.text.names import search_key


def type_night(app: PanelHost, season: str = "") -> None:
    club = app.club
    how = _("The names from the winner down, one on each line, with any prize or (rebuy) after the name.")
    panel = app.panel(_("Type in a night"), how, width=860, tall=True)
    today = day_of(club.now())
    facts = NightFacts(panel.body, club)
    facts.pack(fill="x", pady=(0, px(8)))
    facts.show(PastNight("", today, []))
    replacing = Check(panel.body, _("Replace the club's copy"), on_change=lambda: foresee())
    outcome = Label(panel.body, "", "small", "attention", wrap=True)
    outcome.pack(side="bottom", fill="x", pady=(px(6), 0))
    people = PeopleList(panel.body, club.roster, lambda: foresee(), with_contact=False)

    def foresee() -> None:
        night = _night_in(club.roster, typed.get(), today)
        try:
            facts.as_typed(night)
            outlook = what_would_change(club, Results([night]), people.people, season, replacing.get())
        except Refused:  # it is half typed, and adding it gives the reason
            outlook = Outlook()
        outcome.set(outlook.text)
        if outlook.replaceable:
            replacing.pack(side="bottom", anchor="w", pady=(px(6), 0), before=outcome)
        else:
            replacing.set(False)
            replacing.pack_forget()

    def match() -> None:
        night = _night_in(club.roster, typed.get(), today)
        facts.show(night)
        found = people_in(club, Results([PastNight("", None, night.finishers)]))
        people.show(_with_short_names(club.roster, found), doubtful_first=False)
        panel.detail.set(_money_read(night, club.currency) or how)
        foresee()

    def add() -> None:
        night = _night_in(club.roster, typed.get(), today)
        facts.show(night)
        facts.put_into(night)
        check_typed([each.name for each in night.finishers])
        results = Results([night])
        match()
        _refuse_twice(club.roster, people.people)
        outlook = what_would_change(club, results, people.people, season, replacing.get())
        if outlook.text and not outlook.taken:  # the panel stays, with what was typed
            outcome.set("")
            raise Refused(outlook.text)
        brought = import_results(club, results, people.people, season, replacing.get())
        app.change(lambda: " ".join([brought.text, *brought.notes[:2]]))

    typed = TextBox(panel.body, lines=6, on_change=match)
    people.pack(side="right", fill="both", expand=True, padx=(px(12), 0))
    typed.pack(side="left", fill="y")
    typed.field.configure(width=28)
    facts.on_change = foresee
    panel.first_field = typed
    panel.confirm_with(_("Add the night"), add, key="Ctrl+Enter")


def _night_in(roster: Roster, text: str, today: date) -> PastNight:
    """A message that was pasted may begin with the date and the buy-in."""
    lines, titles = text.strip().splitlines(), []
    while lines and _is_title(lines[0]):
        titles.append(lines.pop(0))
    night = PastNight(next(filter(written_in, titles), ""), None, _finishers(roster, "\n".join(lines)))
    if not date_by_name([night], today):
        night.name, night.day = "", today
    night.feeds_fund = True
    buy_in, rebuy = prices_in(titles)
    for each in night.finishers:
        each.buy_in, each.rebuy_price = buy_in, rebuy
    return night


def _is_title(line: str) -> bool:
    """ "1st May $40" is a player."""
    is_placed = re.match(r"1(st|[.)])? ", line) and not re.search(r"20\d\d", line)
    written = written_in(line)
    is_dated = written and (written.year or "/" in written.text or not re.search(r"[$€£]|^\w+ \d+$", line))
    return bool(BUY_IN.search(line) or (is_dated and not is_placed))


def _money_read(night: PastNight, currency: str) -> str:
    unit, parts = whole_unit(currency), []
    won = [f"{f.name} {format_amount(round(f.prize * unit), currency)}" for f in night.finishers if f.prize]
    if won:
        parts.append(_("Prizes: {prizes}", prizes=listed(won)))
    rebought = [f"{each.name} ×{each.rebuys}" for each in night.finishers if each.rebuys]
    if rebought:
        parts.append(_("Rebuys: {names}", names=listed(rebought)))
    return " · ".join(parts)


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


def _with_short_names(roster: Roster, people: Sequence[Candidate]) -> list[Candidate]:
    """Who types "Priya" means the club's only Priya. It stays flagged."""
    taken, answered = {each.who for each in people}, []
    for each in people:
        key = search_key(each.named.name)
        fits = [p for p in each.similar if p not in taken and key in search_key(roster.names[p]).split()]
        if each.who == "new" and len(fits) == 1:
            taken.add(fits[0])
            answered.append(taken_to_be(roster, each, fits[0]))
        else:
            answered.append(each)
    return answered


def _refuse_twice(roster: Roster, people: Sequence[Candidate]) -> None:
    players = [each.who for each in people if isinstance(each.who, int)]
    for player in players:
        if players.count(player) > 1:
            raise Refused(_("{name} is in the list twice.", name=roster.names[player]))
