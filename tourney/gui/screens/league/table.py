"""The standings, and beside them how the selected player's points came about."""

from tourney.club.standings import movement, standings_of
from tourney.gui.screens.league.adjustments import ask_adjustment
from tourney.gui.screens.league.season_tab import SeasonTab
from tourney.gui.screens.players import PlayersScreen
from tourney.gui.widgets import Card, Cell, Column, Label, ListView, Row, WhyNot, px
from tourney.league.rules import decimals_for, points_text
from tourney.league.table import Standing
from tourney.sheets.standings_page import write_page
from tourney.text import ordinal
from tourney.text.dates import date_text

_COLUMNS = [
    Column("Rank", 60, "right"),
    Column("", 56),
    Column("Player", 180, stretch=True),
    Column("Points", 96, "right"),
    Column("Played", 76, "right"),
    Column("Wins", 64, "right"),
    Column("Knockouts", 104, "right"),
]
_SCORES = [Column("Night", 116), Column("Place", 68, "right"), Column("Points", 92, "right")]
_EMPTY = "The table begins when a league night finishes. Rules says how points are won."


class StandingsTab(SeasonTab):
    def build(self) -> None:
        self._lines: dict[int, Standing] = {}
        card, side = Card(self), Card(self)
        side.configure(width=px(328))
        side.pack_propagate(False)
        side.pack(side="right", fill="y", padx=(px(12), 0))
        card.pack(fill="both", expand=True)
        self._build_table(card)
        self.heading = Label(side, "", "heading", fit=True)
        self.heading.pack(fill="x", padx=px(10), pady=(px(4), 0))
        self.detail = Label(side, "", "small", "quiet", wrap=True)
        self.detail.pack(fill="x", padx=px(10), pady=(0, px(4)))
        self.scores: ListView[int] = ListView(side, _SCORES, lines=2)
        self.scores.pack(fill="both", expand=True)

    def refresh(self) -> None:
        self.table = standings_of(self.app.club, self.season)
        self._lines = {line.player: line for line in self.table.lines}
        self.list.show_lazily(list(self._lines), self._row)
        if self.list.selected is None:
            self.list.select(*self.list.order[:1])
        fault = self.table.fault and f"{self.table.fault} It scores 0 there until the rules are changed."
        stray = "" if self.season.takes_all else self.league.seasons.left_out()
        warning = fault or (stray and f"{stray} Add nights, on the Nights tab, brings it in.")
        self.rules.set(f"{warning}\n{self.table.rules}".strip(), "attention" if warning else "quiet")
        self.progress.set(self.table.progress.capitalize() if self.table.nights else "")
        self._show_scores()

    def enter(self) -> None:
        self.list.focus_set()

    def _build_table(self, card: Card) -> None:
        bar = self.toolbar(card)
        self.tool(bar, "Copy for the chat", self._copy, "C", self._nothing, "go")
        self.tool(bar, "PDF", lambda: self.app.print_sheet("standings", self.season.name), "P", self._nothing)
        self.tool(bar, "Web page", self._publish, "W", self._nothing)
        self.tool(bar, "Export", self._export, "E", self._nothing)
        self.tool(bar, "Adjust points", lambda: ask_adjustment(self, self.list.selected), "A")
        self.progress = Label(bar, tone="quiet", fit=True, align="right")
        self.progress.pack(side="right", fill="x", expand=True, padx=px(10))
        self.rules = Label(card, "", "small", "quiet", wrap=True)
        self.rules.pack(side="bottom", fill="x", padx=px(10), pady=(px(8), 0))
        self.list: ListView[int] = ListView(
            card,
            _COLUMNS,
            lines=2,
            empty=_EMPTY,
            sortable=True,
            on_select=self._show_scores,
            on_open=self._visit,
        )
        self.list.pack(fill="both", expand=True)

    def _row(self, player: int) -> Row[int]:
        line = self._lines[player]
        moved = line.moved or 0
        cells: list[str | Cell] = [
            str(line.rank),
            Cell(movement(line), "go" if moved > 0 else "danger" if moved else "quiet", order=-moved),
            self.table.names[player],
            Cell(self.table.points(line), order=line.points),
            *(Cell(str(n or ""), "quiet", order=n) for n in (line.played, line.wins, line.knockouts)),
        ]
        return Row(player, cells)

    def _show_scores(self) -> None:
        line = self._lines.get(self.list.selected or 0)
        self.heading.set(self.table.names[line.player] if line else "Night by night")
        self.detail.set(self._story(line) if line else "A player's scores show here.")
        self.scores.show(self._score_rows(line) if line else [])

    def _story(self, line: Standing) -> str:
        parts = [f"{ordinal(line.rank)} with {self.table.points(line)} points."]
        if line.ahead_on:
            parts.append(f"Ahead of the next on {line.ahead_on}.")
        if line.dropped:
            parts.append("Scores in brackets do not count.")
        return " ".join(parts)

    def _score_rows(self, line: Standing) -> list[Row[int]]:
        decimals = decimals_for([line.adjusted, *(score.points for score in line.scores)])
        adjusted = ["Adjusted", "", points_text(line.adjusted, decimals, signed=True)]
        rows = [Row(-1, adjusted, "attention")] if line.adjusted else []
        for score in reversed(line.scores):
            points, dropped = points_text(score.points, decimals), score.night in line.dropped
            when, place = date_text(self.table.nights[score.night].date), ordinal(score.finish.place)
            rows.append(
                Row(
                    score.night,
                    [when, place, f"({points})" if dropped else points],
                    "faint" if dropped else "text",
                )
            )
        return rows

    def _nothing(self) -> WhyNot:
        return None if self._lines else "There are no standings yet."

    def _copy(self) -> None:
        self.app.copy(self.table.chat_text(), "The table")

    def _publish(self) -> None:
        name = f"{self.season.name}.html"
        if path := self.app.files.to_save("Save the standings as a page", name, {"Web pages": ".html"}):
            write_page(self.app.club, self.table, path)
            self.app.files.show(path)
            self.app.toast(f"Saved {path.name}: one file, ready to upload or send.")

    def _export(self) -> None:
        from tourney.gui.screens.exchange import export

        export.table(self.app, self.season.name)

    def _visit(self, player: int) -> None:
        screen = self.app.show("players")
        assert isinstance(screen, PlayersScreen)
        screen.show_player(player)
