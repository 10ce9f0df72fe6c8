"""What the League screen's tabs are built on."""

from collections.abc import Callable

from tourney.club.seasons import Season, Seasons
from tourney.gui.shell.screen import Screen, TabbedScreen
from tourney.gui.widgets import Box, Button, WhyNot, px
from tourney.gui.widgets.button import Kind


class SeasonScreen(TabbedScreen):
    """A screen whose tabs all show one season."""

    seasons: Seasons
    season: Season


class SeasonTab(Screen):
    """A tab of the League screen."""

    @property
    def league(self) -> SeasonScreen:
        assert isinstance(self.master, SeasonScreen)
        return self.master

    @property
    def season(self) -> Season:
        return self.league.season

    def toolbar(self, parent: Box) -> Box:
        bar = Box(parent)
        bar.pack(fill="x", pady=(0, px(8)))
        return bar

    def tool(
        self,
        bar: Box,
        text: str,
        run: Callable[[], object],
        key: str,
        why_not: Callable[[], WhyNot] = lambda: None,
        kind: Kind = "plain",
    ) -> Button:
        button = self.button(bar, text, run, key=key, why_not=why_not, kind=kind)
        button.pack(side="left", padx=(0, px(4)))
        return button

    def done(self, said: str) -> None:
        self.app.changed()
        self.app.toast(said)
