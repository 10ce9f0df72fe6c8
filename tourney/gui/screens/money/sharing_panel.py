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
from tourney.text import Message, _, ngettext, number_text, ordinal, pgettext
from tourney.text.labels import Labels
from tourney.text.names import LONGEST_NAME, tidy

_READY_MADE = {f"top {places}": places for places in (1, 2, 3, 4, 5)}
_FIELDS = Labels[Literal["entries", "players"]](
    {"entries": Message("A re-entry counts as one more"), "players": Message("Each player counts once")}
)
Read = Callable[[AmountEntry], int | None]


def _ways() -> dict[str, str]:
    ways = {"table": _("More places as more people play"), "top 1": _("Winner takes all")}
    for way, places in _READY_MADE.items():
        if places > 1:
            shares = tables.shares_text(tables.usual_shares(places))
            ways[way] = _("Top {count}, in %: {shares}", count=places, shares=shares)
    ways["shares"] = _("My own percentages")
    ways["curve"] = _("A share of a large field")
    ways["seats"] = _("Seats in another event (satellite)")
    return ways


def _table_title(plan: PayoutPlan) -> str:
    if plan.name == tables.STANDARD:
        return _("The usual table")
    return plan.name


def _way_of(plan: PayoutPlan) -> str:
    if plan.seat_value:
        return "seats"
    for way, places in _READY_MADE.items():
        if plan.shares == tables.usual_shares(places):
            return way
    if plan.shares:
        return "shares"
    if plan.tiers:
        return "table"
    return "curve"


