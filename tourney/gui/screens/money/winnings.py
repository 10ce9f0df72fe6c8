"""Who gets how much, with one button each to mark it paid."""

from collections.abc import Callable
from functools import partial

from tourney.floor.actions import payments
from tourney.floor.figures import ledger
from tourney.floor.figures.awards import awards
from tourney.floor.figures.bounties import bounties
from tourney.floor.figures.items import items_due, items_won
from tourney.floor.figures.places import places
from tourney.floor.model.state import State
from tourney.gui.screens.money import cash_panels
from tourney.gui.screens.money.parts import button_row, in_a_row
from tourney.gui.shell.questions import ask_first
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Box, Button, Card, Label, Rule, Scrolled, WhyNot, px
from tourney.text import _, ngettext, ordinal
from tourney.views.money_words import account_status, cash_held, prize_text

MOST_LINES = 30
"""Each line is several widgets. A larger field is paid from the cash box, whose list has no limit."""


class _PlayerLine(Box):
    def __init__(self, parent: Box, settle: Callable[[], object]) -> None:
        super().__init__(parent)
        Rule(self).pack(side="bottom", fill="x")
        self.button = Button(self, "", settle, width=190)
        self.button.pack(side="right", padx=(px(16), px(4)), pady=px(10))
        self.amount = Label(self, style="heading")
        self.amount.pack(side="right", padx=(px(16), 0))
        self.place_text = Label(self, style="figure", tone="quiet")
        self.place_text.configure(width=5)
        self.place_text.pack(side="left", padx=(px(4), 0))
        self.name = Label(self, style="heading", fit=True)
        self.name.pack(fill="x", pady=(px(6), 0))
        self.detail = Label(self, style="small", tone="quiet", fit=True)
        self.detail.pack(fill="x")
        self.is_settled = False

    def show(self, state: State, own: list[ledger.Account]) -> None:
        account = ledger.combined(own)
        place = _place(state, account.player)
        self.place_text.set("")
        if place:
            self.place_text.set(ordinal(place))
        self.name.set(state.player_name(account.player))
        self.detail.set(_made_up_of(state, own))
        self.is_settled = account.settled and account.player not in items_due(state)
        if self.is_settled:
            self.amount.set(account_status(state, account), "quiet")
            if account.paid_out_by.keys() - {"ticket"} and account.player in state.latest:
                self.button.set(_("Correct…"), "quiet")
                self.button.allow(None)
            else:
                self.button.set(_("Done"), "quiet")
                self.button.allow(_("This is settled. Undo takes back a slip."))
            return
        self.button.allow(None)
        if account.net < 0 or account.due < 0:
            self.amount.set(account_status(state, account), "attention")
            self.button.set(_("Mark as collected"), "attention")
        elif account.settled:
            self.amount.set(account_status(state, account), "go")
            self.button.set(_("Mark as given"), "go")
        else:
            self.amount.set(account_status(state, account), "go")
            self.button.set(_("Mark as paid"), "go")


