"""A night that was played without the laptop, typed in as a date and an order of names."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from tourney.club.roster import Roster
from tourney.errors import Refused
from tourney.exchange.one_night import is_talk, night_in
from tourney.exchange.player_import import Candidate, taken_to_be
from tourney.exchange.results.importing import (
    Outlook,
    check_typed,
    import_results,
    people_in,
    what_would_change,
)
from tourney.exchange.results.records import PastNight, Results
from tourney.gui.screens.exchange.night_facts import NightFacts
from tourney.gui.screens.exchange.people_list import PeopleList
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Check, Label, TextBox, px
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
    answers = Box(panel.body)
    replacing = Check(answers, _("Replace the club's copy"), on_change=lambda: instead_of(another))
    another = Check(answers, _("Add it as another game that day"), on_change=lambda: instead_of(replacing))
    another.pack(side="left")
    outcome = Label(panel.body, "", "small", "attention", wrap=True)
    outcome.pack(side="bottom", fill="x", pady=(px(6), 0))
    people = PeopleList(panel.body, club.roster, lambda: foresee(), with_contact=False)

    def instead_of(other: Check) -> None:
        other.set(False)
        foresee()

    def outlook_of(night: PastNight) -> Outlook:
        return what_would_change(club, Results([night]), people.people, season, replacing.get())

    def foresee() -> None:
        night = night_in(club.roster, typed.get(), today)
        try:
            facts.as_typed(night)
            outlook = outlook_of(night)
        except Refused:  # it is half typed, and adding it gives the reason
            outlook = Outlook()
        if outlook.replaceable:
            replacing.pack(side="left", padx=(0, px(24)), before=another)
        else:
            replacing.set(False)
            replacing.pack_forget()
        if outlook.differing:
            answers.pack(side="bottom", anchor="w", pady=(px(6), 0), before=outcome)
        else:
            another.set(False)
            answers.pack_forget()
        if another.get():
            outlook = outlook_of(replace(night, game="another"))
        outcome.set(outlook.text)

    def match() -> None:
        night = night_in(club.roster, typed.get(), today)
        facts.show(night)
        found = people_in(club, Results([PastNight("", None, night.finishers)]))
        people.show(list(map(_flagged, _with_short_names(club.roster, found))), doubtful_first=False)
        panel.detail.set(_money_read(night, club.currency) or how)
        foresee()

    def add() -> None:
        night = night_in(club.roster, typed.get(), today)
        facts.show(night)
        facts.put_into(night)
        match()
        _refuse_talk(people.people)
        check_typed([each.name for each in night.finishers])
        _refuse_twice(club.roster, people.people)
        if another.get():
            night.game = "another"
        outlook = outlook_of(night)
        if outlook.text and not outlook.taken:  # the panel stays, with what was typed
            outcome.set("")
            raise Refused(outlook.text)
        brought = import_results(club, Results([night]), people.people, season, replacing.get())
        app.change(lambda: " ".join([brought.text, *brought.notes[:2]]))

    typed = TextBox(panel.body, lines=6, on_change=match)
    people.pack(side="right", fill="both", expand=True, padx=(px(12), 0))
    typed.pack(side="left", fill="y")
    typed.field.configure(width=28)
    facts.on_change = foresee
    panel.first_field = typed
    panel.confirm_with(_("Add the night"), add, key="Ctrl+Enter")


def _money_read(night: PastNight, currency: str) -> str:
    unit, parts = whole_unit(currency), []
    won = [f"{f.name} {format_amount(round(f.prize * unit), currency)}" for f in night.finishers if f.prize]
    if won:
        parts.append(_("Prizes: {prizes}", prizes=listed(won)))
    rebought = [f"{each.name} ×{each.rebuys}" for each in night.finishers if each.rebuys]
    if rebought:
        parts.append(_("Rebuys: {names}", names=listed(rebought)))
    return " · ".join(parts)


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


def _flagged(each: Candidate) -> Candidate:
    if each.who == "new" and is_talk(each.named.name):
        return replace(each, doubtful=True, remark=_("Not a name?"))
    return each


def _refuse_talk(people: Sequence[Candidate]) -> None:
    """Until a click on its row has said who it is."""
    for each in people:
        if each.doubtful and each.who == "new" and is_talk(each.named.name):
            raise Refused(
                _(
                    '"{text}" does not look like a name. Type one name on each line, or click its row.',
                    text=each.named.name,
                )
            )


def _refuse_twice(roster: Roster, people: Sequence[Candidate]) -> None:
    players = [each.who for each in people if isinstance(each.who, int)]
    for player in players:
        if players.count(player) > 1:
            raise Refused(_("{name} is in the list twice.", name=roster.names[player]))
