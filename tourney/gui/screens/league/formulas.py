"""The quick way to another shipped formula."""

from msgspec.structs import replace

from tourney.gui.screens.league.season_tab import SeasonTab
from tourney.gui.widgets import Cell, Column, ListView, Row
from tourney.league.rules import shipped_formula
from tourney.league.shipped import shipped
from tourney.text import _


def ask_formula(tab: SeasonTab) -> None:
    season, formulas = tab.season, {formula.name: formula for formula in shipped()}
    in_use = shipped_formula(season.rules)
    text = _("Every night is scored again, past ones too. To give points of your own, open Rules.")
    if in_use is None:
        text = _("This replaces your own formula, and every night is scored again.")
    panel = tab.app.panel(_("How are points given?"), text, width=1000)
    columns = [Column("", 150), Column("", stretch=True)]
    choices: ListView[str] = ListView(
        panel.body, columns, lines=len(formulas), on_open=lambda _name: panel.confirm()
    )
    choices.show([Row(name, [each.title, Cell(each.about, "quiet")]) for name, each in formulas.items()])
    choices.select((in_use or shipped()[0]).name)
    choices.pack(fill="x")

    def use() -> None:
        chosen = formulas[choices.selection[-1]]
        rules = replace(season.rules, formula=chosen.points, overall=chosen.season)
        if any(
            finish.points is not None
            for night in tab.league.seasons.nights(season)
            for finish in night.finishes
        ):
            rules = replace(rules, rescore=True)
        tab.league.seasons.change(season.name, rules=rules)
        tab.done(_("{title} points.", title=chosen.title))

    panel.confirm_with(_("Use these points"), use)
