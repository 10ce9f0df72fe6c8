"""The fields for what a list of places seldom says: the night's date, its name and its prices."""

import tkinter as tk
from collections.abc import Callable
from datetime import date
from decimal import Decimal
from functools import partial

from tourney.club.club import Club
from tourney.errors import Refused
from tourney.exchange.results.completing import set_prices
from tourney.exchange.results.records import PastNight
from tourney.gui.screens.typed_days import spell_out_on_leaving, typed_day
from tourney.gui.widgets import Entry, Form
from tourney.money.amounts import parse_amount, typed_amount, whole_unit
from tourney.text import _
from tourney.text.dates import day_of, day_text


class NightFacts(Form):
    def __init__(self, parent: tk.Misc, club: Club) -> None:
        super().__init__(parent, 5)
        self._currency, self._today = club.currency, day_of(club.now())
        self._day = self.entry(_("Date"))
        self._title = self.entry(_("Night"), hint=_("Named by its date"), span=2)
        self._buy_in = self.entry(_("Buy-in"), hint=_("Not known"))
        self._rebuy = self.entry(_("Rebuy"), hint=_("The buy-in"))
        self._shown: dict[Entry, str] = {}
        self._typed_in: set[Entry] = set()
        for entry in (self._day, self._title, self._buy_in, self._rebuy):
            entry.on_change = partial(self._note_typing, entry, entry.on_change)
        spell_out_on_leaving(self._day, lambda: self._today)

    def _note_typing(self, entry: Entry, then: Callable[[], object] | None) -> None:
        self._typed_in.add(entry)
        if then:
            then()

    def show(self, night: PastNight) -> None:
        """A field that has been typed in keeps its text, and so does the date if the night gives none."""
        buy_in = next((each.buy_in for each in night.finishers if each.buy_in is not None), None)
        rebuy = next((each.rebuy_price for each in night.finishers if each.rebuy_price is not None), None)
        texts = {
            self._day: day_text(night.day) if night.day else self._day.get(),
            self._title: night.name,
            self._buy_in: self._text(buy_in),
            self._rebuy: self._text(rebuy),
        }
        for entry, text in texts.items():
            if entry not in self._typed_in:
                entry.set(text)
        self._shown = texts
        self.reveal(self._rebuy, any(each.rebuys for each in night.finishers))

    def as_typed(self, night: PastNight) -> None:
        """For a preview: like `put_into`, but no field is marked while it is half typed."""
        night.day, night.name = self._played_on(self._day.get()), self._title.get()
        set_prices(night, self._price(self._buy_in.get()), self._price(self._rebuy.get()))

    def put_into(self, night: PastNight) -> None:
        day = self._day.read(self._played_on)
        prices = [entry.read(self._price) for entry in (self._buy_in, self._rebuy)]
        night.day, night.name = day, self._title.get()
        # Prices that a file gives player by player stay, unless others were typed.
        is_typed = any(entry.get() != self._shown[entry] for entry in (self._buy_in, self._rebuy))
        if is_typed or any(each.rebuys and each.rebuy_price is None for each in night.finishers):
            set_prices(night, *prices)

    def _played_on(self, text: str) -> date:
        day = typed_day(text, self._today)
        if day is None or day.year < 1971 or day > self._today:
            raise Refused(_("Type the day on which it was played."))
        return day

    def _price(self, text: str) -> Decimal | None:
        if not text:
            return None
        return Decimal(parse_amount(text, self._currency)) / whole_unit(self._currency)

    def _text(self, price: Decimal | None) -> str:
        if price is None:
            return ""
        return typed_amount(round(price * whole_unit(self._currency)), self._currency)
