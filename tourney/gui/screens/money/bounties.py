"""Who has won which bounties, what is on each head, and the mystery envelopes."""

from collections import Counter

from msgspec.structs import replace

from tourney.club.setting_keys import as_keys, with_keys
from tourney.floor.actions import payments, settings_actions
from tourney.floor.figures import ledger
from tourney.floor.figures.bounties import bounties, sealed_envelopes
from tourney.floor.figures.places import knockouts
from tourney.floor.figures.pool import pool
from tourney.floor.model.records import Bust
from tourney.floor.model.settings import BountyKind, Settings
from tourney.floor.model.state import State
from tourney.gui.screens.money.parts import (
    Group,
    PlayerFinder,
    TotalsPane,
    amount_field,
    button_row,
    column_format,
    in_a_row,
    two_cards,
)
from tourney.gui.shell.screen import Screen
from tourney.gui.widgets import Cell, Column, Form, ListView, Row, WhyNot
from tourney.text import listed
from tourney.text.names import search_key
from tourney.views.money_words import standing

_KINDS: dict[BountyKind, str] = {"fixed": "Fixed", "progressive": "Progressive", "mystery": "Mystery"}
_RULES: dict[BountyKind, str] = {
    "fixed": "A knockout pays the bounty, and a split pot splits it.",
    "progressive": "A knockout pays half in cash and puts half on the winner's own head.",
    "mystery": "A knockout draws a sealed envelope.",
}
_COLUMNS = (
    Column("Player", 170, stretch=True),
    Column("Knockouts", 100, "right"),
    Column("On their head", 120, "right"),
    Column("Won", 96, "right"),
    Column("Now", 150, "right"),
)
_LATEST = 8


class BountiesTab(Screen):
    def build(self) -> None:
        main, side = two_cards(self, 360)
        row = button_row(main)
        in_a_row(
            self.button(row, "Pay in cash", self._pay, key="P", kind="go", why_not=self._why_not_pay),
            self.button(row, "Set up bounties…", self._set_up, key="S"),
        )
        self.list: ListView[int] = ListView(
            main,
            _COLUMNS,
            multiple=True,
            sortable=True,
            on_select=self.update_buttons,
        )
        self.list.pack(fill="both", expand=True)
        self.finder = PlayerFinder(row, self, self.list)
        self.finder.pack(side="right")
        self.tally = TotalsPane(side)
        self.tally.pack(fill="both", expand=True)

    def refresh(self) -> None:
        state, heads, won = self.state, bounties(self.state).heads, bounties(self.state).won
        money = column_format({*heads.values(), *won.values()}, state.settings.currency)

        def row(player: int) -> Row[int]:
            entry, cash = state.latest[player], won.get(player, 0)
            head, account = heads.get(entry, 0), ledger.account_of(state, player)
            # Paying squares the whole account, so the sum shown has the prize and any debt in it too.
            now = standing(state, account) if account.due else ""
            cells: list[str | Cell] = [
                state.player_name(player),
                str(knockouts(state).get(player) or ""),
                Cell(money(head), order=head),
                Cell(money(cash), order=cash),
                Cell(now, "attention", order=account.due),
            ]
            return Row(player, cells, "text" if entry in state.playing else "quiet")

        def rank(player: int) -> tuple[int, bool, str]:
            return (
                -won.get(player, 0),
                state.latest[player] in state.out,
                search_key(state.player_name(player)),
            )

        hunters = sorted(state.latest, key=rank) if pool(state).bounties else []
        self.list.empty = "Nobody has that name." if hunters else _why_none(state)
        self.list.show_lazily(self.finder.among(hunters), row)
        self.tally.show(_groups(state))

    def enter(self) -> None:
        self.finder.reset()
        self.list.focus_set()

    def _pay(self) -> None:
        self.app.act(payments.pay_players, self.list.selection)
        self.enter()

    def _why_not_pay(self) -> WhyNot:
        return self.app.why_not(payments.pay_players, self.list.selection)

    def _set_up(self) -> None:
        settings = self.state.settings
        panel = self.app.panel("Bounties", "A bounty is paid on top of the buy-in.", width=680)
        form = Form(panel.body, columns=3)
        form.pack(fill="x")
        amount = amount_field(form, "Bounty", settings.currency, settings.bounty or None, "None")
        kind = form.choice("Kind", _KINDS, settings.bounty_kind)
        rebuy = amount_field(form, "With each rebuy", settings.currency, settings.rebuy.bounty, "None")
        note = "Leave it empty, and envelopes are made from the bounty money as they are needed."
        envelopes = form.entry(
            "Envelopes", as_keys(settings)["envelopes"], hint="200, 50 x2, 10 x7", note=note, span=3
        )
        reprice = form.check("Put the new bounty on what is already sold", True, span=3)
        form.reveal(rebuy, settings.rebuy.on)
        form.reveal(reprice, bool(self.state.purchases))
        form.on_change = lambda: form.reveal(envelopes, kind.get() == "mystery")
        form.on_change()

        def save() -> None:
            old = self.state.settings
            new: Settings = envelopes.read(lambda text: with_keys(old, {"envelopes": text}))
            offer = replace(old.rebuy, bounty=rebuy.amount())
            new = replace(new, bounty=amount.amount() or 0, bounty_kind=kind.get(), rebuy=offer)
            changed = (new.bounty, new.rebuy) != (old.bounty, old.rebuy)
            self.app.act(settings_actions.change_settings, new, changed and reprice.get())

        panel.confirm_with("Save", save)


def _why_none(state: State) -> str:
    if state.settings.bounty:
        return "Register players on the Desk, and their bounties show here."
    return "Nobody has bought a bounty. Set them up, and each knockout pays."


def _groups(state: State) -> list[Group]:
    so_far, total, kind = bounties(state), pool(state).bounties, state.settings.bounty_kind
    alive = sum(so_far.heads.values())
    parts = {
        "Won": total - so_far.left,
        "On heads": alive,
        "Still sealed" if kind == "mystery" else "Unclaimed, for the champion": so_far.left - alive,
    }
    figures = [(title, state.money(amount)) for title, amount in parts.items() if amount]
    groups = [Group(f"{_KINDS[kind]} bounties", figures, ("In all", state.money(total)), _RULES[kind])]
    if kind == "mystery" and state.settings.envelopes and not state.finished:
        groups.append(_envelopes(state))
    if paid := [bust for bust in state.busts if so_far.paid_for.get(bust.id)][-_LATEST:]:
        latest = [(_knockout(state, bust), state.money(so_far.paid_for[bust.id])) for bust in reversed(paid)]
        groups.append(Group("Latest", latest))
    return groups


def _knockout(state: State, bust: Bust) -> str:
    how = f"by {listed(map(state.name_of, bust.by))}" if bust.by else "returned"
    return f"{state.name_of(bust.entry)}, {how}"


def _envelopes(state: State) -> Group:
    sealed = Counter(sealed_envelopes(state))
    held, bought = sum(state.settings.envelopes), pool(state).bounties
    mend = (
        "none is drawn that the money left cannot pay" if held > bought else "more are made once they run out"
    )
    remark = f"They hold {state.money(held)}, and {state.money(bought)} was bought: {mend}." * (
        held != bought
    )
    figures = [(state.money(amount), f"× {number:,}") for amount, number in sealed.items()]
    return Group("Sealed envelopes", figures[:20], remark=remark, tone="attention")
