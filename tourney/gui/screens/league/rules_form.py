"""The form for a new season, or for the rules of one."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta

from msgspec.structs import replace

from tourney.club.past_nights import past_nights
from tourney.club.seasons import Season, Seasons
from tourney.errors import Refused
from tourney.gui.screens.league.night_points import NightPoints
from tourney.gui.screens.league.preview import Preview
from tourney.gui.screens.typed_days import spell_out_on_leaving, typed_day, year_from
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Column, Form, ListView, Row, px
from tourney.gui.widgets.entry import whole_number
from tourney.league.rules import Rules, TieBreak, check, read_points
from tourney.league.shipped import shipped, shipped_called
from tourney.league.variables import VARIABLES
from tourney.text import Message, _
from tourney.text.dates import day_of
from tourney.text.labels import Labels
from tourney.text.names import clean_name
from tourney.views.accounts_words import days_text

_OWN = ""
_PLANNED_AHEAD = timedelta(days=90)
"""A first day without a year is at most this far off; any other has passed."""
_TIES = Labels[TieBreak | None](
    {
        "places": Message("Best finishes"),
        "knockouts": Message("Most knockouts"),
        "played": Message("Most nights played"),
        "latest": Message("Latest night"),
        "winnings": Message("Most money won"),
        None: Message("A shared rank"),
    }
)
_FUNCTIONS = (
    "if, switch, assign, sqrt, pow, log, ln, log10, exp, round, floor, ceil, abs, min, max, sum, "
    "average, median, count, top, bottom, roundToNearest"
)


class RulesForm:
    """A season without a name is a new one."""

    def __init__(self, app: PanelHost, season: Season, saved: Callable[[str], object]) -> None:
        self._app, self._season, self._saved = app, season, saved
        self._seasons = Seasons(app.club)
        title = _("New season")
        if season.name:
            title = _("Rules of {season}", season=season.title)
        self._panel = panel = app.panel(title, width=1060, tall=True)
        form = Form(panel.body, 4, on_change=self._changed)
        self._preview = Preview(panel.body, app.club, season)
        self._preview.pack(side="right", fill="y", padx=(px(24), 0))
        form.pack(fill="x")
        self._build_dates(form)
        self._build_points(form, season.rules)
        panel.confirm_with(_("Save"), self._save)
        panel.add_button(_("Names to use"), self._show_names, closes=False)
        if season.name and not season.takes_all:
            panel.add_button(_("Delete…"), self._ask_to_delete, closes=False)
        self._changed()

    def _build_dates(self, form: Form) -> None:
        season = self._season
        self._name = form.entry(_("Name"), season.name, hint=_("Spring 2027"), span=2)
        self._first = form.entry(_("Takes nights from"), str(season.first_day or ""), hint=_("Only by name"))
        self._last = form.entry(_("Until"), str(season.last_day or ""), hint=_("The next season"))
        spell_out_on_leaving(self._first, self._latest_start)
        spell_out_on_leaving(self._last, self._latest_end)
        for field in (self._name, self._first, self._last):
            form.reveal(field, not season.takes_all)

    def _latest_start(self) -> date:
        return day_of(self._app.club.now()) + _PLANNED_AHEAD

    def _latest_end(self) -> date:
        first = None
        with suppress(Refused):
            first = typed_day(self._first.get(), self._latest_start())
        return year_from(first or day_of(self._app.club.now()))

    def _build_points(self, form: Form, rules: Rules) -> None:
        titles = {**{formula.name: formula.title for formula in shipped()}, _OWN: _("Our own points")}
        self._kind = form.choice(_("Points"), titles, span=2)
        self._kind.on_change = self._kind_chosen
        self._best = form.entry(_("Best nights that count"), str(rules.best or ""), hint=_("All"))
        bonus = ""
        if rules.knockout_points:
            bonus = f"{rules.knockout_points:.2f}".rstrip("0").rstrip(".")
        self._knockout = form.entry(_("Points for a knockout"), bonus, hint=_("None"))
        self._points = NightPoints(form, rules.formula, self._changed)
        label = _("The season's points ({names})", names="total, mean, played, nights, scores")
        self._overall = form.entry(label, rules.overall, span=4)
        ties = [*rules.tie_breaks, None, None]
        self._ties = [
            form.choice(_("Ties go to"), _TIES, ties[0], span=2),
            form.choice(_("And then"), _TIES, ties[1], span=2),
        ]
        self._close_up = form.check(
            _("Score members as if the guests had not played"), rules.close_up, span=4
        )
        self._rescore = form.check(_("Use the formula in place of imported points"), rules.rescore, span=4)
        finishes = (finish for night in past_nights(self._app.club) for finish in night.finishes)
        form.reveal(self._rescore, any(each.placed and each.points is not None for each in finishes))

    def _kind_chosen(self) -> None:
        formula = shipped_called(self._kind.get())
        if formula:
            self._points.set(formula.points)
            self._overall.set(formula.season)
            self._changed()
        else:
            self._points.box.focus_set()

    def _changed(self) -> None:
        self._points.show_what_matters()
        kind = _OWN
        try:
            typed = self._points.formula(), self._overall.get()
            kind = next((f.name for f in shipped() if (f.points, f.season) == typed), _OWN)
            self._preview.show(self._rules())
        except Refused as refusal:
            self._preview.show(refusal)
        self._kind.choose(kind)

    def _rules(self) -> Rules:
        best = None
        if self._best.get():
            best = whole_number(self._best.get(), 1, 10_000)
        rules = Rules(
            self._points.formula(),
            self._overall.get() or "total",
            best,
            read_points(self._knockout.get() or "0"),
            self._tie_breaks(),
            self._close_up.get(),
            self._rescore.get(),
        )
        check(rules)
        return rules

    def _tie_breaks(self) -> tuple[TieBreak, ...]:
        first, second = (choice.get() for choice in self._ties)
        if first is None:
            return ()
        if second is None or second == first:
            return (first,)
        return first, second

    def _save(self) -> None:
        name = self._name.read(clean_name)
        first = self._first.read(lambda text: typed_day(text, self._latest_start()))
        last = self._last.read(lambda text: typed_day(text, self._latest_end()))
        days = {"first_day": first, "last_day": last}
        if self._season.name:
            self._seasons.change(self._season.name, name=name, rules=self._rules(), **days)
        else:
            self._seasons.save(replace(self._season, name=name, rules=self._rules(), **days))
        self._saved(name)
        title = replace(self._season, name=name).title
        said = [_("{name} saved", name=title)]
        if (first, last) != (self._season.first_day, self._season.last_day):
            said.append(days_text(first, last))
        self._app.change(lambda: " · ".join(filter(None, said)))

    def _show_names(self) -> None:
        text = _("Functions: {names}. Enter puts the selected name into the formula.", names=_FUNCTIONS)
        panel = self._app.panel(_("Names for a night's formula"), text, width=820, tall=True)
        columns = [Column(_("Name"), 330), Column(_("What it is"), stretch=True)]
        names: ListView[str] = ListView(panel.body, columns, lines=2, on_open=lambda _key: panel.confirm())
        names.show([Row(v.names.split()[0], [v.names.replace(" ", ", "), str(v.about)]) for v in VARIABLES])
        names.select(names.order[0])
        names.pack(fill="both", expand=True)
        panel.confirm_with(_("Insert"), lambda: self._points.box.field.insert("insert", names.selection[-1]))
        panel.on_close = self._points.box.focus_set

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            self._seasons.delete(self._seasons.find(self._season.name))
            self._app.close_panels()
            self._app.change(lambda: _("{name} deleted", name=self._season.name))

        text = _(
            "Its rules, adjustments and fund entries go; its nights stay in the club. A backup is made first."
        )
        panel = self._app.panel(_("Delete {name}?", name=self._season.name), text)
        panel.add_button(_("Delete"), delete, "danger")
