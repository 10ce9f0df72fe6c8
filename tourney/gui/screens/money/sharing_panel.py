"""Chooses how the pool is shared, and shows the prizes as they would be."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from tourney.club import payout_tables as tables
from tourney.errors import Refused
from tourney.floor.actions import settings_actions
from tourney.floor.figures.pool import pool, prizes
from tourney.floor.model.settings import MOST_ENTRIES, Settings
from tourney.gui.screens.money.parts import AmountEntry, amount_field, column_format
from tourney.gui.shell.hosts import PanelHost
from tourney.gui.widgets import Box, Cell, Column, Form, Label, ListView, Row, Scrolled, px
from tourney.gui.widgets.entry import whole_number
from tourney.money.payouts import PayoutPlan, prize_list
from tourney.text import ordinal
from tourney.text.names import LONGEST_NAME, tidy
from tourney.words import counted

_WAYS = {
    "table": "A table by field size",
    "shares": "Percentages",
    "curve": "The generator",
    "seats": "Satellite seats",
}
_FIELDS: dict[Literal["entries", "players"], str] = {"entries": "Entries", "players": "Players"}
Read = Callable[[AmountEntry], int | None]


class SharingPanel:
    def __init__(self, app: PanelHost) -> None:
        self.app, self.state = app, app.require_tournament().state
        panel = app.panel("Share out the pool", width=980, tall=True)
        fields, self.preview = Scrolled(panel.body), Box(panel.body)
        self.preview.pack(side="right", fill="y", padx=(px(16), 0))
        fields.pack(fill="both", expand=True)
        self.form = Form(fields.body, columns=3, on_change=self._changed)
        self.form.pack(fill="x")
        self._build_ways(self.state.settings.payouts)
        self._build_rest(self.state.settings)
        self._build_preview()
        panel.confirm_with("Use these prizes", self._save)
        self.way.on_change = self._way_chosen
        self._changed()

    def _build_ways(self, plan: PayoutPlan) -> None:
        form, currency = self.form, self.state.settings.currency
        way = "seats" if plan.seat_value else "shares" if plan.shares else "table" if plan.tiers else "curve"
        self.way = form.choice("Share by", _WAYS, way, span=2)
        self.tier_by = form.choice("Field is counted in", _FIELDS, plan.tier_by)
        offered = [*tables.published_tables().values(), *self.app.club.payout_tables.all().values()]
        names = {(each.name, each.tiers): each.name for each in offered}
        if plan.tiers:
            names.setdefault((plan.name, plan.tiers), f"{plan.name or 'The table'}, as chosen for tonight")
        self.table = form.choice("Table", names, (plan.name, plan.tiers), span=3)
        shares = plan.shares or tables.usual_shares(len(prizes(self.state)) or 3)
        note = "From first place down. Write 2.5 x4 for four places at 2.5%."
        self.shares = form.entry("Percentages", tables.shares_text(shares), note=note, span=3)
        self.paid = form.entry("Field paid, in %", tables.percent_text(plan.curve.paid))
        self.steepness = form.entry("Steepness, 0 to 200", str(plan.curve.steepness))
        self.smallest = amount_field(form, "Smallest prize", currency, plan.curve.smallest or None, "Any")
        self.bands = form.check("Equal prizes in bands below 9th", plan.curve.bands, span=3)
        self.seat_value = amount_field(form, "A seat is worth", currency, plan.seat_value or None)
        self.seat_name = form.entry("Name of the prize", plan.seat_name, hint="Seat", span=2)

    def _build_rest(self, settings: Settings) -> None:
        form, plan = self.form, settings.payouts
        self.round_to = amount_field(form, "Round to", settings.currency, settings.round_to)
        self.bubble = amount_field(form, "Refund the bubble", settings.currency, plan.bubble or None, "No")
        self.field = form.entry("Try it with entries", hint=f"{len(self.state.entries):,}")
        self.keep = form.check("Keep the prizes set by hand", True, span=3)
        form.reveal(self.keep, bool(plan.fixed))

    def _build_preview(self) -> None:
        self.summary = Label(self.preview, tone="quiet", wrap=True)
        self.summary.pack(fill="x", pady=(0, px(4)))
        columns = [Column("Place", 60), Column("Prize", 110, "right"), Column("", 90)]
        self.list: ListView[int] = ListView(self.preview, columns, lines=3)
        self.list.pack(fill="both", expand=True)
        self.preview.configure(width=px(320))
        self.preview.pack_propagate(False)

    def _way_chosen(self) -> None:
        """The keyboard goes to what that way asks for."""
        self._changed()
        fields = {"shares": self.shares, "curve": self.paid, "seats": self.seat_value}
        if field := fields.get(self.way.get()):
            self.form.update_idletasks()
            field.focus_set()
            field.field.select_all()

    def _changed(self) -> None:
        ways: dict[str, list[tk.Widget]] = {
            "table": [self.table, self.tier_by, self.bubble],
            "shares": [self.shares, self.bubble],
            "curve": [self.paid, self.steepness, self.smallest, self.bands, self.tier_by, self.bubble],
            "seats": [self.seat_value, self.seat_name],
        }
        for field in {field for fields in ways.values() for field in fields}:
            self.form.reveal(field, field in ways[self.way.get()])
        try:
            self._show(self._settings(AmountEntry.peek))
        except Refused as refusal:
            self.summary.set(str(refusal), "attention")
            self.list.show([])

    def _show(self, settings: Settings) -> None:
        entries, players, total = len(self.state.entries), len(self.state.latest), pool(self.state).prize_pool
        if self.field.get():
            entries = players = whole_number(self.field.get(), 1, MOST_ENTRIES)
            total = max(entries * settings.buy_in + settings.added, settings.guarantee)
        plan = replace(settings.payouts, locked=())
        paid = prize_list(plan, pool=total, entries=entries, players=players, round_to=settings.round_to)
        money = column_format((prize.amount for prize in paid), settings.currency)
        self.summary.set(f"{self.state.money(total)} over {counted(len(paid), 'place')}", "quiet")
        self.list.show_lazily(
            range(len(paid)),
            lambda n: Row(n, [ordinal(n + 1), money(paid[n].amount), Cell(paid[n].item, "quiet")]),
        )

    def _settings(self, read: Read) -> Settings:
        settings = self.app.require_tournament().state.settings
        old, plan = settings.payouts, self._plan(read)
        if not plan.seat_value:
            plan = replace(plan, bubble=read(self.bubble) or 0, fixed=old.fixed if self.keep.get() else ())
        if not (unit := read(self.round_to)):
            raise Refused("Prizes cannot be rounded to zero.")
        return replace(
            settings, round_to=unit, payouts=replace(plan, tier_by=self.tier_by.get(), locked=old.locked)
        )

    def _plan(self, read: Read) -> PayoutPlan:
        match self.way.get():
            case "table":
                name, tiers = self.table.get()
                return PayoutPlan(name=name, tiers=tiers)
            case "shares":
                return PayoutPlan(shares=tables.read_shares(self.shares.get()))
            case "curve":
                smallest = read(self.smallest) or 0
                return PayoutPlan(
                    curve=tables.read_curve(self.paid.get(), self.steepness.get(), smallest, self.bands.get())
                )
        if not (value := read(self.seat_value)):
            raise Refused("Say what a seat is worth.")
        return PayoutPlan(seat_value=value, seat_name=tidy(self.seat_name.get())[:LONGEST_NAME])

    def _save(self) -> None:
        self.app.act(settings_actions.change_settings, self._settings(AmountEntry.amount))
