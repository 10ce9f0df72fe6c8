"""The standings, and beside them how the selected player's points came about."""

from msgspec.structs import replace

from tourney.club.standings import movement, standings_of
from tourney.gui.screens.league.adjustments import ask_adjustment
from tourney.gui.screens.league.formulas import ask_formula
from tourney.gui.screens.league.season_tab import SeasonTab
from tourney.gui.screens.players import PlayersScreen
from tourney.gui.widgets import Box, Button, Card, Cell, Column, Label, ListView, Row, WhyNot, px
from tourney.league import imported_points
from tourney.league.rules import Rules, TieBreak, decimals_for, points_stated, points_text, tie_breaks_stated
from tourney.league.table import Standing
from tourney.money.amounts import format_amount
from tourney.text import Message, _, ngettext, ordinal, pgettext
from tourney.text.dates import date_text
from tourney.text.labels import Labels
from tourney.text.names import shown_name
from tourney.views.unknown_money import not_in_totals, not_in_winnings

_MOST_PLACES_OFFERED = 7
_EMPTY = Message("The table begins when a league night finishes. Rules says how points are won.")
_EMPTY_YEAR = Message(
    "The table begins when a league night finishes this year. All nights has earlier years."
)
_AHEAD_ON = Labels[TieBreak](
    {
        "places": Message("Ahead of the next on the best finishes."),
        "knockouts": Message("Ahead of the next on the most knockouts."),
        "played": Message("Ahead of the next on the most nights played."),
        "latest": Message("Ahead of the next on the latest night."),
        "winnings": Message("Ahead of the next on the most money won."),
    }
)


def _columns(lines: list[Standing], with_profit: bool = False) -> list[Column]:
    """Money and knockouts show only where somebody has any."""
    columns = [
        Column(pgettext("standings", "Rank"), 52, "right"),
        Column("", 50),
        Column(_("Player"), 110, stretch=True),
        Column(_("Points"), 76, "right"),
        Column(_("Played"), 64, "right"),
        Column(_("Wins"), 52, "right"),
    ]
    if any(line.knockouts for line in lines):
        columns.append(Column(_("Knockouts"), 64, "right", key="knockouts"))
    if any(line.won or line.spent for line in lines):
        columns.append(Column(pgettext("money", "Won"), 96, "right", key="won"))
    if with_profit:
        columns.append(Column(_("Profit"), 104, "right", key="profit"))
    return columns


def _scores() -> list[Column]:
    return [Column(_("Night"), 112), Column(_("Place"), 56, "right"), Column(_("Points"), 68, "right")]


