"""The Money screen: prizes, bounties, deals and the cash box. The rules are all in `floor`."""

from tourney.floor.figures import box_totals, settling
from tourney.floor.figures.awards import awards
from tourney.floor.figures.pool import pool
from tourney.floor.model.state import State
from tourney.gui.shell.screen import Screen, Tab, TabbedScreen
from tourney.gui.widgets import Label, px
from tourney.text import Message, _
from tourney.views.money_words import miscount


def _prizes() -> type[Screen]:
    from tourney.gui.screens.money.prizes import PrizesTab

    return PrizesTab


def _bounties() -> type[Screen]:
    from tourney.gui.screens.money.bounties import BountiesTab

    return BountiesTab


def _deal() -> type[Screen]:
    from tourney.gui.screens.money.deal import DealTab

    return DealTab


def _winnings() -> type[Screen]:
    from tourney.gui.screens.money.winnings import WinningsTab

    return WinningsTab


def _cash_box() -> type[Screen]:
    from tourney.gui.screens.money.cash_box import CashBoxTab

    return CashBoxTab


class MoneyScreen(TabbedScreen):
    needs_tournament = True
    tabs = (
        Tab("prizes", Message("Prizes"), _prizes),
        Tab("bounties", Message("Bounties"), _bounties),
        Tab("deal", Message("Split the prizes (chop)"), _deal),
        Tab("winnings", Message("Who gets what"), _winnings),
        Tab("cash_box", Message("Cash box"), _cash_box),
    )

    def build(self) -> None:
        super().build()
        self._ending_seen: int | None = None
        self.balance = Label(self.bar, style="strong")
        self.balance.pack(side="right", padx=(px(16), px(4)))
        self.gap = Label(self.bar, tone="attention", fit=True, align="right")
        self.gap.pack(side="right", fill="x", expand=True, padx=(px(16), 0))

    def offers(self, key: str) -> bool:
        state = self.state
        if not state.knows_its_money:  # the other tabs would show what is unknown as 0
            return key == "winnings" or (key == "prizes" and state.knows("prize"))
        if key == "bounties":
            return bool(state.settings.bounty or pool(state).bounties)
        if key == "deal":
            return not (state.finished or state.settings.flight_of) or state.deal is not None
        if key == "winnings":
            return state.finished or bool(awards(state))
        return True

    def choose_tab(self, name: str) -> None:
        super().choose_tab(name)
        if self.state.finished:
            self._ending_seen = self.tournament.id

    def refresh(self) -> None:
        if not self.state.knows_its_money and not self.offers(self.tab_key):
            self.choose_tab("winnings")
        if (
            self.state.finished
            and not self.state.bagged
            and self._ending_seen != self.tournament.id
            and self.tab_key == "prizes"
        ):
            self.choose_tab("winnings")
        state, books = self.state, box_totals.books(self.state)
        total_in, total_out = state.money(books.total_in), state.money(books.total_out)
        every_tab = all(self.offers(tab.key) or tab.key == self.tab_key for tab in self.tabs)
        crowded = every_tab and len(settling.gaps(state)) > 1
        if not state.knows_its_money:
            self.balance.set(_("The results do not give all of this night's money."), "quiet")
        elif books.total_in == books.total_out and miscount(state):
            self.balance.set(miscount(state), "danger")
        elif books.total_in == books.total_out and crowded:
            self.balance.set("", "go")  # what is still open matters more
        elif books.total_in == books.total_out:
            self.balance.set(_("The {amount} adds up", amount=total_in), "go")
        else:
            self.balance.set(
                _("{money_in} came in, but {money_out} goes out", money_in=total_in, money_out=total_out),
                "danger",
            )
        self.gap.set(_gaps(state))


def _gaps(state: State) -> str:
    """Names where little is open; the cash box has them all."""
    gaps = settling.gaps(state)
    if len(gaps) == 1 and len(gaps[0].amounts) <= 2:
        return f"{gaps[0].title}: {gaps[0].names(state)}"
    return " · ".join(f"{gap.title} {state.money(gap.total)}" for gap in gaps)
