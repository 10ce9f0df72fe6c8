"""Calculators that settle an argument at the table. They need no tournament, and store nothing."""

from functools import partial

from tourney.gui.shell.screen import Screen, Tab, TabbedScreen
from tourney.gui.widgets import WhyNot, px
from tourney.text import _, pgettext


def _side_pots() -> type[Screen]:
    from tourney.gui.screens.tools.side_pots import SidePotsTool

    return SidePotsTool


def _who_wins() -> type[Screen]:
    from tourney.gui.screens.tools.who_wins import WhoWinsTool

    return WhoWinsTool


def _call_or_raise() -> type[Screen]:
    from tourney.gui.screens.tools.call_or_raise import CallOrRaiseTool

    return CallOrRaiseTool


def _deal() -> type[Screen]:
    from tourney.gui.screens.money.deal_tool import DealTool

    return DealTool


class ToolsScreen(TabbedScreen):
    def build(self) -> None:
        self.tabs = (
            Tab("side_pots", _("Side pots"), _side_pots),
            Tab("who_wins", _("Who wins, and odds"), _who_wins),
            Tab("call_or_raise", _("Call or raise?"), _call_or_raise),
            Tab("deal", pgettext("sharing the prizes", "Deal"), _deal),
        )
        super().build()
        rules = partial(self.app.print_sheet, "rules")
        self.button(self.bar, _("Print house rules"), rules, why_not=self._no_rules).pack(side="right")
        rankings = partial(self.app.print_sheet, "rankings")
        self.button(self.bar, _("Print hand rankings"), rankings).pack(side="right", padx=px(4))

    def _no_rules(self) -> WhyNot:
        if self.app.tournament:
            return None
        return _("The house rules are a tournament's: open one first.")
