"""The guarantee, added money, and where the price of each purchase goes."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial

from msgspec.structs import replace

from tourney.club.tournament import Step
from tourney.errors import Refused
from tourney.floor.actions import settings_actions
from tourney.floor.figures.pool import deduction_title
from tourney.floor.model import proportions
from tourney.floor.model.settings import PURCHASE_NAMES, Offer, PurchaseKind, Settings
from tourney.gui.screens.money.parts import AmountEntry, Preview, amount_field
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Button, Caption, Check, Entry, Form, Label, MenuButton, MenuItem, px
from tourney.money.amounts import typed_amount
from tourney.text import Message, _, ngettext
from tourney.text.labels import Labels
from tourney.text.names import clean_name, search_key

_KINDS: tuple[PurchaseKind, ...] = ("entry", "reentry", "rebuy", "addon")
MOST_DEDUCTIONS = 12


class Part(Enum):
    """The lines that every price has."""

    POOL = auto()
    BOUNTY = auto()
    FEE = auto()


PriceLine = Part | str
"""A deduction's line goes by the name that the director gave it."""
_Amounts = dict[PriceLine, int | None]
_PART_TITLES = Labels[Part](
    {Part.POOL: Message("To the pool"), Part.BOUNTY: Message("Bounty"), Part.FEE: Message("Fee")}
)


class PoolPanel:
    """A grid with a column for each purchase on offer. An empty cell is as `Settings.price` says."""

    def __init__(self, app: PanelHost) -> None:
        state = app.require_tournament().state
        self.app, self.settings = app, state.settings
        self.kinds = [kind for kind in _KINDS if self.settings.offer(kind).on]
        self.cells: dict[PriceLine, dict[PurchaseKind, AmountEntry]] = {}
        self._titles: dict[PriceLine, Label] = {}
        self._typed_in: set[AmountEntry] = set()
        panel = app.panel(_("Guarantee, fees and extras"), width=840)
        form, currency = Form(panel.body, columns=2), self.settings.currency
        form.pack(fill="x")
        self.guarantee = amount_field(
            form, _("Prize pool of at least"), currency, self.settings.guarantee or None, _("None")
        )
        self.added = amount_field(
            form, _("Money added by the house or a sponsor"), currency, self.settings.added or None, _("None")
        )
        self._build_grid(panel.body)
        self._build_adding(panel.body)
        self.reprice = Check(
            panel.body, _("Put the new prices on what is already sold"), True, on_change=self._preview
        )
        if state.purchases:
            self.reprice.pack(anchor="w", pady=(px(8), 0))
        self.preview = Preview(panel.body, app, lambda: self._change(AmountEntry.peek))
        self.preview.pack_configure(pady=(px(8), 0))
        form.on_change = self._preview
        self._preview()
        panel.confirm_with(_("Save"), lambda: app.act(self._change(AmountEntry.amount)))

    def _preview(self) -> None:
        self.preview.follow()

    def _build_grid(self, body: Box) -> None:
        self.grid = Box(body)
        self.grid.pack(fill="x")
        self.grid.columnconfigure(0, minsize=px(150))
        for column, kind in enumerate(self.kinds, 1):
            self.grid.columnconfigure(column, weight=1, uniform="kind")
            Caption(self.grid, PURCHASE_NAMES[kind]).grid(row=0, column=column, sticky="w", padx=(px(8), 0))
        written = {kind: _written(self.settings, kind) for kind in self.kinds}
        for line in dict.fromkeys(line for column in written.values() for line in column):
            self._add_row(line, {kind: written[kind].get(line) for kind in self.kinds})

    def _build_adding(self, body: Box) -> None:
        row = Box(body)
        row.pack(fill="x", pady=(px(8), 0))
        ways = [
            MenuItem(_("Out of the price, which stays the same"), partial(self._add_deduction, on_top=False)),
            MenuItem(_("On top of the price"), partial(self._add_deduction, on_top=True)),
        ]
        add = MenuButton(row, _("Add a deduction"), lambda: ways)
        self.name = Entry(row, hint=_("Season fund, dealers…"), width=240, on_enter=add.invoke)
        self.name.pack(side="left")
        add.pack(side="left", anchor="n", padx=px(8))
        self._fold_if_unused(row, Part.BOUNTY, _("Add a bounty"))
        self._fold_if_unused(row, Part.FEE, _("Add a fee"))

    def _fold_if_unused(self, row: Box, part: Part, text: str) -> None:
        """A night without fees shows no line for them, only a button that brings it."""
        if any(cell.peek() for cell in self.cells[part].values()):
            return
        widgets = [self._titles[part], *self.cells[part].values()]

        def unfold() -> None:
            for widget in widgets:
                widget.grid()
            button.pack_forget()
            self.cells[part]["entry"].focus_set()

        for widget in widgets:
            widget.grid_remove()
        button = Button(row, text, unfold)
        button.pack(side="right", anchor="n", padx=(px(4), 0))

    def _add_row(self, line: PriceLine, amounts: dict[PurchaseKind, int | None]) -> None:
        row = len(self.cells) + 1
        self._titles[line] = Label(self.grid, _title(line), fit=True)
        self._titles[line].grid(row=row, column=0, sticky="ew")
        self.cells[line] = {}
        for column, kind in enumerate(self.kinds, 1):
            hint = "0"
            if kind == "reentry" or (kind != "entry" and line is Part.POOL):
                hint = _("As entry")
            cell = AmountEntry(self.grid, self.settings.currency, amounts.get(kind), hint=hint)
            cell.grid(row=row, column=column, sticky="new", padx=(px(8), 0), pady=px(2))
            cell.on_change = partial(self._typed, cell)
            self.cells[line][kind] = cell

    def _typed(self, cell: AmountEntry) -> None:
        self._typed_in.add(cell)
        self._follow_the_buy_in()
        self._preview()

    def _follow_the_buy_in(self) -> None:
        """A preset's prices move with the buy-in, until the director types in them."""
        try:
            moved = proportions.with_buy_in(self.settings, self.cells[Part.POOL]["entry"].peek() or 0)
        except Refused:
            return
        for kind in self.kinds:
            for line, amount in _written(moved, kind).items():
                other = self.cells[line][kind]
                if other in self._typed_in:
                    continue
                if amount is None:
                    other.set("")
                else:
                    other.set(typed_amount(amount, moved.currency))

    def _add_deduction(self, on_top: bool) -> None:
        title = self.name.read(self._new_title)
        if not on_top:
            self._hold_prices()
        self._add_row(title, {})
        if not on_top:
            for kind, cell in self.cells[title].items():
                cell.on_change = partial(self._take_from_pool, cell, kind, self._for_the_pool(kind))
        self.name.set("")
        self.cells[title]["entry"].focus_set()

    def _hold_prices(self) -> None:
        """The buy-in is about to fall, and no other price may follow it. A re-entry stays as an entry."""
        for kind in self.kinds:
            if kind != "reentry":
                self._set_pool(kind, self._for_the_pool(kind))
        self._typed_in.update(cell for row in self.cells.values() for cell in row.values())

    def _for_the_pool(self, kind: PurchaseKind) -> int:
        typed = self.cells[Part.POOL][kind].peek()
        if typed is None:
            return self.cells[Part.POOL]["entry"].peek() or 0
        return typed

    def _set_pool(self, kind: PurchaseKind, amount: int) -> None:
        self.cells[Part.POOL][kind].set(typed_amount(max(amount, 0), self.settings.currency))

    def _take_from_pool(self, cell: AmountEntry, kind: PurchaseKind, before: int) -> None:
        with suppress(Refused):  # half typed
            self._set_pool(kind, before - (cell.peek() or 0))
        self._typed(cell)

    def _new_title(self, text: str) -> str:
        title = clean_name(text)
        taken = [*map(_title, self.cells), *(line for line in self.cells if not isinstance(line, Part))]
        if search_key(title) in map(search_key, taken):
            raise Refused(_("There is already a line for {name}.", name=title))
        if len(self.cells) >= len(Part) + MOST_DEDUCTIONS:
            raise Refused(
                ngettext(
                    "There can be {count} deduction at most.",
                    "There can be {count} deductions at most.",
                    MOST_DEDUCTIONS,
                )
            )
        return title

    def _change(self, read: Callable[[AmountEntry], int | None]) -> Step:
        typed = {kind: {line: read(row[kind]) for line, row in self.cells.items()} for kind in self.kinds}
        old = self.app.require_tournament().state.settings
        new = _priced(proportions.with_buy_in(old, typed["entry"][Part.POOL] or 0), typed)
        new = replace(new, guarantee=read(self.guarantee) or 0, added=read(self.added) or 0)
        changed = any(old.price(kind) != new.price(kind) for kind in self.kinds)
        return partial(settings_actions.change_settings, settings=new, reprice=changed and self.reprice.get())