class StandingsTab(SeasonTab):
    def build(self) -> None:
        self._lines: dict[int, Standing] = {}
        card, side = Card(self), Card(self)
        side.configure(width=px(284))
        side.pack_propagate(False)
        side.pack(side="right", fill="y", padx=(px(12), 0))
        card.pack(fill="both", expand=True)
        self._build_table(card)
        self.heading = Label(side, "", "heading", fit=True)
        self.heading.pack(fill="x", padx=px(10), pady=(px(4), 0))
        self.detail = Label(side, "", "small", "quiet", wrap=True)
        self.detail.pack(fill="x", padx=px(10), pady=(0, px(4)))
        final = self.button(side, _("Season's final"), self._make_final, why_not=self._nothing)
        final.pack(side="bottom", fill="x", pady=(px(4), 0))
        adjust = self.button(
            side, _("Adjust points"), lambda: ask_adjustment(self, self.list.selected), key="A"
        )
        adjust.pack(side="bottom", fill="x", pady=(px(8), 0))
        self.scores: ListView[int] = ListView(side, _scores(), lines=2)
        self.scores.pack(fill="both", expand=True)

    def refresh(self) -> None:
        self.table = standings_of(self.app.club, self.season)
        self._lines = {line.player: line for line in self.table.lines}
        with_profit = any(map(self.table.profit, self.table.lines))
        self.list.set_columns(_columns(self.table.lines, with_profit))
        self.list.empty = str(_EMPTY)
        if (
            self.season.year
            and not self._lines
            and self.league.seasons.nights(replace(self.season, year=None))
        ):
            self.list.empty = str(_EMPTY_YEAR)
        self.list.show_lazily(list(self._lines), self._row)
        if self.list.selected is None:
            self.list.select(*self.list.order[:1])
        self._show_points()
        warning, ties = self._warning(), tie_breaks_stated(self.season.rules)
        warning = f"{warning} {self._money_left_out(with_profit)}".strip()
        if warning:
            self.rules.set(f"{warning}\n{ties}", "attention")
        else:
            self.rules.set(ties, "quiet")
        if self.table.nights:
            self.progress.set(ngettext("After {count} night", "After {count} nights", len(self.table.nights)))
        else:
            self.progress.set("")
        self._show_scores()

    def _show_points(self) -> None:
        """A club that never chose its points is offered those that its imported nights follow."""
        rules, nights = self.season.rules, self.table.nights
        self._offer.pack_forget()
        followed = imported_points.by_place(nights)
        if (followed and followed.formula == rules.formula) or not imported_points.differ_from(rules, nights):
            self.points.set(points_stated(rules), "text")
            return
        said = _("Imported nights keep their own points. New nights: {rule}", rule=points_stated(rules))
        self.points.set(said, "text")
        if followed and rules.formula == Rules().formula:
            self.points.set(said, "attention")
            places = [points_text(float(each)) for each in (*followed.places, followed.others)]
            if len(places) > _MOST_PLACES_OFFERED:
                places[_MOST_PLACES_OFFERED - 1 :] = ["…"]
            self._offer.set(_("Use {points}", points="/".join(places)))
            self._offer.pack(side="right", padx=px(4), before=self.points)

    def _use_imported_points(self) -> None:
        followed = imported_points.by_place(self.table.nights)
        if followed:
            rules = replace(self.season.rules, formula=followed.formula)
            self.league.seasons.change(self.season.name, rules=rules)
            self.done(points_stated(rules))

    def _money_left_out(self, with_profit: bool) -> str:
        if with_profit:
            return not_in_totals(self.table.nights)
        if any(line.won or line.spent for line in self.table.lines):
            return not_in_winnings(self.table.nights)
        return ""

    def _warning(self) -> str:
        if self.table.fault:
            return _("{fault} It scores 0 there until the rules are changed.", fault=self.table.fault)
        if self.season.takes_all:
            return ""
        left_out = self.league.seasons.left_out()
        if left_out:
            return _("{left_out} Add nights, under What counts, brings it in.", left_out=left_out)
        return ""

    def enter(self) -> None:
        self.list.focus_set()

    def _build_table(self, card: Card) -> None:
        bar = self.toolbar(card)
        self.tool(bar, _("Copy for the chat"), self._copy, "C", self._nothing, "go")
        self.tool(
            bar, _("PDF"), lambda: self.app.print_sheet("standings", self.season.key), "P", self._nothing
        )
        self.tool(bar, _("Website"), self._publish, "W", self._nothing)
        self.tool(bar, _("Export"), self._export, "E", self._nothing)
        self.progress = Label(bar, tone="quiet", fit=True, align="right")
        self.progress.pack(side="right", fill="x", expand=True, padx=px(10))
        scoring = Box(card)
        scoring.pack(fill="x", pady=(0, px(4)))
        self.button(scoring, _("Change points"), lambda: ask_formula(self), key="F").pack(side="right")
        self._offer = Button(scoring, "", self._use_imported_points, kind="attention")
        self.points = Label(scoring, wrap=True)
        self.points.pack(side="left", fill="x", expand=True, padx=px(10))
        self.rules = Label(card, "", "small", "quiet", wrap=True)
        self.rules.pack(side="bottom", fill="x", padx=px(10), pady=(px(8), 0))
        self.list: ListView[int] = ListView(
            card,
            _columns([]),
            lines=2,
            empty=str(_EMPTY),
            sortable=True,
            on_select=self._show_scores,
            on_open=self._visit,
        )
        self.list.pack(fill="both", expand=True)

    def _row(self, player: int) -> Row[int]:
        line = self._lines[player]
        cells: list[str | Cell] = [
            str(line.rank),
            _movement_cell(line),
            shown_name(self.table.names[player]),
            Cell(self.table.points(line), order=line.points),
            *(Cell(str(n or ""), "quiet", order=n) for n in (line.played, line.wins)),
        ]
        optional = {
            "knockouts": Cell(str(line.knockouts or ""), "quiet", order=line.knockouts),
            "won": Cell(format_amount(line.won, self.app.club.currency), "quiet", order=line.won),
            "profit": _profit_cell(self.table.profit(line), self.app.club.currency),
        }
        cells += [optional[column.key] for column in self.list.columns if column.key]
        return Row(player, cells)

    def _show_scores(self) -> None:
        line = self._lines.get(self.list.selected or 0)
        if line:
            self.heading.set(shown_name(self.table.names[line.player]))
            self.detail.set(self._summary(line))
            self.scores.show(self._score_rows(line))
        else:
            self.heading.set(_("Night by night"))
            self.detail.set(_("A player's scores show here."))
            self.scores.show([])

    def _summary(self, line: Standing) -> str:
        parts = [_("{place} with {points} points.", place=ordinal(line.rank), points=self.table.points(line))]
        if line.tie_break:
            parts.append(_AHEAD_ON[line.tie_break])
        if line.dropped:
            parts.append(_("Scores in brackets do not count."))
        return " ".join(parts)

    def _score_rows(self, line: Standing) -> list[Row[int]]:
        decimals = decimals_for([line.adjusted, *(score.points for score in line.scores)])
        adjusted = [_("Adjusted"), "", points_text(line.adjusted, decimals, signed=True)]
        rows = []
        if line.adjusted:
            rows.append(Row(-1, adjusted, "attention"))
        for score in reversed(line.scores):
            points = points_text(score.points, decimals)
            when, place = date_text(self.table.nights[score.night].date), ordinal(score.finish.place)
            if not score.finish.placed:
                place = "?"
            if score.night in line.dropped:
                rows.append(Row(score.night, [when, place, f"({points})"], "faint"))
            else:
                rows.append(Row(score.night, [when, place, points]))
        return rows

    def _nothing(self) -> WhyNot:
        if not self._lines:
            return _("There are no standings yet.")
        return None

    def _copy(self) -> None:
        self.app.copy(self.table.chat_text(), _("The table is copied: paste it where you like."))

    def _make_final(self) -> None:
        from tourney.gui.screens.league.final import FinalPanel

        FinalPanel(self.app, self.season)

    def _publish(self) -> None:
        from tourney.gui.screens.sharing import publish_season

        publish_season(self.app, self.table)

    def _export(self) -> None:
        from tourney.gui.screens.exchange import export

        export.table(self.app, self.season.key)

    def _visit(self, player: int) -> None:
        screen = self.app.show("players")
        assert isinstance(screen, PlayersScreen)
        screen.show_player(player)


def _profit_cell(profit: int | None, currency: str) -> Cell:
    if profit is None:
        return Cell("", order=0)
    if profit > 0:
        return Cell(f"+{format_amount(profit, currency)}", "go", order=profit)
    return Cell(format_amount(profit, currency), "quiet", order=profit)


def _movement_cell(line: Standing) -> Cell:
    if not line.moved:
        return Cell(movement(line), "quiet", order=0)
    if line.moved > 0:
        return Cell(movement(line), "go", order=-line.moved)
    return Cell(movement(line), "danger", order=-line.moved)