class SharingPanel:
    def __init__(self, app: PanelHost) -> None:
        self.app, self.state = app, app.require_tournament().state
        panel = app.panel(_("Change the prizes"), width=980, tall=True)
        fields, self.preview = Scrolled(panel.body), Box(panel.body)
        self.preview.pack(side="right", fill="y", padx=(px(16), 0))
        fields.pack(fill="both", expand=True)
        self.form = Form(fields.body, columns=3, on_change=self._changed)
        self.form.pack(fill="x")
        self._build_ways(self.state.settings.payouts)
        self._build_rest(self.state.settings)
        self._build_preview()
        panel.confirm_with(_("Use these prizes"), self._save)
        panel.first_field = self.way
        self.way.on_change = self._way_chosen
        self._changed()

    def _build_ways(self, plan: PayoutPlan) -> None:
        form, currency = self.form, self.state.settings.currency
        self.way = form.choice(_("Who is paid"), _ways(), _way_of(plan), span=3)
        self.tier_by = form.choice(_("Size of the field"), _FIELDS, plan.tier_by, span=3)
        offered = [*tables.published_tables().values(), *self.app.club.payout_tables.all().values()]
        names = {(each.name, each.tiers): _table_title(each) for each in offered}
        if plan.tiers and plan.name:
            names.setdefault((plan.name, plan.tiers), _("{name}, as chosen for tonight", name=plan.name))
        elif plan.tiers:
            names.setdefault((plan.name, plan.tiers), _("The table, as chosen for tonight"))
        self.table = form.choice(pgettext("payout table", "Table"), names, (plan.name, plan.tiers), span=3)
        shares = plan.shares or tables.usual_shares(len(prizes(self.state)) or 3)
        note = _("From first place down. Write 2.5 x4 for four places at 2.5%.")
        self.shares = form.entry(_("Percentages"), tables.shares_text(shares), note=note, span=3)
        self.paid = form.entry(_("Field paid, in %"), tables.percent_digits(plan.curve.paid))
        self.steepness = form.entry(_("Steepness, 0 to 200"), str(plan.curve.steepness))
        self.smallest = amount_field(
            form, _("Smallest prize"), currency, plan.curve.smallest or None, _("Any")
        )
        self.bands = form.check(_("Equal prizes in bands below 9th"), plan.curve.bands, span=3)
        self.seat_value = amount_field(form, _("A seat is worth"), currency, plan.seat_value or None)
        self.seat_name = form.entry(
            _("Name of the prize"), plan.seat_name, hint=pgettext("satellite prize", "Seat"), span=2
        )

    def _build_rest(self, settings: Settings) -> None:
        form, plan = self.form, settings.payouts
        form.new_line()
        self.round_to = amount_field(form, _("Round to"), settings.currency, settings.round_to)
        self.field = form.entry(_("Preview for players"), hint=number_text(len(self.state.entries)))
        note = _("For the player who just misses a prize (the bubble).")
        self.bubble = amount_field(form, _("Money back"), settings.currency, plan.bubble or None, "0", note)
        self.nearest = form.check(_("Round to the nearest, not down"), settings.round_to_nearest, span=3)
        self.keep = form.check(_("Keep the prizes set by hand"), True, span=3)
        form.reveal(self.keep, bool(plan.fixed))

    def _build_preview(self) -> None:
        self.summary = Label(self.preview, tone="quiet", wrap=True)
        self.summary.pack(fill="x", pady=(0, px(4)))
        columns = [Column(_("Place"), 60), Column(_("Prize"), 110, "right"), Column("", 90)]
        self.list: ListView[int] = ListView(self.preview, columns, lines=3)
        self.list.pack(fill="both", expand=True)
        self.preview.configure(width=px(320))
        self.preview.pack_propagate(False)

    def _way_chosen(self) -> None:
        """The keyboard goes to what that way asks for."""
        self._changed()
        fields = {"shares": self.shares, "curve": self.paid, "seats": self.seat_value}
        field = fields.get(self.way.get())
        if field:
            self.form.update_idletasks()
            field.focus_set()
            field.field.select_all()

    def _changed(self) -> None:
        ways: dict[str, list[tk.Widget]] = {
            **{way: [self.bubble, self.nearest] for way in _READY_MADE},
            "table": [self.table, self.tier_by, self.bubble, self.nearest],
            "shares": [self.shares, self.bubble, self.nearest],
            "curve": [self.paid, self.steepness, self.smallest, self.bands, self.tier_by, self.bubble],
            "seats": [self.seat_value, self.seat_name],
        }
        for field in {field for fields in ways.values() for field in fields}:
            self.form.reveal(field, field in ways[self.way.get()] and self._matters(field))
        try:
            self._show(self._settings(AmountEntry.peek))
        except Refused as refusal:
            self.summary.set(str(refusal), "attention")
            self.list.show([])

    def _matters(self, field: tk.Widget) -> bool:
        if field is self.table:
            return len(self.table.options) > 1
        if field is self.tier_by:
            return self.state.settings.reentry.on or len(self.state.entries) > len(self.state.latest)
        return True

    def _show(self, settings: Settings) -> None:
        entries, players, total = len(self.state.entries), len(self.state.latest), pool(self.state).prize_pool
        if self.field.get():
            entries = players = whole_number(self.field.get(), 1, MOST_ENTRIES)
            total = max(entries * settings.buy_in + settings.added, settings.guarantee)
        plan = replace(settings.payouts, locked=())
        paid = prize_list(
            plan,
            pool=total,
            entries=entries,
            players=players,
            round_to=settings.round_to,
            to_nearest=settings.round_to_nearest,
        )
        money = column_format((prize.amount for prize in paid), settings.currency)
        summary = ngettext(
            "{amount} over {count} place",
            "{amount} over {count} places",
            len(paid),
            amount=self.state.money(total),
        )
        if (
            len(paid) > 1
            and (plan.shares or plan.tiers)
            and not plan.seat_value
            and not settings.round_to_nearest
        ):
            rounding = _(
                "Prizes are rounded down to {unit}, and what is left goes to the top places.",
                unit=self.state.money(settings.round_to),
            )
            summary = f"{summary}\n{rounding}"
        self.summary.set(summary, "quiet")
        self.list.show_lazily(
            range(len(paid)),
            lambda n: Row(n, [ordinal(n + 1), money(paid[n].amount), Cell(paid[n].item_text, "quiet")]),
        )

    def _settings(self, read: Read) -> Settings:
        settings = self.app.require_tournament().state.settings
        old, plan = settings.payouts, self._plan(read)
        if not plan.seat_value:
            plan = replace(plan, bubble=read(self.bubble) or 0)
            if self.keep.get():
                plan = replace(plan, fixed=old.fixed)
        unit = read(self.round_to)
        if not unit:
            raise Refused(_("Prizes cannot be rounded to zero."))
        return replace(
            settings,
            round_to=unit,
            round_to_nearest=self.nearest.get(),
            payouts=replace(plan, tier_by=self.tier_by.get(), locked=old.locked),
        )

    def _plan(self, read: Read) -> PayoutPlan:
        if self.way.get() in _READY_MADE:
            return PayoutPlan(shares=tables.usual_shares(_READY_MADE[self.way.get()]))
        match self.way.get():
            case "table":
                name, tiers = self.table.get()
                return PayoutPlan(name=name, tiers=tiers)
            case "shares":
                return tables.read_shares_or_grid(self.shares.get())
            case "curve":
                smallest = read(self.smallest) or 0
                return PayoutPlan(
                    curve=tables.read_curve(self.paid.get(), self.steepness.get(), smallest, self.bands.get())
                )
        value = read(self.seat_value)
        if not value:
            raise Refused(_("Say what a seat is worth."))
        return PayoutPlan(seat_value=value, seat_name=tidy(self.seat_name.get())[:LONGEST_NAME])

    def _save(self) -> None:
        self.app.act(settings_actions.change_settings, self._settings(AmountEntry.amount))