def _title(line: PriceLine) -> str:
    if isinstance(line, Part):
        return _PART_TITLES[line]
    return deduction_title(line)


def _written(settings: Settings, kind: PurchaseKind) -> _Amounts:
    written: _Amounts
    if kind == "entry":
        written = {
            Part.POOL: settings.buy_in,
            Part.BOUNTY: settings.bounty or None,
            Part.FEE: settings.fee or None,
        }
        written.update(settings.deductions)
        return written
    offer = settings.offer(kind)
    written = {Part.POOL: offer.price, Part.BOUNTY: offer.bounty, Part.FEE: offer.fee}
    if kind == "reentry" and offer.deductions is not None:
        written.update((name, 0) for name, _amount in settings.deductions)
    written.update(offer.deductions or ())
    return written


def _priced(settings: Settings, typed: dict[PurchaseKind, _Amounts]) -> Settings:
    entry = typed["entry"]
    buy_in, bounty, fee = (entry[part] or 0 for part in Part)
    settings = replace(settings, buy_in=buy_in, bounty=bounty, fee=fee, deductions=_deductions(entry))
    offers: dict[str, Offer] = {}
    for kind, column in typed.items():
        if kind == "reentry":
            offers[kind] = _offer(settings.offer(kind), column, follows=entry)
        elif kind != "entry":
            offers[kind] = _offer(settings.offer(kind), column, follows={})
    return replace(settings, **offers)


def _offer(offer: Offer, typed: _Amounts, follows: _Amounts) -> Offer:
    price, bounty, fee = (typed[part] for part in Part)
    own: _Amounts = {
        line: amount for line, amount in typed.items() if isinstance(line, str) and amount is not None
    }
    deductions = None
    if own:
        deductions = _deductions(follows | own)
    return replace(offer, price=price, bounty=bounty, fee=fee, deductions=deductions)


def _deductions(typed: _Amounts) -> tuple[tuple[str, int], ...]:
    return tuple((line, amount) for line, amount in typed.items() if isinstance(line, str) and amount)