class WinningsTab(Screen):
    def build(self) -> None:
        card = Card(self)
        card.pack(fill="both", expand=True)
        row = button_row(card)
        self.method = cash_panels.PayoutChoice(row)
        in_a_row(
            self.button(
                row,
                _("Settle up…"),
                lambda: cash_panels.SettlePanel(self.app),
                key="S",
                why_not=self._unknown,
            ),
            self.button(row, _("Share…"), self._share, key="C"),
        )
        self.method.pack(side="right", padx=px(4))
        self.cash = Label(row, style="strong")
        self.cash.pack(side="right", padx=px(8))
        self.summary = Label(row, tone="quiet", fit=True, align="right")
        self.summary.pack(side="right", fill="x", expand=True, padx=px(8))
        how = _(
            "This night's prizes are not on record. To add them, go to Nights, click Type in a night,"
            " and give its date and the winners with their prizes."
        )
        self._no_prizes = Label(card, how, tone="quiet", wrap=True)
        self._area = Scrolled(card)
        self._area.pack(fill="both", expand=True)
        self.player_lines: dict[int, _PlayerLine] = {}
        self._for: int | None = None

    def refresh(self) -> None:
        state = self.state
        if self._for != self.tournament.id:
            self._for = self.tournament.id
            self._lay_out([])
            self.method.start_again(state)
        self.method.follow(state)
        people: dict[str, list[int]] = {}  # merged ids share a name, and a line
        for player in self._players(state):
            people.setdefault(state.player_name(player), []).append(player)
        players = [ids[0] for ids in people.values()]
        if players[:MOST_LINES] != list(self.player_lines):
            self._lay_out(players[:MOST_LINES])
        for player, line in self.player_lines.items():
            line.show(state, [ledger.account_of(state, each) for each in people[state.player_name(player)]])
        if state.knows("prize"):
            self._no_prizes.pack_forget()
        else:
            self._no_prizes.pack(fill="x", padx=px(4), pady=px(12), before=self._area)
        self.cash.set("")
        if not self._unknown():
            self.cash.set(cash_held(state))
        self.summary.set(_summary(state, len(players) - MOST_LINES))

    def _unknown(self) -> WhyNot:
        if self.state.knows_its_money:
            return None
        return _("The results do not give all of this night's money.")

    def _players(self, state: State) -> list[int]:
        """By place. Someone who has been settled with keeps their line, so that nothing moves."""
        wanted = {
            *self.player_lines,
            *items_won(state),
            *(account.player for account in ledger.unsettled(state)),
        }
        wanted.update(state.entries[entry].player for entry, prize in awards(state).items() if prize.amount)
        wanted.update(player for player, amount in bounties(state).won.items() if amount)
        entered = [player for player in state.latest if player in wanted]
        withdrawn = [
            account.player for account in ledger.unsettled(state) if account.player not in state.latest
        ]
        return sorted(entered, key=partial(_place, state)) + withdrawn

    def _lay_out(self, players: list[int]) -> None:
        self._area.body.clear()
        self.player_lines = {
            player: _PlayerLine(self._area.body, partial(self._settle, player)) for player in players
        }
        for line in self.player_lines.values():
            line.pack(fill="x")

    def _settle(self, player: int) -> None:
        method = self.method.get()
        if self.player_lines[player].is_settled:
            self._ask_to_take_back(self.state.latest[player])
        elif method == "both":
            cash_panels.pay_both_ways(self.app, player)
        else:
            ask_first.act(self.app, partial(payments.settle_with, player=player, method=method))
        self.method.start_again(self.state)

    def _ask_to_take_back(self, entry: int) -> None:
        """It asks, as the second half of a double click on Mark as paid lands here."""
        state = self.state
        amount = state.money(sum(each.amount for each in payments.last_payout(state, entry)))
        title = _("Did {name} not get {amount}?", name=state.name_of(entry), amount=amount)
        panel = self.app.panel(title, _("Only this payment is taken back."), width=560)
        panel.confirm_with(_("Mark as not paid"), lambda: self.app.act(payments.never_paid_out, entry))

    def _share(self) -> None:
        from tourney.gui.screens.sharing import SharePanel

        SharePanel(self.app)


def _place(state: State, player: int) -> int:
    """0 for someone who is still in, or has withdrawn."""
    return places(state).get(state.latest.get(player, 0), 0)


def _summary(state: State, not_listed: int) -> str:
    if not_listed > 0:
        return ngettext(
            "{count} more player is in the cash box.", "{count} more players are in the cash box.", not_listed
        )
    if not state.finished:
        return _("Play is not over.")
    if ledger.unsettled(state) or items_due(state) or not state.knows("prize"):
        return ""
    return _("Everyone is settled.")


def _made_up_of(state: State, own: list[ledger.Account]) -> str:
    account, parts = ledger.combined(own), []
    for each in own:
        prize = awards(state).get(state.latest.get(each.player, 0))
        if prize and prize_text(state, prize):
            parts.append(_("Prize: {prize}", prize=prize_text(state, prize)))
    bounty = sum(bounties(state).won.get(each.player, 0) for each in own)
    if bounty:
        parts.append(_("Bounties: {amount}", amount=state.money(bounty)))
    if account.from_prize and account.settled:
        parts.append(_("{amount} taken from prize", amount=state.money(account.from_prize)))
    if account.paid_out and not account.settled:
        parts.append(_("Already had: {amount}", amount=state.money(account.paid_out)))
    if account.owes > 0:
        parts.append(_("Not paid in: {amount}", amount=state.money(account.owes)))
    elif account.owes < 0:
        parts.append(_("To refund: {amount}", amount=state.money(-account.owes)))
    return " · ".join(parts)
