"""A night that was played without the laptop, typed in as a date and an order of names."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal

from tourney.club.roster import Roster
from tourney.club.typed_days import read_day
from tourney.errors import Refused
from tourney.exchange.name_cells import bare, name_and_figures
from tourney.exchange.name_lists import names_in
from tourney.exchange.player_import import Candidate, taken_to_be
from tourney.exchange.results.importing import import_results, people_in, typed_night
from tourney.exchange.results.numbers import is_money, number_in
from tourney.exchange.results.records import Finisher, PastNight, Results
from tourney.gui.screens.exchange.people_list import PeopleList
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Form, TextBox, px
from tourney.money.amounts import format_amount, parse_amount, whole_unit
from tourney.text import _, listed
from tourney.text.dates import day_of
from tourney.text.names import search_key


def type_night(app: PanelHost, season: str = "") -> None:
    club = app.club
    how = _("The names from the winner down, one on each line, with any prize after the name.")
    panel = app.panel(_("Type in a night"), how, width=860, tall=True)
    form = Form(panel.body, 4)
    form.pack(fill="x", pady=(0, px(8)))
    day = form.entry(_("Date"), str(day_of(club.now())))
    name = form.entry(_("Night"), hint=_("Named by its date"), span=2)
    buy_in = form.entry(_("Buy-in"), hint=_("Not known"))
    people = PeopleList(panel.body, club.roster, with_contact=False)

    def match() -> None:
        finishers = _finishers(club.roster, typed.get())
        found = people_in(club, Results([PastNight("", None, finishers)]))
        people.show(_with_short_names(club.roster, found), doubtful_first=False)
        unit = whole_unit(club.currency)
        won = [
            f"{f.name} {format_amount(round(f.prize * unit), club.currency)}" for f in finishers if f.prize
        ]
        panel.detail.set(how)
        if won:
            panel.detail.set(_("Prizes: {prizes}", prizes=listed(won)))

    def add() -> None:
        played_on = day.read(read_day)
        if played_on is None or not played_on.year >= 1971 or played_on > day_of(club.now()):
            raise Refused(_("Type the day on which it was played."))
        price = None
        if buy_in.get().strip():
            minor = buy_in.read(lambda text: parse_amount(text, club.currency))
            price = Decimal(minor) / whole_unit(club.currency)
        read = _finishers(club.roster, typed.get())
        results = typed_night(name.get().strip(), played_on, [each.name for each in read])
        for finisher, each in zip(results.nights[0].finishers, read, strict=True):
            finisher.prize, finisher.buy_in = each.prize, price
        match()
        _refuse_twice(club.roster, people.people)
        brought = import_results(club, results, people.people, season)
        app.change(lambda: " ".join([brought.text, *brought.notes[:2]]))

    typed = TextBox(panel.body, lines=6, on_change=match)
    people.pack(side="right", fill="both", expand=True, padx=(px(12), 0))
    typed.pack(side="left", fill="y")
    typed.field.configure(width=28)
    panel.first_field = typed
    panel.confirm_with(_("Add the night"), add, key="Ctrl+Enter")


def _finishers(roster: Roster, text: str) -> list[Finisher]:
    """Under a prize, as in "Ana $40", the number in "Bo 25" is a prize too."""
    prizes: dict[str, Decimal | None] = {}
    for line in text.splitlines():
        name, figures = name_and_figures(line)
        amounts = [figure for figure in figures if is_money(figure) and (number_in(figure) or 0) > 0]
        if amounts:
            prizes[search_key(bare(name))] = number_in(amounts[0])
    finishers: list[Finisher] = []
    for place, name in enumerate(names_in(text), 1):
        finisher = Finisher(name, place, prize=prizes.get(search_key(name)))
        stem, _space, last = name.rpartition(" ")
        follows_a_prize = bool(finishers and finishers[-1].prize)
        if follows_a_prize and not finisher.prize and stem and number_in(last) and not roster.called(name):
            finisher = Finisher(stem, place, prize=number_in(last))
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
