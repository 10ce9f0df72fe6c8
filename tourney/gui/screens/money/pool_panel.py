"""The guarantee, added money, and where the price of each purchase goes."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from tourney.errors import Refused
from tourney.floor.actions import settings_actions
from tourney.floor.model import proportions
from tourney.floor.model.settings import PURCHASE_NAMES, Offer, PurchaseKind, Settings
from tourney.gui.screens.money.parts import AmountEntry, amount_field
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Button, Caption, Check, Entry, Form, Label, px
from tourney.money.amounts import typed_amount
from tourney.text.names import clean_name, search_key

_KINDS: tuple[PurchaseKind, ...] = ("entry", "reentry", "rebuy", "addon")
_PARTS = ("To the pool", "Bounty", "Fee")
MOST_DEDUCTIONS = 12


class PoolPanel:
    """A grid with a column for each purchase on offer. An empty cell is as `Settings.price` says."""

    def __init__(self, app: PanelHost) -> None:
        state = app.require_tournament().state
        self.app, self.settings = app, state.settings
        self.kinds = [kind for kind in _KINDS if self.settings.offer(kind).on]
        self.cells: dict[str, dict[PurchaseKind, AmountEntry]] = {}
        self._typed_in: set[AmountEntry] = set()
        panel = app.panel("Guarantee and deductions", width=760)
        form, currency = Form(panel.body, columns=2), self.settings.currency
        form.pack(fill="x")
        self.guarantee = amount_field(
            form, "Guaranteed pool", currency, self.settings.guarantee or None, "None"
        )
        self.added = amount_field(form, "Added money", currency, self.settings.added or None, "None")
        self._build_grid(panel.body)
        self._build_adding(panel.body)
        self.reprice = Check(panel.body, "Put the new prices on what is already sold", True)
        if state.purchases:
            self.reprice.pack(anchor="w", pady=(px(8), 0))
        panel.confirm_with("Save", self._save)

    def _build_grid(self, body: Box) -> None:
        self.grid = Box(body)
        self.grid.pack(fill="x")
        self.grid.columnconfigure(0, minsize=px(150))
        for column, kind in enumerate(self.kinds, 1):
            self.grid.columnconfigure(column, weight=1, uniform="kind")
            Caption(self.grid, PURCHASE_NAMES[kind]).grid(row=0, column=column, sticky="w", padx=(px(8), 0))
        written = {kind: _written(self.settings, kind) for kind in self.kinds}
        for title in dict.fromkeys(title for column in written.values() for title in column):
            self._add_row(title, {kind: written[kind].get(title) for kind in self.kinds})

    def _build_adding(self, body: Box) -> None:
        row = Box(body)
        row.pack(fill="x", pady=(px(8), 0))
        self.name = Entry(row, hint="Season fund, dealers…", width=240, on_enter=self._add_deduction)
        self.name.pack(side="left")
        Button(row, "Add a deduction", self._add_deduction).pack(side="left", anchor="n", padx=px(8))

    def _add_row(self, title: str, amounts: dict[PurchaseKind, int | None]) -> None:
        row = len(self.cells) + 1
        Label(self.grid, title[:1].upper() + title[1:], fit=True).grid(row=row, column=0, sticky="ew")
        self.cells[title] = {}
        for column, kind in enumerate(self.kinds, 1):
            follows = kind == "reentry" or (kind != "entry" and title == _PARTS[0])
            cell = AmountEntry(
                self.grid, self.settings.currency, amounts.get(kind), hint="As entry" if follows else "0"
            )
            cell.grid(row=row, column=column, sticky="new", padx=(px(8), 0), pady=px(2))
            cell.on_change = partial(self._typed, cell)
            self.cells[title][kind] = cell

    def _typed(self, cell: AmountEntry) -> None:
        """A preset's prices move with the buy-in, until the director types in them."""
        self._typed_in.add(cell)
        try:
            moved = proportions.with_buy_in(self.settings, self.cells[_PARTS[0]]["entry"].peek() or 0)
        except Refused:
            return
        for kind in self.kinds:
            for title, amount in _written(moved, kind).items():
                if (other := self.cells[title][kind]) not in self._typed_in:
                    other.set("" if amount is None else typed_amount(amount, moved.currency))

    def _add_deduction(self) -> None:
        title = self.name.read(self._new_title)
        self._add_row(title, {})
        self.name.set("")
        self.cells[title]["entry"].focus_set()

    def _new_title(self, text: str) -> str:
        title = clean_name(text)
        if search_key(title) in map(search_key, self.cells):
            raise Refused(f"There is already a line for {title}.")
        if len(self.cells) >= len(_PARTS) + MOST_DEDUCTIONS:
            raise Refused(f"There can be {MOST_DEDUCTIONS} deductions at most.")
        return title

    def _save(self) -> None:
        typed = {
            kind: {title: row[kind].amount() for title, row in self.cells.items()} for kind in self.kinds
        }
        old = self.app.require_tournament().state.settings
        new = _priced(proportions.with_buy_in(old, typed["entry"][_PARTS[0]] or 0), typed)
        new = replace(new, guarantee=self.guarantee.amount() or 0, added=self.added.amount() or 0)
        changed = any(old.price(kind) != new.price(kind) for kind in self.kinds)
        self.app.act(settings_actions.change_settings, new, changed and self.reprice.get())


def _written(settings: Settings, kind: PurchaseKind) -> dict[str, int | None]:
    if kind == "entry":
        amounts = (settings.buy_in, settings.bounty or None, settings.fee or None)
        return dict(zip(_PARTS, amounts, strict=True)) | {_title(n): a for n, a in settings.deductions}
    offer = settings.offer(kind)
    written = dict(zip(_PARTS, (offer.price, offer.bounty, offer.fee), strict=True))
    if kind == "reentry" and offer.deductions is not None:
        written |= {_title(name): 0 for name, _ in settings.deductions}
    return written | {_title(name): amount for name, amount in offer.deductions or ()}


def _title(deduction: str) -> str:
    """A deduction that is named like a fixed line gets a line of its own."""
    return deduction + " " if deduction in _PARTS else deduction


def _priced(settings: Settings, typed: dict[PurchaseKind, dict[str, int | None]]) -> Settings:
    entry = typed["entry"]
    buy_in, bounty, fee = (entry[part] or 0 for part in _PARTS)
    settings = replace(settings, buy_in=buy_in, bounty=bounty, fee=fee, deductions=_deductions(entry))
    offers = {
        kind: _offer(settings.offer(kind), column, entry if kind == "reentry" else {})
        for kind, column in typed.items()
        if kind != "entry"
    }
    return replace(settings, **offers)


def _offer(offer: Offer, typed: dict[str, int | None], follows: dict[str, int | None]) -> Offer:
    price, bounty, fee = (typed[part] for part in _PARTS)
    own = {title: amount for title, amount in typed.items() if title not in _PARTS and amount is not None}
    return replace(
        offer, price=price, bounty=bounty, fee=fee, deductions=_deductions(follows | own) if own else None
    )


def _deductions(typed: dict[str, int | None]) -> tuple[tuple[str, int], ...]:
    return tuple((title.strip(), amount) for title, amount in typed.items() if title not in _PARTS and amount)
