"""The League screen: which season is shown, and the tabs that show it."""

from tourney.club.seasons import Season, Seasons
from tourney.gui.screens.league.rules_form import RulesForm
from tourney.gui.screens.league.season_tab import SeasonScreen
from tourney.gui.shell.screen import Screen, Tab
from tourney.gui.widgets import Box, Choice, px
from tourney.text import Message, _
from tourney.text.dates import day_of


def _standings() -> type[Screen]:
    from tourney.gui.screens.league.table import StandingsTab

    return StandingsTab


def _nights() -> type[Screen]:
    from tourney.gui.screens.league.nights import NightsTab

    return NightsTab


def _adjustments() -> type[Screen]:
    from tourney.gui.screens.league.adjustments import AdjustmentsTab

    return AdjustmentsTab


def _fund() -> type[Screen]:
    from tourney.gui.screens.league.fund import FundTab

    return FundTab


class LeagueScreen(SeasonScreen):
    tabs = (
        Tab("standings", Message("Standings"), _standings),
        Tab("nights", Message("What counts"), _nights),
        Tab("adjustments", Message("Adjustments"), _adjustments),
        Tab("fund", Message("Fund"), _fund),
    )

    def build(self) -> None:
        super().build()
        self.seasons = Seasons(self.app.club)
        self._chosen = ""
        tools = Box(self.bar)
        tools.pack(side="right")
        self.choice = Choice(tools, {"": ""}, width=300, on_change=lambda: self.choose(self.choice.get()))
        self.choice.pack(side="left")
        self.action(_("Another season"), self.choice.invoke, key="S")
        self.button(tools, _("Rules"), self._edit, key="R").pack(side="left", padx=px(4))
        self.button(tools, _("New season"), self._new, key="N").pack(side="left")

    def refresh(self) -> None:
        """Until one is chosen, it follows the season in progress, or else the year."""
        *named, every_night = self.seasons.listed()
        offered = [*named, self.seasons.this_year(), every_night]
        self.season = self._chosen_among(offered) or self.seasons.in_progress()
        self.choice.offer({season.key: season.title for season in offered}, self.season.key)

    def _chosen_among(self, seasons: list[Season]) -> Season | None:
        for season in seasons:
            if season.key == self._chosen or (not season.year and season.answers_to(self._chosen)):
                return season
        return None

    def choose_tab(self, name: str) -> None:
        # Programs written for the first release name a tab by its English title, such as "Nights".
        super().choose_tab(name.lower())

    def choose(self, name: str) -> None:
        self._chosen = name
        self.repaint()

    def _edit(self) -> None:
        if self.season.year:
            RulesForm(self.app, self.season, lambda _name: self.repaint())
        else:
            RulesForm(self.app, self.season, self.choose)

    def _new(self) -> None:
        fresh = Season("", self.season.rules, day_of(self.app.club.now()), fund=self.season.fund)
        RulesForm(self.app, fresh, self.choose)
